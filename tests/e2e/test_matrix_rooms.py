"""Coming and going: history, gaps, members, upgrades and the operator's list."""

import pytest

from harness import eventually
from homeserver.steps import (game, group, let_pass, plain_and_encrypted, plays, private_chat,
                              serve)


def chatter(player, room, count):
    for number in range(count):
        player.sends_raw(room, "m.room.message", {"msgtype": "m.text", "body": f"talk {number}"})


def test_the_first_start_replays_no_history(matrix, idle_matrix_bot, cy):
    room = matrix.room(cy)
    matrix.bot.call_in(room, "POST", "join", {})
    cy.says(room, "!play")
    invited_to = matrix.room(cy)
    serve(idle_matrix_bot)
    invited_to.hears("I am a chess bot")
    room.hears_nothing_more()
    assert idle_matrix_bot.query("SELECT * FROM game") == []


@pytest.mark.parametrize("talk", [0, 55])
def test_on_joining_only_what_follows_the_invite_counts(matrix, matrix_bot, cy, di, talk):
    room = matrix.room(cy, di, with_bot=False)
    cy.says(room, "!play")
    with matrix.proxy.hold("/join/") as joining:
        cy.invites(room, matrix.bot)
        joining.wait()
        di.says(room, "!challenge")
        chatter(cy, room, talk)
    room.hears("I run chess games here")
    room.hears("Di challenges anyone")
    room.hears_nothing_more()


def test_what_was_encrypted_after_the_invite_counts(matrix, matrix_bot, cy):
    room = matrix.room(cy, encrypted=True, with_bot=False)
    cy.says(room, "!fen")
    with matrix.proxy.hold("/join/") as joining:
        cy.invites(room, matrix.bot)
        joining.wait()
        cy.says(room, "!play")
    room.hears("I am a chess bot")
    room.hears("New game")


def test_a_gap_is_filled_in_order(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di)
    assert matrix_bot.stop() == 0
    for mover, move, talk in [(cy, "e4", 100), (di, "e5", 0), (cy, "Nf3", 50), (di, "Nc6", 0)]:
        mover.says(room, move)
        chatter(mover, room, talk)
    serve(matrix_bot)
    room.hears_until("2... Nc6")
    room.hears_nothing_more()
    assert matrix_bot.moves() == ["e2e4", "e7e5", "g1f3", "b8c6"]
    assert len(matrix.proxy.calls_to("/messages.*dir=f")) >= 2


@pytest.mark.parametrize("how", ["leave", "kick", "ban"])
def test_a_player_who_goes_forfeits(matrix, matrix_bot, cy, di, how):
    room = game(matrix, cy, di)
    di.sets(room, "m.room.member", {"membership": "join", "displayname": "Diana"}, key=di.id)
    plays(cy, room, "e4")
    {"leave": lambda: di.leaves(room), "kick": lambda: cy.kicks(room, di),
     "ban": lambda: cy.bans(room, di)}[how]()
    if how == "leave":
        let_pass(matrix_bot, "away")
        serve(matrix_bot)
    assert room.hears("left the chat", "Cy wins", "forfeit").picture
    room.hears_nothing_more()


@pytest.mark.parametrize("while_down", [False, True])
@plain_and_encrypted
def test_leaving_and_coming_back_at_once_forfeits_nothing(
        matrix, matrix_bot, cy, di, encrypted, while_down):
    room = game(matrix, cy, di, public=True, encrypted=encrypted)
    if while_down:
        assert matrix_bot.stop() == 0
    di.leaves(room)
    cy.says(room, "where did she go?")
    if not while_down:
        matrix.stir(room)
        matrix_bot.kill()
    di.joins(room)
    serve(matrix_bot)
    assert di.can_read(room, plays(cy, room, "e4"))
    plays(di, room, "e5")
    assert matrix_bot.query("SELECT * FROM account_state WHERE topic = 'away'") == []


def test_leaving_a_private_chat_forfeits_and_the_bot_goes_too(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy)
    cy.says(room, "!play")
    room.hears("New game")
    cy.leaves(room)
    let_pass(matrix_bot, "away")
    serve(matrix_bot)
    eventually(lambda: matrix.bots_membership(room) != "join")
    matrix_bot.settle()
    assert matrix_bot.query("SELECT result, ending FROM game") == [("0-1", "forfeit")]


@pytest.mark.parametrize("while_down", [False, True])
@plain_and_encrypted
def test_games_wait_for_a_kicked_bot(matrix, matrix_bot, cy, di, encrypted, while_down):
    room = game(matrix, cy, di, encrypted=encrypted)
    if while_down:
        assert matrix_bot.stop() == 0
    cy.kicks(room, matrix.bot)
    cy.says(room, "d4")
    cy.invites(room, matrix.bot)
    if while_down:
        serve(matrix_bot)
    room.hears("I am back", "White to move")
    plays(cy, room, "e4")
    plays(di, room, "e5")


@pytest.mark.parametrize("public", [True, False], ids=["public", "private"])
def test_games_follow_an_upgrade(matrix, matrix_bot, cy, di, public):
    old = game(matrix, cy, di, public=public, encrypted=not public)
    plays(cy, old, "e4")
    new = matrix.upgrade(old)
    if not public:
        cy.invites(new, di)
        cy.invites(new, matrix.bot)
    assert new.hears("The chat has moved", "Black to move").picture
    di.joins(new)
    di.leaves(old)
    plays(di, new, "e5")
    new.hears_nothing_more()


def test_the_operators_list(matrix, idle_matrix_bot, cy, di):
    listed_room = matrix.room(di, cy, with_bot=False)
    serve(idle_matrix_bot, CHATMATE_ALLOW=f"12345,example.org,{cy.id},{listed_room.id}")
    refused = matrix.room(di)
    eventually(lambda: matrix.bots_membership(refused) == "leave")

    di.invites(listed_room, matrix.bot)
    listed_room.hears("I run chess games here")
    listed_room.hears_nothing_more()

    other_room = group(matrix, cy, di)
    di.says(other_room, "!play")
    other_room.hears_nothing_more()
    assert idle_matrix_bot.query("SELECT * FROM game") == []

    serve(idle_matrix_bot, CHATMATE_ALLOW=di.id.partition(":")[2])
    private_chat(matrix, di).hears_nothing_more()


def test_only_a_moderator_has_old_boards_redacted(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di)
    di.says(room, "!settings boards delete")
    room.hears("Only this group's admins")
    cy.says(room, "!settings boards delete")
    room.hears("Old boards (admins): delete")
    plays(cy, room, "e4")
    plays(di, room, "e5")
    matrix_bot.settle()
    assert len(matrix.proxy.calls_to("/redact/")) == 1


def test_an_upgraded_room_is_left_and_rejoined_like_any_other(matrix, matrix_bot, cy, di):
    new = matrix.upgrade(game(matrix, cy, di, public=True))
    new.hears("moved")
    di.joins(new)
    plays(cy, new, "e4")
    cy.kicks(new, matrix.bot)
    eventually(lambda: matrix_bot.query("SELECT 1 FROM chat WHERE NOT has_bot"))
    cy.invites(new, matrix.bot)
    new.hears("I am back")
    cy.kicks(new, di)
    new.hears("forfeit")
    cy.leaves(new)
    let_pass(matrix_bot, "away")
    serve(matrix_bot)
    eventually(lambda: matrix.bots_membership(new) != "join")


def test_a_game_follows_two_upgrades_while_the_bot_is_down(matrix, matrix_bot, cy, di):
    old = game(matrix, cy, di, public=True)
    matrix_bot.stop()
    new = matrix.upgrade(matrix.upgrade(old))
    serve(matrix_bot)
    eventually(lambda: matrix_bot.query(
        "SELECT 1 FROM seat JOIN chat ON chat = id WHERE address = ? AND has_bot", new.id))
    eventually(lambda: matrix.bots_membership(new) == "join")
    new.hears("moved")
