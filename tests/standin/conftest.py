"""Fixtures for the stand-in's own tests."""

import pytest

from locations import shared

from . import Telegram
from .client import Client


@pytest.fixture
def spec_path():
    return shared("platforms/bot-api.json")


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
