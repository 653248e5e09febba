"""Real games, played move by move through the built binary and the stand-in."""

import os

import pytest

from playing import start_game
from public_games import expected_rows, read_games

PLAYS_ALL = bool(os.environ.get("CHATMATE_ALL_GAMES"))
BATCH_SIZE = 30
BATCHES = 48 if PLAYS_ALL else 1
ENDINGS = {"mate": "Checkmate", "stalemate": "Stalemate", "insufficient": "Insufficient material"}


def chosen_rows():
    """Some of every kind of game first, so that a short run has them all."""
    seen = {}

    def rank(row):
        kind = tuple(row["flags"])
        seen[kind] = seen.get(kind, 0) + 1
        return seen[kind]
    return sorted(expected_rows(), key=rank)


class Table:
    """One game in a group of its own."""

    def __init__(self, tg, row, fen, moves):
        self.row, self.moves = row, moves
        white, black = tg.user("Wyn"), tg.user("Blair")
        self.players = (black, white) if " b " in fen else (white, black)
        self.chat = tg.group("Table", white, black)
        self.chat.hears("I run chess")
        self.board = start_game(self.chat, white, black, fen)

    def move(self, ply):
        self.players[ply % 2].says(self.chat, self.moves[ply], reply_to=self.board)

    def see(self, ply):
        self.board = self.chat.hears(f" {self.moves[ply]}.", timeout=30)
        assert 0 < len(self.board.photo) <= 60_000

    def check_the_end(self):
        ending = [words for flag, words in ENDINGS.items() if flag in self.row["flags"]]
        assert (ending or ["to move"])[0] in self.board.text
        if "mate" in self.row["flags"]:
            assert self.row["result"] in self.board.text
        self.players[0].says(self.chat, "/fen@chatmate_bot")
        self.chat.hears(self.row["final_fen"])


@pytest.mark.parametrize("batch", range(BATCHES))
def test_real_games_are_played_to_their_last_move(tg, bot, batch):
    rows = chosen_rows()[batch * BATCH_SIZE:][:BATCH_SIZE]
    games = {name: read_games(name) for name in {row["file"] for row in rows}}
    tables = [Table(tg, row, *games[row["file"]][int(row["game"]) - 1]) for row in rows]
    assert [len(table.moves) for table in tables] == [int(row["plies"]) for row in rows]
    for ply in range(max(len(table.moves) for table in tables)):
        playing = [table for table in tables if ply < len(table.moves)]
        for table in playing:
            table.move(ply)
        for table in playing:
            table.see(ply)
    for table in tables:
        table.check_the_end()
    assert "warning" not in bot.log and "error" not in bot.log
