"""Replies of every shape, put straight into the outbox, as Telegram gets them."""

import pytest

from harness import eventually

MESSAGE, NEW_CHOICES = 1, 2
TIDY_NOW, TIDY_BUTTONS_NOW = 2, 4
PERSIAN = "\u200fحرکت \u2066\x011. e4\x01\u2069 را می\u200cبینید، \u2066\x04help\u2069"
HINDI = "सफ़ेद की चाल है, घोड़ा f3 पर जाएगा 😀 \x04help"


def plain(markup):
    return markup.replace("\x01", "").replace("\x04", "/")


class Table:
    """Ada's game. `board` is its latest message; `parts` has its first one's board and choices."""

    def __init__(self, tg, bot, ada):
        self.tg, self.bot = tg, bot
        with tg.hold("sendPhoto") as held:
            ada.says(ada.private, "/play white")
            held.wait()
            [(board, choices)] = bot.query("SELECT board, choices FROM outbox")
        self.parts = {"board": board, "choices": choices}
        self.first = ada.private.hears()
        self.photo, self.buttons = self.first.photo, self.first.buttons
        ada.says(ada.private, "e4")
        self.board = ada.private.hears()
        bot.settle()

    def send(self, *replies):
        for reply in replies:
            row = {"kind": MESSAGE, "chat": 1, "game": 1} | reply
            self.bot.query(f"INSERT INTO outbox ({', '.join(row)})"
                           f" VALUES ({', '.join('?' * len(row))})", *row.values())
        self.tg.push({"unknown": {}})  # wakes the bot
        self.bot.settle()

    def edit(self, message, **fields):
        self.send({"kind": NEW_CHOICES, "target": message.id} | fields)

    def redraw(self, message):
        self.edit(message, **self.parts, news="\x01News\x01", prompt="Prompt")


@pytest.fixture
def table(tg, bot, ada):
    return Table(tg, bot, ada)


def test_a_picture_changes_in_one_call_and_is_tidied_later(tg, table, ada):
    board = table.board
    assert board.photo != table.photo
    table.redraw(board)
    assert (board.photo, board.buttons, board.edits) == (table.photo, table.buttons, 1)
    assert board.html == "<b>News</b>\nPrompt"
    table.redraw(board)
    assert "not modified" in tg.calls_to("editMessageMedia")[1].description
    assert board.photo and not tg.calls_to("editMessageText")
    ada.says(ada.private, "d3")
    eventually(lambda: not board.buttons)


def test_a_text_becomes_a_picture(table, ada):
    table.send({"news": "Words"})
    words = ada.private.hears()
    table.redraw(words)
    assert (words.photo, words.buttons) == (table.photo, table.buttons)


def test_a_refused_picture_changes_as_text(tg, table, ada):
    table.send({"news": "Words"})
    words = ada.private.hears()
    tg.fail("editMessageMedia", 400, "Bad Request: not enough rights to send photos to the chat")
    table.redraw(words)
    assert "<pre>8 r n b" in words.html and "Prompt" in words.text
    assert words.buttons == table.buttons


@pytest.mark.parametrize("reason", [
    "message media can't be edited", "not enough rights to send photos to the chat"])
def test_an_old_picture_gets_no_new_buttons(tg, table, reason):
    tg.fail("editMessageMedia", 400, f"Bad Request: {reason}")
    tg.fail("editMessageText", 400, "Bad Request: there is no text in the message to edit")
    table.redraw(table.first)
    assert table.first.buttons == []


def test_an_edit_of_a_deleted_board_is_dropped(tg, table, ada):
    ada.deletes(table.board)
    table.redraw(table.board)
    assert not tg.calls_to("editMessageText") and ada.private.unread() == []


@pytest.mark.parametrize("tidying", [TIDY_NOW, TIDY_BUTTONS_NOW])
def test_boards_without_pictures_are_edited_folded_and_tidied(tg, table, ada, tidying):
    def board(number):
        return {"news": f"News {number}", "prompt": f"Prompt {number}", "tidying": tidying,
                "choices": table.parts["choices"]}
    table.send(board(1))
    first = ada.private.hears()
    assert (first.text, first.photo, first.buttons) == ("News 1\nPrompt 1", None, table.buttons)
    table.edit(first, choices=table.parts["choices"].replace("\t", "!\t", 1))
    assert first.edits == 1
    with tg.fail("sendMessage", 429):
        table.send(board(2), board(3))
    assert [each.text for each in ada.private.unread()] == ["News 2\nNews 3\nPrompt 3"]
    assert first.deleted if tidying == TIDY_NOW else not first.buttons


def test_folding_never_costs_a_board_its_picture(tg, table, ada):
    tg.fail("sendPhoto", 429)
    table.send(*({"news": letter * 290, "prompt": "ज" * 500, **table.parts} for letter in "कख"))
    assert [bool(each.photo) for each in ada.private.unread()] == [True, True]


@pytest.mark.parametrize("line", [PERSIAN, HINDI], ids=["fa", "hi"])
def test_long_words_lose_nothing(tg, table, ada, line):
    for count, messages in [(20, 1), (40, 1), (250, 3)]:
        text = "\n".join([line] * count)
        table.send({"news": text, **table.parts})
        got = ada.private.catch_up()
        assert len(got) == messages and bool(got[0].photo) == (count == 20)
        assert "\n".join(each.text for each in got).endswith(plain(text))
        assert [each.buttons for each in got] == [[]] * (messages - 1) + [table.buttons]


def test_a_style_spans_a_cut_and_a_failure_repeats_no_part(tg, table, ada):
    with tg.hold("sendMessage", after=True) as held:
        table.bot.query("INSERT INTO outbox (kind, chat, news) VALUES (1, 1, ?)",
                        "\x01" + "😀" * 3000 + "\x01")
        tg.push({"unknown": {}})
        held.wait()
        tg.fail("sendMessage", 502)
    table.bot.settle()
    assert [each.html for each in ada.private.unread()] == [
        f"<b>{'😀' * count}</b>" for count in (2048, 952)]


@pytest.mark.parametrize("text", [
    "\u2066/play\u2069", "\u200f\u2066/play@chatmate_bot\u2069 white\u200f", "／play", "٫play",
    "/ play", "\u200f/\u00a0play white"])
def test_a_private_chat_takes_a_command_however_it_comes(bot, ada, text):
    ada.says(ada.private, text)
    assert ada.private.hears().photo


def test_a_group_takes_copied_commands_and_leaves_talk_alone(tg, bot, club, ada, bo):
    club.promote_bot()
    for talk in ["/ play", "／play", "\u2066/play@other_bot\u2069"]:
        ada.says(club, talk)
    ada.says(club, "\u200f\u2066/challenge@chatmate_bot @bo_b\u2069")
    club.hears("Ada challenges @bo_b")
