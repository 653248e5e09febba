"""Bad networks, refusals, crashes and limits."""

import os
import signal
import sqlite3
from contextlib import closing

import pytest

from harness import chatmate, eventually
from playing import start_game

HTML_PAGE = b"<html><h1>502 Bad Gateway</h1></html>"


def too_many(seconds):
    return dict(status=429, description=f"Too Many Requests: retry after {seconds}",
                parameters={"retry_after": seconds})


@pytest.mark.parametrize("method", ["getMe", "getUpdates", "sendPhoto", "setMyCommands"])
@pytest.mark.parametrize("failure", [dict(status=502, body=HTML_PAGE), too_many(1)])
def test_a_passing_failure_loses_nothing(tg, idle_bot, ada, method, failure):
    fault = tg.fail(method, **failure)
    idle_bot.start()
    ada.says(ada.private, "/play")
    ada.private.hears("New game")
    tg.wait_until(lambda: len(tg.commands) == 2)
    assert fault.caught


@pytest.mark.parametrize("status", [200, 403])
def test_a_page_from_a_proxy_is_no_answer(tg, bot, ada, status):
    tg.fail("sendPhoto", status=status, body=HTML_PAGE)
    ada.says(ada.private, "/play")
    ada.private.hears("New game")
    assert bot.query("SELECT result FROM game") == [(None,)]


def test_a_picture_too_large_for_a_proxy_goes_as_text(tg, bot, ada):
    tg.fail("sendPhoto", status=413, body=HTML_PAGE, times=None)
    ada.says(ada.private, "/play")
    ada.private.hears("a b c d e f g h", "New game")


def test_a_429_is_waited_out_in_order_and_holds_up_no_other_chat(tg, bot, ada, bo):
    fault = tg.fail("sendMessage", chat=ada.private, **too_many(2))
    ada.says(ada.private, "/start")
    ada.says(ada.private, "/help")
    refused = fault.wait()
    ada.private.hears("Hello")
    ada.private.hears("Commands")
    assert tg.calls_to("sendMessage")[1].time - refused.time >= 1.99

    tg.fail("sendMessage", chat=ada.private, **too_many(3600))
    ada.says(ada.private, "/start")
    bo.says(bo.private, "/start")
    bo.private.hears("Hello")
    assert ada.private.unread() == []


def test_a_stalled_send_holds_up_no_other_chat(tg, bot, ada, bo):
    with tg.hold("sendMessage", chat=ada.private) as held:
        ada.says(ada.private, "/start")
        held.wait()
        bo.says(bo.private, "/start")
        bo.private.hears("Hello")
    ada.private.hears("Hello")


def test_a_waiting_board_gives_way_to_a_newer_one_and_keeps_its_words(tg, bot, club, ada, bo):
    start_game(club, ada, bo)
    bot.settle()
    with tg.hold("getUpdates", after=True):  # so that the three come as one batch
        tg.fail("sendPhoto", **too_many(1))
        for player, move in [(ada, "e4"), (bo, "e5"), (ada, "Nf3")]:
            player.says(club, f"/move@chatmate_bot {move}")
    board = club.hears("Ada played 1. e4.\nBo played 1... e5.\nAda played 2. Nf3.\nBlack to move")
    assert board.mentions == [bo.id]


def test_our_own_pacing_keeps_under_the_servers_limits(tg, bot, ada):
    tg.enforce_rate_limits = True
    bot.restart(CHATMATE_RATE_LIMITS=None)
    crowd = [tg.user(f"Player {number}") for number in range(45)]
    for _ in range(8):
        ada.says(ada.private, "/help")
    for person in crowd:
        person.says(person.private, "/help")
    for person in crowd + [ada] * 8:
        person.private.hears("Commands", timeout=20)
    assert {call.status for call in tg.calls_to("sendMessage")} == {200}


def test_a_second_poller_is_reported_and_outlasted(tg, bot, ada):
    tg.fail("getUpdates", status=409,
            description="Conflict: terminated by other getUpdates request")
    bot.logs("another program is polling")
    ada.says(ada.private, "/start")
    ada.private.hears("Hello")


def test_a_webhook_is_reported_and_left_alone(tg, bot):
    tg.set_webhook("https://example.org/hook")
    bot.logs("deleteWebhook")
    assert tg.calls_to("deleteWebhook") == []


def test_a_revoked_token_ends_the_service_and_a_new_one_resumes_its_games(tg, bot, ada):
    ada.says(ada.private, "/play")
    ada.private.hears("New game")
    bot.settle()
    token = tg.revoke_token()
    assert bot.ends_by_itself() == 1
    assert bot.start().ends_by_itself() == 1
    assert bot.log.count("Telegram refused the token") == 2
    bot.start(CHATMATE_TELEGRAM_TOKEN=token)
    ada.says(ada.private, "e4")
    ada.private.hears("1. e4")


def test_a_server_that_quotes_the_url_does_not_put_the_token_in_the_log(tg, bot):
    tg.fail("getUpdates", status=500, description=f"no route to /bot{tg.token}/getUpdates\nforged")
    bot.logs("/bot[secret]/getUpdates forged")


def test_repeated_and_renumbered_updates_count_once(tg, bot, club, ada, bo):
    board = start_game(club, ada, bo)
    ada.says(club, "e4", reply_to=board)
    board = club.hears("1. e4")
    tg.redeliver(3)
    tg.restart_update_ids()
    bo.says(club, "e5", reply_to=board)
    club.hears("1... e5")


def test_broken_updates_are_passed_over(tg, bot, ada):
    tg.push({"poll": {}})
    tg.push({"message": {"chat": {"id": "seven"}, "text": 7}})
    tg.push({"callback_query": {"id": "1", "inline_message_id": "x"}})
    tg.push(b'{"message":{"text":"\\ud83d","deep":' + b"[" * 1500 + b"]" * 1500 + b"}}")
    tg.push(b'{"message":{"text":"\\q","date":NaN,"id":' + b"9" * 400 + b"}}")
    ada.says(ada.private, "/start")
    ada.private.hears("Hello")
    assert "cannot be parsed" in bot.log


def test_kill_9_between_a_move_and_its_reply(tg, bot, club, ada, bo):
    board = start_game(club, ada, bo)
    bot.settle()
    with tg.fail("sendPhoto", times=None) as fault:
        ada.says(club, "e4", reply_to=board)
        fault.wait()
        bot.kill()
    bo.says(club, "/move@chatmate_bot e5")
    bot.start()
    club.hears("1. e4")
    club.hears("1... e5")
    assert bot.moves() == ["e2e4", "e7e5"]


def test_kill_9_after_every_move(tg, bot, club, ada, bo):
    start_game(club, ada, bo)
    line = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5".split()
    for ply, move in enumerate(line):
        polls = len(tg.calls_to("getUpdates"))
        (ada, bo)[ply % 2].says(club, f"/move@chatmate_bot {move}")
        if ply % 3:
            tg.wait_until(lambda: len(tg.calls_to("getUpdates")) > polls)
        bot.kill()
        bot.start()
    tg.wait_until(tg.all_confirmed)
    bot.settle()
    assert bot.moves() == line
    captions = [message.text for message in club.catch_up()]
    assert all(" played " in caption or "New game" in caption for caption in captions)
    assert len({caption for caption in captions if " played " in caption}) == len(line)


def stall_an_engine(bot, ada):
    """Leaves Ada's game waiting for a search in a stopped process, and returns its id."""
    ada.says(ada.private, "/play 1 black")
    ada.private.hears("The computer played")
    bot.settle()
    engine, = bot.engines()
    os.kill(engine, signal.SIGSTOP)
    ada.says(ada.private, "Nf6")
    eventually(lambda: bot.query("SELECT * FROM job"))
    return engine


def test_a_search_delays_no_other_chat_and_a_dead_engine_is_replaced(bot, ada, bo):
    engine = stall_an_engine(bot, ada)
    with open(f"/proc/{engine}/environ") as environment:
        assert environment.read() == ""
    bo.says(bo.private, "/play black")
    bo.private.hears("The computer played")
    assert ada.private.unread() == []
    os.kill(engine, signal.SIGKILL)
    ada.private.hears("You played 1... Nf6", "The computer answered")


def test_kill_9_during_a_search(bot, ada):
    engine = stall_an_engine(bot, ada)
    os.kill(bot.process.pid, signal.SIGSTOP)
    os.kill(engine, signal.SIGCONT)
    bot.kill()
    bot.start()
    ada.private.hears("You played 1... Nf6", "The computer answered")
    assert len(bot.moves()) == 3


def test_a_challenge_lapses_while_nothing_else_happens(bot, club, ada):
    ada.says(club, "/challenge")
    club.hears("challenges anyone")
    assert bot.stop() == 0
    bot.query("UPDATE challenge SET lapses_at = lapses_at - 86400000 + 1500")
    bot.start()
    club.hears("has lapsed")


def test_a_second_serve_is_refused(bot, ada):
    second = chatmate("serve", **bot.settings)
    assert second.returncode == 1 and "already running" in second.stderr
    ada.says(ada.private, "/start")
    ada.private.hears("Hello")


def newer_database(bot):
    bot.start().logs("serving")
    bot.stop()
    bot.query("PRAGMA user_version = 999")


def foreign_database(bot):
    with closing(sqlite3.connect(bot.database)) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize("prepare, reason", [
    (newer_database, "newer chatmate"), (foreign_database, "not a chatmate database"),
    (lambda bot: bot.database.write_text("a shopping list\n" * 99), "not a database")])
def test_a_database_that_is_not_ours_to_open_is_left_untouched(idle_bot, prepare, reason):
    prepare(idle_bot)
    before = idle_bot.database.read_bytes()
    refused = chatmate("serve", **idle_bot.settings)
    assert refused.returncode == 1 and reason in refused.stderr
    assert idle_bot.database.read_bytes() == before


def test_a_poll_waits_only_once_the_bot_has_caught_up(tg, bot):
    tg.wait_until(lambda: len(tg.calls_to("getUpdates")) == 2)
    tg.fail("getUpdates", status=502)
    tg.wait_until(lambda: len(tg.calls_to("getUpdates")) == 4)
    assert [call.params["timeout"] for call in tg.calls_to("getUpdates")] == [0, 50, 0, 50]
