"""A player on another homeserver."""

import pytest

from harness import eventually
from homeserver.federation import federating_pair
from homeserver.installing import import_nio, installed
from homeserver.steps import group, plays, private_chat, start_game


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    installation = installed("synapse")
    import_nio()
    with federating_pair(installation, tmp_path_factory.mktemp) as pair:
        yield pair


@pytest.fixture(scope="module")
def synapse(servers):
    return servers[0]


@pytest.fixture
def far(matrix, servers):
    return matrix.player("Far", servers[1])


def test_an_invite_that_is_refused_at_first_leads_to_an_encrypted_game(matrix, matrix_bot, far):
    early = matrix.proxy.refuse("/join/", times=2)
    room = private_chat(matrix, far, encrypted=True)
    assert len(early.caught) == 2
    far.says(room, "!play")
    room.hears("New game")
    far.says(room, "e4")
    assert room.hears("1. e4").picture


def test_only_the_far_players_flag_waits_for_a_move_on_its_way(matrix, matrix_bot, cy, far):
    def run_out(spans):
        """Of the player to move, with 30 seconds over."""
        for _ in range(spans):
            eventually(lambda: matrix_bot.query("SELECT 1 FROM timer WHERE due_at IS NOT NULL"))
            (is_last,), = matrix_bot.query("SELECT is_last FROM timer")
            matrix_bot.query("UPDATE timer SET due_at = due_at - ?",
                             180_000 if is_last else 450_000)
            for _ in range(3):
                matrix.stir(room)
            if not is_last:
                room.hears("Reminder")

    room = group(matrix, cy, far)
    start_game(room, far, cy, "10m")
    run_out(2)
    assert matrix_bot.query("SELECT result FROM game") == [(None,)]
    matrix.proxy.backdate(far, seconds=60)
    plays(far, room, "e4")
    run_out(2)
    room.hears("Cy ran out of time")
