"""`chatmate setup`, on a pseudo-terminal."""

import os
import signal
from contextlib import ExitStack, closing

import pytest

from gateway import ENCODED
from harness import Bot, chatmate
from installed import ADA, DATABASE, SERVICE, SETTINGS, Machine
from locations import BINARY, ROOT
from terminal import Terminal

BOTFATHER = """Done! Congratulations on your new bot. You will find it at t.me/chatmate_bot.

Use this token to access the HTTP API:
{}
Keep your token secure and store it safely, it can be used by anyone to control your bot.

For a description of the Bot API, see this page: https://core.telegram.org/bots/api"""


@pytest.fixture
def start():
    with ExitStack() as terminals:
        def run(*command, **settings):
            return terminals.enter_context(closing(Terminal(command, **settings)))
        yield run


@pytest.fixture
def file(tg, tmp_path):
    path = tmp_path / "chatmate.conf"
    path.write_text(f"CHATMATE_TELEGRAM_API={tg.url}\n")
    return path


@pytest.fixture
def setup(start, file):
    return lambda **settings: start(BINARY, "setup", "--config", file, **settings)


def skip_the_rest(terminal):
    return terminal.answers("type skip", "skip").answers("type skip", "s").answers("Matrix too?")


def test_a_first_run_walks_through_everything_and_a_second_changes_nothing(tg, setup, file, ada):
    example = (ROOT / "deploy/chatmate.conf").read_text()
    mine = f'export CHATMATE_TELEGRAM_API = "{tg.url}" # ours\nchatmate_telegram_token=x # старый\n'
    file.write_text("\ufeff" + (example + mine).replace("\n", "\r\n"))
    file.chmod(0o644)
    good, barred = tg.channel("Good", ada), tg.channel("Barred", ada)
    barred.posts_allowed = False
    terminal = setup().answers("Token", BOTFATHER.format(tg.token))
    terminal.shows("/setprivacy").answers("type skip").shows("Nothing has changed yet")
    tg.privacy_mode = False
    terminal.answers("type skip").shows("/setinline")
    tg.inline_mode = True
    terminal.answers("type skip").answers("link, or", "https://t.me/+abc").shows("An invitation")
    terminal.answers("link, or", str(barred.id)).shows("may not post")
    terminal.answers("link, or", f" https://t.me/c/{-good.id - 10 ** 12}/2 ")
    terminal.answers("Matrix too?", "what").shows("yes or no").answers("Matrix too?", "No")
    assert terminal.shows("CHATMATE_OPERATORS").ends() == 0
    assert terminal.text.endswith("https://t.me/chatmate_bot\n")
    assert tg.token[-20:] not in terminal.text and "Keep your token" not in terminal.text
    written = file.read_text()
    assert written == example.replace(
        "-1001234567891\n", f"-1001234567891\nCHATMATE_TELEGRAM_UPLOAD_CHAT={good.id}\n"
    ) + mine.replace("chatmate_telegram_token=x", f"CHATMATE_TELEGRAM_TOKEN={tg.token}")
    assert file.stat().st_mode & 0o777 == 0o600 and list(file.parent.iterdir()) == [file]

    assert setup().answers("Keep @chatmate_bot?").answers("Matrix too?").ends() == 0
    assert file.read_text() == written


def test_a_paste_works_or_has_its_fault_named(tg, setup, file):
    terminal = setup()
    for paste, cause in [
            ("@chatmate_bot", "has no colon"), (tg.token[:15], "no whole token"),
            (tg.token * 2, "pasted twice"), (f"{tg.token} 1:{'a' * 35}", "several tokens"),
            (tg.token[:-1], "Telegram refuses that token"), ("x" * 4001, "over 4,000 bytes")]:
        terminal.answers("Token", paste).shows(cause)
    assert tg.token not in file.read_text()
    assert skip_the_rest(terminal.answers("Token", f'\u200e "bot{tg.token}" ')).ends() == 0
    assert f"TOKEN={tg.token}\n" in file.read_text() and tg.token[:15] not in terminal.text


@pytest.mark.parametrize("key, status", [("half a tok\3", -signal.SIGINT), ("\4", 1)])
def test_stopping_restores_the_echo_and_changes_nothing(setup, file, key, status):
    before = file.read_text()
    terminal = setup().shows("will not show")
    assert not terminal.echoes
    terminal.types(key)
    assert terminal.ends() == status and terminal.echoes and file.read_text() == before


def test_a_proxy_is_offered_when_telegram_is_out_of_reach(tg, setup, file, gateway):
    file.write_text(f"CHATMATE_TELEGRAM_API={gateway.hide('telegram', tg.url)}")
    terminal = setup().answers("Token", tg.token).shows("Cannot reach Telegram")
    terminal.answers("Proxy,", "localhost:1080").shows("must start with http://")
    terminal.answers("Proxy,", gateway.url(password="wr0ng")).shows("rejected")
    assert skip_the_rest(terminal.answers("Proxy,", f"'{gateway.url()}'")).ends() == 0
    assert f"\nCHATMATE_PROXY={gateway.url()}\n" in file.read_text()
    assert "wr0ng" not in terminal.text and ENCODED not in terminal.text


def test_a_matrix_login_is_tried_and_leaves_no_device(matrix, setup, file, gateway):
    file.write_text(f"CHATMATE_PROXY={gateway.url()}\n")  # so discovery fails, and goes nowhere
    devices = matrix.bot.call("GET", "/_matrix/client/v3/devices")["devices"]
    terminal = setup().answers("Token").answers("account, like", "chess").shows("whole Matrix id")
    terminal.answers("account, like", f"https://matrix.to/#/{matrix.bot.id}")
    terminal.answers("homeserver's URL", gateway.hide("matrix", matrix.proxy.url))
    terminal.answers("Password", "wr0ng").shows("That password does not work")
    assert terminal.answers("Password", f'"{matrix.bot.password}" ').ends() == 0
    assert terminal.text.endswith(f"https://matrix.to/#/{matrix.bot.id}\n")
    assert matrix.bot.password not in terminal.text
    assert f"PASSWORD={matrix.bot.password}\n" in file.read_text()
    assert len(matrix.bot.call("GET", "/_matrix/client/v3/devices")["devices"]) == len(devices)

    token = matrix.bot.log_in_again()["access_token"]
    terminal = setup().answers("Token").answers("Keep @", "n")
    terminal.answers("account, like", matrix.bot.id[1:]).answers("Password")
    assert terminal.answers("Access token", token).ends() == 0 and token not in terminal.text
    assert f"TOKEN={token}\n" in file.read_text() and "PASSWORD" not in file.read_text()


def test_what_cannot_be_set_up_is_refused_at_once(start, setup, tmp_path):
    assert "needs a terminal" in chatmate("setup", "--config", tmp_path / "new").stderr
    for path, cause in (tmp_path, "not a plain file"), (tmp_path / "a/b", "No such file"):
        assert start(BINARY, "setup", "--config", path).shows(cause).ends() == 1
    assert setup().answers("Token").answers("account, like").shows("nothing was").ends() == 1


@pytest.fixture
def machine(tg, tmp_path):
    """Its systemctl only keeps a log."""
    machine = Machine(tmp_path, CHATMATE_TELEGRAM_API=tg.url)
    machine.make_folder("/run/systemd/system")
    machine.write("/srv/systemctl", '#!/bin/sh\necho "$1" >>/srv/systemctl.log\n', 0o755)
    return machine


def with_sudo(start, machine):
    return start(*machine.command("setup"), SUDO_USER="ada", PATH=f"/srv:{os.environ['PATH']}")


def test_without_sudo_the_settings_are_the_users_own(tg, start, machine):
    def setup():
        terminal = start(*machine.command("setup", user=ADA), CHATMATE_TELEGRAM_API=tg.url)
        return terminal.shows("sudo chatmate setup")
    assert setup().answers("of your own").ends() == 1
    assert list(machine.path("/home/ada").iterdir()) == []
    terminal = setup().answers("of your own", "y").answers("Token", tg.token)
    assert skip_the_rest(terminal).shows("make run").ends() == 0
    assert tg.url in machine.path("/home/ada/.config/chatmate/chatmate.conf").read_text()
    assert "it is that of @chatmate_bot" in machine.run("doctor", user=ADA)[1]


def test_sudo_without_a_service_is_refused(start, machine):
    machine.write("/etc/passwd", "root:x:0:0::/root:/bin/sh\n")
    machine.path(SETTINGS).unlink()
    assert with_sudo(start, machine).shows("No service is installed").ends() == 1


def test_the_service_gets_the_games_of_make_run_once_and_is_started(tg, start, machine, ada):
    os.chown(machine.path(SETTINGS), ADA, ADA)
    (folder := machine.path("/home/ada/.local/share/chatmate")).mkdir(parents=True)
    own = Bot(folder, CHATMATE_TELEGRAM_TOKEN=tg.token, CHATMATE_TELEGRAM_API=tg.url).start()
    try:
        ada.says(ada.private, "/play 1 white")
        ada.private.hears()
        (folder / "chatmate.db.key").write_bytes(key := os.urandom(128))
        terminal = skip_the_rest(with_sudo(start, machine).answers("Token", tg.token))
        terminal.answers("Copy them").shows("a chatmate is running on it")
    finally:
        own.finish()
    terminal.answers("Try again?", "y").shows("and the Matrix key").answers("Start the service")
    assert terminal.ends() == 0 and terminal.text.endswith("https://t.me/chatmate_bot\n")
    assert machine.path("/srv/systemctl.log").read_text().endswith("stop\nenable\nrestart\n")
    assert "access token" not in terminal.text
    assert machine.path(DATABASE + ".key").read_bytes() == key
    assert machine.owners("/var/lib/chatmate") == {SERVICE}
    status = machine.path(SETTINGS).stat()
    assert (status.st_uid, status.st_mode & 0o777) == (0, 0o600)
    assert 'chatmate_games{state="live"} 1' in machine.run("stats")[1]

    copied = machine.path(DATABASE).stat().st_ino
    terminal = skip_the_rest(with_sudo(start, machine).answers("Keep @"))
    terminal.shows("has players already").answers("Start the service", "n")
    assert terminal.shows("systemctl restart").ends() == 0
    assert machine.path(DATABASE).stat().st_ino == copied
    assert machine.owners("/var/lib/chatmate") == {SERVICE}


def test_games_that_are_brought_along_need_a_new_matrix_token(matrix, start, machine):
    own = machine.path("/home/ada/.local/share/chatmate/chatmate.db")
    assert chatmate("export", "puzzles", CHATMATE_DB=own).returncode == 0
    machine.configure(CHATMATE_MATRIX_USER=matrix.bot.id,
                      CHATMATE_MATRIX_HOMESERVER=matrix.proxy.url,
                      CHATMATE_MATRIX_TOKEN=matrix.bot.log_in_again()["access_token"])
    terminal = with_sudo(start, machine).answers("Token").answers("Keep @").answers("Copy them")
    terminal.shows("has them now").shows("needs a new access token").shows(matrix.bot.id)
    assert terminal.answers("Start the service", "n").ends() == 0
