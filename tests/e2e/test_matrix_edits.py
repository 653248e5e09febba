"""A board that is changed in place."""

import pytest

from homeserver.steps import game, plain_and_encrypted, plays, private_chat


def quiet_game(matrix, white, black, **options):
    """The room and the card, after 1. e4."""
    room = game(matrix, white, black, **options)
    white.says(room, "!settings boards quiet")
    room.hears("changed in place")
    return room, plays(white, room, "e4")


def replaced(matrix, room, message):
    relation = matrix.stored(room, message)["content"].get("m.relates_to", {})
    return relation["event_id"] if relation.get("rel_type") == "m.replace" else None


@plain_and_encrypted
def test_each_move_replaces_the_picture_once(matrix, matrix_bot, cy, di, encrypted):
    room, card = quiet_game(matrix, cy, di, encrypted=encrypted)
    matrix.proxy.fail("/send/m.room", after=True)
    for mover, waiter, move in [(di, cy, "e5"), (cy, di, "Nf3")]:
        edit = plays(mover, room, move)
        assert replaced(matrix, room, edit) == card.id and edit.mentions == [waiter.id]
        new = edit.content["m.new_content"]
        assert new["msgtype"] == "m.image" and "m.relates_to" not in new
        assert new == {name: edit.content[name] for name in new} and edit.file != card.file
    assert matrix.stored(room, card)["unsigned"]["m.relations"]["m.replace"]["event_id"] == edit.id
    room.hears_nothing_more()


def test_needed_words_follow_a_changed_board(matrix, matrix_bot, cy, di):
    room, card = quiet_game(matrix, cy, di)
    di.says(room, "!settings words on")
    room.hears()
    words = plays(di, room, "e5")
    assert replaced(matrix, room, words.attachment) == card.id
    assert not replaced(matrix, room, words)


@pytest.mark.parametrize("case", ["redacted", "encrypted since", "refused"])
def test_a_board_that_cannot_be_changed_is_sent_anew(matrix, matrix_bot, cy, di, case):
    room, card = quiet_game(matrix, cy, di)
    if case == "redacted":
        cy.redacts(room, card)
    elif case == "refused":
        matrix.proxy.refuse("/send/m.room", times=2)
    else:
        cy.sets(room, "m.room.encryption", {"algorithm": "m.megolm.v1.aes-sha2"})
    new_card = plays(di, room, "e5")
    assert not replaced(matrix, room, new_card)
    assert replaced(matrix, room, plays(cy, room, "Nf3")) == new_card.id


@plain_and_encrypted
def test_an_analysis_board_changes_in_place(matrix, matrix_bot, cy, encrypted):
    room = private_chat(matrix, cy, encrypted=encrypted)
    cy.says(room, "!explore 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1")
    room.hears("Type a move to try it")
    card = room.hears("Analysis board")
    cy.says(room, "best move")
    assert replaced(matrix, room, room.hears("The best move is Ra8#").attachment) == card.id
    cy.says(room, "Ra7")
    assert replaced(matrix, room, room.hears("Your line: 1. Ra7")) == card.id
