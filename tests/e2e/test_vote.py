"""Vote chess through the built binary, in a Telegram group with privacy mode and a Matrix room."""

from harness import eventually
from homeserver.steps import group

DUE_VOTE_CLOSES = 20


def close_window_in_downtime(bot):
    bot.settle()
    assert bot.stop() == 0
    assert bot.query(f"UPDATE schedule SET due_at = 1 WHERE kind = {DUE_VOTE_CLOSES} RETURNING 1")
    bot.start()


def test_taps_and_replies_change_one_board_and_leave_its_keypad(tg, bot, club, ada, bo):
    ada.says(club, "/vote@chatmate_bot 1 1h")
    card = club.hears("The group has White", "reply to this board")
    keypad, picture = card.buttons, card.photo
    assert bo.presses(card, "d4").answer() == "Your vote: d4"
    tg.wait_until(lambda: "d4 (1)" in card.text)
    assert card.buttons == keypad and card.photo != picture
    ada.says(club, "e4", reply_to=card)
    bo.says(club, "/vote@chatmate_bot e4")
    eventually(lambda: bot.query("SELECT uci FROM vote") == [("e2e4",)] * 2)
    close_window_in_downtime(bot)
    club.hears("Votes for e4: 2 of 2", "The computer answered")
    bot.settle()
    assert card.deleted and club.unread() == []
    bo.says(club, "/vote@chatmate_bot stop")
    club.hears("or an admin")
    ada.says(club, "/vote@chatmate_bot stop")
    club.hears("Ada gave up")
    assert not bot.query("SELECT 1 FROM vote UNION ALL SELECT 1 FROM schedule")


def test_a_typed_vote_changes_a_matrix_board_in_place(matrix, matrix_bot, cy, di):
    room = group(matrix, cy, di)
    cy.says(room, "!vote 1 1h")
    card = room.hears("The group has White").attachment
    di.says(room, "Nf3")
    edit = room.hears("Nf3 (1)")
    assert matrix.stored(room, edit)["content"]["m.relates_to"]["event_id"] == card.id
    cy.says(room, "!vote stop")
    room.hears("Cy gave up")


def test_two_hundred_votes_cost_a_handful_of_messages(tg, idle_bot):
    bot = idle_bot.start(CHATMATE_RATE_LIMITS="on")
    people = [tg.user(f"Voter {number}") for number in range(200)]
    hall = tg.group("Hall", *people)
    hall.hears("I run chess")
    people[0].says(hall, "/vote@chatmate_bot 1 1d")
    card = hall.hears("The group has White")
    for number, person in enumerate(people):
        person.says(hall, "d4" if number % 4 else "e4", reply_to=card)
    eventually(lambda: bot.query("SELECT count(*) FROM vote") == [(200,)])
    close_window_in_downtime(bot)
    hall.hears("Votes for d4: 150 of 200")
    assert hall.unread() == [] and len(tg.calls_to("editMessageMedia")) <= 5
