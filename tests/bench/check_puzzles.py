"""Has Stockfish judge a random sample of the built-in puzzles, and fails if too few are sound.
    check_puzzles.py CHATMATE STOCKFISH SEED
Every move of the solver's must be Stockfish's best, and either force mate or lead the second best
by LEAD points of winning chances."""

import csv
import math
import random
import re
import subprocess
import sys
import tempfile

SAMPLE, NEEDED, LEAD = 200, 194, 20
LIMITS = "nodes 300000 depth 24"
LINE = re.compile(r" multipv (\d) score (cp|mate) (-?\d+) nodes .* pv (\w+)")


def built_in(chatmate):
    with tempfile.TemporaryDirectory() as folder:
        table = subprocess.check_output([chatmate, "export", "puzzles"], text=True,
                                        env={"CHATMATE_DB": f"{folder}/new.db"})
    return list(csv.DictReader(table.splitlines()))


def chances(unit, score):
    return 100 * (score > 0) if unit == "mate" else 100 / (1 + math.exp(-0.00368208 * score))


def objection(engine, fen, before, move):
    print(f"ucinewgame\nposition fen {fen} moves {' '.join(before)}\ngo {LIMITS}",
          file=engine.stdin, flush=True)
    scores = {}
    for line in engine.stdout:
        if found := LINE.search(line):
            scores[found[1]] = found[2], int(found[3])
        if line.startswith("bestmove"):
            break
    else:
        sys.exit("Stockfish has stopped")
    if line.split()[1] != move:
        return f"{line.split()[1]} is preferred to {move}"
    if scores["1"][0] == "mate" and scores["1"][1] > 0:
        return None
    lead = chances(*scores["1"]) - chances(*scores["2"])
    return f"{move} leads by {lead:.1f}" if lead < LEAD else None


def is_sound(engine, puzzle):
    moves = puzzle["Moves"].split()
    for ply in range(1, len(moves), 2):
        if problem := objection(engine, puzzle["FEN"], moves[:ply], moves[ply]):
            print(f"{puzzle['PuzzleId']}: {problem}", flush=True)
            return False
    return True


def main(chatmate, stockfish, seed):
    sample = random.Random(int(seed)).sample(built_in(chatmate), SAMPLE)
    with subprocess.Popen([stockfish], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as engine:
        print("setoption name MultiPV value 2", file=engine.stdin)
        sound = sum(is_sound(engine, puzzle) for puzzle in sample)
    print(f"Stockfish agrees with {sound} of {SAMPLE}; {NEEDED} are needed")
    return sound < NEEDED


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 4 else __doc__)
