"""Stopping, backups, damaged files, and events that crash the bot."""

import os
import signal
import sqlite3
import stat
from contextlib import closing

import pytest

from harness import chatmate, eventually
from homeserver.steps import game, plays, serve
from playing import play_moves, start_game


def backup(bot, path):
    return chatmate("backup", path, CHATMATE_DB=bot.database)


def restore(bot, path):
    assert chatmate("restore", path, CHATMATE_DB=bot.database).returncode == 0


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_sigterm_does_not_wait_for_a_stalled_send_or_engine(tg, idle_bot, ada, bo):
    idle_bot.start(CHATMATE_ENGINE="sleep 600")
    bo.says(bo.private, "/play 8 black")
    with tg.hold("sendMessage") as held:
        ada.says(ada.private, "/start")
        held.wait()
        assert idle_bot.stop() == 0
    idle_bot.start(CHATMATE_ENGINE=None)
    ada.private.hears("Hello")
    bo.private.hears("The computer played")


def test_a_live_backup_restores_and_every_file_is_private(bot, club, ada, bo, tmp_path):
    start_game(club, ada, bo)
    play_moves(club, ada, bo, "e4 e5")
    bot.settle()
    copy = tmp_path / "copy.db"
    assert backup(bot, copy).returncode == 0
    assert backup(bot, copy).returncode == 0
    assert {mode_of(path) for path in tmp_path.glob("*.db*")} == {0o600}
    assert [path.name for path in tmp_path.glob("copy*")] == ["copy.db"]
    assert bot.stop() == 0
    bot.database.unlink()
    restore(bot, copy)
    bot.start()
    play_moves(club, ada, bo, "Nf3")
    assert bot.moves() == ["e2e4", "e7e5", "g1f3"]
    assert {mode_of(path) for path in tmp_path.glob("*.db*")} == {0o600}


def test_a_backup_replaces_nothing_but_a_backup(bot, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    for target in [notes, bot.database, tmp_path]:
        refused = backup(bot, target)
        assert refused.returncode == 1 and "other than a backup" in refused.stderr
    assert notes.read_text() == "mine"
    assert "No such file" in backup(bot, tmp_path / "missing" / "copy.db").stderr
    missing = chatmate("backup", tmp_path / "copy.db", CHATMATE_DB=tmp_path / "none.db")
    assert missing.returncode == 1 and not list(tmp_path.glob("none*"))


def test_a_restored_matrix_bot_is_a_new_device_of_the_same_identity(
        matrix, matrix_bot, cy, di, tmp_path):
    room = game(matrix, cy, di, encrypted=True)
    plays(cy, room, "e4")
    matrix_bot.settle()
    before = cy.keys_of(matrix.bot)
    assert backup(matrix_bot, tmp_path / "copy.db").returncode == 0
    assert not any(token.encode() in (tmp_path / "copy.db").read_bytes()
                   for token in matrix.proxy.tokens)
    plays(di, room, "e5")
    assert matrix_bot.stop() == 0
    restore(matrix_bot, tmp_path / "copy.db")
    serve(matrix_bot)
    room.hears()  # about the move after the backup: played again, or not readable
    after = cy.keys_of(matrix.bot)
    assert after["master_keys"]["keys"] == before["master_keys"]["keys"]
    assert after["device_keys"].keys() > before["device_keys"].keys()
    if matrix_bot.moves() == ["e2e4"]:
        plays(di, room, "e5")
    assert di.can_read(room, plays(cy, room, "Nf3"))


def damage(bot, table):
    (page,), = bot.query("SELECT rootpage FROM sqlite_schema WHERE name = ?", table)
    (size,), = bot.query("PRAGMA page_size")
    with bot.database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@pytest.mark.parametrize("harm", [
    lambda bot: damage(bot, "move"), lambda bot: os.truncate(bot.database, 20000)],
    ids=["overwritten", "cut off"])
def test_a_corrupt_database_is_reported_and_left_untouched(bot, club, ada, bo, tmp_path, harm):
    start_game(club, ada, bo)
    assert bot.stop() == 0
    harm(bot)
    before = bot.database.read_bytes()
    for refused in [chatmate("serve", **bot.settings), backup(bot, tmp_path / "copy.db"),
                    chatmate("import", "openings", "-", stdin="A00,Flank,1. a3", **bot.settings)]:
        assert refused.returncode == 1 and "corrupt" in refused.stderr
    assert bot.database.read_bytes() == before and not list(tmp_path.glob("copy*"))


def test_damage_in_a_file_too_large_to_check_stops_the_bot_when_it_is_met(bot, club, ada, bo):
    start_game(club, ada, bo)
    bot.settle()
    assert bot.stop() == 0
    bot.query("INSERT INTO opening VALUES ('', '', hex(zeroblob(17000000)))")
    damage(bot, "move")
    before = bot.database.read_bytes()
    ada.says(club, "/move@chatmate_bot e4")
    assert bot.start().ends_by_itself() == 1
    assert "corrupt" in bot.log and bot.database.read_bytes() == before


def interrupt_poison(bot, how):
    """Waits until the bot is deep in the endless trigger, which holds the write lock."""
    def is_stuck():
        with closing(sqlite3.connect(bot.database, timeout=1)) as db:
            try:
                db.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                return True
    eventually(is_stuck)
    assert bot.stop(how) != 0


def test_an_event_in_hand_at_two_crashes_is_skipped_but_kills_do_not_count(tg, bot, ada, bo):
    assert bot.stop() == 0
    bot.query("CREATE VIEW endless AS WITH RECURSIVE n(i) AS"
              " (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n")
    bot.query("CREATE TRIGGER poison BEFORE INSERT ON person WHEN NEW.name = 'Mal'"
              " BEGIN SELECT * FROM endless; END")
    mal = tg.user("Mal")
    for person in [ada, mal, bo]:
        person.says(person.private, "/start")
    for how in [signal.SIGKILL, signal.SIGKILL, signal.SIGSEGV, signal.SIGKILL, signal.SIGABRT]:
        interrupt_poison(bot.start(), how)
        assert "skipped" not in bot.log
    bot.start()
    ada.private.hears("Hello")
    bo.private.hears("Hello")
    assert "in hand at 2 crashes" in bot.log and mal.private.unread() == []
