"""The cases of `make bench-paced` that depend on the simulated clock alone."""

import subprocess

import pytest

from locations import BUILD


@pytest.mark.parametrize("case", ["groups", "taps", "status"])
def test_the_allowance_goes_to_those_who_wait(case):
    run = subprocess.run([BUILD / "tests/bench/paced/paced", case], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
