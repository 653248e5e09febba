"""What the bot sends: HTML, lengths, keyboards, files, edits and menus."""

import pytest

from .client import BOARD, keyboard, png
from .params import Upload

BUTTON = {"text": "a", "callback_data": "a"}


def test_html_is_read(bot, ada, bo, club):
    html = f'<b><a href="tg://user?id={bo.id}">B&amp;o</a></b> &lt;&#9822;&#x265E;&gt; @ada'
    message = bot.say(club, html, parse_mode="HTML")
    assert (message.text, message.html) == ("B&o <♞♞> @ada", html)
    assert message.mentions == [bo.id, ada.id]
    assert bot.say(club, "<move> & co").text == "<move> & co"


@pytest.mark.parametrize("html, complaint", [
    ("/move <move>", "Unsupported start tag"),
    ("a<br>b", "Unsupported start tag"),
    ("a < b", "malformed start tag"),
    ("<b>a", "Can't find end tag"),
    ("a</b>", "Unexpected end tag"),
    ("<b><i>a</b></i>", "Unmatched end tag"),
    ("a & b", "Unescaped"),
    ("a > b", "Unescaped"),
    ("&nbsp;", "Unescaped"),
    ("&#xD800;", "not a character"),
    ("<a>a</a>", "Wrong attributes"),
    ('<span class="red">a</span>', "tg-spoiler"),
    ('<a href="tg://user?id=5e+15">a</a>', "names no user"),
    ("<b> </b>", "message text is empty"),
])
def test_bad_html(bot, club, html, complaint):
    bot.violates(complaint, "sendMessage", chat_id=club.id, text=html, parse_mode="HTML")
    assert club.unread() == []


def test_lengths_count_utf16_units_after_markup(bot, club):
    bot.say(club, "<b>" + "😀" * 2047 + "&amp;♞</b>", parse_mode="HTML")
    bot.violates("message is too long", "sendMessage", chat_id=club.id, text="😀" * 2048 + "a")
    bot.call("sendPhoto", chat_id=club.id, photo=BOARD, caption="😀" * 512)
    bot.violates("caption is too long", "sendPhoto", chat_id=club.id, photo=BOARD,
                 caption="😀" * 512 + "a")


@pytest.mark.parametrize("markup, complaint", [
    ({"inline_keyboard": [[BUTTON | {"callback_data": "é" * 33}]]}, "BUTTON_DATA_INVALID"),
    ({"inline_keyboard": [[BUTTON | {"callback_data": ""}]]}, "Text buttons are unallowed"),
    ({"inline_keyboard": [[{"text": "a"}]]}, "Text buttons are unallowed"),
    ({"inline_keyboard": [[BUTTON | {"url": "https://example.invalid"}]]}, "one action"),
    ({"inline_keyboard": [[BUTTON | {"text": ""}]]}, "text is empty"),
    ({"inline_keyboard": [[BUTTON] * 9]}, "too long"),
    ({"inline_keyboard": [[BUTTON]] * 101}, "too long"),
    ({"inline_keyboard": [BUTTON]}, "array of arrays"),
    ({"inline_keyboard": [[BUTTON]], "force_reply": True}, "one kind"),
])
def test_bad_keyboards(bot, club, markup, complaint):
    bot.violates(complaint, "sendMessage", chat_id=club.id, text="a", reply_markup=markup)


@pytest.mark.parametrize("data, complaint", [
    (b"GIF89a", "signature"),
    (png()[:-5], "cut short"),
    (png()[:-12], "IEND"),
    (png()[:-1] + b"!", "CRC"),
    (png(palette=b""), "PLTE"),
    (png(rows=bytes(71)), "do not match"),
    (png(rows=b"\5" * 72), "filter"),
    (png(210, 10), "PHOTO_INVALID_DIMENSIONS"),
    (b"", "non-empty"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_bad_photos(bot, club, data, complaint):
    bot.violates(complaint, "sendPhoto", chat_id=club.id, photo=Upload("a.png", data))


def test_files_and_their_ids(tg, bot, club):
    bot.violates("has no filename", "sendPhoto", chat_id=club.id, photo=BOARD.data)
    bot.violates("file identifier", "sendPhoto", chat_id=club.id, photo="invented")
    file_id = bot.call("sendPhoto", chat_id=club.id, photo=BOARD)["photo"][-1]["file_id"]
    bot.call("sendPhoto", chat_id=club.id, photo=file_id)
    assert [message.photo for message in club.catch_up()] == [BOARD.data] * 2
    bot.violates("can't use file", "sendDocument", chat_id=club.id, document=file_id)
    tg.forget_files()
    bot.refused(400, "file identifier", "sendPhoto", chat_id=club.id, photo=file_id)
    bot.call("sendDocument", chat_id=club.id, document=Upload("game.pgn", b"1. e4\r\n"))
    game = club.hears()
    assert (game.filename, game.document, game.photo) == ("game.pgn", b"1. e4\r\n", None)


def test_an_animation_is_a_whole_gif_and_a_gif_is_an_animation(bot, club):
    gif = Upload("a.gif", b"GIF89a\2\0\3\0\0\0\0;")
    bot.violates("GIF", "sendAnimation", chat_id=club.id, animation=BOARD)
    sent = bot.call("sendAnimation", chat_id=club.id, animation=gif)
    assert (sent["animation"]["height"], sent["document"]["file_name"]) == (3, "a.gif")
    club.animations_allowed = False
    bot.refused(400, "animations", "sendDocument", chat_id=club.id, document=gif)
    bot.call("sendDocument", chat_id=club.id, document=gif, disable_content_type_detection=True)
    assert [message.animation for message in club.catch_up()] == [gif.data, None]


def test_an_edit_drops_what_it_omits(bot, club):
    message = bot.say(club, reply_markup=keyboard("Go"))
    at = {"chat_id": club.id, "message_id": message.id}
    assert message.buttons == [[("Go", "go")]]
    bot.refused(400, "not modified", "editMessageReplyMarkup", **at, reply_markup=keyboard("Go"))
    bot.violates("no caption", "editMessageCaption", **at, caption="a")
    media = {"type": "photo", "media": "attach://b"}
    bot.violates("no file part", "editMessageMedia", **at, media=media)
    bot.call("editMessageMedia", **at, media=media, b=BOARD)
    assert (message.text, message.buttons, message.photo) == ("", [], BOARD.data)
    bot.call("editMessageCaption", **at, caption="1. e4")
    assert (message.text, message.edits, club.unread()) == ("1. e4", 2, [])
    bot.call("deleteMessage", **at)
    bot.refused(400, "message to edit not found", "editMessageCaption", **at)


def test_some_messages_cannot_be_edited(bot, ada, club):
    for message in ada.says(club, "hi"), bot.say(club, reply_markup={"force_reply": True}):
        bot.violates("can't be edited", "editMessageReplyMarkup", chat_id=club.id,
                     message_id=message.id)


def test_deleting(tg, bot, ada, club):
    mine, old, hers = bot.say(club), bot.say(club), ada.says(club, "hi")
    bot.call("deleteMessage", chat_id=club.id, message_id=mine.id)
    assert mine.deleted
    bot.refused(400, "to delete not found", "deleteMessage", chat_id=club.id, message_id=mine.id)
    bot.refused(400, "can't be deleted", "deleteMessage", chat_id=club.id, message_id=hers.id)
    club.promote_bot()
    bot.call("deleteMessage", chat_id=club.id, message_id=hers.id)
    tg.advance(49 * 3600)
    bot.refused(400, "can't be deleted", "deleteMessage", chat_id=club.id, message_id=old.id)


def test_replying(bot, ada, club):
    hers = ada.says(club, "hi")
    reply = {"message_id": hers.id}
    assert bot.say(club, reply_parameters=reply).reply_to is hers
    ada.deletes(hers)
    bot.refused(400, "to be replied not found", "sendMessage", chat_id=club.id, text="a",
                reply_parameters=reply)
    reply["allow_sending_without_reply"] = True
    assert bot.say(club, reply_parameters=reply).reply_to is None


def test_menus(tg, bot):
    play = {"command": "play", "description": "start"}
    bot.call("setMyCommands", commands=[play], scope={"type": "all_group_chats"})
    assert tg.commands == {"all_group_chats": {"play": "start"}}
    bot.violates("COMMAND_INVALID", "setMyCommands", commands=[play | {"command": "/play"}])
    bot.violates("DESCRIPTION_INVALID", "setMyCommands", commands=[play | {"description": ""}])
    bot.violates("TOO_MUCH", "setMyCommands",
                 commands=[play | {"command": f"c{n}"} for n in range(101)])
    bot.violates("Unsupported type", "setMyCommands", commands=[], scope={"type": "groups"})
    bot.violates("chat_id is required", "setMyCommands", commands=[], scope={"type": "chat"})


def test_menus_in_a_language(tg, bot):
    play = [{"command": "play", "description": "играть"}]
    bot.call("setMyCommands", commands=play, language_code="ru")
    assert (tg.commands, tg.commands_in) == ({}, {"ru": {"default": {"play": "играть"}}})
    bot.violates("invalid language", "setMyCommands", commands=play, language_code="pt-br")


@pytest.mark.parametrize("name, field, longest", [
    ("Description", "description", 512), ("ShortDescription", "short_description", 120)])
def test_descriptions(tg, bot, name, field, longest):
    bot.call(f"setMy{name}", language_code="ru", **{field: "я" * longest})
    assert bot.call(f"getMy{name}", language_code="ru") == {field: "я" * longest}
    assert bot.call(f"getMy{name}") == {field: ""}
    bot.violates(f"0-{longest}", f"setMy{name}", **{field: "я" * (longest + 1)})
    bot.violates("invalid language", f"getMy{name}", language_code="RU")
    bot.call(f"setMy{name}", language_code="ru")
    assert tg.descriptions == tg.short_descriptions == {}


def test_chat_actions(bot, club):
    bot.call("sendChatAction", chat_id=club.id, action="typing")
    bot.violates("wrong parameter action", "sendChatAction", chat_id=club.id, action="thinking")
