"""The bot's name and avatar, and its typing notice, on both platforms."""

import io
import json
from urllib.parse import quote

from PIL import Image

from harness import eventually
from homeserver.steps import private_chat, serve


def is_settled(bot):
    return bot.query("SELECT 1 FROM account_state WHERE key = 'avatar'")


def test_telegram_gets_an_avatar_once(tg, bot, ada):
    eventually(lambda: is_settled(bot))
    avatar = Image.open(io.BytesIO(tg.avatars.pop()))
    assert (avatar.format, avatar.size) == ("JPEG", (512, 512))
    grey = avatar.convert("L")
    assert grey.getpixel((5, 5)) > 200 and grey.getpixel((280, 330)) < 60
    bot.restart()
    ada.says(ada.private, "/start")
    ada.private.hears("chess bot")
    assert len(tg.calls_to("getUserProfilePhotos")) == 1 and tg.avatars == []


def test_telegram_keeps_the_operators_avatar(tg, idle_bot):
    tg.avatars.append(b"theirs")
    idle_bot.start().logs("serving on Telegram")
    eventually(lambda: is_settled(idle_bot))
    assert tg.avatars == [b"theirs"]


def test_telegram_shows_typing_only_for_a_long_think(tg, bot, ada):
    ada.says(ada.private, "/play 1 black")
    ada.private.hears("The computer played")
    assert tg.calls_to("sendChatAction") == []
    ada.says(ada.private, "/play new 8 black")
    tg.wait_until(lambda: [call for call in tg.calls_to("sendChatAction") if call.status == 200])


def profile_path(matrix, field=""):
    return f"/profile/{quote(matrix.bot.id)}{field}"


def test_matrix_gets_a_name_and_an_avatar_once(matrix, idle_matrix_bot):
    matrix.bot.call("PUT", profile_path(matrix, "/displayname"),
                    {"displayname": matrix.bot.id[1:].split(":")[0]})
    serve(idle_matrix_bot)
    profile = matrix.bot.call("GET", profile_path(matrix))
    assert profile["displayname"] == "chatmate" and profile["avatar_url"].startswith("mxc://")
    matrix.bot.call("PUT", profile_path(matrix, "/avatar_url"), {"avatar_url": ""})
    serve(idle_matrix_bot)
    assert not matrix.bot.call("GET", profile_path(matrix)).get("avatar_url")


def test_matrix_keeps_the_operators_profile_and_shows_typing(matrix, idle_matrix_bot, cy):
    matrix.bot.call("PUT", profile_path(matrix, "/avatar_url"), {"avatar_url": "mxc://localhost/a"})
    serve(idle_matrix_bot)
    assert matrix.bot.call("GET", profile_path(matrix)) == {
        "displayname": "Chess Bot", "avatar_url": "mxc://localhost/a"}
    room = private_chat(matrix, cy)
    cy.says(room, "!play 8 black")
    room.hears("The computer played")
    eventually(lambda: {True, False} == {
        json.loads(call.body)["typing"]
        for call in matrix.proxy.calls_to("/typing/") if call.status == 200})
