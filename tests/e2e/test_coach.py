"""Hints, reviews and puzzles with real engines, and an operator's engine that misbehaves."""

import csv
import os
import shutil
import signal

import pytest

from harness import chatmate, eventually
from locations import shared
from playing import picture_of, play_moves, start_game

STOCKFISH = shutil.which("stockfish", path="/usr/games:" + os.environ["PATH"])
needs_stockfish = pytest.mark.skipif(not STOCKFISH, reason="stockfish is not installed")
SCHOLARS_MATE = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#"
BACK_RANK = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"


def finished_game(tg, white, black):
    group = tg.group("Club", white, black)
    group.hears("I run chess games here")
    start_game(group, white, black)
    return group, play_moves(group, white, black, SCHOLARS_MATE)


def review_in(chat):
    """On a slow machine or under the sanitizers, signs of progress come first."""
    while True:
        message = chat.hears(timeout=90)
        if "Still reviewing" not in message.text:
            return message


def test_a_hint_is_the_engines_move(bot, ada):
    ada.says(ada.private, f"/play 1 {BACK_RANK}")
    board = ada.private.hears("New game")
    ada.says(ada.private, "/hint")
    piece = ada.private.hears("your rook on a1")
    ada.says(ada.private, "/hint")
    arrow = ada.private.hears("Ra8#")
    assert len({board.photo, piece.photo, arrow.photo}) == 3


@pytest.mark.parametrize("engine", [None, pytest.param("stockfish", marks=needs_stockfish)])
def test_a_review_finds_the_blunder_and_makes_it_a_puzzle(tg, idle_bot, ada, bo, engine):
    idle_bot.start(CHATMATE_ENGINE=engine)
    club, last_board = finished_game(tg, ada, bo)
    bo.presses(last_board, "Review")
    club.hears("Reviewing")
    graph = review_in(club)
    assert "Ada (White): accuracy" in graph.text and "Bo (Black): accuracy" in graph.text
    assert picture_of(graph).width >= 700
    idle_bot.settle()
    turning_points = club.catch_up()
    assert 1 <= len(turning_points) <= 3 and all(point.photo for point in turning_points)
    assert any("3... Nf6, a blunder" in point.text for point in turning_points)

    bo.says(bo.private, "/puzzle")
    bo.private.hears("You played Nf6 here")
    bo.says(bo.private, "a6")
    bo.private.hears("a6 is not it")
    bo.says(bo.private, "g6")
    bo.private.hears("Solved")
    assert "failed" not in idle_bot.log


@needs_stockfish
def test_the_operators_engine_plays_level_8_alone_and_sees_no_secret(idle_bot, ada, bo, tmp_path):
    heard, environment = tmp_path / "heard", tmp_path / "environment"
    idle_bot.start(CHATMATE_ENGINE=f"env > {environment}; tee {heard} | stockfish")
    bo.says(bo.private, "/play 7 black")
    bo.private.hears("The computer played")
    assert not heard.exists()
    ada.says(ada.private, f"/play 8 black {BACK_RANK}")
    ada.private.hears("Ra8#")
    assert BACK_RANK in heard.read_text()
    assert "CHATMATE" not in environment.read_text()
    assert "failed" not in idle_bot.log


@pytest.mark.parametrize("engine, reason", [
    ("no-such-engine", "not found"),
    ("read line; exit 3", "the engine ended"),
    ("sleep 600", "did not answer"),
    ("echo bestmove a1h8; sleep 600", "not legal"),
    ("cat /dev/zero", "did not answer"),
], ids=["missing", "crashes", "hangs", "illegal", "babbles"])
def test_a_failing_engine_gives_way_to_the_built_in_one(idle_bot, ada, engine, reason):
    idle_bot.start(CHATMATE_ENGINE=engine)
    ada.says(ada.private, f"/play 8 black {BACK_RANK}")
    ada.private.hears("Ra8#", timeout=20)
    assert "CHATMATE_ENGINE failed" in idle_bot.log
    assert reason in idle_bot.log or "Broken pipe" in idle_bot.log


def test_a_review_outlives_a_kill_and_holds_up_no_move(tg, idle_bot, ada, bo):
    idle_bot.start(CHATMATE_ENGINE="sleep 4")
    club, last_board = finished_game(tg, ada, bo)
    ada.presses(last_board, "Review")
    club.hears("Reviewing")
    bo.says(bo.private, "/play 1 black")
    bo.private.hears("The computer played")
    idle_bot.settle(jobs=False)
    idle_bot.kill()
    idle_bot.start(CHATMATE_ENGINE=None)
    assert "Review of Ada vs Bo" in review_in(club).text


def test_one_person_cannot_take_the_whole_pool(tg, idle_bot, ada, bo):
    idle_bot.start(CHATMATE_ENGINE="sleep 600")
    tg.wait_until(lambda: tg.calls_to("getUpdates"))
    groups = [tg.group(f"Club {number}", ada) for number in range(17)]
    for group in groups:
        ada.says(group, "/play@chatmate_bot 8 black")
    eventually(lambda: idle_bot.query("SELECT count(*) FROM job") == [(len(groups),)])
    stalled = idle_bot.engines()
    bo.says(bo.private, "/play 1 black")
    bo.private.hears("The computer played")
    assert set(stalled) < set(idle_bot.engines())
    assert "failed" not in idle_bot.log
    assert idle_bot.stop(signal.SIGTERM) == 0
    assert not any(os.path.exists(f"/proc/{pid}") for pid in stalled)


def test_lichess_puzzles_and_openings_imported_beside_the_running_bot(bot, ada):
    puzzles = shared("data/puzzles/lichess-first-5000.csv")
    openings = sorted(shared("data/openings").glob("*.tsv"))
    assert "now has 5000" in chatmate("import", "puzzles", puzzles, CHATMATE_DB=bot.database).stdout
    assert "3807 openings read, 0 bad" in chatmate(
        "import", "openings", *openings, CHATMATE_DB=bot.database).stdout
    with puzzles.open() as file:
        rows = {row["PuzzleId"]: row for row in csv.DictReader(file)}
    ratings = []
    for _ in range(12):
        ada.says(ada.private, "/puzzle")
        row = rows.pop(ada.private.hears("from Lichess").text.split()[1])
        ratings.append(int(row["Rating"]))
        for move in row["Moves"].split()[1::2]:
            ada.says(ada.private, move)
            answer = ada.private.hears("is right")
        assert "Solved" in answer.text
    assert abs(ratings[0] - 600) <= 150 and ratings[-1] > 1400

    ada.says(ada.private, "/play 1")
    ada.private.hears("New game")
    ada.says(ada.private, "Nh3")
    ada.private.hears("Opening: Amar Opening")
