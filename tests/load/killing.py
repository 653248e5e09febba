"""kill -9 of the built binary at random moments, while people play in every way."""

import random
import re
import time

from harness import Bot
from load.mix import Mix

PATIENCE = 120  # seconds without an answer to anyone who is waited for


def wait_until(mix, bot, still_missing):
    """Until `still_missing` gives nothing. Whenever what it gives changes, the time starts anew."""
    latest = None
    while missing := still_missing():
        assert mix.surprises == [], mix.surprises
        assert bot.process.poll() is None, bot.log
        if missing != latest:
            latest, give_up_at = missing, time.monotonic() + PATIENCE
        assert time.monotonic() < give_up_at, (missing, list(mix.playing))
        mix.close_votes(bot)
        time.sleep(0.02)


def live(mix, bot, number, chance):
    """Of ten lives, one ends while the bot starts, migrates or recovers, and one lasts until every
    kind of play has had an answer, however slow the machine is."""
    polls, before = mix.polls, mix.progress()
    bot.start()
    if number % 10:
        give_up_at = time.monotonic() + PATIENCE
        while mix.polls <= polls + 1:
            assert time.monotonic() < give_up_at and bot.process.poll() is None, bot.log
            time.sleep(0.01)
        mix.close_votes(bot)
    if number % 10 == 9:
        wait_until(mix, bot, lambda: [kind for kind, answers in mix.progress().items()
                                      if answers == before[kind]])
    time.sleep(chance.uniform(0, 0.1))
    bot.kill()


def kill_under_load(folder, kills, seed, tables=20, parties_of_a_kind=2):
    """Checks the database against everyone's own record, and returns what was done."""
    chance = random.Random(seed)
    with Mix(tables, parties_of_a_kind) as mix:
        bot = Bot(folder, CHATMATE_TELEGRAM_TOKEN=mix.token, CHATMATE_TELEGRAM_API=mix.url)
        try:
            for number in range(kills):
                live(mix, bot, number, chance)
            between_kills = mix.progress()
            assert min(between_kills.values()) >= kills // 10, between_kills
            mix.is_resting = True
            bot.start()
            wait_until(mix, bot, lambda: {party: party.answers for party in list(mix.playing)})
            mix.rest()
            mix.check(bot)
            assert bot.stop() == 0
        finally:
            if bot.process:
                bot.process.kill()
                bot.process.wait()
    errors = re.findall(r".* error: .*", bot.log)
    assert not errors, errors
    mix.figures["replies repeated"] += mix.repeats
    return {"kills": kills, "ordinary moves": mix.moves, **dict(sorted(mix.figures.items()))}
