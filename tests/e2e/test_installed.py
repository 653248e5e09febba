"""Root and other users on a machine that has the service; what systemd sees; package versions."""

import os
import re
import shutil
import socket
import subprocess

import pytest

from harness import chatmate, clean_environment
from installed import ADA, DATABASE, SERVICE, SETTINGS, Machine
from locations import BINARY, ROOT

OPENINGS = "eco\tname\tpgn\nC20\tKing's Pawn Game\t1. e4 e5\n"


@pytest.fixture
def machine(tg, tmp_path):
    return Machine(tmp_path, CHATMATE_TELEGRAM_TOKEN=tg.token, CHATMATE_TELEGRAM_API=tg.url)


def import_openings(machine, *arguments, **options):
    return machine.run("import", "openings", "-", *arguments, stdin=OPENINGS, **options)


def problems(machine):
    """Without the built-in engine's, which a busy machine may keep from answering in time."""
    status, said = machine.run("doctor")
    assert status == ("PROBLEM" in said) and "ok      settings" in said, said
    return "\n".join(re.findall(r"^PROBLEM (?!engine: the built-in).*", said, re.M))


def test_serving_as_root_mends_and_makes_files_for_the_service(tg, machine):
    import_openings(machine)
    os.chown(machine.path(DATABASE), 0, 0)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        machine.configure(CHATMATE_MATRIX_USER="@chess:localhost", CHATMATE_MATRIX_PASSWORD="x-y-z",
                          CHATMATE_MATRIX_HOMESERVER=f"http://127.0.0.1:{silent.getsockname()[1]}")
        bot = machine.start("serve")
        try:
            tg.wait_until(lambda: tg.calls_to("getUpdates"))
        finally:
            bot.kill()
            print(bot.communicate()[0])
    assert machine.path(DATABASE + ".key").exists() and machine.path(DATABASE + "-wal").exists()
    assert machine.owners("/var/lib/chatmate") == {SERVICE}


@pytest.mark.parametrize("setting, folder", [
    ("", "/var/lib/chatmate"), ("~/c.db", "/var/lib/chatmate"), ("srv/chess/c.db", "/srv/chess")])
def test_root_finds_the_services_database_and_leaves_it_the_services(machine, setting, folder):
    shutil.rmtree(machine.path("/var/lib/chatmate"))
    machine.configure(CHATMATE_DB=setting)
    machine.write("/srv/private.tsv", OPENINGS, 0o600)
    for call in ["import openings /srv/private.tsv", "stats", "export puzzles", "backup /srv/b.db"]:
        assert machine.run(*call.split())[0] == 0
        assert machine.owners(folder) == {SERVICE}
    assert list(machine.path(folder).glob("*.db")) and not machine.path("/home/root").exists()


def test_a_link_in_the_services_folder_gives_nothing_away(machine):
    machine.write("/srv/roots", "")
    os.symlink("/srv/roots", machine.path(DATABASE + ".key"))
    os.link(machine.path("/srv/roots"), machine.path(DATABASE + ".crashes"))
    assert "cannot give " + DATABASE + ".crashes" in import_openings(machine)[1]
    assert machine.owners("/srv/roots") == {0}


def test_a_drop_in_may_name_another_user(machine):
    machine.drop_in("User=ada")
    assert import_openings(machine)[0] == 0
    assert machine.owners("/var/lib/chatmate") == {ADA}


@pytest.mark.parametrize("ending", ["", "-wal", "-shm", ".key"])
def test_the_doctor_finds_a_file_of_roots(machine, ending):
    import_openings(machine)
    path = machine.path(DATABASE + ending)
    path.touch(0o600)
    os.chown(path, 0, 0)
    assert problems(machine).endswith(f"Run: sudo chown chatmate: {DATABASE}{ending}")
    os.chown(path, SERVICE, SERVICE)
    assert problems(machine) == ""


def test_the_doctor_knows_where_the_unit_may_write(machine):
    machine.make_folder("/srv/chess")
    machine.configure(CHATMATE_DB="/srv/chess/c.db")
    assert "ReadWritePaths=/srv/chess," in problems(machine)
    machine.drop_in("ReadWritePaths=/srv/che")
    assert "read-only" in problems(machine)
    machine.drop_in('ReadWritePaths = /opt \\\n  "-/srv/chess/"')
    assert "read-only" not in problems(machine) and "sudo chown -R chatmate:" in problems(machine)
    os.chown(machine.path("/srv/chess"), SERVICE, SERVICE)
    assert problems(machine) == ""
    machine.drop_in("ReadWritePaths=", name="z-later")
    assert "read-only" in problems(machine)


def test_the_doctor_knows_what_the_unit_hides(machine):
    machine.configure(CHATMATE_DB="/tmp/chatmate-never-made.db")
    assert "the unit hides /tmp/" in problems(machine)
    machine.configure(CHATMATE_DB="/home/chess/c.db")
    machine.drop_in("ReadWritePaths=/home/chess")
    assert "the unit hides /home/chess/c.db" in problems(machine)
    machine.drop_in("ProtectHome=tmpfs\nBindPaths=/home/chess")
    assert problems(machine) == ""
    os.symlink("/home/ada", machine.path("/srv/games"))
    machine.configure(CHATMATE_DB="/srv/games/c.db")
    assert "/srv/games" in problems(machine)


def test_the_doctor_tries_the_engine_as_the_service_would(machine):
    for place, mode in [("/home/engine", 0o755), ("/srv/engine", 0o755), ("/srv/roots", 0o700)]:
        machine.write(place, "#!/bin/sh\necho info score cp 9; echo bestmove e2e4; cat\n", mode)
    os.symlink("/home/engine", machine.path("/srv/link"))
    for engine, problem in [("nice /home/engine", "the unit hides /home/engine"),
                            ("/srv/link", "the unit hides /srv/link"),
                            ("/srv/roots", "Permission denied")]:
        machine.configure(CHATMATE_ENGINE=engine)
        assert problem in problems(machine)
    machine.configure(CHATMATE_ENGINE="/srv/engine")
    assert problems(machine) == ""


@pytest.mark.parametrize("call", [
    "import openings -", "stats", "backup /home/ada/b.db", "export puzzles", "doctor", "serve"])
def test_without_sudo_no_other_database_is_used(machine, call):
    status, said = machine.run(*call.split(), stdin=OPENINGS, user=ADA)
    assert status == 1 and SETTINGS in said and "with sudo" in said and "no platform" not in said
    assert list(machine.path("/home/ada").iterdir()) == []


def test_a_user_still_has_a_bot_of_their_own(tg, machine):
    for subcommand in ["run", "console"]:
        status, said = machine.run(subcommand, stdin="/help\n", user=ADA)
        assert status == 0 and "/play" in said
    assert import_openings(machine, user=ADA, CHATMATE_DB="~/mine.db")[0] == 0
    assert import_openings(machine, "--config", "/dev/null", user=ADA)[0] == 0
    assert machine.path("/home/ada/.local/share/chatmate/chatmate.db").exists()
    said = machine.run("doctor", user=ADA, **machine.settings)[1]
    assert "note    settings" in said and "ok      database: /home/ada/" in said
    tg.revoke_token()
    said = machine.run("run", user=ADA, **machine.settings)[1]
    assert "games are kept in /home/ada/" in said and "refused the token" in said


def test_a_database_out_of_reach_fails_the_unit(machine):
    machine.write(DATABASE, "", 0o600)
    status, said = machine.run("serve", user=SERVICE, CHATMATE_DB=DATABASE, NOTIFY_SOCKET="",
                               **machine.settings)
    assert status == os.EX_CONFIG and "sudo chatmate doctor" in said


def test_only_what_no_restart_mends_fails_the_unit(tg, bot, tmp_path):
    def statuses(**settings):
        return [chatmate("serve", NOTIFY_SOCKET=path, **{**bot.settings, **settings}).returncode
                for path in [None, tmp_path / "systemd"]]
    assert statuses() == [1, 1]  # the database is in use
    assert bot.stop() == 0
    assert statuses(CHATMATE_TELEGRAM_TOKEN="oops") == [1, os.EX_CONFIG]
    assert statuses(CHATMATE_TELEGRAM_TOKEN=None) == [1, os.EX_CONFIG]
    tg.revoke_token()
    assert statuses() == [1, os.EX_CONFIG]


@pytest.mark.parametrize("fault", ["newer", "damaged", "not a database"])
def test_an_unfit_database_fails_the_unit(bot, tmp_path, fault):
    assert bot.stop() == 0
    if fault == "newer":
        bot.query("PRAGMA user_version = 999")
    else:
        with bot.database.open("r+b") as file:
            file.seek(4096 if fault == "damaged" else 0)
            file.write(b"x" * 8192)
    run = chatmate("serve", NOTIFY_SOCKET=tmp_path / "systemd", **bot.settings)
    assert run.returncode == os.EX_CONFIG and "cannot use the database" in run.stderr


def test_priorities_go_to_the_journal_alone(tg, idle_bot, tmp_path):
    def marks(is_journal):
        with open(tmp_path / "stream", "w+") as stream:
            named = os.stat(stream.name if is_journal else tmp_path)
            subprocess.run([BINARY, "serve", "--config", os.devnull], stderr=stream, timeout=120,
                           env=clean_environment(JOURNAL_STREAM=f"{named.st_dev}:{named.st_ino}",
                                                 CHATMATE_TYPO="1", **idle_bot.settings))
            stream.seek(0)
            return set(re.findall(r"^(.*?)\d{4}-\S+Z (\w+): ", stream.read(), re.M))
    tg.revoke_token()
    assert marks(True) == {("<6>", "info"), ("<4>", "warning"), ("<3>", "error")}
    assert marks(False) == {("", "info"), ("", "warning"), ("", "error")}


@pytest.mark.skipif(not shutil.which("git"), reason="there is no git")
def test_each_later_commit_makes_a_newer_package(tmp_path):
    def shell(script, second=0):
        date = f"2026-01-01T00:00:{second:02}Z"
        return subprocess.run(
            ["sh", "-ec", script], cwd=tmp_path, check=True, stdout=subprocess.PIPE, text=True,
            env={"PATH": os.environ["PATH"], "GIT_COMMITTER_DATE": date}).stdout.strip()

    def version_in(folder):
        return shell(f"cd {folder}; '{ROOT}/deploy/package-version.sh' 0.2.0")

    def commit(second):
        shell("cd full; echo . >>Makefile; git add .; "
              "git -c user.name=Ada -c user.email=ada@example.org commit -qm Change", second)
        return version_in("full")
    shell("git init -q full; cd full; touch README.md; "
          "for name in bot deploy docs render rules store; do mkdir $name; touch $name/file; done")
    versions = ["0.1.0", commit(10), commit(10), commit(5)]
    commit(20)
    shell('git clone -q --depth 1 "file://$PWD/full" shallow')
    commit(30)
    shell("git -C full archive --prefix=archive/ HEAD | tar x")
    versions += [version_in("shallow"), version_in("archive"), commit(40)]
    shell("echo . >>full/Makefile; touch -d 2026-01-02 full/Makefile")
    versions += [version_in("full"), "0.2.1"]
    for older, newer in zip(versions, versions[1:]):
        shell(f"dpkg --compare-versions {older} lt {newer}")
