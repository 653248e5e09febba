"""Scores the themes that `import puzzles` finds against Lichess's, on the held-out quarter of the
sample. With --rest, on the other three, which are the ones to tune on."""

import csv
import io
import sys
import tempfile
import zlib

from harness import chatmate
from locations import SHARED

SAMPLE = "data/themes/lichess-20000.csv"
THEMES = ("fork pin skewer discoveredAttack hangingPiece backRankMate"
          " mateIn1 mateIn2 mateIn3").split()


def themes_found(rows):
    bare = "".join("{PuzzleId},{FEN},{Moves},{Rating}\n".format(**row) for row in rows)
    with tempfile.TemporaryDirectory() as folder:
        database = f"{folder}/chatmate.db"
        imported = chatmate("import", "puzzles", "-", stdin=bare, CHATMATE_DB=database)
        assert imported.returncode == 0, imported.stderr
        exported = chatmate("export", "puzzles", CHATMATE_DB=database).stdout
    return {row["PuzzleId"]: row["Themes"].split() for row in csv.DictReader(io.StringIO(exported))}


def scores(path, held_out=True):
    """By theme: how often Lichess gives it, precision and recall."""
    with path.open() as file:
        rows = [row for row in csv.DictReader(file)
                if (zlib.crc32(row["PuzzleId"].encode()) % 4 == 0) == held_out]
    found, table = themes_found(rows), {}
    for theme in THEMES:
        theirs = {row["PuzzleId"] for row in rows if theme in row["Themes"].split()}
        ours = {row["PuzzleId"] for row in rows if theme in found[row["PuzzleId"]]}
        both = len(ours & theirs)
        table[theme] = len(theirs), both / max(len(ours), 1), both / len(theirs)
    return table


if __name__ == "__main__":
    if not (SHARED / SAMPLE).exists():
        sys.exit(f"no {SAMPLE} in the public data folder; see docs/contributors/testing.md")
    print("| Theme | Puzzles | Precision | Recall |\n|---|---|---|---|")
    for name, row in scores(SHARED / SAMPLE, "--rest" not in sys.argv).items():
        print("| `{}` | {} | {:.1%} | {:.1%} |".format(name, *row))
