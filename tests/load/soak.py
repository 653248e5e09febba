"""`make soak-load`: many kills, in pieces that each have a database of their own.

A piece that passes is noted in a journal with the binary's hash, so a run that is stopped resumes,
and another binary starts from nothing. The files of a piece that fails stay in build/soak-load/.
"""

import argparse
import hashlib
import json
import shutil
import time
from collections import Counter

from load.killing import kill_under_load
from locations import BINARY, BUILD

PIECE = 250
JOURNAL, FOLDER = BUILD / "soak-load.jsonl", BUILD / "soak-load"


def passed(binary):
    lines = JOURNAL.read_text().splitlines() if JOURNAL.exists() else []
    return [piece["figures"] for piece in map(json.loads, lines) if piece["binary"] == binary]


def run_piece(binary, kills, seed):
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    began = time.monotonic()
    figures = kill_under_load(FOLDER, kills, seed, parties_of_a_kind=5)
    figures["seconds"] = round(time.monotonic() - began)
    with JOURNAL.open("a") as journal:
        journal.write(json.dumps({"binary": binary, "seed": seed, "figures": figures}) + "\n")
    shutil.rmtree(FOLDER)
    return figures


def described(figures):
    return ", ".join(f"{count:,} {name}" for name, count in figures.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kills", type=int)
    parser.add_argument("minutes", type=float, nargs="?", default=float("inf"),
                        help="begin no new piece after this time")
    wanted = parser.parse_args()
    stop_at = time.monotonic() + 60 * wanted.minutes
    binary = hashlib.sha256(BINARY.read_bytes()).hexdigest()
    pieces = passed(binary)
    while ((left := wanted.kills - sum(piece["kills"] for piece in pieces)) > 0
           and time.monotonic() < stop_at):
        pieces.append(run_piece(binary, min(left, PIECE), seed=len(pieces)))
        print(f"piece {len(pieces)}: {described(pieces[-1])}", flush=True)
    print(f"in all: {described(sum(map(Counter, pieces), Counter())) or 'nothing'}")
    print(f"{left:,} kills are left: run it again" if left > 0 else "nothing lost or doubled")


if __name__ == "__main__":
    main()
