"""Programs that are installed once into the user's cache folder."""

import fcntl
import importlib.util
import os
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "chatmate"


def installed(name):
    """The program's folder; skips the test if it cannot be installed."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        result = subprocess.run(
            [Path(__file__).with_name("install.sh"), name, CACHE / name], text=True,
            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if result.returncode != 0:
        pytest.skip(f"cannot install {name}: " + " / ".join(result.stderr.splitlines()[-3:]))
    return CACHE / name


def import_nio():
    if not all(importlib.util.find_spec(module) for module in ("nio", "olm")):
        sys.path.append(str(installed("matrix-nio") / "usr/lib/python3/dist-packages"))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        importlib.import_module("nio")
