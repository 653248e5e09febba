#!/bin/sh
# Installs the Debian packages that are missing for each named purpose: build, test, lint,
# fuzz or deb.
# Without apt it only lists them. With --list it prints the names and does nothing else.
set -eu

packages_for() {
    case $1 in
    build)
        echo gcc make libc6-dev pkg-config gettext libgettextpo-dev \
            ca-certificates libcurl4-openssl-dev libcjson-dev \
            libsqlite3-dev libfreetype-dev libisal-dev libutf8proc-dev libolm-dev libssl-dev \
            zlib1g-dev libgif-dev libcsv-dev libharfbuzz-dev libfribidi-dev \
            libturbojpeg0-dev fonts-noto-core
        ;;
    test)
        echo libcmocka-dev python3 python3-pytest python3-pytest-xdist python3-pil stockfish \
            pgn-extract openssl
        ;;
    deb) echo build-essential debhelper ;;
    lint) echo clang-format clang-tidy flake8 shellcheck ;;
    fuzz) echo clang libclang-rt-dev llvm ;;
    *)
        echo "usage: $0 [--list] build|test|lint|fuzz|deb..." >&2
        exit 2
        ;;
    esac
}

only_list=false
if [ "${1:-}" = --list ]; then
    only_list=true
    shift
fi
wanted=
for purpose in "$@"; do
    wanted="$wanted $(packages_for "$purpose")"
done
if $only_list; then
    echo "${wanted# }"
    exit
fi

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. Make sure that you have the equivalents of:$wanted" >&2
    exit
fi

is_installed() {
    dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

set --
for package in $wanted; do
    is_installed "$package" || set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; then
    echo "Packages are missing, and there is no sudo. As root, run: apt-get install $*" >&2
    exit 1
fi
echo "Installing missing packages: $*" >&2
# One unreachable source need not stop us, and apt must not eat input meant for the console.
as_root apt-get -qq update </dev/null >&2 || true
as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" \
    </dev/null >&2
