"""`backup`, `restore`, the daily backups, and the copy that a migration keeps."""

import itertools
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from harness import chatmate, clean_environment, eventually
from locations import BINARY, ROOT

KEY, OTHER_KEY = b"k" * 128, b"o" * 128
DAY = 24 * 3600


def beside(path, ending):
    return path.with_name(path.name + ending)


def query(path, sql):
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as db:
        return db.execute(sql).fetchall()


def mark_of(path):
    return query(path, "SELECT name FROM opening WHERE eco = 'mark'")[0][0]


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """The last release's database."""
    path = tmp_path_factory.mktemp("released") / "chatmate.db"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA synchronous = OFF")
        db.executescript((ROOT / "tests/fixtures/schema-5.sql").read_text())
    return path


@pytest.fixture
def make(released, tmp_path):
    """Makes a database in a folder of its own. With `log`, its mark is only in the -wal that a
    killed bot would leave."""
    def make(name, key=None, log=False, mode="wal"):
        path, live = tmp_path / name / "c.db", tmp_path / f"{name}.live"
        path.parent.mkdir()
        shutil.copy(released, live)
        with closing(sqlite3.connect(live, isolation_level=None)) as db:
            db.executescript(f"PRAGMA synchronous = OFF; PRAGMA journal_mode = {mode}")
            db.execute("INSERT INTO opening VALUES ('mark', 'mark', ?)", [name])
            if log:
                shutil.copy(live, path)
                shutil.copy(beside(live, "-wal"), beside(path, "-wal"))
        if not log:
            shutil.copy(live, path)
        if key:
            beside(path, ".key").write_bytes(key)
        return path
    return make


@pytest.fixture(scope="module")
def interrupted(tmp_path_factory):
    """Runs a subcommand that gets a signal at one of its steps."""
    library = tmp_path_factory.mktemp("interrupt") / "interrupt.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, ROOT / "tests/e2e/interrupt.c"],
                   check=True)
    return lambda step, how, *arguments, **settings: chatmate(
        *arguments, LD_PRELOAD=library, ASAN_OPTIONS="verify_asan_link_order=0",
        INTERRUPT_STEP=step, INTERRUPT_SIGNAL=int(how), **settings)


def with_small_files(database, *arguments):
    return subprocess.run(
        [BINARY, *arguments, "--config", os.devnull], env=clean_environment(CHATMATE_DB=database),
        stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120,
        restore_signals=False,  # Python ignores SIGXFSZ, so the limit acts as a full disk does
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40000, 40000)))


def on_small_disk(folder, script, database):
    """Runs a script in which "$1" is a disk of 2 MB, and "$0" is chatmate."""
    disk = folder / "disk"
    disk.mkdir()
    private, mount = ["unshare", "-rm", "sh", "-ec"], 'mount -t tmpfs -o size=2m none "$1"\n'
    if subprocess.run([*private, mount, BINARY, disk], capture_output=True).returncode:
        pytest.skip("this machine allows no private mounts")
    return subprocess.run([*private, mount + script, BINARY, disk], cwd=folder, timeout=120,
                          env=clean_environment(CHATMATE_DB=database), capture_output=True,
                          text=True)


FILL = 'cat /dev/zero >"$1/filler" 2>/dev/null || true'


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize("harm", [FILL, 'mount -o remount,ro,bind "$1"'], ids=["full", "read-only"])
def test_a_backup_is_made_from_a_disk_that_cannot_be_written(make, tmp_path, harm, log):
    make("ours", KEY, log)
    run = on_small_disk(tmp_path, f'cp ours/* "$1"; {harm}; "$0" backup copy.db --config /dev/null',
                        tmp_path / "disk/c.db")
    assert run.returncode == 0, run.stderr
    assert mark_of(tmp_path / "copy.db") == "ours"
    assert (tmp_path / "copy.db.key").read_bytes() == KEY


def test_a_backup_reads_the_log_where_no_index_can_be_made(make, tmp_path):
    database = make("ours", log=True)
    beside(database, "-shm").symlink_to("nowhere/at/all")
    before = database.read_bytes(), beside(database, "-wal").read_bytes()
    assert chatmate("backup", tmp_path / "copy.db", CHATMATE_DB=database).returncode == 0
    assert mark_of(tmp_path / "copy.db") == "ours"
    assert (database.read_bytes(), beside(database, "-wal").read_bytes()) == before


@pytest.mark.parametrize("harm, cause", [
    (FILL, "No space left"), ('mount -o remount,ro,bind "$1"', "Read-only file system")])
def test_a_target_that_cannot_be_written_is_named_with_the_cause(make, tmp_path, harm, cause):
    run = on_small_disk(
        tmp_path, f'{harm}; "$0" backup "$1/copy.db" --config /dev/null || ls -A "$1"', make("a"))
    assert f"disk/copy.db: {cause}" in run.stderr and set(run.stdout.split()) <= {"filler"}


def test_what_is_no_place_for_a_backup_is_named(make, tmp_path):
    database = make("just restored", mode="delete")
    for subcommand, place, cause in [
            ("backup", tmp_path, "is a folder"), ("restore", tmp_path, "is a folder"),
            ("backup", database, "the database itself"), ("backup", "-", "standard output")]:
        run = chatmate(subcommand, place, CHATMATE_DB=database)
        assert run.returncode != 0 and cause in run.stderr


def test_a_limit_on_files_is_named_and_spares_the_earlier_backup(make):
    database, copy = make("ours"), make("earlier", mode="delete")
    run = with_small_files(database, "backup", copy)
    assert run.returncode == 1 and "File too large" in run.stderr
    assert names_in(copy.parent) == ["c.db"] and mark_of(copy) == "earlier"


def test_an_interrupted_backup_leaves_nothing_for_good(make, tmp_path, interrupted):
    database, folder = make("ours", KEY), tmp_path / "copies"
    folder.mkdir()
    for how in signal.SIGTERM, signal.SIGKILL:
        run = interrupted(1, how, "backup", folder / "monday.db", CHATMATE_DB=database)
        assert run.returncode == -how and bool(names_in(folder)) == (how == signal.SIGKILL)
    assert chatmate("backup", folder / "tuesday.db", CHATMATE_DB=database).returncode == 0
    assert names_in(folder) == ["tuesday.db", "tuesday.db.key"]


def test_a_restore_keeps_what_it_replaces_with_its_log_and_key(make):
    database, copy = make("old", OTHER_KEY, log=True), make("new", KEY, mode="delete")
    run = chatmate("restore", copy, CHATMATE_DB=database)
    [kept] = database.parent.glob("c.db.replaced-*[0-9]")
    assert run.returncode == 0 and f"kept as {kept}" in run.stdout
    assert (mark_of(database), beside(database, ".key").read_bytes()) == ("new", KEY)
    assert f"a restore kept {kept}" in chatmate("doctor", CHATMATE_DB=database).stdout
    assert chatmate("restore", kept, CHATMATE_DB=database).returncode == 0
    assert (mark_of(database), beside(database, ".key").read_bytes()) == ("old", OTHER_KEY)


def test_a_restore_replaces_a_ruin_and_leaves_its_key_if_none_comes(make):
    database = make("old", KEY)
    database.write_text("ruined")
    assert chatmate("restore", make("new"), CHATMATE_DB=database).returncode == 0
    assert (mark_of(database), beside(database, ".key").read_bytes()) == ("new", KEY)
    assert [kept.read_text() for kept in database.parent.glob("*replaced*[0-9]")] == ["ruined"]


def test_the_last_releases_backup_is_restored_on_a_new_machine(make, tmp_path):
    copy, database = make("ours", mode="delete"), tmp_path / "new/machine/c.db"
    with closing(sqlite3.connect(copy)) as db, db:
        db.execute("INSERT INTO account (name) VALUES ('matrix:@chess:example.org')")
    run = chatmate("restore", copy, CHATMATE_DB=database)
    assert run.returncode == 0 and f"no Matrix key at {copy}.key" in run.stderr
    assert names_in(database.parent) == ["c.db"] and database.stat().st_mode & 0o777 == 0o600
    assert chatmate("export", "puzzles", CHATMATE_DB=database).returncode == 0
    assert query(database, "SELECT uci FROM move") == query(copy, "SELECT uci FROM move") != []


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_roots_files_go_to_the_owner_of_the_folder(make, tmp_path):
    folder = tmp_path / "theirs"
    folder.mkdir()
    os.chown(folder, 4321, 4321)
    for arguments in ["restore", make("ours", KEY)], ["backup", "--daily"], ["export", "puzzles"]:
        assert chatmate(*arguments, CHATMATE_DB=folder / "c.db").returncode == 0
    assert {path.stat().st_uid for path in folder.rglob("*")} == {4321}


def run_sql(sql):
    def harm(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(sql)
    return harm


@pytest.mark.parametrize("harm, reason", [
    (lambda path: os.truncate(path, 20000), "corrupt"),
    (lambda path: os.truncate(path, 0), "it is empty"),
    (lambda path: path.write_text("a shopping list\n" * 99), "not a database"),
    (run_sql("PRAGMA application_id = 7"), "not a chatmate database"),
    (run_sql("PRAGMA user_version = 999"), "newer chatmate"),
    (lambda path: beside(path, ".key").write_text("short"), "wrong size"),
    (lambda path: path.unlink(), "No such file")])
def test_a_bad_file_is_not_restored(make, harm, reason):
    database, copy = make("old"), make("new", mode="delete")
    harm(copy)
    run = chatmate("restore", copy, CHATMATE_DB=database)
    assert run.returncode == 1 and reason in run.stderr
    assert names_in(database.parent) == ["c.db"] and mark_of(database) == "old"


def test_nothing_in_use_is_restored_or_replaced(make, bot, ada):
    ada.says(ada.private, "/start")
    ada.private.hears("Hello")
    other = make("other")
    for source, database in (other, bot.database), (bot.database, other):
        run = chatmate("restore", source, CHATMATE_DB=database)
        assert run.returncode == 1 and "a chatmate is running on it" in run.stderr
    assert "the database itself" in chatmate("restore", other, CHATMATE_DB=other).stderr
    with closing(sqlite3.connect(other)) as db:
        db.execute("SELECT 1 FROM game").fetchall()
        assert "another program" in chatmate("restore", make("new"), CHATMATE_DB=other).stderr


def test_a_restore_that_is_killed_at_any_step_loses_nothing(make, interrupted):
    copy, outcomes = make("new", KEY, mode="delete"), set()
    for step in itertools.count(1):
        old = f"old{step}"
        database = make(old, OTHER_KEY, log=True)
        run = interrupted(step, signal.SIGKILL, "restore", copy, CHATMATE_DB=database)
        if run.returncode == 0:
            break
        assert run.returncode == -signal.SIGKILL
        if database.read_bytes().startswith(b"SQLite"):
            found = mark_of(database), beside(database, ".key").read_bytes()
            assert found in [(old, OTHER_KEY), ("new", KEY)]
            outcomes.add(found[1])
        else:
            assert "Run chatmate restore again" in chatmate("stats", CHATMATE_DB=database).stderr
            outcomes.add("marker")
        assert chatmate("restore", copy, CHATMATE_DB=database).returncode == 0
        assert mark_of(database) == "new" and not list(database.parent.glob(".*"))
        assert old in map(mark_of, database.parent.glob("*replaced*[0-9]"))
    assert outcomes == {OTHER_KEY, "marker", KEY}


def backups_line(database):
    said = chatmate("doctor", CHATMATE_DB=database).stdout
    [line] = [line for line in said.splitlines() if "backups" in line.split(":")[0]]
    return line


def test_daily_backups_are_rotated_only_after_a_good_one(make):
    database = make("ours", KEY)
    assert "no daily one has been made" in backups_line(database)
    folder = beside(database, ".backups")
    folder.mkdir()
    earlier = [f"2001-01-0{day}.db{ending}" for day in range(1, 9) for ending in ["", ".key"]]
    for name in [*earlier, "mine.db"]:
        (folder / name).touch()
        os.utime(folder / name, (DAY, DAY))
    assert "PROBLEM" in (line := backups_line(database)) and "over 36 hours" in line

    assert with_small_files(database, "backup", "--daily").returncode == 1
    assert "PROBLEM" in (line := backups_line(database)) and "File too large" in line
    assert names_in(folder) == [*earlier, "last-failure", "mine.db"]

    assert chatmate("backup", "--daily", CHATMATE_DB=database).returncode == 0
    *rest, today, key, mine = names_in(folder)
    assert rest == earlier[4:] and mine == "mine.db"
    assert mark_of(folder / today) == "ours" and (folder / key).read_bytes() == KEY
    assert "PROBLEM" not in (line := backups_line(database)) and f"7 in {folder}" in line


def test_a_damaged_index_fails_the_daily_backup(make):
    database = make("ours")
    run_sql("CREATE TABLE t (a, b); CREATE INDEX i ON t (a); INSERT INTO t VALUES (1, 2);"
            "PRAGMA writable_schema = ON;"
            "UPDATE sqlite_schema SET sql = 'CREATE INDEX i ON t (b)' WHERE name = 'i'")(database)
    assert chatmate("backup", "--daily", CHATMATE_DB=database).returncode == 1
    assert "corrupt" in backups_line(database)
    assert names_in(beside(database, ".backups")) == ["last-failure"]


@pytest.mark.parametrize(
    "arguments", [["backup"], ["backup", "x", "--daily"], ["stats", "--daily"]])
def test_daily_goes_with_nothing_else(arguments):
    assert chatmate(*arguments).returncode == 2


def test_a_migration_waits_for_room_for_its_copy(make):
    database = make("ours", log=True)
    run = with_small_files(database, "export", "puzzles")
    assert run.returncode == 1 and "until a copy is kept" in run.stderr
    assert "File too large" in run.stderr and query(database, "PRAGMA user_version") == [(5,)]
    assert chatmate("export", "puzzles", CHATMATE_DB=database).returncode == 0
    copy = beside(database, ".schema-5")
    assert mark_of(copy) == "ours" and query(copy, "PRAGMA user_version") == [(5,)]


@pytest.mark.parametrize("room, cause", [("100000", "until a copy is kept"),
                                         ("$(($(stat -c %s ours/c.db) + 80000))", "updated: ")],
                         ids=["for the copy", "for the log"])
def test_a_migration_without_room_fails_the_unit_and_the_doctor_says_why(
        tg, make, tmp_path, room, cause):
    make("ours")
    run = on_small_disk(tmp_path, f"""cp ours/* "$1"; {FILL}; truncate -s -{room} "$1/filler"
        NOTIFY_SOCKET= CHATMATE_TELEGRAM_TOKEN={tg.token} CHATMATE_TELEGRAM_API={tg.url} \\
            "$0" serve --config /dev/null || echo "status $?"
        "$0" doctor --config /dev/null || cp "$1/c.db" after.db""", tmp_path / "disk/c.db")
    assert cause in run.stderr and f"status {os.EX_CONFIG}" in run.stdout
    assert "must be copied and migrated" in run.stdout
    assert query(tmp_path / "after.db", "PRAGMA user_version") == [(5,)]


def test_the_bot_removes_a_migrations_copy_after_a_week(idle_bot):
    copies = {days: beside(idle_bot.database, f".schema-{version}")
              for version, days in [(5, 6), (4, 8)]}
    for days, copy in copies.items():
        copy.touch()
        os.utime(copy, (time.time() - days * DAY,) * 2)
    idle_bot.start()
    eventually(lambda: not copies[8].exists())
    assert copies[6].exists()
