"""The bot's login, its device and its cross-signing keys."""

import json
import stat

from harness import Bot, eventually
from homeserver.mas import ACCOUNT_PAGE, delegating_synapse
from homeserver.steps import game, plays, serve
from test_doctor import doctor


def key_file(bot):
    return bot.database.with_name(bot.database.name + ".key")


def signs(key, signed):
    from olm import OlmVerifyError, ed25519_verify  # absent where these tests are skipped
    (key_id, public_key), = key["keys"].items()
    signature = signed["signatures"][signed["user_id"]].get(key_id)
    covered = {name: signed[name] for name in signed.keys() - {"signatures", "unsigned"}}
    try:
        ed25519_verify(public_key, json.dumps(covered, sort_keys=True, separators=(",", ":")),
                       signature or "")
    except OlmVerifyError:
        return False
    return True


def signed_devices(keys):
    """None is, while the server has stored one of the new keys and not yet the other."""
    if not signs(keys["master_keys"], keys["self_signing_keys"]):
        return set()
    return {device for device, signed in keys["device_keys"].items()
            if signs(keys["self_signing_keys"], signed)}


def test_a_restart_keeps_the_login_and_the_device(matrix, matrix_bot, cy):
    keys = cy.keys_of(matrix.bot)
    assert len(signed_devices(keys)) == 1
    serve(matrix_bot)
    matrix_bot.kill()
    serve(matrix_bot)
    assert cy.keys_of(matrix.bot) == keys
    assert len(matrix.proxy.calls_to("/login")) == 1
    assert stat.S_IMODE(key_file(matrix_bot).stat().st_mode) == 0o600


def test_a_soft_logout_keeps_the_device(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    keys = cy.keys_of(matrix.bot)
    matrix.proxy.log_out_softly()
    plays(cy, room, "e4")
    plays(di, room, "e5")
    assert len(matrix.proxy.tokens) == 2 and cy.keys_of(matrix.bot) == keys


def test_a_board_does_not_wait_for_a_poll_under_the_old_token(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di)
    with matrix.proxy.hold("/media/v3/upload") as upload:
        cy.says(room, "e4")
        upload.wait()
        poll = matrix.proxy.hold("/sync")
        di.says(room, "This ends the poll that is under way")
        poll.wait()
        matrix.proxy.log_out_softly()
    with poll:
        assert room.hears("1. e4").picture
    plays(di, room, "e5")


def test_a_hard_logout_gives_a_new_signed_device(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    before = cy.keys_of(matrix.bot)
    old_device, = signed_devices(before)
    matrix.bot.call("DELETE", f"/devices/{old_device}", {"auth": matrix.bot.credentials()})
    cy.sets(room, "m.room.topic", {"topic": "This ends the poll that is under way"})
    eventually(lambda: signed_devices(cy.keys_of(matrix.bot)) - {old_device})
    plays(cy, room, "e4")
    assert di.can_read(room, plays(di, room, "e5"))
    after = cy.keys_of(matrix.bot)
    assert len(after["device_keys"]) == 1
    assert after["master_keys"]["keys"] == before["master_keys"]["keys"]


def test_a_wrong_password_ends_the_bot(idle_matrix_bot):
    idle_matrix_bot.start(CHATMATE_MATRIX_PASSWORD="not-the-password")
    assert idle_matrix_bot.ends_by_itself() == 1
    assert "CHATMATE_MATRIX_PASSWORD" in idle_matrix_bot.log
    assert "not-the-password" not in idle_matrix_bot.log


def test_other_cross_signing_keys_are_replaced_only_when_asked(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    before = cy.keys_of(matrix.bot)
    assert "CHATMATE_MATRIX_RESET_IDENTITY" not in matrix_bot.log
    key_file(matrix_bot).unlink()

    serve(matrix_bot)
    matrix_bot.logs("CHATMATE_MATRIX_RESET_IDENTITY")
    plays(cy, room, "e4")
    unsigned = cy.keys_of(matrix.bot)
    assert unsigned["master_keys"] == before["master_keys"]
    new_device, = unsigned["device_keys"].keys() - signed_devices(before)
    assert new_device not in signed_devices(unsigned)

    serve(matrix_bot, CHATMATE_MATRIX_RESET_IDENTITY="on")
    after = cy.keys_of(matrix.bot)
    assert after["master_keys"]["keys"] != before["master_keys"]["keys"]
    assert signed_devices(after) == {new_device}
    plays(di, room, "e5")


def test_new_cross_signing_keys_wait_for_approval(synapse, tmp_path):
    link = f"{ACCOUNT_PAGE}?action=org.matrix.cross_signing_reset"
    (tmp_path / "server").mkdir()
    with delegating_synapse(synapse, tmp_path / "server") as mas:
        owner = mas.register("chess")
        bot = Bot(tmp_path, CHATMATE_MATRIX_USER=owner.id, CHATMATE_MATRIX_PASSWORD=owner.password,
                  CHATMATE_MATRIX_HOMESERVER=mas.url)
        try:
            serve(bot)
            before = owner.keys_of(owner)
            key_file(bot).unlink()
            serve(bot, CHATMATE_MATRIX_RESET_IDENTITY="on")
            assert link in doctor(bot)
            eventually(lambda: len(mas.calls_to("/device_signing/upload")) > 3)
            assert bot.log.count(link) == 1
            assert owner.keys_of(owner)["master_keys"] == before["master_keys"]
            assert not any(b"password" in call.body for call in mas.calls_to("/device_signing/"))

            mas.approve_reset("chess")
            eventually(lambda: signed_devices(owner.keys_of(owner)) - signed_devices(before), 60)
            assert "PROBLEM" not in doctor(bot)
        finally:
            bot.finish()
