"""A Telegram stand-in and a Synapse, a few people on each, and the built binary serving them."""

from contextlib import closing

import pytest

from gateway import Gateway
from harness import Bot
from homeserver.installing import import_nio, installed
from homeserver.steps import serve
from homeserver.synapse import Synapse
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
def gateway():
    with Gateway() as proxy:
        yield proxy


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


@pytest.fixture(scope="session")
def synapse(tmp_path_factory):
    installation = installed("synapse")
    import_nio()
    with Synapse(installation, tmp_path_factory.mktemp("synapse")) as server:
        yield server


@pytest.fixture(scope="session")
def js_sdk(synapse):
    return installed("matrix-js-sdk")


@pytest.fixture
def matrix(synapse):
    from homeserver.world import Matrix  # it needs matrix-nio, which may just have been installed
    print(f"Synapse {synapse.version}, whose log is {synapse.log_path}")
    with closing(Matrix(synapse)) as world:
        yield world
        assert world.leaks() == []


@pytest.fixture
def idle_matrix_bot(matrix, tmp_path):
    """Not yet started."""
    bot = Bot(tmp_path, CHATMATE_MATRIX_USER=matrix.bot.id,
              CHATMATE_MATRIX_PASSWORD=matrix.bot.password,
              CHATMATE_MATRIX_HOMESERVER=matrix.proxy.url)
    yield bot
    bot.finish()
    for secret in [matrix.bot.password, *matrix.proxy.tokens]:
        assert secret not in bot.log


@pytest.fixture
def matrix_bot(idle_matrix_bot):
    return serve(idle_matrix_bot)


@pytest.fixture
def cy(matrix):
    return matrix.player("Cy")


@pytest.fixture
def di(matrix):
    return matrix.player("Di")
