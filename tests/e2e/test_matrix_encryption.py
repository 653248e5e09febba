"""Room keys that come late, never or twice, and keys that must change."""

from harness import eventually
from homeserver.steps import game, let_pass, plays, private_chat, serve

MEGOLM = {"algorithm": "m.megolm.v1.aes-sha2"}


def test_messages_wait_in_order_for_a_late_key(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    with matrix.proxy.delaying_to_device():
        cy.rotates_key(room)
        cy.says(room, "e4")
        last = cy.says(room, "!fen")
        eventually(lambda: matrix.proxy.has_delivered(last.id))
        assert matrix.proxy.delayed and matrix_bot.moves() == []
    room.hears("1. e4")
    room.hears("4P3")
    room.hears_nothing_more()


def test_a_message_without_a_key_gets_one_reply_and_is_played_once_it_comes(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy, encrypted=True)
    cy.says(room, "!play")
    room.hears("New game")
    with matrix.proxy.delaying_to_device():
        cy.rotates_key(room)
        move = cy.says(room, "e4")
        eventually(lambda: matrix.proxy.has_delivered(move.id))
        matrix_bot.kill()
        serve(matrix_bot)
        room.hears("couldn't decrypt")
        let_pass(matrix_bot, "late")
        assert matrix_bot.moves() == []
    matrix.stir(room)
    room.hears("1. e4")
    room.hears_nothing_more()


def test_a_late_key_plays_no_move_in_a_later_position(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    phone = matrix.new_device(cy)
    for player in (cy, di):  # each makes a key for the new device, and shares it now
        player.says(room, "!fen")
        room.hears("RNBQKBNR")
    with matrix.proxy.delaying_to_device():
        phone.says(room, "e4")
        let_pass(matrix_bot, "parked")
        room.hears("couldn't decrypt")
        plays(cy, room, "d4")
        plays(di, room, "d5")
    matrix.stir(room)
    room.hears("“e4” only now")
    assert matrix_bot.moves() == ["d2d4", "d7d5"]


def test_an_opponent_waits_for_a_late_key(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    with matrix.proxy.delaying_to_device():
        cy.rotates_key(room)
        cy.says(room, "e4")
        di.says(room, "e5")
        matrix.stir(room)
    room.hears_until("1... e5")


def test_a_bystander_without_keys_holds_nobody_up_and_is_told_once(matrix, matrix_bot, cy, di):
    guest = matrix.player("Guest")
    room = game(matrix, cy, di, guest, encrypted=True)
    with matrix.proxy.delaying_to_device():
        guest.says(room, "hello")
        plays(cy, room, "e4")
        let_pass(matrix_bot, "parked")
        room.hears("couldn't decrypt")
        guest.rotates_key(room)
        guest.says(room, "nice move")
        plays(di, room, "e5")
        let_pass(matrix_bot, "parked")
        let_pass(matrix_bot, "late", 2)
    room.hears_nothing_more()


def test_plaintext_moves_nothing_in_an_encrypted_room(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    for text in ["d4", "!forfeit yes", "c4"]:
        cy.sends_raw(room, "m.room.message", {"msgtype": "m.text", "body": text})
    room.hears("This chat is encrypted, but your message was not")
    plays(cy, room, "e4")


def test_a_verification_request_is_declined_in_words(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy, encrypted=True)
    cy.says(room, "!play")
    room.hears("New game")
    cy.sends(room, {"msgtype": "m.key.verification.request", "to": matrix.bot.id,
                    "from_device": cy.device, "methods": ["m.sas.v1"], "body": "Cy asks to verify"})
    room.hears("can't take part in verification")
    room.hears_nothing_more()


def test_a_withheld_key_is_not_waited_for(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy, encrypted=True)
    with matrix.proxy.delaying_to_device():
        cy.rotates_key(room)
        command = cy.says(room, "!play")
        eventually(lambda: matrix.proxy.has_delivered(command.id))
        room_key, matrix.proxy.delayed = matrix.proxy.delayed, []
    sealed = matrix.stored(room, command)["content"]
    cy.sends_to_devices(matrix.bot, "m.room_key.withheld", {
        **MEGOLM, "room_id": room.id, "session_id": sealed["session_id"],
        "sender_key": sealed["sender_key"], "code": "m.unverified"})
    eventually(lambda: matrix.proxy.has_delivered("m.room_key.withheld"))
    matrix.proxy.delayed = room_key  # a bot that still waited would now start the game
    cy.says(room, "!help")
    room.hears("couldn't decrypt")
    room.hears("Commands")
    assert matrix_bot.query("SELECT * FROM game") == []


def test_garbled_messages_get_one_reply_each(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy, encrypted=True)
    sealed = matrix.stored(room, cy.says(room, "!help"))["content"]
    room.hears("Commands")
    for content in [{"algorithm": "rot13"}, {**MEGOLM, "session_id": 7},
                    {**sealed, "ciphertext": 7},
                    {**sealed, "ciphertext": sealed["ciphertext"][:-20]}]:
        cy.sends_to_devices(matrix.bot, "m.room.encrypted", content)
        cy.sends_raw(room, "m.room.encrypted", content)
        room.hears("couldn't decrypt")
    room.hears_nothing_more()


def test_a_replayed_ciphertext_is_dropped(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    first = cy.says(room, "Nf3")
    room.hears("1. Nf3")
    for mover, move in [(di, "e5"), (cy, "Ng1"), (di, "d5")]:
        plays(mover, room, move)
    serve(matrix_bot)
    cy.sends_raw(room, "m.room.encrypted", matrix.stored(room, first)["content"])
    room.hears_nothing_more()
    assert len(matrix_bot.moves()) == 4


def test_a_players_new_device_can_play_and_a_removed_one_is_shut_out(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    earlier = plays(cy, room, "e4")
    phone = matrix.new_device(di)
    board = plays(phone, room, "e5")
    assert phone.can_read(room, board) and di.can_read(room, board)
    assert not phone.can_read(room, earlier)
    phone.call("POST", "/logout", {})
    later = plays(cy, room, "Nf3")
    assert later.session != board.session and di.can_read(room, later)


def test_the_key_changes_after_the_rooms_count_of_messages(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted={"rotation_period_msgs": 2})
    plays(cy, room, "e4")
    plays(di, room, "e5")
    sessions = [message.session for message in room.heard]
    assert [sessions.index(session) for session in sessions] == [0, 0, 2, 2, 4, 4]
    assert all(di.can_read(room, message) for message in room.heard)


def test_a_member_reads_only_what_is_said_during_their_stay(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    before = room.heard[-1]
    guest = matrix.player("Guest")
    cy.invites(room, guest)
    guest.joins(room)
    during = plays(cy, room, "e4")
    guest.leaves(room)
    after = plays(di, room, "e5")
    assert after.session != during.session
    assert [guest.can_decrypt(room, matrix.stored(room, board))
            for board in (before, during, after)] == [False, True, False]


def test_a_room_that_turns_encrypted_stays_so(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di)
    cy.sets(room, "m.room.encryption", MEGOLM)
    assert plays(cy, room, "e4").session
    cy.sets(room, "m.room.encryption", {})
    serve(matrix_bot)
    assert plays(di, room, "e5").session


def test_one_time_keys_are_refilled(matrix, matrix_bot, cy):
    device, = cy.keys_of(matrix.bot)["device_keys"]

    def claim():
        wanted = {matrix.bot.id: {device: "signed_curve25519"}}
        answer = cy.call("POST", "/keys/claim", {"one_time_keys": wanted})
        key, = answer["one_time_keys"][matrix.bot.id][device].values()
        return key

    assert matrix_bot.stop() == 0
    used = [claim() for _ in range(51)]
    assert [key.get("fallback", False) for key in used] == [False] * 50 + [True]
    uploads = len(matrix.proxy.calls_to("/keys/upload"))
    serve(matrix_bot)
    eventually(lambda: [call for call in matrix.proxy.calls_to("/keys/upload")[uploads:]
                        if call.status == 200])
    fresh = [claim() for _ in range(50)]
    assert not any(key in used or key.get("fallback") for key in fresh)
    private_chat(matrix, cy, encrypted=True).hears_nothing_more()
