"""getUpdates: offsets, filters, conflicts and lifetimes."""

from .client import keyboard


def ids(bot, **params):
    return [update["update_id"] for update in bot.call("getUpdates", **params)]


def test_only_an_offset_confirms(tg, bot):
    a, b, c = (tg.push({}) for _ in range(3))
    assert ids(bot) == ids(bot) == [a, b, c]
    assert ids(bot, offset=b, limit=0) == [b]
    assert ids(bot, offset=c + 12) == [b, c]
    assert ids(bot, offset=-1) == [c]
    assert not tg.all_confirmed()
    assert ids(bot, offset=c + 1) == []
    assert tg.all_confirmed()


def test_a_batch_has_at_most_a_hundred(tg, bot):
    for _ in range(101):
        tg.push({})
    assert len(ids(bot, limit=500)) == 100


def test_a_poll_waits_for_an_update(bot, ada):
    poll = bot.begin("getUpdates", timeout=50)
    assert not poll.done()
    ada.says(ada.private, "e4")
    assert poll.result(5)["result"][0]["message"]["text"] == "e4"


def test_a_repeated_offset_is_throttled(tg, bot):
    tg.throttle_repeats = True
    a, b = tg.push({}), tg.push({})
    assert ids(bot) == [a, b]
    tg.advance(-60)  # keeps the next call within half a second on any machine
    assert ids(bot) == [a]


def test_allowed_updates_is_sticky_and_filters_when_queuing(bot, ada):
    ada.says(ada.private, "older")
    assert len(bot.updates(allowed_updates=["callback_query"])) == 1
    bot.updates()
    ada.says(ada.private, "lost")
    assert bot.updates(allowed_updates=[]) == []
    ada.says(ada.private, "kept")
    assert bot.texts() == ["kept"]


def test_the_older_poll_gets_the_conflict(bot):
    older = bot.begin("getUpdates", timeout=50)
    assert bot.updates() == []
    assert "terminated by other getUpdates" in older.result(5)["description"]


def test_a_webhook_blocks_polling_and_keeps_the_backlog(tg, bot):
    waiting = bot.begin("getUpdates", timeout=50)
    tg.set_webhook()
    assert "terminated by setWebhook" in waiting.result(5)["description"]
    tg.push({})
    bot.refused(409, "webhook is active", "getUpdates")
    assert bot.call("getWebhookInfo")["url"]
    bot.call("deleteWebhook")
    assert len(ids(bot)) == 1
    bot.call("deleteWebhook", drop_pending_updates=True)
    assert ids(bot) == []


def test_an_outage_loses_presses_but_keeps_messages(tg, bot, ada, club):
    board = bot.say(club, reply_markup=keyboard("Go"))
    ada.presses(board, "Go")
    ada.says(club, "e4", reply_to=board)
    tg.advance(151)
    assert bot.kinds() == ["message"]


def test_redelivery_ignores_the_offset_once(tg, bot, ada):
    ada.says(ada.private, "e4")
    first = bot.updates()
    tg.redeliver()
    assert bot.updates() == first
    assert bot.updates() == []
    tg.redeliver()
    assert bot.updates() == first


def test_ids_can_restart_lower(tg, bot):
    old = tg.push({})
    ids(bot, offset=old + 1)
    tg.restart_update_ids()
    new = tg.push({})
    assert new < old
    assert ids(bot, offset=old + 1) == ids(bot, offset=old + 1) == [new]
    assert ids(bot, offset=new + 1) == []


def test_raw_updates_pass_unchanged_and_excuse_their_ids(tg, bot):
    update_id = tg.push(b'{"message":{"chat":{"id":424242},"text":"\xff\\ud83d"}}')
    assert b'{"update_id":%d,"message"' % update_id in bot.post("getUpdates", b"")
    assert b'"\xff\\ud83d"' in bot.post("getUpdates", b"")
    bot.refused(400, "chat not found", "sendMessage", chat_id=424242, text="a")
    bot.violates("chat not found", "sendMessage", chat_id=2147483647, text="a")
