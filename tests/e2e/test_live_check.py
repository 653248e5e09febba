"""`chatmate doctor --live CHAT`, against the stand-in as it is and as Telegram might differ."""

import json

import pytest

from harness import chatmate


@pytest.fixture
def channel(tg, ada):
    return tg.channel("Pictures", ada)


@pytest.fixture
def live(tg, idle_bot, channel):
    def run(chat=channel.id, **settings):
        done = chatmate("doctor", "--live", chat, **{**idle_bot.settings, **settings})
        # The check provokes this one refusal, to read its wording.
        tg.violations[:] = [line for line in tg.violations if "no text in the message" not in line]
        problems = [line for line in done.stdout.splitlines() if line.startswith("PROBLEM")]
        assert done.returncode == bool(problems) and tg.token not in done.stdout + done.stderr
        return done.stdout, problems
    return run


def test_all_is_sent_silently_edited_and_deleted(tg, live, channel):
    tg.fail("sendAnimation", 429, parameters={"retry_after": 0})
    said, problems = live(f"https://t.me/c/{-channel.id - 10 ** 12}/2")
    assert problems == [] and said.count("ok      live") == 16
    board, _, _, animation = sent = [m for m in channel.messages if m.sender is tg.bot]
    assert board.photo and board.edits == 2 and animation.animation and animation.edits == 1
    assert all(message.deleted and message.silent for message in sent)
    assert tg.calls_to("getUpdates") == []


def success(**result):
    return {"status": 200, "body": json.dumps({"ok": True, "result": result})}


@pytest.mark.parametrize("method, answer, finding", [
    ("editMessageText", {"status": 400, "description": "Bad Request: PHOTO_HAS_NO_TEXT"},
     '"no text in the message", but Telegram answered: status 400, Bad Request: PHOTO_HAS_NO_TEXT'),
    ("editMessageReplyMarkup", success(message_id=1), "buttons change in place, but"),
    ("editMessageMedia", success(message_id=1), "picture changes in place, but"),
    ("sendAnimation", success(document={}), 'as an animation, but Telegram answered: {"ok":true'),
    ("deleteMessages", {"status": 400, "description": "no"}, "deletes several messages"),
    ("deleteMessage", {"status": 400, "description": "no"}, "can delete its board, but"),
    ("editMessageCaption", {"status": 502}, "could not learn whether an animation's caption"),
])
def test_an_answer_that_differs_is_reported_alone(tg, live, channel, method, answer, finding):
    tg.fail(method, **answer)
    [problem] = live()[1]
    assert finding in problem
    assert all(message.deleted for message in channel.messages if message.sender is tg.bot)


def test_messages_that_cannot_be_deleted_are_named(tg, live):
    tg.fail("deleteMessage", 400, description="message can't be deleted", times=None)
    assert live()[0].count("Delete it there") == 2


def test_a_chat_that_cannot_be_used_is_named(tg, live, channel):
    channel.remove_bot()
    [problem] = live()[1]
    assert f"cannot send a board to {channel.id} (status 403" in problem
    assert "Set CHATMATE_TELEGRAM_TOKEN" in live(CHATMATE_TELEGRAM_TOKEN=None)[1][-1]
    for wrong in "chess club", "", "-", "12x", "https://t.me/+invitation", "1" * 17:
        run = chatmate("doctor", "--live", wrong)
        assert run.returncode == 2 and "needs a Telegram chat's id" in run.stderr
    assert chatmate("stats", "--live", "1").returncode == 2
