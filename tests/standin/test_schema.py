"""Requests against bot-api.json, and the stand-in's own answers against it too."""

import pytest

from . import Telegram, schema
from .client import BOARD, article, keyboard


@pytest.fixture
def tg(spec_path):
    with Telegram(spec_path) as telegram:
        yield telegram
    assert telegram.violations == []


@pytest.mark.parametrize("extra, complaint", [
    ({"parsemode": "HTML"}, "sendMessage.parsemode is unknown"),
    ({"text": 4}, "text must be String"),
    ({"protect_content": 1}, "must be Boolean"),
    ({"message_thread_id": 2.0}, "must be Integer"),
    ({"reply_parameters": {}}, "reply_parameters.message_id is required"),
    ({"link_preview_options": {"is_disabled": "true"}}, "is_disabled must be Boolean"),
    ({"reply_markup": {"inline_keyboard": [[{"text": "a", "data": "b"}]]}}, "[0][0].data is unk"),
    ({"reply_markup": {"force_reply": True, "input_field_placeholder": ""}}, "1-64 characters"),
])
def test_bad_requests(bot, club, extra, complaint):
    bot.violates(complaint, "sendMessage", **{"chat_id": club.id, "text": "a"} | extra)


def test_forms_subtypes_and_attachments(bot, club):
    sent = bot.call("sendPhoto", chat_id=club.id, photo=BOARD, protect_content=True)
    at = {"chat_id": str(club.id), "message_id": str(sent["message_id"])}
    media = {"type": "photo", "media": "attach://b", "caption": "a"}
    bot.call("editMessageMedia", **at, media=media, b=BOARD)
    bot.violates("c is unknown", "editMessageMedia", **at, media=media, b=BOARD, c=BOARD)
    bot.violates("media.width is unknown", "editMessageMedia", **at, media=media | {"width": 1},
                 b=BOARD)


def test_the_stand_in_speaks_the_schema(tg, bot, ada, bo, spec_path):
    def check(method, **params):
        result = bot.call(method, **params)
        schema.load(spec_path).check_result(method, result)
        return result

    bot.updates(allowed_updates=[
        "message", "edited_message", "callback_query", "my_chat_member", "chat_member",
        "inline_query", "chosen_inline_result",
    ])
    tg.advance(3)
    club = tg.group("Club", ada, bo, supergroup=False)
    club.upgrade()
    club.promote_bot()
    check("sendPhoto", chat_id=club.id, photo=BOARD, caption="/a", reply_markup=keyboard("Go"))
    check("sendDocument", chat_id=club.id, document=BOARD)
    board = club.hears()
    ada.edits(ada.says(club, ["/challenge ", bo], reply_to=board), "e4")
    ada.presses(board, "Go")
    ada.presses(board, "Go", inaccessible=True)
    club.anonymous_admin_says("hi")
    club.channel_says("hi")
    club.kick(bo)
    ada.says(tg.group("Forum", ada, forum=True).topic("Chess"), "/a@chatmate_bot")
    tg.channel("Pictures", ada)
    tg.inline_mode = tg.inline_feedback = True
    query = ada.queries(club)
    check("answerInlineQuery", inline_query_id=query.id, results=[article()])
    game = query.send()
    bo.presses(game, "Join")
    check("editMessageText", inline_message_id=game.inline_id, text="b")
    ada.blocks()
    assert len(check("getUpdates")) > 15
    check("getMe")
    check("getWebhookInfo")
    check("getChatAdministrators", chat_id=club.id)
    check("getChatMember", chat_id=club.id, user_id=bo.id)
