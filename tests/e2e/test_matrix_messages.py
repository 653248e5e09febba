"""The shapes that a message takes on Matrix."""

from homeserver.steps import game, group, plain_and_encrypted, plays, private_chat, start_game


def test_a_pill_binds_the_person_and_not_the_name(matrix, matrix_bot, cy):
    named, twin = matrix.player("Di <van> black 3"), matrix.player("Di <van> black 3")
    room = group(matrix, cy, named, twin)
    cy.says(room, ["!challenge ", named, " white"])
    challenge = room.hears("Cy challenges Di <van> black 3", "Cy will have White")
    assert challenge.mentions == [named.id] and "<van>" not in challenge.content["formatted_body"]
    twin.says(room, "!accept")
    room.hears("for someone else")
    named.says(room, [matrix.bot, ": !accept"])
    room.hears("New game: Cy has White, Di <van> black 3 has Black")
    cy.says(room, [matrix.bot, ": e4"])
    assert room.hears("1. e4").mentions == [named.id]


def test_the_ways_to_name_an_opponent(matrix, matrix_bot, cy, di):
    room = group(matrix, cy, di)
    offer = di.says(room, "anyone?\n!play maybe")
    for challenge in [lambda: cy.says(room, f"!challenge {di.id}"),
                      lambda: cy.says(room, "!challenge", reply_to=offer),
                      lambda: cy.quotes(room, offer, "!challenge")]:
        challenge()
        assert room.hears("Cy challenges").mentions == [di.id]
        di.says(room, "!decline")
        room.hears("Di declined")
    cy.says(room, ["!challenge ", matrix.bot])
    room.hears("Computer level 2 has Black")


@plain_and_encrypted
def test_replies_find_their_game(matrix, matrix_bot, cy, di, encrypted):
    room = game(matrix, cy, di, encrypted=encrypted)
    against_di = room.heard[-1]
    cy.says(room, "!play")
    against_computer = room.hears("New game", "Computer")
    cy.quotes(room, against_di, "d4")
    di.says(room, "d5", reply_to=room.hears("1. d4", "Di"))
    room.hears("1... d5")
    cy.says(room, "e4", reply_to=against_computer)
    room.hears("1. e4", "The computer answered")
    assert matrix_bot.moves(1) == ["d2d4", "d7d5"] and matrix_bot.moves(2)[0] == "e2e4"


@plain_and_encrypted
def test_a_game_stays_in_its_thread(matrix, matrix_bot, cy, di, encrypted):
    room = group(matrix, cy, di, encrypted=encrypted)
    chess, books = di.says(room, "Chess here"), di.says(room, "Books here")
    cy.says(room, "!challenge white", thread=chess)
    assert room.hears("challenges anyone").thread == chess.id  # not the thread's starter
    di.says(room, "!accept", thread=chess)
    assert room.hears("New game").thread == chess.id
    cy.says(room, "b4", thread=books)
    cy.says(room, "e4", thread=chess)
    board = room.hears("1. e4")
    assert board.thread == chess.id
    assert matrix.stored(room, board)["content"]["m.relates_to"]["event_id"] == chess.id


@plain_and_encrypted
def test_edits_redactions_and_notices_move_nothing(matrix, matrix_bot, cy, di, encrypted):
    room = game(matrix, cy, di, encrypted=encrypted)
    cy.sends(room, {"msgtype": "m.notice", "body": "d4"})
    cy.sends(room, {"msgtype": "m.notice", "body": "!help"})
    cy.edits(room, cy.says(room, "hmm"), "c4")
    move = cy.says(room, "e4")
    assert "c4" not in room.hears_until("1. e4")
    cy.edits(room, move, "d4")
    cy.redacts(room, move)
    di.says(room, "e5")
    room.hears_until("1... e5")
    room.hears_nothing_more()
    assert matrix_bot.moves() == ["e2e4", "e7e5"]


def test_an_edit_in_private_is_explained(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy)
    cy.says(room, "!play")
    room.hears("New game")
    slip = cy.says(room, "ee4e")
    room.hears("can't read that")
    cy.edits(room, slip, "e4")
    room.hears("edited messages")
    assert matrix_bot.moves() == []


def test_malformed_events_are_passed_over(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)  # where the server cannot check them
    for odd in [{"msgtype": 5}, {"body": ["e4"]}, {"m.relates_to": {"m.in_reply_to": 3}},
                {"m.relates_to": {"rel_type": 1, "event_id": []}}, {"m.mentions": {"user_ids": 3}},
                {"formatted_body": '<a href="https://matrix.to/#/%'}, {"formatted_body": {}},
                {"body": "x" * 40_000}, {"body": ""}, {"msgtype": "m.image", "body": "e4"}]:
        cy.sends(room, {"msgtype": "m.text", "body": "well", **odd})
    cy.sends_raw(room, "org.example.move", {"msgtype": "m.text", "body": "e4"})
    cy.sets(room, "m.room.message", {"msgtype": "m.text", "body": "e4"})
    plays(cy, room, "d4")


def test_an_admin_pairs_two_people_by_pills_or_by_name(matrix, matrix_bot, cy):
    di, ed = matrix.player("Di black"), matrix.player("Ed")
    room = group(matrix, cy, di, ed)
    cy.says(room, ["!pair ", ed, " ", di, " white"])
    assert set(room.hears("between Ed and Di black", "Ed will have White").mentions) == {
        di.id, ed.id}
    cy.says(room, f"!pair {di.id} @ed white")
    room.hears("between Di black and Ed", "Di black will have White")
    ed.says(room, "!accept")
    room.hears("Ed accepted")
    di.says(room, "!accept")
    room.hears("Di black has White, Ed has Black")


def test_lines_a_takeback_a_vacation_and_an_annulment(matrix, matrix_bot, cy, di):
    room, aside = group(matrix, cy, di), private_chat(matrix, di)
    start_game(room, cy, di, "casual 1d")
    di.says(aside, "!if e4 e5\nd4 d5")
    aside.hears("1 – 1. e4 e5", "2 – 1. d4 d5")
    cy.says(room, "d4")
    room.hears("Di played 1... d5, a conditional move")
    cy.says(room, "!takeback")
    di.reacts(room, room.hears("asks to take back 1. d4"), "✅ Accept")
    room.hears("1. d4 is taken back")
    di.says(room, "!vacation 2d")
    room.hears("Di is on vacation", "!vacation off")
    cy.says(room, "!void #1")
    room.hears("Cy annulled game 1")
    cy.says(room, "!results")
    room.hears("Cy vs Di (Called off)", "!results pgn")
