"""The language that each platform gives with an event's sender."""

import sqlite3
from contextlib import closing

import pytest

from harness import chatmate, eventually

MESSAGE, EDIT, PRESS, LEFT, ADDED = 1, 2, 3, 4, 5


def watch_inbox(database):
    """Makes the database, with a table `heard` that keeps what passes through the inbox."""
    assert chatmate("console", CHATMATE_DB=database.with_name("new.db")).returncode == 0
    database.with_name("new-console.db").rename(database)
    with closing(sqlite3.connect(database)) as db:
        db.executescript("""
            CREATE TABLE heard (kind, name, language);
            CREATE TRIGGER hear AFTER INSERT ON inbox BEGIN
                INSERT INTO heard VALUES (new.kind, new.sender_name, new.sender_language);
            END""")


@pytest.fixture
def heard(tg, idle_bot):
    def so_far():
        tg.wait_until(tg.all_confirmed)
        return idle_bot.query("SELECT * FROM heard")
    watch_inbox(idle_bot.database)
    idle_bot.start()
    tg.wait_until(lambda: tg.calls_to("getUpdates"))
    return so_far


def test_every_kind_of_event_has_it(tg, heard):
    rui = tg.user("Rui", language_code="pt-br")
    group = tg.group("Clube", rui)
    rui.edits(rui.says(rui.private, "/start"), "/help")
    rui.presses(rui.private.hears(), data="x")
    rui.leaves(group)
    assert heard() == [(kind, "Rui", "pt-br") for kind in (ADDED, MESSAGE, EDIT, PRESS, LEFT)]


def test_odd_tags(tg, heard):
    for fields in [{}, *({"language_code": tag} for tag in ["", 7, "EN_br", "x" * 99, "я" * 99])]:
        user = tg.user("Odd", **fields)
        user.says(user.private, "/start")
    assert [row[2] for row in heard()] == [None, None, None, "EN_br", "x" * 35, "я" * 17]


@pytest.mark.parametrize("ways", [["message"], ["my_chat_member"], ["message", "my_chat_member"],
                                  ["my_chat_member", "message"]])
def test_an_adding_counts_once_however_it_is_told(tg, heard, ways):
    common = {"chat": {"id": -77, "type": "group"},
              "from": tg.user("Olya", language_code="uk").to_json()}
    me = tg.bot.to_json()
    tellings = {"message": {"message_id": 1, "new_chat_members": [common["from"], me]},
                "my_chat_member": {"old_chat_member": {"user": me, "status": "left"},
                                   "new_chat_member": {"user": me, "status": "member"}}}
    for late, way in enumerate(ways):
        tg.push({way: common | tellings[way] | {"date": 1_700_000_000 + late}})
    eventually(heard)
    assert heard() == [(ADDED, "Olya", "uk")]


@pytest.mark.parametrize("environment, language", [
    ({}, None),
    ({"LANG": "ru_RU.UTF-8"}, "ru_RU.UTF-8"),
    ({"LANG": "ru_RU", "LC_MESSAGES": "de_DE", "LC_ALL": ""}, "de_DE"),
    ({"LANG": "ru_RU", "LC_MESSAGES": "de_DE", "LC_ALL": "fa_IR"}, "fa_IR"),
    ({"LANG": "ru_RU", "LANGUAGE": ":uk:ru"}, "uk"),
    ({"LANG": "C.UTF-8", "LANGUAGE": "hi"}, "hi"),
    ({"LANG": "C.UTF-8"}, None),
    ({"LANG": "ru_RU", "LC_ALL": "C", "LANGUAGE": "uk"}, None),
    ({"LANG": "POSIX"}, None),
])
def test_the_console_chooses_as_gettext_does(tmp_path, environment, language):
    database = tmp_path / "chatmate-console.db"
    watch_inbox(database)
    chatmate("console", stdin="/help\n", CHATMATE_DB=tmp_path / "chatmate.db", **environment)
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("SELECT language FROM heard").fetchall() == [(language,)]
