"""The order in which jobs are done when there are more of them than engines.

All is said before the bot starts, so that it finds every job waiting at once.
"""

import os

from harness import chatmate, eventually
from test_old_databases import load

POOL = min(16, max(4, os.cpu_count() + 1))


def crowd_says(tg, count, text):
    people = [tg.user(f"Player {number}") for number in range(count)]
    for person in people:
        person.says(person.private, text)
    return people


def chats_told(tg, words):
    """In the order of sending."""
    return [int(call.params["chat_id"]) for call in list(tg.calls)
            if "caption" in call.params and words in call.params["caption"]]


def test_a_quick_move_passes_deep_ones_and_has_a_process_kept_for_it(tg, idle_bot, ada):
    crowd_says(tg, 2 * POOL, "/play 8 black")
    idle_bot.start(CHATMATE_ENGINE="sleep 600")
    eventually(lambda: len(idle_bot.engines()) >= POOL - 1)
    ada.says(ada.private, "/play 1 black")
    ada.private.hears("The computer played")
    assert chats_told(tg, "The computer played") == [ada.id]


def test_a_review_and_an_animation_do_not_wait_for_every_move(tg, idle_bot, ada, bo):
    movers = crowd_says(tg, 6 * POOL, "/play 8 black")
    ada.says(ada.private, "/review 1. e4 1-0")
    bo.says(bo.private, "/gif 1. d4 1-0")
    idle_bot.start()
    tg.wait_until(lambda: len(chats_told(tg, "computer played")) == len(movers), timeout=120)
    order = chats_told(tg, "")
    assert chats_told(tg, "Review of") == [ada.id] and bo.id in order
    assert order[-1] not in (ada.id, bo.id)


def test_a_later_review_waits_its_turn_however_short(tg, idle_bot, ada):
    earlier = crowd_says(tg, POOL, "/review 1. e4 e5 2. Nf3 Nc6 1-0")
    ada.says(ada.private, "/review 1. e4 1-0")
    idle_bot.start()
    ada.private.hears(f"number {len(earlier) + 1} in the line")
    tg.wait_until(lambda: ada.id in chats_told(tg, "Review of"), timeout=120)
    assert chats_told(tg, "Review of").index(ada.id) >= POOL // 2


def test_jobs_of_schema_5_find_their_lanes(idle_bot):
    load(idle_bot, 5)
    [(game,)] = idle_bot.query("SELECT game FROM job")
    idle_bot.query("UPDATE seat SET level = 7 WHERE game = ? AND level", game)
    for kind, priority in [(2, 0), (4, 1), (6, 1)]:
        idle_bot.query("INSERT INTO job (kind, priority, game, revision, seed, chat)"
                       " VALUES (?, ?, ?, 0, 0, 1)", kind, priority, game)
    chatmate("import", "openings", "-", CHATMATE_DB=idle_bot.database)
    assert idle_bot.query("SELECT kind, priority FROM job ORDER BY kind") == [
        (1, -1), (2, 0), (4, 1), (6, 2)]
