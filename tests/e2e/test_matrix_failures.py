"""Crashes of the bot, and a homeserver that fails."""

import re

import pytest

from harness import eventually
from homeserver.steps import game, plain_and_encrypted, plays, private_chat, serve


def moves_told(room):
    return re.findall(r"played \S+ (\w+)", "\n".join(message.text for message in room.heard))


def test_moves_made_while_the_bot_is_dead_count(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    plays(cy, room, "f3")
    matrix_bot.kill()
    di.rotates_key(room)
    di.says(room, "e5")
    cy.says(room, "g4")
    serve(matrix_bot)
    room.hears_until("2. g4")
    di.says(room, "Qh4")
    assert room.hears("Checkmate! Di wins").picture
    room.hears_nothing_more()
    assert moves_told(room) == ["f3", "e5", "g4", "Qh4"]
    assert all(di.can_read(room, message) for message in room.heard)


@pytest.mark.parametrize("encrypted, call, after", [
    (False, "/send/m.room", True), (True, "/send/m.room", True), (True, "/send/m.room", False),
    (True, "/media/v3/upload", True), (True, "/sendToDevice/", True),
    (True, "/sendToDevice/", False)])
def test_a_kill_in_mid_call_shows_each_move_once(
        matrix, matrix_bot, cy, di, encrypted, call, after):
    room = game(matrix, cy, di, encrypted=encrypted and {"rotation_period_msgs": 1})
    with matrix.proxy.hold(call, after=after) as held:
        cy.says(room, "e4")
        held.wait()
        matrix_bot.kill()
    di.says(room, "e5")
    serve(matrix_bot)
    room.hears_until("1... e5")
    plays(cy, room, "Nf3")
    assert moves_told(room) == ["e4", "e5", "Nf3"]
    assert all(di.can_read(room, message) for message in room.heard)


@plain_and_encrypted
def test_a_lost_answer_shows_each_move_once(matrix, matrix_bot, cy, di, encrypted):
    room = game(matrix, cy, di, encrypted=encrypted)
    with matrix.proxy.hold("/send/m.room", after=True) as held:
        cy.says(room, "e4")
        held.wait()
        answer = di.says(room, "e5")
        eventually(lambda: matrix.proxy.has_delivered(answer.id))
        assert room.hears("1. e4").picture
    room.hears_until("1... e5")
    room.hears_nothing_more()
    assert moves_told(room) == ["e4", "e5"]


def test_every_kind_of_call_is_tried_again(matrix, idle_matrix_bot, cy):
    faults = [matrix.proxy.fail(call, after=True) for call in [
        "/login", "/sync", "/keys/upload", "/keys/device_signing/upload", "/join/", "/keys/claim",
        "/sendToDevice/", "/media/v3/upload", "/send/m.room"]]
    serve(idle_matrix_bot)
    room = private_chat(matrix, cy, encrypted=True)
    cy.says(room, "!play")
    assert room.hears("New game").picture
    room.hears_nothing_more()
    assert all(fault.caught for fault in faults)
    assert len(cy.keys_of(matrix.bot)["device_keys"]) == 1


@plain_and_encrypted
@pytest.mark.parametrize("fault", [
    lambda proxy: proxy.fail("/media/v3/upload", 413),
    lambda proxy: proxy.refuse("/media/v3/upload"),
    lambda proxy: proxy.fail("/media/v3/upload", times=100),
    lambda proxy: proxy.refuse("/send/m.room")], ids=["too large", "upload", "media down", "event"])
def test_a_refused_picture_goes_as_text(matrix, matrix_bot, cy, di, encrypted, fault):
    room = game(matrix, cy, di, encrypted=encrypted)
    fault(matrix.proxy)
    cy.says(room, "e4")
    board = room.hears("Cy played 1. e4", "4 . . . P . . . .")
    assert board.content["msgtype"] == "m.text" and board.mentions == [di.id]
    room.hears_nothing_more()


def test_the_words_follow_a_refused_picture(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy)
    matrix.proxy.refuse("/send/m.room")
    cy.says(room, "!play")
    room.hears("r n b q k b n r")
    room.hears("New game")


def test_a_kill_does_not_bring_a_refused_picture_back(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di)
    matrix.proxy.refuse("/send/m.room")
    with matrix.proxy.hold("/send/m.room", after=True) as held:
        cy.says(room, "e4")
        held.wait()
        matrix_bot.kill()
    serve(matrix_bot)
    assert not room.hears("1. e4").picture
    room.hears_nothing_more()
