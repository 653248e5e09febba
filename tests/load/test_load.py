"""The built binary under load. `make soak-memory` sets CHATMATE_SOAK; see also soak.py."""

import os
import re

import pytest

from harness import Bot
from load.crowd import Crowd, resident_kb
from load.heap_probe import started_with_probe
from load.killing import kill_under_load
from locations import BINARY

IS_SOAK = bool(os.environ.get("CHATMATE_SOAK"))


@pytest.fixture
def crowd():
    with Crowd(tables=50) as crowd:
        yield crowd


@pytest.fixture
def bot(crowd, tmp_path):
    bot = Bot(tmp_path, CHATMATE_TELEGRAM_TOKEN=crowd.token, CHATMATE_TELEGRAM_API=crowd.url)
    yield bot
    assert bot.stop() == 0
    assert not re.findall(r".* error: .*", bot.log)


def test_kill_9_under_load_loses_and_doubles_nothing(tmp_path):
    print(kill_under_load(tmp_path, kills=20, seed=7))


@pytest.mark.skipif(b"libasan" in BINARY.read_bytes(),
                    reason="the sanitizer has a heap of its own, and looks for leaks itself")
def test_memory_is_flat(crowd, bot):
    moves = 200_000 if IS_SOAK else 4000
    counts, used, resident = [], [], []
    with started_with_probe(bot) as heap_kb:
        for tenth in range(1, 11):
            crowd.is_resting = False
            crowd.wait_for_moves(moves * tenth // 10)
            crowd.rest()  # so that no picture on its way is counted
            bot.settle()
            counts.append(crowd.moves)
            used.append(heap_kb())
            resident.append(resident_kb(bot))
    crowd.check(bot)
    print(f"\n{crowd.moves} moves; KB after each tenth: in use {used}, resident {resident}")
    assert crowd.repeats == 0
    # While SQLite's cache fills, a move adds about 0.15 KB. Calls that are still under way can only
    # add to a sample, so the least of three counts.
    assert (min(used[-3:]) - min(used[1:4])) / (counts[-3] - counts[1]) < 0.5
    if IS_SOAK:
        assert min(resident[-3:]) - resident[0] < 2048
