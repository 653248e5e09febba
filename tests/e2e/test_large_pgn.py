"""`replay` reads a file of any size in constant memory."""

import resource
import signal
import subprocess

import pytest

from harness import chatmate
from locations import BINARY

MIB = 1 << 20
GOOD = '[Event "Ж"]\n\n1. f3 {%s\n} e5 2. g4 Qh4# 0-1\n\n'
BAD = '[Event "?"]\n[Variant "Поддавки"]\n\n1. e4 *\n\n'
MATE = "\t4\t0-1\trnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\tmate\n"


def replay(data, *arguments, memory=None):
    def limit():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if memory:
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    run = subprocess.run([BINARY, "replay", "-", *arguments], input=data, capture_output=True,
                         timeout=120, preexec_fn=limit)
    return run.returncode, run.stdout.decode(), run.stderr.decode().splitlines()


@pytest.mark.parametrize("encoding, newline, arguments", [
    ("utf-8-sig", "\r\n", []), ("utf-16", "\n", []), ("cp1251", "\r", ["--encoding", "cp1251"])])
def test_games_and_lines_are_counted_across_the_parts_of_a_file(encoding, newline, arguments):
    pairs = 150
    text = (GOOD % ("ж" * 30011) + BAD) * pairs
    status, out, errors = replay(text.replace("\n", newline).encode(encoding), *arguments)
    assert status == 1 and out == "".join(f"{2 * pair + 1}{MATE}" for pair in range(pairs))
    assert len(errors) == pairs
    for pair, error in enumerate(errors):
        assert f"line {10 * pair + 7}: game {2 * pair + 2}: " in error and "Поддавки" in error


def test_a_file_of_one_line_is_not_cut_inside_a_letter():
    text = (GOOD % ("♞" * 30011)).replace("\n", " ") * 80
    assert replay(text.encode()) == (0, "".join(f"{n}{MATE}" for n in range(1, 81)), [])


def test_what_is_too_large_is_reported_and_the_rest_is_read():
    text = (GOOD % "" + GOOD % ("x\n" * 4 * MIB) + "prose " * MIB + "\n" + GOOD % ""
            + "prose " * MIB + "\n" + BAD + " " * 3 * MIB + GOOD % ("x" * (2 * MIB - 99)))
    status, out, (game, prose, bad) = replay(text.encode())
    assert status == 1 and out == f"1{MATE}3{MATE}5{MATE}"
    assert "line 6: game 2 is over the limit of 2 MiB" in game
    assert f"line {4 * MIB + 17}: a line or comment between games is over" in prose
    assert f"line {4 * MIB + 19}: game 4: " in bad


def test_memory_does_not_grow_with_the_file_and_its_lack_is_told():
    if b"__asan_init" in BINARY.read_bytes():
        pytest.skip("a sanitizer cannot start under a limit on memory")
    data = (GOOD % ("x" * MIB)).encode() * 48
    status, out, _ = replay(data, memory=40 * MIB)
    assert status == 0 and len(out.splitlines()) == 48
    assert replay(data, memory=10 * MIB) == (-signal.SIGABRT, "", ["chatmate: out of memory"])


def test_a_folder_cannot_be_read(tmp_path):
    assert "Is a directory" in chatmate("replay", tmp_path).stderr
