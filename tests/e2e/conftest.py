"""A Telegram stand-in with a few people in it, and the built binary serving it."""

import pytest

from harness import Bot
from locations import SHARED
from standin import Telegram


@pytest.fixture
def tg():
    spec = SHARED / "platforms" / "bot-api.json"
    with Telegram(spec if spec.exists() else None) as telegram:
        telegram.throttle_repeats = False
        yield telegram
    assert telegram.violations == []


@pytest.fixture
def idle_bot(tg, tmp_path):
    """Not yet started."""
    bot = Bot(tmp_path, CHATMATE_TELEGRAM_TOKEN=tg.token, CHATMATE_TELEGRAM_API=tg.url)
    secret = tg.token.split(":")[1]
    yield bot
    bot.finish()
    assert secret not in bot.log


@pytest.fixture
def bot(tg, idle_bot):
    idle_bot.start()
    tg.wait_until(lambda: tg.calls_to("getUpdates"))
    return idle_bot


@pytest.fixture
def ada(tg):
    return tg.user("Ada", username="ada")


@pytest.fixture
def bo(tg):
    return tg.user("Bo", username="bo_b")


@pytest.fixture
def club(tg, bot, ada, bo):
    group = tg.group("Club", ada, bo)
    group.hears("I run chess games here")
    return group
