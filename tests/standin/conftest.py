"""Fixtures for the stand-in's own tests."""

import os
from pathlib import Path

import pytest

from . import Telegram
from .client import Client


@pytest.fixture
def spec_path():
    default = Path(__file__).resolve().parents[3] / "shared"
    path = Path(os.environ.get("CHATMATE_SHARED", default)) / "platforms" / "bot-api.json"
    if not path.exists():
        pytest.skip(f"{path} is absent; set CHATMATE_SHARED to the folder that has it")
    return path


@pytest.fixture
def tg():
    with Telegram() as telegram:
        telegram.throttle_repeats = False
        yield telegram
    assert telegram.violations == []


@pytest.fixture
def bot(tg):
    client = Client(tg)
    yield client
    client.close()


@pytest.fixture
def ada(tg):
    return tg.user("Ada", username="ada")


@pytest.fixture
def bo(tg):
    return tg.user("Bo")


@pytest.fixture
def club(tg, bot, ada, bo):
    group = tg.group("Club", ada, bo)
    bot.updates()
    return group
