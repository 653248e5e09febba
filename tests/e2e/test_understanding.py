"""Typed moves, buttons and settings, through the built binary."""

import csv
from pathlib import Path

import pytest

from harness import chatmate
from playing import picture_of, start_game

POSITIONS = {
    "start": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "black": "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
    "open": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
    "takes": "rnbqkbnr/ppp2ppp/8/3pp3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3",
    "rooks": "6k1/5ppp/8/8/8/8/5PPP/R4RK1 w - - 0 20",
    "ranks": "4k3/8/8/8/8/8/R7/4K1R1 w - - 0 1",
    "castling": "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1",
    "promoting": "3r4/4P3/8/8/8/8/k7/4K3 w - - 0 1",
    "passing": "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1",
}


def cases_in(name):
    with (Path(__file__).parent / name).open(encoding="utf-8") as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


def holds(case, answer):
    verdict, _, rest = answer.partition(" ")
    if case["want"] == "refuse":
        return verdict != "ok"
    return ((rest if verdict == "ok" else verdict) == case["want"]
            and all(word in rest for word in case.get("mentions", "").split()))


CASES = cases_in("typed-moves.tsv")


# typed-words.tsv is model-written, and names its positions.
@pytest.mark.parametrize("name", ["typed-moves.tsv", "typed-phrases.tsv", "typed-words.tsv"])
def test_every_case_holds_on_the_command_line(name):
    cases = cases_in(name)
    run = chatmate("move", stdin="".join(
        f"{case.get('fen') or POSITIONS[case['position']]}\t{case['typed']}\t{case['language']}\n"
        for case in cases))
    answers = run.stdout.splitlines()
    assert len(answers) == len(cases) > 0 and run.returncode == 0
    wrong = [f"{case['language']} {case['typed']!r}: {answer}, not {case['want']}"
             for case, answer in zip(cases, answers) if not holds(case, answer)]
    assert not wrong, "\n".join(wrong)


def test_cases_that_were_written_without_sight_of_the_parser():
    """Model-written. The parser is not tuned to them, so that their score keeps its meaning."""
    cases = cases_in("typed-unseen.tsv")
    answers = chatmate("move", stdin="".join(
        f"{case['fen']}\t{case['typed']}\t{case['language']}\n"
        for case in cases)).stdout.splitlines()
    missed = [answer for case, answer in zip(cases, answers) if not holds(case, answer)]
    assert len(answers) == 100 and len(missed) <= 5
    assert [answer for answer in missed if answer.startswith("ok")] == []


def test_every_case_holds_in_a_chat(tg, bot):
    for game, case in enumerate(CASES, 1):
        player = tg.user("Pat")
        player.says(player.private, f"/settings letters {case['language'] or 'en'}")
        player.private.hears("Piece letters")
        side = "white" if " w " in case["fen"] else "black"
        player.says(player.private, f"/play 1 {side} {case['fen']}")
        player.private.hears("New game")
        player.says(player.private, case["typed"])
        words = {"ask": "?", "illegal": "is not legal", "chatter": "can't read that", "refuse": ""}
        if case["typed"] == "hello":
            words["chatter"] = "Hello"
        reply = player.private.hears(words.get(case["want"], "played"), *case["mentions"].split())
        assert bot.moves(game)[:1] == ([] if case["want"] in words else [case["want"]]), case
        assert reply.photo or case["want"] in ("chatter", "refuse")


def test_a_bad_line_is_answered_and_the_rest_go_on():
    fen = CASES[0]["fen"]
    run = chatmate("move", stdin=f"\ufeff{fen}\te4\r\nnonsense\n\n{fen}\te4\txx\n{fen}\tSf3\tDE")
    assert [line.split()[0] for line in run.stdout.splitlines()] == ["ok", "error", "error", "ok"]
    assert run.returncode == 1 and "line 2" in run.stderr and "line 4" in run.stderr


def labels(message):
    return [label for row in message.buttons for label, _ in row]


def tap(tg, player, board, *path):
    for label in path:
        tg.wait_until(lambda: label in labels(board), timeout=20)
        assert player.presses(board, label).answer() is None


def test_a_whole_game_without_typing(tg, bot, club, ada, bo):
    board = start_game(club, ada, bo)
    game = [("♙ e2", "e4"), ("♟\ufe0e f7", "f5"), ("♙ e4", "exf5"), ("♟\ufe0e g7", "g6"),
            ("♙ f5", "fxg6"), ("♞ g8", "Nf6"), ("♙ g6", "g7"), ("♞ f6", "Ne4"),
            ("♙ g7", "Promote on h8", "Knight"), ("♞ e4", "Nc5"), ("♕ d1", "Qh5#")]
    for ply, path in enumerate(game):
        tap(tg, (ada, bo)[ply % 2], board, *path)
        board = club.hears("played")
    assert "Checkmate" in board.text
    assert [label for row in board.buttons for label, _ in row] == ["Rematch", "Review", "Replay"]
    assert "g7h8n" in bot.moves()


def test_a_doubled_tap_plays_once_and_says_why(tg, bot, club, ada, bo):
    board = start_game(club, ada, bo)
    tap(tg, ada, board, "♙ e2")
    tg.wait_until(lambda: "e4" in labels(board))
    first, second = ada.presses(board, "e4"), ada.presses(board, "e4")
    assert first.answer() is None and "moved on" in second.answer()
    assert bot.moves() == ["e2e4"]


def test_restless_tapping_stays_inside_the_groups_limit(tg, bot, club, ada, bo):
    board = start_game(club, ada, bo)
    bot.settle()
    bot.restart(CHATMATE_RATE_LIMITS=None)
    tg.enforce_rate_limits = True
    pieces = [label for label in labels(board) if label[-1].isdigit()]
    assert pieces
    for label in pieces * 4:
        notice = ada.presses(board, label).answer()
        assert notice is None or "my answer comes in" in notice
    tap(tg, ada, board, "Nf3")
    club.hears("1. Nf3", timeout=20)
    assert 429 not in {call.status for call in tg.calls}


def test_the_settings_panel_changes_in_place(tg, bot, ada):
    ada.says(ada.private, "/play")
    wood = picture_of(ada.private.hears("New game"))
    ada.says(ada.private, "/settings")
    panel = ada.private.hears("Board theme: wood")
    tap(tg, ada, panel, "Board theme")
    tg.wait_until(lambda: "blue" in labels(panel))
    assert ada.presses(panel, "blue").answer() == "Board theme: blue"
    tg.wait_until(lambda: "Board theme: blue" in panel.text)
    bot.restart()
    ada.says(ada.private, "/status")
    assert picture_of(ada.private.hears("to move")).getpalette() != wood.getpalette()


@pytest.mark.parametrize("is_admin", [True, False])
def test_only_an_admin_keeps_the_old_boards(bot, club, ada, bo, is_admin):
    if is_admin:
        club.promote(bo)
    bo.says(club, "/settings boards keep")
    club.hears("Old boards (admins): keep" if is_admin else "Only this group's admins")
    board = start_game(club, ada, bo)
    ada.says(club, "e4", reply_to=board)
    club.hears("1. e4")
    bot.settle()
    assert board.deleted != is_admin
