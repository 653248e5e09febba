"""Where the tests find the build, and the public data that is not part of this repository."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("CHATMATE_BUILD", ROOT / "build"))
BINARY = BUILD / "chatmate"
SHARED = Path(os.environ.get("CHATMATE_SHARED", ROOT.parent / "shared"))


def shared(relative):
    """A file of public data; skips the test if it is absent."""
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"no {relative} in the public data folder; see docs/contributors/testing.md")
    return path
