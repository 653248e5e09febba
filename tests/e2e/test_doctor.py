"""`chatmate doctor` and `stats`, what systemd is told, and what is installed."""

import os
import re
import socket
import subprocess

from harness import chatmate, eventually
from homeserver.steps import serve
from locations import BUILD, ROOT
from playing import start_game


def doctor(bot, **settings):
    run = chatmate("doctor", **{**bot.settings, **settings})
    assert run.returncode == int("PROBLEM" in run.stdout)
    return run.stdout + run.stderr


def test_a_sound_set_up_is_checked_without_polling_or_writing(tg, idle_bot):
    said = doctor(idle_bot)
    assert "PROBLEM" not in said and "@chatmate_bot" in said and "/setprivacy" in said
    assert {call.method for call in tg.calls} == {"getMe", "getWebhookInfo"}
    assert not idle_bot.database.exists()
    tg.privacy_mode = False
    assert "bare moves work" in doctor(idle_bot)


def test_each_problem_comes_with_its_cure(tg, idle_bot):
    assert "no platform is configured" in doctor(idle_bot, CHATMATE_TELEGRAM_TOKEN=None)
    assert "must be a token from @BotFather" in doctor(idle_bot, CHATMATE_TELEGRAM_TOKEN="oops")
    assert "CHATMATE_ENGIN is not a setting" in doctor(idle_bot, CHATMATE_ENGIN="stockfish")
    assert "not found" in doctor(idle_bot, CHATMATE_ENGINE="no-such-engine")
    tg.set_webhook("https://example.org/their-secret")
    said = doctor(idle_bot)
    assert "deleteWebhook" in said and "their-secret" not in said
    tg.fail("getMe", status=502, description=f"no route to /bot{tg.token}")
    said = doctor(idle_bot)
    assert "cannot reach Telegram" in said and tg.token not in said
    tg.revoke_token()
    assert "/token to @BotFather" in doctor(idle_bot)
    idle_bot.database.write_text("a shopping list\n" * 99)
    assert "not a database" in doctor(idle_bot)


def test_inline_mode_and_each_upload_chat_are_checked(tg, idle_bot, ada):
    assert "/setinline" in doctor(idle_bot)
    tg.inline_mode = True
    said = doctor(idle_bot)
    assert "/setinline" not in said and "text boards" in said and "PROBLEM" not in said
    sound, barred, left = channels = [tg.channel(title, ada) for title in "ABC"]
    barred.posts_allowed = False
    left.remove_bot()
    said = doctor(idle_bot, CHATMATE_TELEGRAM_UPLOAD_CHAT=", ".join(str(c.id) for c in channels))
    assert f"can post in {sound.id}" in said and sound.unread() == []
    assert f"{barred.id} is unusable (the bot may not post" in said
    assert f"{left.id} is unusable (status 403, Forbidden: bot was kicked" in said
    for wrong in "@pictures", "-100,", "-007", ",".join(["-1"] * 21):
        assert "up to 20 chats' ids" in doctor(idle_bot, CHATMATE_TELEGRAM_UPLOAD_CHAT=wrong)


def test_the_matrix_login_is_checked_without_making_a_device(matrix, idle_matrix_bot):
    assert "has not logged in yet" in doctor(idle_matrix_bot)
    assert matrix.proxy.tokens == []
    serve(idle_matrix_bot)
    assert f"logged in as {matrix.bot.id}" in doctor(idle_matrix_bot)
    assert len(matrix.proxy.tokens) == 1
    matrix.proxy.fail("/whoami", 401)
    assert "CHATMATE_MATRIX_PASSWORD" in doctor(idle_matrix_bot)


def test_stats_count_games_queues_and_problems(tg, bot, club, ada, bo):
    def stats():
        lines = chatmate("stats", **bot.settings).stdout.splitlines()
        return {name: int(value) for name, value in
                (line.split() for line in lines if not line.startswith("#"))}
    start_game(club, ada, bo)
    bot.settle()
    assert stats()["chatmate_warnings_total"] == 0
    with tg.fail("sendMessage", times=None):
        ada.says(ada.private, "/help")
        eventually(lambda: stats()["chatmate_warnings_total"] > 0)
        assert stats()['chatmate_queue_depth{queue="outbox"}'] == 1
    assert stats()['chatmate_games{state="live"}'] == 1 and stats()["chatmate_people"] == 2


def test_systemd_is_told_of_readiness_and_life(idle_bot):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as supervisor:
        name = f"chatmate-test-{os.getpid()}"
        supervisor.bind(f"\0{name}")
        supervisor.settimeout(15)
        idle_bot.start(NOTIFY_SOCKET=f"@{name}", WATCHDOG_USEC=100_000)
        assert [supervisor.recv(99) for _ in range(4)] == [b"READY=1"] + [b"WATCHDOG=1"] * 3


def test_install_puts_a_complete_manual_in_place_and_uninstall_takes_all_away(tmp_path):
    def make(target):
        subprocess.run(["make", "-o", BUILD / "chatmate", target, f"BUILD={BUILD}", "PREFIX=/opt/c",
                        f"DESTDIR={tmp_path}"], cwd=ROOT, check=True, capture_output=True)
    make("install")
    manual = (tmp_path / "opt/c/share/man/man1/chatmate.1").read_text()
    assert chatmate("--version").stdout.strip() in manual
    subcommands = re.findall(r"^  (\w+)", chatmate("--help").stdout, re.M)
    assert len(subcommands) >= 12
    for name in subcommands:
        assert re.search(rf'^\.BI? "?{name}\b', manual, re.M)
        assert chatmate(name, "--help").stdout.startswith(f"usage: chatmate {name}")
    for setting in re.findall(r'"(CHATMATE_\w+)"', (ROOT / "bot/service/config.c").read_text()):
        assert setting in manual and setting in (ROOT / "docs/operators/settings.md").read_text()
    assert "ExecStart=/opt/c/bin/chatmate serve" in (
        tmp_path / "opt/c/lib/systemd/system/chatmate.service").read_text()
    units = tmp_path / "opt/c/lib/systemd/system"
    assert re.search("^Wants=.*chatmate-backup.timer", (units / "chatmate.service").read_text(),
                     re.M) and (units / "chatmate-backup.timer").exists()
    assert "/opt/c/bin/chatmate backup --daily" in (units / "chatmate-backup.service").read_text()
    make("uninstall")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []
