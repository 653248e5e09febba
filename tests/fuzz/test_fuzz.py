"""Each fuzz target on its seeds and fixed mutations; see docs/contributors/fuzzing.md."""

import subprocess

import pytest

from locations import BUILD, ROOT

SEEDS = ROOT / "tests/fuzz/seeds"
MUTATIONS = 2000
FEWER_MUTATIONS = {"chat": 200, "config": 500, "matrix": 200, "telegram": 500}


@pytest.mark.parametrize("target", sorted(folder.name for folder in SEEDS.iterdir()))
def test_fuzz(target, tmp_path):
    kept = tmp_path / "input"
    run = subprocess.run(
        [BUILD / f"tests/fuzz/fuzz_{target}", kept, str(FEWER_MUTATIONS.get(target, MUTATIONS)),
         *sorted((SEEDS / target).iterdir())],
        capture_output=True, text=True, errors="replace", timeout=300)
    assert run.returncode == 0, f"{run.stderr}\non the input {kept.read_bytes()!r}"
