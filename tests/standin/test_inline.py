"""Inline mode, and channels as a source of file ids."""

import pytest

from .client import BOARD, article, keyboard


@pytest.fixture
def chat(tg, ada, bo):
    tg.inline_mode = True
    return tg.conversation(ada, bo)


@pytest.fixture
def query(bot, ada, chat):
    query = ada.queries(chat, "white")
    bot.call("answerInlineQuery", inline_query_id=query.id, results=[article()])
    bot.updates()
    return query


@pytest.fixture
def photo(tg, bot, ada):
    channel = tg.channel("Pictures", ada)
    sent = bot.call("sendPhoto", chat_id=channel.id, photo=BOARD)
    bot.call("deleteMessage", chat_id=channel.id, message_id=sent["message_id"])
    return {"type": "photo", "media": sent["photo"][-1]["file_id"], "caption": "1. e4"}


def test_get_me_tells_the_setting(tg, bot):
    assert not bot.call("getMe")["supports_inline_queries"]
    tg.inline_mode = True
    assert bot.call("getMe")["supports_inline_queries"]


def test_a_query_is_answered_once_and_soon(tg, bot, ada, chat):
    query = ada.queries(chat, "white")
    asked = bot.updates()[0]["inline_query"]
    assert (asked["query"], asked["chat_type"]) == ("white", "private")
    answer = {"results": [article()], "cache_time": 0, "is_personal": True}
    bot.call("answerInlineQuery", inline_query_id=asked["id"], **answer)
    assert [result.title for result in query.results()] == ["Play White"]
    assert (query.cache_time, query.is_personal) == (0, True)
    bot.refused(400, "too old", "answerInlineQuery", inline_query_id=query.id, **answer)
    late = ada.queries(chat)
    tg.advance(31)
    assert bot.updates() == []
    bot.refused(400, "too old", "answerInlineQuery", inline_query_id=late.id, **answer)
    bot.violates("too old", "answerInlineQuery", inline_query_id="1", **answer)


@pytest.mark.parametrize("answer, complaint", [
    ({"results": [article(), article()]}, "RESULT_ID_DUPLICATE"),
    ({"results": [article(id=str(n)) for n in range(51)]}, "RESULTS_TOO_MUCH"),
    ({"results": [article(id="é" * 33)]}, "RESULT_ID_INVALID"),
    ({"results": [article(title=" ")]}, "ARTICLE_TITLE_EMPTY"),
    ({"results": [article(input_message_content={"message_text": ""})]}, "text is empty"),
    ({"results": [article(reply_markup=keyboard("x" * 65))]}, "BUTTON_DATA_INVALID"),
    ({"results": [{"type": "photo", "id": "a", "photo_file_id": "attach://b"}]}, "cannot upload"),
    ({"cache_time": -1}, "cache_time"),
    ({"button": {"text": "Help", "start_parameter": "a b"}}, "START_PARAM_INVALID"),
])
def test_bad_answers(bot, ada, chat, answer, complaint):
    bot.violates(complaint, "answerInlineQuery",
                 **{"inline_query_id": ada.queries(chat).id, "results": []} | answer)


def test_each_sending_is_a_message_known_only_by_its_presses(tg, bot, ada, bo, query):
    first, second = query.send("White"), query.send(chat=tg.group("Club", ada, bot=False))
    assert bot.updates() == []
    bo.presses(first, "Join")
    ada.presses(second, "Join")
    one, other = (update["callback_query"] for update in bot.updates())
    assert "message" not in one and one["chat_instance"] != other["chat_instance"]
    assert first.inline_id == one["inline_message_id"] != other["inline_message_id"]


def test_feedback(tg, bot, query):
    tg.inline_feedback = True
    game = query.send()
    chosen = bot.updates()[0]["chosen_inline_result"]
    assert (chosen["result_id"], chosen["inline_message_id"]) == ("w", game.inline_id)


def test_a_chat_with_the_bot_also_gives_the_message(bot, club, query):
    query.send(chat=club)
    assert bot.messages()[0]["via_bot"]["username"] == "chatmate_bot"


def test_edits(tg, bot, ada, query, photo):
    game = query.send()
    at = {"inline_message_id": game.inline_id}
    assert bot.call("editMessageText", **at, text="Go", reply_markup=keyboard("e4")) is True
    game.shows("Go", button="e4")
    bot.violates("without chat_id", "editMessageText", **at, text="a", chat_id=ada.id)
    bot.violates("identifier", "editMessageText", inline_message_id="x", text="a")
    bot.refused(400, "no caption", "editMessageCaption", **at, caption="a")
    bot.violates("cannot upload", "editMessageMedia", **at, b=BOARD,
                 media=photo | {"media": "attach://b"})
    tg.inline_text_to_photo = False
    bot.refused(400, "MEDIA_PREV_INVALID", "editMessageMedia", **at, media=photo)
    tg.inline_text_to_photo = True
    bot.call("editMessageMedia", **at, media=photo)
    assert (game.photo, game.text, game.buttons) == (BOARD.data, "1. e4", [])
    bot.refused(400, "not modified", "editMessageMedia", **at, media=photo)
    bot.refused(400, "no text", "editMessageText", **at, text="a")
    ada.deletes(game)
    bot.refused(400, "MESSAGE_ID_INVALID", "editMessageCaption", **at, caption="a")


def test_messages_share_their_chat_s_limits_and_faults(tg, bot, chat, query):
    games = [{"inline_message_id": query.send().inline_id} for _ in range(2)]
    tg.fail("editMessageText", chat=chat)
    bot.refused(500, "Internal", "editMessageText", **games[0], text="a")
    tg.enforce_rate_limits = True
    for n in range(100):
        if not bot.request("editMessageText", **games[n % 2], text=str(n))["ok"]:
            break
    assert bot.response.status == 429


def test_switch_buttons(tg, bot, ada, chat):
    ada.says(ada.private, "/start")
    markup = {"inline_keyboard": [[{"text": "Friend", "switch_inline_query": "white"},
                                   {"text": "Here", "switch_inline_query_current_chat": ""}]]}
    menu = bot.say(ada.private, reply_markup=markup)
    assert ada.switches(menu, "Friend", chat).text == "white"
    assert ada.switches(menu, "Here").place is ada.private
    nowhere = {"text": "a", "switch_inline_query_chosen_chat": {"query": ""}}
    bot.violates("chat type", "sendMessage", chat_id=ada.id, text="a",
                 reply_markup={"inline_keyboard": [[nowhere]]})
    tg.inline_mode = False
    bot.refused(400, "BUTTON_TYPE", "sendMessage", chat_id=ada.id, text="a", reply_markup=markup)


def test_a_channel_needs_the_right_to_post(tg, bot, ada):
    channel = tg.channel("Pictures", ada)
    channel.posts_allowed = False
    bot.refused(400, "administrator rights", "sendPhoto", chat_id=channel.id, photo=BOARD)
    channel.remove_bot()
    bot.refused(403, "kicked from the channel", "sendPhoto", chat_id=channel.id, photo=BOARD)
