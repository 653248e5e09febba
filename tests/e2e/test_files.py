"""Files to and from people, on Telegram and in the console."""

import io
import os

import pytest
from PIL import Image

from harness import chatmate
from playing import play_moves, start_game

# The comment runs to the end of its line, so the game is whole only if its line breaks are.
GAME = '[White "@morphy"]\n[Black "Duke"]\n\n1. e4 ; the best\ne5 2. Nf3 d6 *\n'
PAIRING = ("@morphy (White) vs Duke", "2... d6")
PGN = GAME.encode()
LARGEST = 1 << 20


@pytest.fixture
def board(club, ada, bo):
    start_game(club, ada, bo)
    return play_moves(club, ada, bo, "e4 e5")


def test_a_game_comes_as_a_document_in_its_topic(tg, bot, ada, bo):
    topic = tg.group("Forum", ada, bo, forum=True).topic("Chess")
    start_game(topic, ada, bo)
    play_moves(topic, ada, bo, "e4")
    ada.says(topic, "/pgn@chatmate_bot")
    sent = topic.hears("Ada (White) vs Bo")
    assert sent.filename.endswith(".pgn") and b"1. e4" in sent.document
    assert "couldn't send" not in sent.text


def test_an_animation_falls_back_to_a_document_and_then_to_words(club, board, ada):
    ada.says(club, "/gif@chatmate_bot")
    shown = club.hears()
    assert Image.open(io.BytesIO(shown.animation)).n_frames > 2
    ada.says(club, "/pgn", reply_to=shown)
    assert b"1. e4 e5" in club.hears().document

    club.animations_allowed = False
    ada.says(club, "/gif@chatmate_bot")
    assert club.hears(shown.text).document == shown.animation
    club.documents_allowed = False
    ada.says(club, "/gif@chatmate_bot")
    assert club.hears(shown.text, "couldn't send this file").file is None


def test_words_too_long_for_a_caption_follow_their_file_which_is_not_repeated(tg, bot, club, ada):
    words = "long " * 300 + "end"
    bot.settle()
    tg.fail("sendMessage", 502)
    bot.query("INSERT INTO outbox (kind, chat, news, hint, file, file_name, file_type, tidying)"
              " SELECT 1, id, ?, 'No file', ?, 'a.pgn', 'text/plain', 0 FROM chat", words, PGN)
    ada.says(club, "/help@chatmate_bot")
    assert club.hears().document == PGN
    assert club.hears().text == words
    club.hears("Commands")


def test_a_document_in_private_is_read(tg, bot, ada):
    ada.uploads(ada.private, "opera.pgn", GAME.encode("utf-16"))
    assert ada.private.hears(*PAIRING).photo
    ada.uploads(ada.private, "odd.p n#?", PGN, "/pgn")
    ada.private.hears(*PAIRING)
    ada.uploads(ada.private, "full.txt", PGN.ljust(LARGEST))
    ada.private.hears(*PAIRING)
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Bo"}
    forwarded = tg.world.files.resolve("document", tg.calls_to("getFile")[0].params["file_id"], {})
    ada.sends(ada.private, document=forwarded.to_json(), forward_origin=origin, caption="/play")
    ada.private.hears(*PAIRING)


def test_a_document_that_is_not_unicode_is_read_with_a_remedy(tg, bot, ada):
    ada.uploads(ada.private, "opera.pgn", GAME.replace("Duke", "O’Kelly").encode("cp1252"))
    ada.private.hears("Windows-1252", "UTF-8")
    ada.private.hears("vs O’Kelly")


def test_in_a_group_a_document_must_be_meant_for_the_bot(tg, club, ada, bo):
    club.promote_bot()
    shared = ada.uploads(club, "a.pgn", PGN, "look at this")
    bo.says(club, "nice", reply_to=shared)
    ada.uploads(club, "a.pgn", PGN, "/pgn@other_bot")
    ada.says(club, "/help")
    greeting = club.hears("Commands")
    assert not tg.calls_to("getFile")
    bo.says(club, "/pgn", reply_to=shared)
    club.hears(*PAIRING)
    ada.uploads(club, "a.bin", PGN, "/pgn@chatmate_bot")
    club.hears(*PAIRING)
    ada.uploads(club, "a.pgn", PGN, reply_to=greeting)
    club.hears(*PAIRING)


@pytest.mark.parametrize("command", ["", "/pgn ", "/pgn\n"])
def test_a_pasted_game_keeps_its_lines(bot, ada, command):
    ada.says(ada.private, command + GAME)
    ada.private.hears(*PAIRING)


def test_a_large_file_is_refused_whatever_it_claims(tg, bot, ada):
    ada.uploads(ada.private, "a.pgn", PGN.ljust(LARGEST + 1))
    ada.private.hears("too large")
    assert not tg.calls_to("getFile")
    for size in (LARGEST + 1, 21 * LARGEST):
        ada.uploads(ada.private, "a.pgn", PGN.ljust(size), file_size=10)
        ada.private.hears("too large")


def test_a_local_path_is_not_read(tg, bot, ada, tmp_path):
    (tmp_path / "a.pgn").write_text(GAME)
    ada.uploads(ada.private, "a.pgn", PGN, file_path=str(tmp_path / "a.pgn"))
    ada.private.hears("couldn't download")
    assert not tg.calls_to("download")


@pytest.mark.parametrize("step", ["getFile", "download"])
def test_a_fetch_is_tried_three_times(tg, bot, ada, step):
    tg.drop(step)
    ada.uploads(ada.private, "a.pgn", PGN)
    ada.private.hears(*PAIRING)
    failure = tg.fail(step, 502, times=None)
    ada.uploads(ada.private, "a.pgn", PGN)
    ada.private.hears("couldn't download")
    assert len(failure.caught) == 3


def test_a_fetch_does_not_wait_out_a_long_limit(tg, bot, ada):
    tg.fail("getFile", 429, parameters={"retry_after": 600})
    ada.uploads(ada.private, "a.pgn", PGN)
    ada.private.hears("couldn't download")


def test_a_fetch_survives_a_crash(tg, bot, ada):
    with tg.hold("download") as held:
        ada.uploads(ada.private, "a.pgn", PGN)
        held.wait()
        bot.kill()
    bot.start()
    ada.private.hears(*PAIRING)


def test_the_adapter_keeps_nothing_that_names_a_private_chat(tg, bot, ada):
    ada.says(ada.private, "hello")
    ada.private.hears()
    ada.blocks()
    ada.unblocks()
    tg.wait_until(tg.all_confirmed)
    for table in ("seen", "account_state"):
        assert str(ada.id) not in str(bot.query(f"SELECT * FROM {table}"))


@pytest.fixture
def console(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda lines: chatmate("console", stdin=lines, XDG_DATA_HOME=tmp_path / "data").stdout


def test_the_console_saves_files_and_overwrites_none(console, tmp_path):
    (tmp_path / "chatmate-1.pgn").write_text("mine")
    shown = console("/play 1\ne4\n/pgn\n/gif\n")
    assert (tmp_path / "chatmate-1.pgn").read_text() == "mine"
    assert (tmp_path / "chatmate-1.2.pgn").read_text() in shown and "./chatmate-1.2.pgn" in shown
    gif, = tmp_path.glob("*.gif")
    assert Image.open(gif).n_frames > 1 and gif.name in shown and "GIF8" not in shown


def test_the_console_reads_regular_files_up_to_the_limit(console, tmp_path):
    (tmp_path / "my game").write_text(GAME)
    (tmp_path / "large.pgn").write_text(GAME.ljust(LARGEST + 1))
    os.mkfifo(tmp_path / "pipe")
    assert PAIRING[0] in console("/pgn my game \n")
    assert "too large" in console("/pgn large.pgn\n")
    assert " vs " not in console("/pgn pipe\n/pgn data\n/pgn missing.pgn\n")


def test_a_file_goes_to_the_command_in_its_caption(bot, ada):
    ada.uploads(ada.private, "a.pgn", b"1. e4 e5 2. Nf3", "/play 3")
    ada.private.hears("Computer level 3 has White, Ada has Black", "2. Nf3")
    ada.uploads(ada.private, "a.pgn", b"1. d4", "/review")
    ada.private.hears("Reviewing the game: 2 positions")


def test_a_file_of_endless_games_is_taken_only_in_part(bot, ada):
    ada.uploads(ada.private, "a.pgn", (b"Nf3 Nf6 Ng1 Ng8 " * 500 + b"*\n") * 100)
    ada.private.hears("I read 8 games", "92 were left out")
