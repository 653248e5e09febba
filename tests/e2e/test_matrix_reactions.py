"""Reactions in place of buttons."""

import re

from harness import eventually
from homeserver.steps import game, group, plain_and_encrypted, plays, private_chat, serve

PROMOTING = "7k/P7/8/8/8/8/8/K6n w - - 0 1"


def offers(matrix, room, message, *keys):
    eventually(lambda: len(matrix.reactions_to(room, message)) >= len(keys))
    assert matrix.reactions_to(room, message) == list(keys)
    return message


def challenge(matrix, room, host, guest, options=""):
    host.says(room, ["!challenge ", guest, f" white {options}"])
    return offers(matrix, room, room.hears("challenges", "!accept"), "✅ Accept", "❌ Decline")


@plain_and_encrypted
def test_from_a_challenge_to_a_rematch_by_taps(matrix, matrix_bot, cy, di, encrypted):
    room = group(matrix, cy, di, encrypted=encrypted)
    di.reacts(room, challenge(matrix, room, cy, di, f"fide {PROMOTING}"), "✅ Accept")
    room.hears("New game")
    cy.says(room, "a8")
    question = room.hears("queen")
    if encrypted:
        cy.reacts(room, question, "♖")
        cy.says(room, "knight")
    else:
        offers(matrix, room, question, "♕ Queen", "♖ Rook", "♗ Bishop", "♘ Knight")
        cy.reacts(room, question, "♘ Knight")
    room.hears("a8=N")
    di.says(room, "!draw")
    cy.reacts(room, offers(matrix, room, room.hears("draw"), "✅ Accept", "❌ Decline"), "❌")
    room.hears("Cy declined")
    di.says(room, "!forfeit")
    confirmation = offers(matrix, room, room.hears("yes"), "✅", "❌")
    serve(matrix_bot)
    di.reacts(room, confirmation, "✅\ufe0f")
    result = room.hears("Cy wins", "!rematch", "!review")
    cy.reacts(room, offers(matrix, room, result, "🔁 Rematch", "🔍 Review"), "🔁 Rematch")
    di.reacts(room, room.hears("to a rematch"), "✅")
    room.hears("New game")
    assert bool(matrix.reactions_to(room, question)) != encrypted


def test_strangers_repeats_and_redactions_are_harmless(matrix, matrix_bot, cy, di):
    ed = matrix.player("Ed")
    room = game(matrix, cy, di, ed)
    board = plays(cy, room, "e4")
    cy.says(room, "!forfeit")
    question = offers(matrix, room, room.hears("yes"), "✅", "❌")
    for player, message, key in [(ed, question, "✅"), (di, question, "✅"), (cy, question, "👍"),
                                 (cy, board, "✅")]:
        player.reacts(room, message, key)
    assert matrix_bot.stop() == 0
    cy.redacts(room, cy.reacts(room, question, "✅"))
    serve(matrix_bot)
    room.hears_nothing_more()
    cy.reacts(room, question, "✅")
    result = room.hears("Di wins")
    tap = cy.reacts(room, result, "🔁")
    room.hears("to a rematch")
    di.says(room, "!decline")
    room.hears("Di declined")
    cy.redacts(room, tap)
    cy.reacts(room, result, "🔁")
    cy.reacts(room, result, "🔁 Rematch")
    room.hears_nothing_more()
    assert matrix.reactions_to(room, board) == []


def test_in_private_a_late_tap_is_told_so(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy)
    cy.says(room, "!play 2 white")
    room.hears("New game")
    cy.says(room, "!forfeit")
    question = room.hears("yes")
    cy.reacts(room, question, "❌")
    room.hears()
    cy.reacts(room, question, "✅")
    room.hears("no longer open")


def test_reactions_wait_for_a_board_and_outlast_a_kill(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di)
    due = "SELECT 1 FROM account_state WHERE topic = 'due reactions'"
    eventually(lambda: not matrix_bot.query(due))
    with matrix.proxy.hold("/media/v3/upload") as board:
        with matrix.proxy.hold("/send/m.reaction", after=True) as first:
            di.says(room, "!forfeit")
            question = room.hears("yes")
            first.wait()
            cy.says(room, "e4")
            board.wait()
        matrix.stir(room)
        matrix_bot.kill()
        assert matrix.reactions_to(room, question) == ["✅"]
    serve(matrix_bot)
    board = room.hears("1. e4")
    offers(matrix, room, question, "✅", "❌")
    sent = [event for event in matrix.synapse.events_in(room) if "state_key" not in event]
    assert sent[-2]["event_id"] == board.id


def test_mute_is_one_tap_away(matrix, matrix_bot, cy, di):
    here, there = private_chat(matrix, cy), private_chat(matrix, di)
    cy.says(here, "!invite")
    di.says(there, re.search(r"!join \S{12}", here.hears("!join").text)[0])
    there.hears("New game")
    cy.says(here, "!say hello")
    said = offers(matrix, there, there.hears("hello", "!mute"), "🔇 Mute", "🚫 Block")
    di.reacts(there, said, "🔇 Mute")
    there.hears("!unmute")
