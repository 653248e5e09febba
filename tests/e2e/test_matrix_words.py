"""Words that reach players whose app hides captions, or whose bridge drops notices."""

import pytest

from homeserver.steps import game, plain_and_encrypted, plays, private_chat, serve


def hears_apart(room, *fragments):
    words = room.hears(*fragments)
    assert words.content["msgtype"] == "m.text" and words.attachment
    assert words.attachment.mentions == []
    return words


@plain_and_encrypted
def test_only_an_ordinary_move_is_a_caption(matrix, matrix_bot, cy, di, encrypted):
    room = game(matrix, cy, di, encrypted=encrypted)
    assert room.heard[-1].attachment and room.heard[-1].mentions == [cy.id]
    for mover, move in [(cy, "f3"), (di, "e5")]:
        assert plays(mover, room, move).content["msgtype"] == "m.image"
    for said, words in [("!fen", "rnbqkbnr/pppp1ppp"), ("!rules", "castling"), ("!moves", "Nc3"),
                        ("!move Ke3", "king"), ("!status", "Cy (White)"), ("!pgn", "Cy (White)")]:
        asked = cy.says(room, said)
        answer = hears_apart(room, words)
        assert said == "!status" or answer.content["m.relates_to"] == {
            "m.in_reply_to": {"event_id": asked.id}}
    assert not plays(cy, room, "g4").attachment
    di.says(room, "Qh4")
    hears_apart(room, "Checkmate! Di wins")
    room.hears_nothing_more()


def test_the_coach_is_heard(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy)
    cy.says(room, "!play 1 k7/8/1K6/8/8/8/7P/6R1 w - - 0 1")
    hears_apart(room, "New game")
    cy.says(room, "h3")
    assert not room.hears("The computer answered").attachment
    for said, words in [("!undo", "h3"), ("!hint", ""), ("Rg8", "Checkmate")]:
        cy.says(room, said)
        hears_apart(room, words)
    cy.says(room, "!review")
    room.hears_until("ccuracy")
    assert room.heard[-1].attachment


def test_a_standing_draw_offer_is_told(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di)
    cy.says(room, "!forfeit")
    room.hears("Forfeit")
    cy.says(room, "yes")
    hears_apart(room, "gave up")
    cy.says(room, ["!challenge ", di, " white fide"])
    room.hears("challenges")
    di.says(room, "!accept")
    room.hears("New game")
    plays(cy, room, "e4")
    plays(di, room, "e5")
    cy.says(room, "!draw")
    room.hears("draw")
    cy.says(room, "Nf3")
    hears_apart(room, "2. Nf3", "draw")


def test_every_move_is_told_to_someone_who_wants_words(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di)
    di.says(room, "!settings words on")
    room.hears()
    for mover, move in [(cy, "e4"), (di, "e5"), (cy, "Nf3")]:
        assert plays(mover, room, move).attachment


@pytest.mark.parametrize("part", ["picture", "words"])
def test_a_reply_to_either_part_finds_its_game_and_question(matrix, matrix_bot, cy, di, part):
    def chosen(words):
        return words if part == "words" else words.attachment
    room = game(matrix, cy, di)
    against_di = room.heard[-1]
    cy.says(room, "!play 1 8/P7/8/8/8/2k5/8/K7 w - - 0 1")
    against_computer = hears_apart(room, "New game")
    cy.says(room, "Kb1", reply_to=chosen(against_di))
    hears_apart(room, "b1")
    cy.says(room, "a8", reply_to=chosen(against_computer))
    question = hears_apart(room, "queen")
    cy.says(room, "let me think")
    cy.says(room, "queen", reply_to=chosen(question))
    room.hears("a8=Q")


@plain_and_encrypted
@pytest.mark.parametrize("sends_before", [0, 1], ids=["picture", "words"])
def test_a_kill_repeats_neither_part(matrix, matrix_bot, cy, di, encrypted, sends_before):
    room = game(matrix, cy, di, encrypted=encrypted)
    with matrix.proxy.hold("/send/m.room", after=True) as held:
        held.passes = sends_before
        cy.says(room, "!fen")
        held.wait()
        matrix_bot.kill()
    serve(matrix_bot)
    hears_apart(room, "rnbqkbnr/pppppppp")
    room.hears_nothing_more()


@pytest.mark.parametrize("says, most", [("Beep", 8), ("!settings beep{}", 21)],
                         ids=["same", "varied"])
def test_a_bot_that_answers_all_but_notices_is_not_fed_for_ever(matrix, matrix_bot, cy, says, most):
    room = private_chat(matrix, cy)
    while room.heard[-1].content["msgtype"] == "m.text":
        assert len(room.heard) < most
        cy.says(room, says.format(len(room.heard)))
        room.hears()
    assert len(room.heard) > most / 2
    cy.says(room, "!play")
    hears_apart(room, "New game")
    cy.says(room, "!help")
    assert room.hears("Commands").content["msgtype"] == "m.text"
