"""The speed of `chatmate perft` beside Stockfish's `go perft`, in CPU time.

    perft.py CHATMATE STOCKFISH

Both use one thread and no hash, and count the leaves in bulk. They take turns, and from each run
the time of the same program at depth 1 is taken off, which leaves out its start-up.
"""

import re
import resource
import statistics
import subprocess
import sys

TARGET = 1.3
ROUNDS = 5
CASES = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5,
     193_690_690),
]


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def chatmate(program, fen, depth):
    return int(subprocess.check_output([program, "perft", str(depth), fen]))


def stockfish(program, fen, depth):
    script = f"position fen {fen}\ngo perft {depth}\nquit\n"
    output = subprocess.check_output([program], input=script, text=True)
    return int(re.search(r"Nodes searched: (\d+)", output)[1])


def million_nodes_a_second(count, program, fen, depth, nodes):
    start = children_seconds()
    count(program, fen, 1)
    middle = children_seconds()
    counted = count(program, fen, depth)
    if counted != nodes:
        sys.exit(f"{program} counted {counted} nodes, not {nodes}")
    return nodes / 1e6 / (children_seconds() - middle - (middle - start))


def main(our_program, their_program):
    for name, fen, depth, nodes in CASES:
        ours, theirs = [], []
        for _ in range(ROUNDS):
            ours.append(million_nodes_a_second(chatmate, our_program, fen, depth, nodes))
            theirs.append(million_nodes_a_second(stockfish, their_program, fen, depth, nodes))
        ratios = [own / peer for own, peer in zip(ours, theirs)]
        print(f"perft, {name} depth {depth}: ours {statistics.median(ours):.0f} M nodes/s, "
              f"Stockfish {statistics.median(theirs):.0f}, {statistics.median(ratios):.2f}x "
              f"({min(ratios):.2f} to {max(ratios):.2f} in {ROUNDS} rounds); target {TARGET}x")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
