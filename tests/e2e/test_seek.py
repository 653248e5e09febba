"""Strangers, and talk across chats, with the built binary."""

import pytest

from harness import eventually
from homeserver.steps import private_chat, serve


def meet(white, black, options=""):
    """Returns Black's first board."""
    white.says(white.private, f"/seek white {options}")
    white.private.hears("I am looking")
    black.says(black.private, f"/seek {options}")
    white.private.hears("New game")
    return black.private.hears("New game")


def all_that_a_stranger_sees(bot, other, reader):
    """Of a game in which `other` does everything that carries a name."""
    seen = [meet(other, reader, "fide")]

    def does(who, text, *replies):
        who.says(who.private, text)
        seen.extend(reader.private.hears(words) for words in replies)

    does(other, "/draw", "offers")
    does(other, "/draw cancel", "")
    does(other, "/say good luck", "Good luck")
    does(other, "f3", "1. f3")
    does(reader, "/games", "")
    does(reader, "e5", "e5")
    does(other, "g4", "g4")
    does(reader, "Qh4", "Checkmate")
    for command in ["/history", "/stats", "/top", "/pgn", "/gif"]:
        does(reader, command, "")
    does(other, "/rematch", "rematch")
    does(other, "/cancel", "withdrew")
    does(reader, "/rematch", "is waiting")
    does(other, "/decline", "declined")
    does(reader, "/mute", "no more messages")
    reader.says(reader.private, "/review")
    bot.settle()
    return seen + reader.private.catch_up()


@pytest.mark.parametrize("first_name, shown", [("Zoe", "Zoe"), ("t.me/secret", "Player")])
def test_a_stranger_sees_a_first_name_alone(tg, bot, bo, first_name, shown):
    other = tg.user(first_name, last_name="Secretson", username="secret_z", id=7654321987)
    # A picture is drawn from its row in the outbox, and from nothing else.
    bot.query("CREATE TABLE drawn (board TEXT)")
    bot.query("CREATE TRIGGER keep_drawn AFTER INSERT ON outbox WHEN NEW.board IS NOT NULL"
              " BEGIN INSERT INTO drawn VALUES (NEW.board); END")
    seen = all_that_a_stranger_sees(bot, other, bo)
    assert f"{shown} has White" in seen[0].text
    sent = [str(call.params) for call in tg.calls if str(call.params.get("chat_id")) == str(bo.id)]
    files = [message.document.decode() for message in seen if message.document]
    boards = [board for board, in bot.query("SELECT board FROM drawn")]
    assert len(sent) >= len(seen) and f'[White "{shown}"]' in files[0] and shown in boards[0]
    for text in sent + files + boards:
        assert "secret" not in text.lower() and str(other.id) not in text
    bo.says(bo.private, "/stats @secret_z")
    assert shown not in bo.private.hears().text


def test_a_seek_survives_a_kill(bot, ada, bo):
    ada.says(ada.private, "/seek black")
    ada.private.hears("I am looking", "including you: 1")
    bot.settle()
    bot.kill()
    bot.start()
    bo.says(bo.private, "/seek")
    assert ada.private.hears("Bo has White, Ada has Black").photo


def test_friends_talk_as_text_and_a_block_is_one_tap(bot, ada, bo):
    bo.says(bo.private, "/start")
    bo.private.hears("Hello")
    ada.says(ada.private, "/invite @bo_b white")
    ada.private.hears("I have sent @bo_b")
    bo.presses(bo.private.hears("Ada invites you"), "Accept")
    ada.private.hears("New game")
    bo.private.hears("New game")
    words = "<b>hi</b> @bo_b & @someone, I am #1"
    ada.says(ada.private, f"/say {words}")
    ada.private.hears("Sent to Bo")
    bo.presses(bo.private.hears(f"Your opponent Ada says: “{words}”"), "Block")
    bo.private.hears("You have blocked Ada")
    for text, answer in [("/say " + "x" * 301, "too long"), ("/say hello?", "Sent to Bo")]:
        ada.says(ada.private, text)
        ada.private.hears(answer)
    bot.settle()
    assert bo.private.unread() == []
    ada.says(ada.private, "/forgetme yes")
    eventually(lambda: bot.query("SELECT count(*) FROM person") == [(1,)])
    assert bot.query("SELECT * FROM contact") == []


def test_matrix_meets_telegram_as_a_friend_and_as_a_stranger(tg, ada, matrix, idle_matrix_bot, cy):
    serve(idle_matrix_bot, CHATMATE_TELEGRAM_TOKEN=tg.token, CHATMATE_TELEGRAM_API=tg.url)
    tg.wait_until(lambda: tg.calls_to("getUpdates"))
    room = private_chat(matrix, cy, encrypted=True)
    cy.says(room, "!seek white")
    room.hears("I am looking", "!cancel")
    ada.says(ada.private, "/seek")
    room.hears("New game: Cy has White, Ada has Black")
    ada.presses(ada.private.hears("New game"), "Good luck")
    room.hears("Your opponent Ada says: “Good luck”", "!mute", "!block")
    cy.says(room, f"!say I am {cy.id}")
    room.hears("only these phrases", "!say Good game")
    cy.says(room, "!say thank you")
    room.hears("Sent to Ada")
    ada.private.hears("Your opponent Cy says: “Thank you”")
    assert not any(cy.id in str(call.params) for call in tg.calls)

    di = tg.user("Di")
    di.says(di.private, f"/invite {cy.id} white")
    di.private.hears("I have sent")
    room.hears("Di invites you")
    cy.says(room, "!accept")
    room.hears("New game: Di has White")
    di.private.hears("New game")
    cy.says(room, f"!say #2 I am {cy.id}, hello")
    di.private.hears(f"says: “I am {cy.id}, hello”")
