"""The short version of the simulation; docs/contributors/simulation.md has the rest."""

import subprocess
from pathlib import Path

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


def test_a_move_by_buttons_is_made_once_whenever_the_power_fails():
    simulate("sweep", "buttons", "power-cut-after-commit")


def test_every_encrypted_reply_can_be_read_after_a_kill_at_any_send():
    simulate("sweep", "encrypted", "kill-before-send")


def test_a_message_is_acted_on_once_when_its_key_is_overdue():
    assert " 0 late keys" not in simulate("sweep", "overdue-key", "kill-after-send", "30")


def test_the_coach_answers_once_whenever_the_power_fails():
    simulate("sweep", "coach", "power-cut-after-commit")


def test_an_encrypted_seed_runs_alone_as_it_does_after_another():
    alone = simulate("trace", "seeds", "46", "46").rpartition("passed")[0]
    assert "gets the room key" in alone and alone in simulate("trace", "seeds", "45", "46")


def test_a_soak_goes_on_past_failures_and_skips_what_has_passed(tmp_path):
    program, calls = tmp_path / "simulate", tmp_path / "calls"
    program.write_text(f"""#!/bin/sh
echo "$*" >>{calls}
[ "$1" = clocks ] && kill -KILL $$
for bad in 7 9; do
    [ "$1" = seeds ] && [ "$2" -le $bad ] && echo "FAILED seeds $bad $bad: [once] twice" && exit 1
done
echo passed
""")
    program.chmod(0o755)

    def soak():
        calls.write_text("")
        run = subprocess.run([Path(__file__).with_name("soak.sh"), program, tmp_path, "1", "seeds",
                              "400"], timeout=900, text=True, stdout=subprocess.PIPE)
        assert run.returncode == 1
        assert [line for line in run.stdout.splitlines() if line.startswith("FAILED")] == [
            "FAILED clocks 1 80: the program crashed",
            "FAILED seeds 7 7: [once] twice", "FAILED seeds 9 9: [once] twice"]
        return calls.read_text().splitlines()

    failing = ["clocks 1 80", "seeds 1 250", "seeds 8 250", "seeds 10 250"]
    assert soak() == ["tournaments 1 4", *failing, "seeds 251 316"]
    assert soak() == failing
    program.write_text(program.read_text() + "# another build\n")
    assert "seeds 251 316" in soak()


def test_a_seed_runs_alone_as_it_does_after_others():
    alone = simulate("trace", "seeds", "3", "3").rpartition("passed")[0]
    assert "played" in alone and alone in simulate("trace", "seeds", "1", "3")


def test_a_tournament_killed_before_each_commit_ends_with_the_same_table():
    simulate("sweep", "tournament", "kill-before-commit")


def test_tournaments_end_alike_in_calm_and_storm():
    simulate("tournaments", "1", "10")


def test_a_clock_that_is_set_back_does_not_stall_a_round():
    simulate("tournaments", "132", "132")
