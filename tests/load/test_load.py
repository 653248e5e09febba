"""The built binary under load. `make soak` sets CHATMATE_SOAK, for the long versions."""

import os
import random
import re
import time
from pathlib import Path

import pytest

from harness import Bot, eventually
from load.crowd import Crowd, resident_kb

IS_SOAK = bool(os.environ.get("CHATMATE_SOAK"))

# Bursts leave megabytes of holes in the heap, which a leak would fill unseen in a short run. These
# settings of glibc keep large blocks out of it. The long run has the allocator that users have.
TIGHT_HEAP = {} if IS_SOAK else {
    "MALLOC_MMAP_THRESHOLD_": "4096", "MALLOC_TRIM_THRESHOLD_": "4096", "MALLOC_TOP_PAD_": "0"}


@pytest.fixture
def crowd():
    with Crowd(tables=50) as crowd:
        yield crowd


@pytest.fixture
def bot(crowd, tmp_path):
    bot = Bot(tmp_path, CHATMATE_TELEGRAM_TOKEN=crowd.token, CHATMATE_TELEGRAM_API=crowd.url,
              **TIGHT_HEAP)
    yield bot
    assert bot.stop() == 0
    assert not re.findall(r".* error: .*", bot.log)


def test_kill_9_under_load_loses_and_doubles_no_move(crowd, bot):
    kills, chance = 1000 if IS_SOAK else 20, random.Random(7)
    for kill in range(kills):
        polls = crowd.polls
        bot.start()
        if kill % 10:  # the others die while they start, migrate or recover
            eventually(lambda: crowd.polls > polls + 1)
        time.sleep(chance.uniform(0, 0.1))
        bot.kill()
    bot.start()
    crowd.wait_for_moves(kills)
    crowd.rest()
    crowd.check(bot)
    print(f"\n{kills} kills, {crowd.moves} moves, {crowd.repeats} replies repeated")


def test_memory_is_flat(crowd, bot):
    moves = 200_000 if IS_SOAK else 4000
    bot.start()
    counts, sizes = [], []
    for tenth in range(1, 11):
        crowd.is_resting = False
        crowd.wait_for_moves(moves * tenth // 10)
        crowd.rest()  # so that no picture on its way is counted
        bot.settle()
        counts.append(crowd.moves)
        sizes.append(resident_kb(bot))
    crowd.check(bot)
    print(f"\n{crowd.moves} moves; resident KB after each tenth: {sizes}")
    if "libasan" in Path(f"/proc/{bot.process.pid}/maps").read_text():
        pytest.skip("the sanitizer holds on to freed memory, and looks for leaks itself")
    warm = sizes[0 if IS_SOAK else 5]  # by then SQLite's cache is full
    assert crowd.repeats == 0 and sizes[-1] - warm < 2048
    # While SQLite's cache fills, a move adds about 0.15 KB.
    assert (sizes[-1] - sizes[1]) / (counts[-1] - counts[1]) < 0.5
