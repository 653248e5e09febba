"""How long people wait for the engines when many ask at once, by the wall clock.

The built binary serves the strict stand-in for Telegram, with pacing on.
"""

import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from harness import Bot
from load.crowd import game_lines
from standin import Telegram

STRONG_PLAYERS, REVIEWS, PATIENCE_S = 60, 16, 180


@contextmanager
def serving():
    with tempfile.TemporaryDirectory() as folder, Telegram() as tg:
        tg.throttle_repeats = False
        bot = Bot(Path(folder), CHATMATE_TELEGRAM_TOKEN=tg.token, CHATMATE_TELEGRAM_API=tg.url,
                  CHATMATE_RATE_LIMITS=None).start()
        try:
            tg.wait_until(lambda: tg.calls_to("getUpdates"))
            yield tg
        finally:
            bot.stop()


def told(tg, words):
    """When each chat was first sent these words."""
    return {int(call.params["chat_id"]): call.time for call in reversed(list(tg.calls))
            if words in (call.params.get("caption") or call.params.get("text", ""))}


def wait_until_told(tg, words, people):
    give_up_at = time.monotonic() + PATIENCE_S
    while len(times := told(tg, words)) < len(people):
        assert time.monotonic() < give_up_at, f"not everyone was told: {words}"
        time.sleep(0.2)
    return [times[person.id] for person in people]


def quick_move_behind_deep_ones() -> None:
    with serving() as tg:
        people = [tg.user(f"Player {number}") for number in range(STRONG_PLAYERS + 1)]
        for person in people:
            person.says(person.private, f"/play {1 if person is people[-1] else 8} white")
        wait_until_told(tg, "New game", people)
        time.sleep(2)  # until those boards no longer count against the allowance
        for person in people:
            person.says(person.private, "e4")
        asked_at = time.monotonic()
        *deep, quick = (at - asked_at for at in wait_until_told(tg, "computer answered", people))
    print(f"{STRONG_PLAYERS} people move at level 8, then one at level 1: answered in "
          f"{quick:.2f} s (target under 0.5); the last at level 8 in {max(deep):.1f} s")


def reviews_at_once() -> None:
    [line] = game_lines(1)
    with serving() as tg:
        people = [tg.user(f"Player {number}") for number in range(REVIEWS)]
        for person in people:
            person.says(person.private, f"/review 1. {' '.join(line)} 1-0")
        asked_at = time.monotonic()
        waits = [at - asked_at for at in wait_until_told(tg, "Review of", people)]
        placed = told(tg, "in the line")
    ends = sorted(waits)
    astray = max(abs(ends.index(wait) - place) for place, wait in enumerate(waits))
    long_waits = [person for person, wait in zip(people, waits) if wait > max(10, 2 * ends[0])]
    print(f"{REVIEWS} reviews at once: the first in {ends[0]:.1f} s, half in "
          f"{ends[REVIEWS // 2 - 1]:.1f} s, all in {ends[-1]:.1f} s; at most {astray} from its "
          f"place in the line (target: in turn, but for those that run side by side); "
          f"{sum(person.id in placed for person in long_waits)} of {len(long_waits)} long waits "
          "were told (target all)")


def main() -> None:
    print(f"load average at the start: {os.getloadavg()[0]:.1f}")
    quick_move_behind_deep_ones()
    reviews_at_once()


if __name__ == "__main__":
    main()
