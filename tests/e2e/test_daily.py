"""The daily puzzle in a Telegram group with privacy mode, and in a Matrix room, with no import."""

import re

from harness import eventually
from homeserver.steps import group, private_chat


def solution(bot):
    [(moves,)] = bot.query("SELECT moves FROM daily JOIN daily_card USING (day)")
    return moves.split()[1::2]


def solves(bot, person, chat):
    chat.hears("Daily puzzle")
    for move in solution(bot):
        person.says(chat, move)
        answer = chat.hears("is right")
    assert "Solved" in answer.text


def test_a_group_solves_it_in_private_and_gets_it_after_downtime(bot, club, ada, bo):
    ada.says(club, "/daily@chatmate_bot on")
    club.hears("every day at this time")
    card = club.hears("Daily puzzle")
    [[button]] = card.markup["inline_keyboard"]
    link, word = button["url"].split("?start=")
    assert card.photo and link == "https://t.me/chatmate_bot"

    bo.says(club, solution(bot)[0], reply_to=card)
    answer = club.hears("I don't say in the group")
    assert "someone else's" in ada.presses(answer, "Tell only me").answer()
    assert "is right" in bo.presses(answer, "Tell only me").answer()
    bo.says(bo.private, f"/start {word}")
    solves(bot, bo, bo.private)
    club.hears("Bo has solved the daily puzzle")

    bo.says(bo.private, "/daily on")
    bo.private.hears("every day at this time")
    bo.says(bo.private, "/forgetme yes")
    eventually(lambda: not bot.query("SELECT 1 FROM person WHERE name != 'Ada'"))
    assert not bot.query("SELECT 1 FROM daily_try UNION ALL SELECT 1 FROM daily_entrant"
                         " UNION ALL SELECT 1 FROM daily_order WHERE person")

    bot.settle()
    assert bot.stop() == 0
    assert len(bot.query("UPDATE schedule SET due_at = due_at - 5 * 86400000 RETURNING 1")) == 1
    bot.start()
    assert "Bo" not in club.hears("Daily puzzle").text.split()
    ada.says(club, "/daily@chatmate_bot off")
    club.hears("unless you ask")
    assert not bot.query("SELECT 1 FROM schedule")


def test_a_matrix_room_is_told_a_code(matrix, matrix_bot, cy, di):
    room = group(matrix, cy, di)
    cy.says(room, "!daily on")
    room.hears("every day at this time")
    card = room.hears("Daily puzzle", matrix.bot.id)
    assert card.attachment
    di.says(room, solution(matrix_bot)[0], reply_to=card)
    command = re.search(r"!daily \w+", room.hears("I don't say in the group").text)[0]
    own = private_chat(matrix, di)
    di.says(own, command.lower())
    solves(matrix_bot, di, own)
    room.hears("Di has solved the daily puzzle")
    room.hears_nothing_more()
