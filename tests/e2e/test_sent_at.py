"""An event carries the time at which it was sent, however late the bot reads it."""

import time

import pytest

from harness import eventually
from homeserver.steps import group, plain_and_encrypted, serve

MESSAGE, EDIT, PRESS, PERSON_LEFT, BOT_ADDED, BOT_REMOVED = range(1, 7)


def stop_and_tap_the_inbox(bot):
    """Returns a function that waits for that many events, and gives each one's kind and time."""
    bot.settle()
    assert bot.stop() == 0
    bot.query("CREATE TABLE tapped (kind, sent_at)")
    bot.query("CREATE TRIGGER tap AFTER INSERT ON inbox BEGIN"
              " INSERT INTO tapped VALUES (new.kind, coalesce(new.sent_at, 0)); END")

    def tapped(count):
        eventually(lambda: len(bot.query("SELECT * FROM tapped")) >= count)
        return bot.query("SELECT * FROM tapped ORDER BY rowid")
    return tapped


@pytest.fixture
def tapped(bot, ada):
    """Of the Telegram bot, which may answer Ada."""
    ada.says(ada.private, "/start")
    ada.private.hears("Hello")
    return stop_and_tap_the_inbox(bot)


def test_each_kind_of_telegram_update(tg, bot, ada, tapped):
    common = {"chat": {"id": ada.id, "type": "private"}, "from": ada.to_json()}
    message = {**common, "message_id": 1, "text": "hello", "date": 1_700_000_001}
    tg.push({"message": message})
    tg.push({"edited_message": {**message, "text": "hi", "edit_date": 1_700_000_002}})
    tg.push({"callback_query": {"id": "1", "from": ada.to_json(), "message": message}})
    for kind, user, date in [("chat_member", ada, 1_700_000_003),
                             ("my_chat_member", tg.bot, 1_700_000_004)]:
        tg.push({kind: {**common, "date": date,
                        "new_chat_member": {"status": "left", "user": user.to_json()}}})
    started = int(time.time() * 1000)
    bot.start()
    events = tapped(5)
    kind, arrived = events.pop(2)
    assert kind == PRESS and started <= arrived <= time.time() * 1000
    assert events == [(MESSAGE, 1_700_000_001_000), (EDIT, 1_700_000_002_000),
                      (PERSON_LEFT, 1_700_000_003_000), (BOT_REMOVED, 1_700_000_004_000)]


@pytest.mark.parametrize("date", [-1, 2 ** 53, 1e300, "today", None])
def test_a_message_with_an_absurd_date_has_no_time(tg, bot, ada, date, tapped):
    tg.push({"message": {"chat": {"id": ada.id, "type": "private"}, "from": ada.to_json(),
                         "message_id": 1, "text": "hello", "date": date}})
    bot.start()
    assert tapped(1) == [(MESSAGE, 0)]


def last_sent(matrix, room):
    return matrix.synapse.events_in(room)[-1]["origin_server_ts"]


@plain_and_encrypted
def test_each_kind_of_matrix_event(matrix, matrix_bot, cy, di, encrypted):
    room = group(matrix, cy, di, encrypted=encrypted)
    tapped = stop_and_tap_the_inbox(matrix_bot)
    message = cy.says(room, "hello")
    expected = [(MESSAGE, last_sent(matrix, room))]
    for kind, act in [(EDIT, lambda: cy.edits(room, message, "hullo")),
                      (PERSON_LEFT, lambda: di.leaves(room)),
                      (BOT_REMOVED, lambda: cy.kicks(room, matrix.bot))]:
        act()
        expected.append((kind, last_sent(matrix, room)))
    serve(matrix_bot)
    assert tapped(4) == expected
    cy.invites(room, matrix.bot)
    invite, = [event for event in matrix.synapse.events_in(room)
               if event["content"].get("membership") == "invite"
               and event["origin_server_ts"] > expected[-1][1]]
    assert tapped(5)[4] == (BOT_ADDED, invite["origin_server_ts"])


def test_events_that_wait_for_a_key_keep_their_time(matrix, matrix_bot, cy, di):
    room = group(matrix, di, cy, encrypted=True)
    tapped = stop_and_tap_the_inbox(matrix_bot)
    with matrix.proxy.delaying_to_device():
        cy.says(room, "hello")
        said_at = last_sent(matrix, room)
        di.kicks(room, cy)
        left_at = last_sent(matrix, room)
        serve(matrix_bot)
        eventually(lambda: matrix_bot.query(
            "SELECT count(*) FROM account_state WHERE topic = 'parked'") == [(2,)])
    assert tapped(2) == [(MESSAGE, said_at), (PERSON_LEFT, left_at)]
