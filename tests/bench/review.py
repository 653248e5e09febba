"""Sets `chatmate review` beside Stockfish at 200,000 nodes a position, on amateur games.

Every other game is held out. Each game's results are kept in the cache, ours by the binary's
digest, so a run that is interrupted goes on where it was.
"""

import argparse
import hashlib
import json
import math
import random
import resource
import subprocess
from pathlib import Path

NODES = 200000
BLUNDER = 15


def amateur_games(path):
    rows = [line.split("\t") for line in path.read_text().splitlines()[1:]]
    games = [row[4].split() for row in rows if max(int(row[0]), int(row[1])) < 1800]
    games = [moves for moves in games if 20 <= len(moves) <= 120]
    return random.Random(1).sample(games, len(games))


def digest(data):
    return hashlib.sha256(data).hexdigest()[:16]


def cached(folder, work, program, moves):
    path = folder / f"{digest(' '.join(moves).encode())}.json"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".new").write_text(json.dumps(work(program, moves)))
        path.with_suffix(".new").rename(path)
    return json.loads(path.read_text())


def ask_stockfish(program, moves):
    """For each position: "cp" or "mate", the score for the side to move, and the best move."""
    found = []
    with subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                          bufsize=1) as engine:
        for ply in range(len(moves) + 1):
            engine.stdin.write(f"position startpos moves {' '.join(moves[:ply])}\n"
                               f"go nodes {NODES}\n")
            for words in map(str.split, engine.stdout):
                if "score" in words:
                    unit, score = words[words.index("score") + 1:][:2]
                if words[:1] == ["bestmove"]:
                    found.append([unit, int(score), words[1]])
                    break
            else:
                raise SystemExit(f"{program} ended without an answer")
    return found


def ask_chatmate(program, moves):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    printed = subprocess.run([program, "review", "-"], input=f"1. {' '.join(moves)} *\n",
                             stdout=subprocess.PIPE, text=True, check=True).stdout
    rows = [line.split("\t") for line in printed.splitlines()]
    return {"losses": [float(row[4]) for row in rows], "reasons": [row[6] for row in rows],
            "seconds": sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before}


def chances(unit, score, _best):
    if unit == "mate":
        if score == 0:
            return 0
        score *= 1000
    return 100 / (1 + math.exp(-0.00368208 * max(-1000, min(1000, score))))


def losses_of(moves, found):
    """As in a review, the engine's own choice loses nothing."""
    return [0 if move == before[2] else max(0, chances(*before) + chances(*after) - 100)
            for move, before, after in zip(moves, found, found[1:])]


def accuracy(losses):
    each = [103.1668 * math.exp(-0.04354 * loss) - 3.1669 for loss in losses]
    harmonic = len(each) / sum(1 / max(10, one) for one in each)
    return (sum(max(0, one) for one in each) / len(each) + harmonic) / 2


def share(part, whole):
    return f"{len(part)} of {len(whole)}, {len(part) / max(1, len(whole)):.1%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "chatmate", "stockfish", "rated_games", "cache":
        parser.add_argument(name, type=Path)
    parser.add_argument("--games", type=int, default=60, help="in both parts together")
    parser.add_argument("--part", choices=["tuning", "held-out"], default="held-out")
    args = parser.parse_args()
    if not args.rated_games.exists():
        parser.error(f"no {args.rated_games}; see docs/contributors/testing.md")
    if args.games < 2:
        parser.error("--games must be at least 2, one for each part")
    games = amateur_games(args.rated_games)[args.part == "held-out":args.games:2]
    our_cache = args.cache / digest(args.chatmate.read_bytes())
    theirs, ours, explained, gaps, seconds = set(), set(), set(), [], 0
    for number, moves in enumerate(games):
        review = cached(our_cache, ask_chatmate, args.chatmate, moves)
        truth = losses_of(moves, cached(args.cache, ask_stockfish, args.stockfish, moves))
        theirs |= {(number, ply) for ply, loss in enumerate(truth) if loss >= BLUNDER}
        ours |= {(number, ply) for ply, loss in enumerate(review["losses"]) if loss >= BLUNDER}
        explained |= {(number, ply) for ply, reason in enumerate(review["reasons"]) if reason}
        gaps += [accuracy(review["losses"][side::2]) - accuracy(truth[side::2]) for side in (0, 1)]
        seconds += review["seconds"]
    print(f"{len(games)} {args.part} games, {sum(map(len, games))} half-moves")
    print("Stockfish's blunders found:", share(ours & theirs, theirs))
    print("our blunders that are Stockfish's:", share(ours & theirs, ours))
    print("our blunders with a reason:", share(ours & explained, ours))
    print(f"a side's accuracy: {sum(map(abs, gaps)) / len(gaps):.2f} points off,"
          f" {sum(gaps) / len(gaps):+.2f} on average")
    print(f"CPU a game: {seconds / len(games):.1f} s")


if __name__ == "__main__":
    main()
