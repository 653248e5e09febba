"""The public collection of real games, with what an independent program found in each."""

import csv
import re

from locations import shared

FINAL_FLAGS = {"mate", "stalemate", "insufficient", "fifty", "threefold"}


def expected_rows():
    with shared("data/games/expected.tsv").open() as table:
        return [{**row, "flags": [flag for flag in row["flags"].split(",") if flag]}
                for row in csv.DictReader(table, delimiter="\t")]


def read_games(name):
    """Each game's start FEN ("" for the usual one) and its moves as they are written."""
    games = []
    collection = shared(f"data/games/{name}").read_text()
    for text in re.split(r"^(?=\[Event )", collection, flags=re.M)[1:]:
        fen = re.search(r'^\[FEN "(.*)"\]', text, re.M)
        moves = re.sub(r"^\[.*\]$|\{[^}]*\}", " ", text, flags=re.M)
        while "(" in moves:
            moves = re.sub(r"\([^()]*\)", " ", moves)
        games.append((fen[1] if fen else "", re.findall(r"[A-Za-h][^\s?!]*", moves)))
    return games
