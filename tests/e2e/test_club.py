"""Exports, animations, deadlines and being forgotten, with the built binary."""

import io
import os
import shutil
import subprocess

import pytest
from PIL import Image

from harness import chatmate, eventually
from locations import shared
from playing import play_moves, start_game
from public_games import read_games

PGN_EXTRACT = shutil.which("pgn-extract", path="/usr/games:" + os.environ["PATH"])
NAMES = ['Ada "the Rook" O\'Neil', "back\\slash\\", '"] [Result "0-1"] {', "; % $1 (x",
         "Ægir Ζήνων 棋士", "🙂" * 64, '"' * 64, "two\nlines\tand\x07a bell"]


def extracted(tmp_path, pgn):
    """The number of games that pgn-extract reads; it must have no complaint."""
    if not PGN_EXTRACT:
        pytest.skip("pgn-extract is not installed")
    (tmp_path / "export.pgn").write_bytes(pgn)
    run = subprocess.run([PGN_EXTRACT, "-s", "--quiet", tmp_path / "export.pgn"],
                         capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    return run.stdout.count(b"[Event ")


def test_pgn_extract_reads_every_export_whatever_the_names(tg, bot, ada, tmp_path):
    for number, name in enumerate(NAMES):
        other = tg.user(name)
        group = tg.group("Club", ada, other)
        group.hears("I run chess games here")
        start_game(group, ada, other)
        play_moves(group, ada, other, "f3 e5 g4 Qh4#" if number % 2 else "e4")
        other.says(group, "/pgn@chatmate_bot")
        message = group.hears("(White) vs")
        assert message.filename.endswith(".pgn")
        assert ("lichess.org/analysis/pgn/f3_e5_g4_Qh4" in message.text) == bool(number % 2)
        assert extracted(tmp_path, message.document) == 1
    ada.says(ada.private, "/play black 4k3/8/8/8/8/8/7p/4K3 b - - 3 40")
    ada.private.hears("New game")
    ada.says(ada.private, "h1=N")
    ada.private.hears("Insufficient material")
    ada.says(ada.private, "/pgn all")
    everything = ada.private.hears("All games").document
    assert extracted(tmp_path, everything) == len(NAMES) + 1
    assert b'[SetUp "1"]' in everything and b"40... h1=N 1/2-1/2" in everything
    assert len(chatmate("replay", "-", stdin=everything.decode()).stdout.splitlines()) == 9


def test_a_real_game_as_a_file_and_as_an_animation(bot, ada, tmp_path):
    moves = next(moves for _, moves in read_games("lichess-2025-05.pgn") if len(moves) == 80)
    ada.says(ada.private, "/pgn " + " ".join(moves))
    ada.private.hears("White vs Black")
    ada.says(ada.private, "/pgn")
    export = ada.private.hears("lichess.org").document
    assert extracted(tmp_path, export) == 1
    assert max(map(len, export.splitlines())) < 80
    assert [word for word in export.decode().split("\n\n")[1].split()
            if word[0].isalpha()] == moves
    ada.says(ada.private, "/gif")
    gif = ada.private.hears("White vs Black", timeout=30).animation
    assert len(gif) < 1_000_000 and Image.open(io.BytesIO(gif)).n_frames == 80 + 5


@pytest.mark.parametrize("name, answer", [
    ("anastasian-lewis", "move 41... Z0 is not a move"),
    ("chessbase-empty-line", " vs "),
    ("uci-moves", " vs "), ("utf8-bom", "I read 2 games"), ("multi_frompos_games", "I read"),
    ("antichess-programfox", 'the variant "Antichess" is not standard chess')])
def test_odd_pgn_pasted_into_a_private_chat(bot, ada, name, answer):
    ada.says(ada.private, shared(f"data/pgn-quirks/{name}.pgn").read_text())
    ada.private.hears(answer)


def run_down(bot):
    """Puts the running timer just past its end, as if that much time had been heard."""
    eventually(lambda: bot.query("SELECT 1 FROM timer WHERE due_at IS NOT NULL"))
    bot.query("UPDATE timer SET due_at = (SELECT clock FROM account WHERE id = timer.account)")


def test_a_move_in_the_backlog_beats_the_deadline_and_silence_does_not(tg, bot, club, ada, bo):
    def talk_until_the_club_hears(words):
        eventually(lambda: bo.says(bo.private, "hello") and club.unread())
        club.hears(words)
    start_game(club, ada, bo, "10m")
    run_down(bot)
    talk_until_the_club_hears("Reminder: Ada")
    bot.settle()
    assert bot.stop() == 0
    run_down(bot)
    for _ in range(150):
        bo.says(bo.private, "hello")
    ada.says(club, "/move@chatmate_bot e4")
    bot.start()
    club.hears("Ada played 1. e4")
    for expected in ["Reminder: Bo", "Bo ran out of time"]:
        run_down(bot)
        talk_until_the_club_hears(expected)


def files_hold(bot, text):
    return any(text.encode() in path.read_bytes()
               for path in bot.database.parent.glob("chatmate.db*"))


def test_forgetme_and_talk_leave_no_trace_in_the_files(tg, bot, ada):
    zoe = tg.user("Zoltana", username="zoltana_z", id=7654321987)
    group = tg.group("Club", ada, zoe)
    group.hears("I run chess games here")
    group.promote_bot()
    start_game(group, ada, zoe)
    play_moves(group, ada, zoe, "e4 e5")
    zoe.says(group, "my password is swordfish")
    for text in ["/play", "/settings words on", '[White "Zoltana"] 1. d4 d5', "/invite"]:
        zoe.says(zoe.private, text)
        zoe.private.hears()
    assert files_hold(bot, "Zoltana") and files_hold(bot, "7654321987")
    zoe.says(zoe.private, "/forgetme")
    zoe.presses(zoe.private.hears("Erase all"), "Yes, forget me")
    zoe.private.hears("Done")
    group.hears("Ada wins against Anonymous by forfeit")
    for trace in ["Zoltana", "zoltana", "7654321987", "swordfish"]:
        eventually(lambda: not files_hold(bot, trace))
    ada.says(group, "/pgn@chatmate_bot")
    assert b'[Black "Anonymous"]' in group.hears("Anonymous").document


def test_erasing_many_games_goes_on_by_itself(tg, bot, club, ada, bo):
    start_game(club, ada, bo)
    bot.settle()
    bot.query("WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 300)"
              " INSERT INTO game (id, start_fen, started_at) SELECT i, start_fen, 0 FROM n, game")
    bot.query("INSERT INTO seat (game, colour, person, chat)"
              " SELECT id, colour, person, chat FROM game, seat WHERE id > 1 AND game = 1")
    bot.query("UPDATE game SET result = '1-0', ending = 'forfeit', ended_at = 0")
    bo.says(club, "/forgetme@chatmate_bot yes")
    club.hears("Done")
    eventually(lambda: bot.query("SELECT name FROM person") == [("Ada",)])
    ada.says(club, "/stats@chatmate_bot")
    assert "Bo" not in club.hears("300").text
