"""People and chats: what reaches the bot, and what it is refused."""

import pytest

from .client import BOARD, keyboard


def test_entities_count_utf16_units(bot, ada, bo):
    ada.says(ada.private, ["/challenge@chatmate_bot 😀 ", bo, " @ada a@b.c 8/8/k7 /help"])
    (message,) = bot.messages()
    assert [(e["type"], e["offset"], e["length"]) for e in message["entities"]] == [
        ("bot_command", 0, 23), ("text_mention", 27, 2), ("mention", 30, 4), ("bot_command", 48, 5),
    ]
    assert message["entities"][1]["user"]["id"] == bo.id > 2**32


def test_privacy_mode(tg, bot, ada, club):
    other = tg.user("Other", username="other_bot", is_bot=True)
    other.joins(club)
    for text in "e4", "@chatmate_bot e4", "/early", "/a@other_bot", "so /a@chatmate_bot":
        ada.says(club, text)
    ada.says(club, "/a@ChatMate_bot")
    board = bot.say(club)
    ada.says(club, "/plain")
    ada.says(club, "d4", reply_to=board)
    noise = other.says(club, "/noise@chatmate_bot")
    ada.says(club, "/late")
    ada.says(club, "/stolen@chatmate_bot", reply_to=noise)
    assert bot.texts() == ["/a@ChatMate_bot", "/plain", "d4"]


def test_an_admin_bot_sees_everything(bot, ada, club):
    club.promote_bot()
    assert ada.says(club, "e4").delivered
    assert bot.kinds() == ["my_chat_member", "message"]


def test_a_botfather_change_needs_a_re_add(tg, bot, ada, club):
    tg.privacy_mode = False
    assert bot.call("getMe")["can_read_all_group_messages"]
    ada.says(club, "before")
    club.remove_bot()
    ada.says(club, "meanwhile")
    club.add_bot()
    ada.says(club, "after")
    assert bot.texts() == ["after"]


def test_topics(tg, bot, ada):
    forum = tg.group("Forum", ada, forum=True)
    chess = forum.topic("Chess")
    bot.updates()
    ada.says(chess, "/a@chatmate_bot")
    ada.says(forum, "/a@chatmate_bot", reply_to=bot.say(forum))
    inside, general = bot.messages()
    assert inside["is_topic_message"] and "forum_topic_created" in inside["reply_to_message"]
    assert inside["message_thread_id"] == inside["reply_to_message"]["message_id"] == chess.thread
    assert not {"message_thread_id", "is_topic_message"} & general.keys()
    assert bot.say(chess).thread == chess.thread and forum.unread() == []
    to = {"chat_id": forum.id, "text": "a"}
    bot.violates("thread not found", "sendMessage", **to, message_thread_id=1)
    chess.closed = True
    bot.refused(400, "TOPIC_CLOSED", "sendMessage", **to, message_thread_id=chess.thread)
    chess.deleted = True
    bot.refused(400, "thread not found", "sendMessage", **to, message_thread_id=chess.thread)


def test_a_reply_chain_has_a_thread_id_that_is_no_topic(bot, ada, club):
    root = ada.says(club, "hi")
    board = bot.say(club, reply_parameters={"message_id": root.id})
    ada.says(club, "e4", reply_to=board)
    ada.deletes(board)
    ada.says(club, "d4", reply_to=board)
    reply, orphan = bot.messages()
    assert reply["message_thread_id"] == root.id and "is_topic_message" not in reply
    assert "reply_to_message" not in reply["reply_to_message"] | orphan
    bot.violates("thread not found", "sendMessage", chat_id=club.id, text="a",
                 message_thread_id=root.id)


def test_edits_and_anonymous_admins(bot, ada, club):
    ada.edits(ada.says(ada.private, "e4"), "d4")
    club.anonymous_admin_says("/play@chatmate_bot")
    first, edit, anonymous = (list(update.values())[1] for update in bot.updates())
    assert (edit["message_id"], edit["text"]) == (first["message_id"], "d4") and edit["edit_date"]
    assert (anonymous["from"]["id"], anonymous["sender_chat"]["id"]) == (1087968824, club.id)


def test_presses(tg, bot, ada, club):
    message = bot.say(club, reply_markup=keyboard("Accept"))
    press = ada.presses(message, "Accept")
    forged = ada.presses(message, data="x", inaccessible=True)
    real, stub = (update["callback_query"] for update in bot.updates())
    assert (real["data"], stub["data"], stub["message"]["date"]) == ("accept", "x", 0)
    with pytest.raises(AssertionError, match="no answer"):
        press.answer(timeout=0)
    bot.violates("TOO_LONG", "answerCallbackQuery", callback_query_id=press.id, text="a" * 201)
    bot.violates("ID is invalid", "answerCallbackQuery", callback_query_id="1")
    bot.call("answerCallbackQuery", callback_query_id=real["id"], text="Done")
    assert press.answer() == "Done"
    bot.refused(400, "too old", "answerCallbackQuery", callback_query_id=press.id)
    tg.advance(16)
    bot.refused(400, "too old", "answerCallbackQuery", callback_query_id=forged.id)
    with pytest.raises(AssertionError, match="no button 'Decline'"):
        ada.presses(message, "Decline")


def test_leaving(bot, ada, bo, club):
    bo.leaves(club)
    assert bot.messages()[0]["left_chat_member"]["id"] == bo.id
    assert bot.call("getChatMember", chat_id=club.id, user_id=bo.id)["status"] == "left"
    bot.updates(allowed_updates=["chat_member"])
    bo.joins(club)
    assert bot.updates() == []
    club.promote_bot()
    bo.leaves(club, announce=False)
    assert bot.kinds() == ["chat_member"]
    admins = bot.call("getChatAdministrators", chat_id=club.id)
    assert [admin["status"] for admin in admins] == ["creator", "administrator"]


def test_private_refusals(bot, ada):
    to = {"chat_id": ada.id, "text": "a"}
    bot.refused(403, "can't initiate", "sendMessage", **to)
    ada.says(ada.private, "/start")
    ada.blocks()
    assert bot.updates()[-1]["my_chat_member"]["new_chat_member"]["status"] == "kicked"
    bot.refused(403, "blocked by the user", "sendMessage", **to)
    ada.unblocks()
    bot.say(ada.private)
    ada.deactivates()
    bot.refused(403, "deactivated", "sendMessage", **to)


def test_group_refusals(bot, club):
    to = {"chat_id": club.id, "text": "a"}
    club.photos_allowed = False
    bot.refused(400, "rights to send photos", "sendPhoto", chat_id=club.id, photo=BOARD)
    bot.say(club)
    club.remove_bot(announce=False)
    assert bot.updates() == []
    bot.refused(403, "kicked from the supergroup chat", "sendMessage", **to)
    club.add_bot()
    club.remove_bot()
    assert bot.kinds() == ["my_chat_member", "message"] * 2
    club.add_bot()
    bot.call("leaveChat", chat_id=club.id)
    bot.refused(403, "not a member", "sendMessage", **to)
    club.delete()
    bot.refused(403, "was deleted", "sendMessage", **to)


def test_an_upgrade_changes_the_id(tg, bot, ada):
    club = tg.group("Club", ada, supergroup=False)
    board = bot.say(club)
    bot.updates()
    club.upgrade()
    old, new = bot.messages()
    assert old["migrate_to_chat_id"] == new["chat"]["id"] == club.id < -10**12
    assert new["migrate_from_chat_id"] == old["chat"]["id"] == club.old_id
    answer = bot.refused(400, "upgraded", "sendMessage", chat_id=club.old_id, text="a")
    assert answer["parameters"] == {"migrate_to_chat_id": club.id}
    bot.refused(400, "not found", "deleteMessage", chat_id=club.id, message_id=board.id)


def test_hears_explains_itself(bot, ada, club):
    bot.call("sendMessage", chat_id=club.id, text="1. e4")
    with pytest.raises(AssertionError, match=r"(?s)heard nothing.*unread in Club.*1\. e4"):
        ada.private.hears("e4", timeout=0)
    with pytest.raises(AssertionError, match=r"expected \['d4'\] but heard .*1\. e4"):
        club.hears("1.", "d4")
