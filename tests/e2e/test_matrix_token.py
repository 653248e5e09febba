"""CHATMATE_MATRIX_TOKEN in place of the password."""

from urllib.parse import quote

import pytest

from homeserver.steps import game, plays, serve
from test_doctor import doctor


def with_token(token):
    return {"CHATMATE_MATRIX_PASSWORD": None, "CHATMATE_MATRIX_TOKEN": token}


def test_a_token_takes_over_an_encrypted_game(matrix, matrix_bot, cy, di):
    room = game(matrix, cy, di, encrypted=True)
    login = matrix.bot.log_in_again()
    serve(matrix_bot, **with_token(login["access_token"]))
    assert f"device {login['device_id']}" in matrix_bot.log
    assert "PROBLEM" not in doctor(matrix_bot)
    serve(matrix_bot)
    assert cy.can_read(room, plays(cy, room, "e4"))
    assert len(matrix.proxy.calls_to("POST .*/login")) == 1
    assert login["access_token"] not in matrix_bot.log


def without_device(matrix, cy):
    path = f"/_synapse/admin/v1/users/{quote(matrix.bot.id)}/login"
    return matrix.synapse.admin.call("POST", path, {})["access_token"]


def of_another_app(matrix, cy):
    return matrix.new_device(matrix.bot).token


@pytest.mark.parametrize("token, cause", [
    (without_device, "it has no device"),
    (of_another_app, "keys of another app"),
    (lambda matrix, cy: cy.token, "but CHATMATE_MATRIX_USER is"),
    (lambda matrix, cy: "syt_mistyped", "Matrix refused it")])
def test_an_unfit_token_is_named_and_costs_no_device(matrix, matrix_bot, cy, token, cause):
    device = "SELECT value FROM account_state WHERE topic IN ('device', 'login')"
    before = matrix_bot.query(device)
    assert matrix_bot.stop() == 0
    matrix_bot.start(**with_token(token(matrix, cy)))
    assert matrix_bot.ends_by_itself() == 1
    assert "cannot use CHATMATE_MATRIX_TOKEN" in matrix_bot.log and cause in matrix_bot.log
    assert matrix_bot.query(device) == before
