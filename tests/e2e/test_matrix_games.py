"""Whole games on a real Synapse."""

import re

import pytest

from homeserver.steps import (
    game, group, plain_and_encrypted, plays, private_chat, serve, start_game)
from playing import picture_of


@plain_and_encrypted
def test_a_game_in_a_room(matrix, matrix_bot, cy, di, encrypted):
    room = group(matrix, cy, di, encrypted=encrypted)
    assert room.heard[0].content["msgtype"] == "m.text" and "!challenge" in room.heard[0].text
    assert start_game(room, cy, di).mentions == [cy.id]
    challenge = room.heard[1]
    assert challenge.content["msgtype"] == "m.text" and challenge.mentions == [di.id]
    for mover, waiter, move in [(cy, di, "f3"), (di, cy, "e5"), (cy, di, "g4")]:
        assert plays(mover, room, move).mentions == [waiter.id]
    cy.says(room, "nice weather")
    di.says(room, "!move Qh4")
    assert room.hears("Checkmate! Di wins").picture
    room.hears_nothing_more()
    for message in room.heard:
        assert di.sees(room, message).text == message.text
        assert bool(message.session) == encrypted
    assert "m.room.redaction" not in {event["type"] for event in matrix.synapse.events_in(room)}


@plain_and_encrypted
def test_the_computer_in_a_private_chat(matrix, matrix_bot, cy, encrypted):
    room = private_chat(matrix, cy, encrypted=encrypted)
    cy.says(room, "!play")
    assert room.hears("New game").picture
    cy.says(room, "e4")
    assert room.hears("You played 1. e4", "The computer answered 1...").picture
    cy.says(room, "/forfeit")
    room.hears("Forfeit your game")
    cy.says(room, "yes")
    assert room.hears("Cy gave up", "!play").picture
    room.hears_nothing_more()
    assert len(matrix_bot.moves()) == 2
    uploads = matrix.proxy.calls_to("/media/v3/upload(?!.*avatar)")
    assert [call.body.startswith(b"\x89PNG") for call in uploads] == [not encrypted] * 3


def test_a_client_that_deals_with_signed_devices_only(matrix, matrix_bot, js_sdk):
    eve = matrix.strict_player("Eve", js_sdk)
    room = private_chat(matrix, eve, encrypted=True)
    eve.says(room, "!play 1 k7/8/1K6/8/8/8/7P/6R1 w - - 0 1")
    assert room.hears("New game").picture
    eve.says(room, "h3")
    assert room.hears("You played 1. h3", "The computer answered 1... Kb8").picture
    serve(matrix_bot)
    eve.says(room, "Rc1")
    room.hears("The computer answered 2... Ka8")
    eve.says(room, "Rc8")
    assert room.hears("Checkmate! Eve wins").picture
    assert all(message.session and not message.warning for message in eve.timeline(room))


@pytest.mark.parametrize("host", ["Telegram", "Matrix"])
def test_telegram_against_matrix(tg, ada, matrix, idle_matrix_bot, cy, host):
    serve(idle_matrix_bot, CHATMATE_TELEGRAM_TOKEN=tg.token, CHATMATE_TELEGRAM_API=tg.url)
    tg.wait_until(lambda: tg.calls_to("getUpdates"))
    room = private_chat(matrix, cy, encrypted=True)
    if host == "Telegram":
        ada.says(ada.private, "/invite white")
        invitation = ada.private.hears("Pass this on").text
    else:
        cy.says(room, "!invite black")
        invitation = room.hears("Pass this on").text
    code = re.search(r"join ([A-Z0-9]{12})\b", invitation)[1]
    assert f"https://t.me/{tg.bot.username}?start={code}" in invitation
    assert matrix.bot.id in invitation and f"!join {code}" in invitation
    if host == "Telegram":
        cy.says(room, f"!join {code}")
    else:
        ada.says(ada.private, f"/start {code}")

    def both_see(*fragments):
        as_white, as_black = picture_of(ada.private.hears(*fragments)), room.hears(*fragments)
        assert as_white.convert("RGB").tobytes() != as_black.picture.convert("RGB").tobytes()
        return as_black

    both_see("New game: Ada has White, Cy has Black")
    ada.says(ada.private, "f3")
    assert both_see("1. f3").mentions == [cy.id]
    cy.says(room, "e5")
    assert both_see("1... e5").mentions == []
    ada.says(ada.private, "g4")
    both_see("2. g4")
    cy.says(room, "Qh4")
    both_see("Checkmate! Cy wins")
    cy.says(room, f"!join {code}")
    room.hears("That code doesn't work")
    idle_matrix_bot.settle()
    assert ada.private.unread() == []


def test_the_default_rate_limit_loses_and_reorders_nothing(matrix, idle_matrix_bot, cy, di):
    matrix.synapse.limit_messages_of(matrix.bot)
    serve(idle_matrix_bot, CHATMATE_RATE_LIMITS=None)
    room = game(matrix, cy, di, encrypted=True)
    questions = 0
    while not any(call.status == 429 for call in matrix.proxy.calls):
        questions += 1
        assert questions < 30, "Synapse never refused a message"
        cy.says(room, "!fen")
        room.hears("rnbqkbnr/pppppppp")
    for mover, move in [(cy, "f3"), (di, "e5"), (cy, "g4"), (di, "Qh4")]:
        mover.says(room, move)
    cy.says(room, "!help")
    told = room.hears_until("Checkmate! Di wins")
    assert re.findall(r"played \S+ (\w+)", told) == ["f3", "e5", "g4", "Qh4"]
    room.hears("Commands")
    refused = [call for call in matrix.proxy.calls if call.status == 429]
    assert len(refused) <= 2 * len({call.line for call in refused})  # it waits as it is told


def test_a_flag_falls_in_a_silent_room(matrix, matrix_bot, cy, di):
    room = group(matrix, cy, di)
    assert "White 5:00, Black 5:00" in start_game(room, cy, di, "5+3").text
    matrix_bot.query("UPDATE seat SET clock_left = 1 WHERE colour = 1")
    cy.says(room, "e4")
    room.hears("played", "Black 0:01")
    assert room.hears("Di ran out of time").picture
