"""The operators' lists, commands and alerts, and what `stats` says of the bot's health."""

import resource
import time

import pytest

from harness import chatmate, eventually
from homeserver.steps import private_chat, serve


@pytest.fixture
def olga(tg, idle_bot):
    """An operator whom the running bot knows."""
    olga = tg.user("Olga", username="olga_k")
    idle_bot.start(CHATMATE_OPERATORS=olga.id)
    hears_only_her_id(olga)
    return olga


def hears_only_her_id(person):
    person.says(person.private, "/id")
    person.private.hears("Your id", str(person.id))


def limit_files(bot, size):
    """Past that size no file can be written, as on a full disk."""
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_entries_that_can_match_nobody_are_warned_of(tg, idle_bot, ada):
    def warned_of(**settings):
        run = chatmate("doctor", **idle_bot.settings, **settings)
        entries = [line.split('"')[1] for line in run.stderr.splitlines() if "nobody:" in line]
        assert ("all are understood" in run.stdout) == (not entries)
        return entries
    assert warned_of(CHATMATE_ALLOW="12, -10034 @ada", CHATMATE_OPERATORS="@ada,12") == []
    assert warned_of(CHATMATE_ALLOW="ada, !@troll, chess club, @a:b.org, #club:b.org",
                     CHATMATE_OPERATORS="-10034") == [
        "ada", "!@troll", "chess", "club", "@a:b.org", "#club:b.org", "-10034"]
    idle_bot.start(CHATMATE_ALLOW="chess, @ada")
    ada.says(ada.private, "/start")
    ada.private.hears("Hello")
    assert '"chess" can match nobody' in idle_bot.log


def test_a_ban_holds_in_inline_mode_and_after_a_restart(tg, idle_bot, olga, ada, bo):
    hears_only_her_id(ada)
    olga.says(olga.private, "/ban @ada")
    olga.private.hears("Ada", "is now banned")
    idle_bot.settle()
    idle_bot.restart()
    ada.says(ada.private, "/play")
    ada.private.hears("You are banned", "@olga_k")
    tg.inline_mode = True
    chat = tg.group("Friends", ada, bo)
    assert ada.queries(chat).results() == [] != bo.queries(chat).results()


def test_an_announcement_resumes_after_a_restart_and_stays_text(tg, idle_bot, olga):
    people = [tg.user(f"Player {number}") for number in range(5)]
    for person in people:
        hears_only_her_id(person)
    text = "Ask @olga_k <b>now</b> & *soon*\n\n#1 {text}"
    olga.says(olga.private, f"/announce {'x' * 3001}")
    olga.private.hears("too long")
    olga.says(olga.private, f"/announce {text}")
    question = olga.private.hears(text, "at most: 6")
    # The bot stops with the list half done.
    idle_bot.query("CREATE TRIGGER stall AFTER INSERT ON schedule WHEN NEW.kind = 30"
                   " AND (SELECT count(*) FROM announcement_chat) = 3"
                   " BEGIN UPDATE schedule SET due_at = due_at + 9999999 WHERE kind = 30; END")
    olga.presses(question, "Yes, send it")
    people[1].private.hears(text)
    idle_bot.settle()
    assert idle_bot.stop() == 0
    idle_bot.query("DROP TRIGGER stall")
    idle_bot.start()
    for person in [people[0], *people[2:]]:
        person.private.hears(f"Announcement\n{text}")
    for words in ["going out", text, "Chats told: 6"]:
        olga.private.hears(words)
    for person in people:
        hears_only_her_id(person)


def test_a_full_disk_is_told_once_though_nothing_can_be_stored(idle_bot, olga):
    def fill_disk():
        idle_bot.settle()
        idle_bot.log_path.write_text("")
        limit_files(idle_bot, 4096)
        olga.says(olga.private, "/id")
        eventually(lambda: idle_bot.log.count("play waits") >= 2, timeout=60)
    fill_disk()
    olga.private.hears("My database has failed", "disk")
    eventually(lambda: any(idle_bot.database.with_suffix(".db.alerts").read_bytes()))
    limit_files(idle_bot, resource.RLIM_INFINITY)
    idle_bot.restart()
    olga.private.hears("Your id")
    fill_disk()
    limit_files(idle_bot, resource.RLIM_INFINITY)
    idle_bot.restart()
    olga.private.hears("Your id")


def test_a_failed_backup_is_told_once_and_so_is_the_next_good_one(idle_bot, olga):
    def restart():
        idle_bot.settle()
        idle_bot.restart()
    folder = idle_bot.database.with_suffix(".db.backups")
    folder.mkdir()
    (folder / "last-failure").write_text("no room\n")
    restart()
    olga.private.hears("The daily backup failed: no room")
    restart()
    olga.says(olga.private, "/health")
    olga.private.hears("backup failed: no room", "Free on the disk")
    (folder / "last-failure").unlink()
    (folder / time.strftime("%Y-%m-%d.db", time.gmtime())).write_text("a copy")
    restart()
    olga.private.hears("Latest backup")


def test_a_dead_platform_is_told_once_on_the_other(tg, matrix, idle_matrix_bot, cy, di):
    bot = serve(idle_matrix_bot, CHATMATE_OPERATORS=cy.id, CHATMATE_ALLOW="12")
    room = private_chat(matrix, cy, encrypted=True)
    cy.says(room, "!id")
    room.hears(cy.id, room.id)
    refused = matrix.room(di)
    eventually(lambda: matrix.bots_membership(refused) == "leave")
    [reason] = [event["content"]["reason"] for event in matrix.synapse.events_in(refused)
                if "reason" in event["content"]]
    assert refused.id in reason and cy.id in reason
    cy.says(room, f"!ban {di.id}")
    room.hears(di.id, "is now banned")
    bot.settle()

    old_token, token = tg.token, tg.revoke_token()
    serve(bot, CHATMATE_TELEGRAM_TOKEN=old_token, CHATMATE_TELEGRAM_API=tg.url)
    room.hears("Telegram does not work")
    bot.settle()
    serve(bot)
    cy.says(room, "!health")
    room.hears("Telegram does not work", "Matrix works", "Banned: 1")
    serve(bot, CHATMATE_TELEGRAM_TOKEN=token)
    room.hears("Telegram works")


def test_a_full_disk_is_told_on_matrix(matrix, idle_matrix_bot, cy):
    bot = serve(idle_matrix_bot, CHATMATE_OPERATORS=cy.id)
    room = private_chat(matrix, cy)
    cy.says(room, "!id")
    room.hears("Your id")
    bot.settle()
    limit_files(bot, 4096)
    cy.says(room, "!id")
    room.hears("My database has failed")
    limit_files(bot, resource.RLIM_INFINITY)


def test_an_announcement_on_matrix_asks_first_and_stays_text(matrix, idle_matrix_bot, cy, di):
    serve(idle_matrix_bot, CHATMATE_OPERATORS=cy.id)
    own, other = private_chat(matrix, cy), private_chat(matrix, di, encrypted=True)
    text = "Back <b>soon</b> & *well*\n\n@room"
    di.says(other, "!id")
    other.hears("Your id")
    cy.says(own, f"!announce {text}")
    own.hears(text, "at most: 2")
    other.hears_nothing_more()
    cy.says(own, "yes")
    assert not other.hears(f"Announcement\n{text}").content["m.mentions"]
    own.hears_until("Chats told: 2")


def test_stats_tell_of_polls_and_reply_times(tg, idle_bot, ada):
    def stats():
        lines = chatmate("stats", **idle_bot.settings).stdout.splitlines()
        return {name: int(value) for name, value in
                (line.split() for line in lines if not line.startswith("#"))}
    account = "telegram:" + tg.token.split(":")[0]
    last_poll = f'chatmate_last_poll_timestamp_seconds{{account="{account}"}}'
    started_at = int(time.time())
    with tg.hold("getUpdates") as held:
        idle_bot.start()
        held.wait()
        assert stats()[last_poll] == 0
    hears_only_her_id(ada)
    assert started_at <= stats()[last_poll] <= time.time()
    idle_bot.settle()
    hears_only_her_id(ada)
    after = stats()
    assert 1 <= after["chatmate_reply_milliseconds_count"] == after[
        'chatmate_reply_milliseconds_bucket{le="+Inf"}']
