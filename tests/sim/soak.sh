#!/bin/sh
# The long runs of the simulation, in pieces. Each piece leaves its output in a journal that is named
# after the program's hash, and is skipped once it has passed. Failures are listed at the end.
#     soak.sh PROGRAM JOURNALS JOBS seeds COUNT
#     soak.sh PROGRAM JOURNALS JOBS sweeps
set -eu

# Of every 100 seeds. A tournament costs as much as several of the others.
CLOCKS=20
TOURNAMENTS=1
PIECE=250

# ranges KIND COUNT SIZE
ranges() {
    for first in $(seq 1 "$3" "$2"); do
        last=$((first + $3 - 1))
        echo "$1 $first $((last < $2 ? last : $2))"
    done
}

seed_pieces() {
    clocks=$(($1 * CLOCKS / 100)) tournaments=$(($1 * TOURNAMENTS / 100))
    ranges tournaments "$tournaments" $((PIECE / 5))
    ranges clocks "$clocks" "$PIECE"
    ranges seeds $(($1 - clocks - tournaments)) "$PIECE"
}

# The program ends at a failure, so it is started again at the next seed.
run_piece() {
    kind=$1 first=$2 last=$3 result=0
    until "$journal/simulate" "$kind" "$first" "$last" >"$entry.part" 2>&1; do
        result=1
        cat "$entry.part"
        grep -q '^FAILED ' "$entry.part" || echo "FAILED $kind $first $last: the program crashed"
        seed=$(sed -n "s/^FAILED $kind \([0-9][0-9]*\) .*/\1/p" "$entry.part")
        [ "${seed:-0}" -ge "$first" ] 2>/dev/null && [ "$seed" -lt "$last" ] || return 1
        first=$((seed + 1))
    done
    cat "$entry.part"
    return $result
}

if [ "${1:-}" = piece ]; then
    journal=$2
    shift 2
    entry=$journal/$1.$2.$3
    [ -e "$entry.passed" ] && exit
    if run_piece "$@" >"$entry.running"; then verdict=passed; else verdict=failed; fi
    rm -f "$entry.part" "$entry.failed"
    mv "$entry.running" "$entry.$verdict"
    echo "$verdict: $*"
    exit
fi

case $#:${4:-}:${5:-} in
5:seeds:*[!0-9]* | 5:seeds:0* | 5:seeds:) echo "SEEDS must be a number from 1, not '$5'" >&2 && exit 2 ;;
5:seeds:*) pieces=$(seed_pieces "$5") ;;
4:sweeps:) pieces=$("$1" list-sweeps) ;;
*) echo 'usage: soak.sh PROGRAM JOURNALS JOBS seeds COUNT | sweeps' >&2 && exit 2 ;;
esac

# A copy, so that a build meanwhile changes nothing.
journal=$2/$(sha256sum <"$1" | cut -c 1-16)
mkdir -p "$journal"
cmp -s "$1" "$journal/simulate" || cp "$1" "$journal/simulate"
echo "$pieces" | xargs -P "$3" -L 1 "$0" piece "$journal"

passed=0 failed=0
for piece in $(echo "$pieces" | tr ' ' .); do
    if [ -e "$journal/$piece.passed" ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        grep '^FAILED ' "$journal/$piece.failed"
    fi
done
echo "${5:+$5 }$4: $passed pieces passed and $failed failed; the journal is $journal"
[ "$failed" = 0 ]
