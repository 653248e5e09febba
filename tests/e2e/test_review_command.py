"""chatmate review: the judgement and the reasons of a review, with the real engine."""

import math

import pytest

from harness import chatmate, eventually


def review(pgn):
    run = chatmate("review", "-", stdin=pgn)
    return run, [line.split("\t") for line in run.stdout.splitlines()]


@pytest.mark.parametrize("fen, move, reason", [
    ("4k3/ppp5/5n2/8/6Q1/8/PPPP4/4K3 w", "d3", "The queen on g4 is left hanging"),
    ("6k1/5ppp/8/8/3n4/8/5PPP/1R4K1 w", "Rc1", "This allows a fork. It loses material: rook"),
    ("r5k1/5pp1/7p/8/8/8/5PPP/3R2K1 w", "Rd7", "This allows mate on the back rank."),
    ("r5k1/5ppp/8/8/3K4/8/6PP/4R3 w", "Rd1", "This allows a skewer. It loses material: rook."),
    ("r5k1/5ppp/8/8/8/8/4KPPP/3Q4 w", "Qd7", ""),
    ("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "h3", "This misses mate on the back rank."),
    ("6k1/5pp1/7p/3n4/8/1B6/5PPP/6K1 w", "h3", "The knight on d5 could have been taken for free."),
])
def test_a_reason_is_what_the_line_shows(fen, move, reason):
    _, [row] = review(f'[FEN "{fen} - - 0 1"]\n\n1. {move} *\n')
    assert reason in row[6] if reason else (row[3], row[6]) == ("ok", "")


def test_a_bad_game_keeps_its_number_and_the_rest_are_judged():
    run, rows = review("1. e4 e4 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n")
    assert "game 1: move 1... e4 is not legal" in run.stderr and run.returncode == 1
    assert [row[:3] for row in rows] == [
        ["2", "1", "f2f3"], ["2", "2", "e7e5"], ["2", "3", "g2g4"], ["2", "4", "d8h4"]]
    assert rows[2][3] == "blunder" and float(rows[2][4]) >= 15
    assert rows[2][6] == "This allows mate in 1."
    assert rows[3][3:] == ["ok", "0.0", "d8h4", ""]


def test_the_chat_comes_to_the_same_judgement(bot, ada):
    game = "1. f3 e5 2. g4 Qh4# 0-1"
    ada.says(ada.private, f"/review {game}")
    _, rows = review(game)
    eventually(lambda: bot.query("SELECT 1 FROM evaluation WHERE ply = 4")
               and not bot.query("SELECT 1 FROM job"), timeout=90)
    scores, best, looks = zip(*bot.query("SELECT score, best, look FROM evaluation ORDER BY ply"))
    assert list(best[:-1]) == [row[5] for row in rows] and looks.count(2) == 2
    before, after = (100 / (1 + math.exp(-0.00368208 * score)) for score in scores[:2])
    assert float(rows[0][4]) == math.floor(10 * (before - after)) / 10 > 0
