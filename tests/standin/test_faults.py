"""Ordered failures and rate limits."""

import pytest

from .errors import Refusal
from .limits import RateLimits


def test_a_failure_keeps_to_its_chat_and_count(tg, bot, ada, club):
    ada.says(ada.private, "/start")
    tg.fail("sendMessage", 429, parameters={"retry_after": 7}, times=2, chat=club)
    bot.say(ada.private)
    for _ in range(2):
        bot.refused(429, "retry after 7", "sendMessage", chat_id=club.id, text="a")
    assert bot.response.headers["Retry-After"] == "7"
    assert bot.say(club, "b").text == "b"


def test_a_raw_body_until_released(tg, bot):
    with tg.fail("*", 502, body="<html>", times=None):
        assert bot.post("getMe", b"") == bot.post("getUpdates", b"") == b"<html>"
    bot.call("getMe")


@pytest.mark.parametrize("after", [False, True])
def test_dropping(tg, bot, club, after):
    tg.drop("sendMessage", after=after)
    with pytest.raises(ConnectionError):
        bot.say(club)
    assert (len(club.unread()), tg.calls[-1].status) == (int(after), None)


@pytest.mark.parametrize("after", [False, True])
def test_holding(tg, bot, club, after):
    with tg.hold("sendMessage", after=after) as hold:
        send = bot.begin("sendMessage", chat_id=club.id, text="a")
        assert hold.wait().params["text"] == "a"
        bot.call("getMe")
        assert len(club.unread()) == int(after) and not send.done()
    assert send.result(5)["ok"] and len(club.unread()) == 1


def test_faults_reach_a_waiting_poll(tg, bot):
    poll = bot.begin("getUpdates", timeout=50)
    with tg.hold("getUpdates") as hold:
        hold.wait()
        tg.push({})
        tg.push({})
    assert len(poll.result(5)["result"]) == 2


def test_revoking_the_token(tg, bot):
    poll = bot.begin("getUpdates", timeout=50)
    new_token = tg.revoke_token()
    assert poll.result(5)["error_code"] == 401
    bot.refused(401, "Unauthorized", "getMe")
    bot.token = new_token
    bot.call("getMe")


def test_a_group_takes_twenty_sends_and_edits_a_minute(tg, bot, club):
    tg.enforce_rate_limits = True
    for _ in range(20):
        message = bot.say(club)
        tg.advance(1)
    answer = bot.refused(429, "retry after", "editMessageReplyMarkup", chat_id=club.id,
                         message_id=message.id)
    tg.advance(answer["parameters"]["retry_after"])
    bot.say(club)


@pytest.mark.parametrize("chats", [[1] * 6, range(1, 32)], ids=["one chat", "overall"])
def test_limits_within_a_second(chats):
    limits = RateLimits()
    *admitted, last = chats
    for chat in admitted:
        limits.admit(chat, now=0)
    with pytest.raises(Refusal, match="retry after 1"):
        limits.admit(last, now=0.9)
    limits.admit(last, now=1)
