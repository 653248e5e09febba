"""Steps that many tests on Matrix share."""

import pytest

from harness import eventually

plain_and_encrypted = pytest.mark.parametrize(
    "encrypted", [False, True], ids=["plain", "encrypted"])


def serve(bot, **settings):
    """Starts the bot, or starts it again, and waits until it is ready."""
    def starts():
        return bot.log.count("serving on Matrix as")
    if bot.process:
        assert bot.stop() == 0
    before = starts()
    bot.start(**settings)
    eventually(lambda: starts() > before)
    return bot


def group(matrix, *players, **options):
    room = matrix.room(*players, **options)
    room.hears("I run chess games here")
    return room


def private_chat(matrix, player, **options):
    room = matrix.room(player, **options)
    room.hears("I am a chess bot")
    return room


def start_game(room, white, black, options=""):
    """Returns the first board."""
    white.says(room, ["!challenge ", black, f" white {options}"])
    room.hears("challenges")
    black.says(room, "!accept")
    return room.hears("New game")


def game(matrix, white, black, *watchers, **options):
    """A group in which a game has just begun."""
    room = group(matrix, white, black, *watchers, **options)
    start_game(room, white, black)
    return room


def let_pass(bot, topic, count=1):
    """Waits until the adapter has that many records under a topic, and makes them 2 minutes old."""
    records = "SELECT 1 FROM account_state WHERE topic = ?"
    eventually(lambda: len(bot.query(records, topic)) >= count)
    bot.query("UPDATE account_state SET value = json_set(value, '$.at', (value ->> 'at') - 120000)"
              " WHERE topic = ?", topic)


def plays(player, room, move):
    """Returns the board that follows."""
    player.says(room, move)
    board = room.hears(f"{player.name} played", move)
    assert board.picture
    return board
