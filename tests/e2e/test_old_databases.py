"""A database of each schema version, as its binary left it after a kill -9, opens whole."""

import sqlite3
from contextlib import closing

import pytest

from fixtures.record import cast
from harness import chatmate
from locations import ROOT
from playing import play_moves

VERSIONS = sorted(int(path.stem) for path in (ROOT / "store" / "migrations").glob("*.sql"))
RESHAPED = {("job", "kind")}


def load(bot, version):
    with closing(sqlite3.connect(bot.database)) as db:
        db.executescript((ROOT / "tests" / "fixtures" / f"schema-{version}.sql").read_text())


def columns_of(bot):
    return {table: [name for name, in bot.query("SELECT name FROM pragma_table_info(?)", table)
                    if (table, name) not in RESHAPED]
            for table, in bot.query("SELECT name FROM sqlite_schema WHERE type = 'table'"
                                    " AND name NOT LIKE 'sqlite%'")}


def rows_of(bot, columns):
    return {table: sorted(bot.query(f"SELECT {', '.join(names)} FROM {table}"), key=repr)
            for table, names in columns.items()}


@pytest.mark.parametrize("version", VERSIONS)
def test_migrating_keeps_every_row(idle_bot, version):
    load(idle_bot, version)
    columns = columns_of(idle_bot)
    before = rows_of(idle_bot, columns)
    assert before["job"] and before["outbox"] and before["challenge"] and before["question"]
    chatmate("import", "openings", "-", CHATMATE_DB=idle_bot.database)
    assert idle_bot.query("PRAGMA user_version") == [(VERSIONS[-1],)]
    assert rows_of(idle_bot, columns) == before
    assert idle_bot.query("PRAGMA integrity_check") == [("ok",)]
    assert idle_bot.query("PRAGMA foreign_key_check") == []


@pytest.mark.parametrize("version", VERSIONS)
def test_every_game_goes_on(tg, idle_bot, version):
    load(idle_bot, version)
    # This server has never heard of the old one's updates and messages.
    for table in ["account_state", "seen", "message", "challenge"]:
        idle_bot.query(f"DELETE FROM {table}")
    ada, bo, club = cast(tg)
    for person in [ada, bo]:
        person.says(person.private, "/start")
    idle_bot.start()
    ada.private.hears("Commands")
    tg.wait_until(lambda: any("You played 1. d4" in each.text for each in bo.private.unread()))
    club.hears("I am back", "1... c5")
    play_moves(club, ada, bo, "Nf3")
    ada.says(club, "/status@chatmate_bot #1")
    club.hears("Checkmate", "Bo wins")
    assert idle_bot.query("SELECT 1 FROM timer WHERE game = 2")


def test_an_offer_of_schema_5_still_lapses(tg, idle_bot):
    load(idle_bot, 5)
    for table in ["account_state", "seen", "message", "outbox", "job"]:
        idle_bot.query(f"DELETE FROM {table}")
    idle_bot.query("UPDATE challenge SET lapses_at = 1")
    _, _, club = cast(tg)
    idle_bot.start()
    tg.wait_until(lambda: any("has lapsed" in each.text for each in club.unread()))


def test_the_games_of_schema_5_count_in_results_and_standings(tg, idle_bot):
    load(idle_bot, 5)
    for table in ["account_state", "seen", "message", "outbox", "job", "challenge", "timer"]:
        idle_bot.query(f"DELETE FROM {table}")
    ada, _, club = cast(tg)
    idle_bot.start()
    for command, words in [("top", "1. Bo"), ("stats", "Bo"), ("history", "lost to Bo")]:
        ada.says(club, f"/{command}@chatmate_bot")
        tg.wait_until(lambda: any(words in each.text for each in club.unread()))
        club.catch_up()
    assert idle_bot.query("SELECT name, wins, losses FROM tally JOIN person ON id = person"
                          " ORDER BY name") == [("Ada", 0, 1), ("Bo", 1, 0)]


def test_a_rematch_that_schema_5_marked_as_a_draw_offer_is_kept(idle_bot):
    load(idle_bot, 5)
    idle_bot.query("UPDATE seat SET offers_draw = 1, offered_at ="
                   " (SELECT revision FROM game WHERE id = game) WHERE game < 3 AND colour = 0")
    chatmate("import", "openings", "-", CHATMATE_DB=idle_bot.database)
    assert idle_bot.query("SELECT is_live, asked_rematch, offers_draw FROM seat WHERE game < 3"
                          " ORDER BY game, colour") == [(0, 1, 0), (0, 0, 0), (1, 0, 1), (1, 0, 0)]
