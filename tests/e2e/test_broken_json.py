"""A batch that cJSON refuses holds up neither platform's poll, and costs no move."""

import json
import time

import pytest

from harness import eventually
from homeserver.steps import game, plain_and_encrypted, plays, serve
from playing import start_game

BROKEN_VALUES = [b"9" * 400, b"NaN", b"tru", rb'"\q"', rb'"\ud83d"', b'{"a" 1,7:[],}', b"[1}",
                 b"[" * 1500 + b"]" * 1500]
BROKEN_MEMBERS = b",".join(b'"odd%d":%s' % pair for pair in enumerate(BROKEN_VALUES))


def move_update(chat, player, move):
    return json.dumps({"message": {
        "message_id": 900, "date": int(time.time()), "from": player.to_json(),
        "chat": {"id": chat.id, "type": "supergroup"}, "text": f"/move {move}"}}).encode()


def test_telegram_keeps_the_moves_in_and_around_a_broken_update(tg, bot, club, ada, bo):
    start_game(club, ada, bo)
    bot.settle()
    assert bot.stop() == 0
    ada.says(club, "/move@chatmate_bot e4")
    for value in BROKEN_VALUES:
        tg.push(b'{"message":%s}' % value)
    tg.push(move_update(club, bo, "e5").replace(b'"text"', BROKEN_MEMBERS + b',"text"'))
    ada.says(club, "/move@chatmate_bot Nf3")
    tg.push(b'{"message":NaN}')
    bot.start()
    tg.wait_until(tg.all_confirmed)
    bot.settle()
    assert bot.moves() == ["e2e4", "e7e5", "g1f3"]
    assert "cannot be parsed" in bot.log


def test_telegram_asks_again_for_a_batch_that_was_cut_off(tg, idle_bot, ada):
    update = tg.push({"poll": {}})
    ada.says(ada.private, "/start")
    fault = tg.fail("getUpdates", status=200,
                    body=b'{"ok":true,"result":[{"update_id":%d},{"update_id":%d,"mess'
                    % (update, update + 1))
    idle_bot.start()
    ada.private.hears("Hello")
    assert fault.caught


@plain_and_encrypted
@pytest.mark.parametrize("talk", [0, 60], ids=["in the timeline", "in a gap"])
def test_matrix_keeps_the_moves_in_broken_events(matrix, matrix_bot, cy, di, encrypted, talk):
    room = game(matrix, cy, di, encrypted=encrypted)
    matrix_bot.settle()
    assert matrix_bot.stop() == 0
    cy.says(room, "e4")
    di.says(room, "e5")
    for _ in range(talk):
        di.sends_raw(room, "org.example.talk", {"a": 1})
    matrix.proxy.rewrite(b'"sender":', BROKEN_MEMBERS + b',"sender":')  # to-device events too
    serve(matrix_bot)
    eventually(lambda: matrix_bot.moves() == ["e2e4", "e7e5"])
    room.hears_until("1... e5")
    plays(cy, room, "Nf3")
    assert "cannot be parsed" in matrix_bot.log
    assert not talk or matrix.proxy.calls_to("/messages.*dir=f")
