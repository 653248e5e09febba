"""Inline games' pictures, which pass through an upload chat, and the text boards in their place."""

import pytest

from harness import eventually
from standin import png

AFTER_E4 = "4 . . . . P . . ."
AFTER_E4_FROM_BLACK = "4 . . . P . . . ."


@pytest.fixture
def channel(tg, ada):
    return tg.channel("Pictures", ada)


@pytest.fixture
def start(tg, idle_bot, ada, bo):
    """Starts the bot with those upload chats, and returns a game in which Ada has White."""
    def start(*channels):
        tg.inline_mode = True
        idle_bot.start(CHATMATE_TELEGRAM_UPLOAD_CHAT=",".join(str(each.id) for each in channels))
        return new_game(tg, ada, bo)
    return start


def new_game(tg, white, black):
    game = white.queries(tg.conversation(white, black), "white").send()
    black.presses(game, "Join")
    return game.shows(button="♙ e2")


def plays(player, game, piece, move):
    player.presses(game.shows(button=piece), piece)
    player.presses(game.shows(button=move), move)
    game.shows(f"{move}.")


def has_picture(game):
    return bool(game.photo) and min(png.measure(game.photo)) > 400


def has_text_board(game):
    return not has_picture(game) and (AFTER_E4 in game.text or AFTER_E4_FROM_BLACK in game.text)


def uploads(channel):
    return [message for message in channel.messages if message.photo]


def test_pictures_pass_silently_through_each_channel_and_are_deleted(tg, start, channel, ada):
    other = tg.channel("More pictures", ada)
    game = start(channel, other)
    first = game.photo
    plays(ada, game, "♙ e2", "e4")
    assert has_picture(game) and game.photo != first and "<pre>" not in game.html
    sent = uploads(channel) + uploads(other)
    assert (len(uploads(channel)), len(uploads(other))) == (2, 1)
    assert all(message.silent and not message.text for message in sent)
    tg.wait_until(lambda: all(message.deleted for message in sent))


def test_an_equal_picture_is_uploaded_again_only_if_its_id_is_lost(tg, start, channel, ada, bo):
    first = start(channel).photo
    assert new_game(tg, ada, bo).photo == first and len(uploads(channel)) == 2
    tg.forget_files()
    assert new_game(tg, ada, bo).photo == first and len(uploads(channel)) == 3


def test_without_an_upload_chat_the_board_is_text(tg, start, ada):
    game = start()
    plays(ada, game, "♙ e2", "e4")
    assert has_text_board(game) and not game.photo and not tg.calls_to("sendPhoto")
    board = game.html.split("<pre>")[1].split("</pre>")[0]
    assert [len(line) for line in board.splitlines()] == [17] * 9


def test_a_photo_shows_no_old_position_while_its_channel_is_limited(tg, idle_bot, start, channel,
                                                                    ada, bo):
    game = start(channel)
    assert has_picture(game)
    tg.fail("sendPhoto", 429, parameters={"retry_after": 600}, chat=channel)
    plays(ada, game, "♙ e2", "e4")
    assert has_text_board(game) and len(tg.calls_to("sendPhoto")) == 3
    idle_bot.restart()
    plays(bo, game, "♟\ufe0e e7", "e5")
    assert has_picture(game) and "<pre>" not in game.html


def test_a_photo_shows_no_old_position_once_the_setting_is_gone(idle_bot, start, channel, ada):
    game = start(channel)
    idle_bot.kill()
    idle_bot.start(CHATMATE_TELEGRAM_UPLOAD_CHAT=None)
    plays(ada, game, "♙ e2", "e4")
    assert has_text_board(game)


def test_an_unusable_channel_is_logged_once(tg, idle_bot, start, channel, ada):
    channel.posts_allowed = False
    game = start(channel)
    plays(ada, game, "♙ e2", "e4")
    assert has_text_board(game) and not game.photo
    assert idle_bot.log.count(f"the upload chat {channel.id} is unusable") == 1


def test_a_refusal_to_become_a_photo_outlasts_a_restart(tg, idle_bot, start, channel, ada):
    tg.inline_text_to_photo = False
    game = start(channel)
    idle_bot.settle()
    eventually(lambda: all(message.deleted for message in uploads(channel)))
    idle_bot.restart()
    plays(ada, game, "♙ e2", "e4")
    assert has_text_board(game) and idle_bot.moves() == ["e2e4"]
    assert len(tg.calls_to("editMessageMedia")) == 1 and len(uploads(channel)) == 2
