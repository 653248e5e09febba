"""The short version of the simulation; docs/contributors/simulation.md has the rest."""

import subprocess

import pytest

from locations import BUILD


def simulate(*arguments):
    run = subprocess.run([BUILD / "tests/sim/simulate", *arguments], timeout=900, text=True,
                         stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if run.returncode:
        pytest.fail(run.stdout, pytrace=False)
    return run.stdout


@pytest.mark.parametrize("platform", ["telegram", "matrix"])
def test_a_game_survives_a_mishap_at_each_commit_and_send(platform):
    simulate("sweep", platform)


def test_a_seek_pairs_once_whenever_the_power_fails():
    simulate("sweep", "seek", "power-cut-in-commit")


def test_conditional_moves_are_played_once_whenever_the_power_fails():
    simulate("sweep", "if", "power-cut-in-commit")


def test_a_takeback_and_an_abort_happen_once_whenever_the_power_fails():
    simulate("sweep", "takeback", "power-cut-in-commit")


@pytest.mark.parametrize("script", ["vacation", "admin"])
def test_a_vacation_a_pairing_and_an_annulment_outlast_a_power_cut(script):
    simulate("sweep", script, "power-cut-in-commit")


def test_no_clock_is_charged_for_a_kill_before_any_send():
    simulate("sweep", "clock", "kill-before-send")


def test_clocks_are_fair_in_calm_and_storm():
    simulate("clocks", "1", "20")


def test_no_vote_is_played_twice_whenever_the_power_fails():
    simulate("sweep", "vote", "power-cut-after-commit")


def test_the_first_seeds():
    simulate("seeds", "1", "60")


def test_an_inline_game_survives_a_kill_after_each_send():
    simulate("sweep", "inline", "kill-after-send")


def test_a_seed_runs_alone_as_it_does_after_others():
    alone = simulate("trace", "seeds", "3", "3").rpartition("passed")[0]
    assert "played" in alone and alone in simulate("trace", "seeds", "1", "3")


def test_a_tournament_killed_before_each_commit_ends_with_the_same_table():
    simulate("sweep", "tournament", "kill-before-commit")


def test_tournaments_end_alike_in_calm_and_storm():
    simulate("tournaments", "1", "10")


def test_a_clock_that_is_set_back_does_not_stall_a_round():
    simulate("tournaments", "132", "132")
