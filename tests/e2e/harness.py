"""Runs the built binary, as a command or as a service."""

import os
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

from locations import BINARY

CONFIGURED = [(name,) for name in
              "serve console run import export backup restore doctor stats".split()]


def clean_environment(**settings):
    """Ours without any chatmate setting, so that no test can reach a real server, and without
    the developer's language."""
    kept = {key: value for key, value in os.environ.items()
            if not key.startswith("CHATMATE_") and not key.lower().endswith("_proxy")
            and key not in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")}
    return {**kept, **{key: str(value) for key, value in settings.items() if value is not None}}


def chatmate(*arguments, stdin="", **settings):
    if arguments[:1] in CONFIGURED and "--config" not in arguments:
        arguments += ("--config", os.devnull)
    return subprocess.run(
        [BINARY, *map(str, arguments)], input=stdin, env=clean_environment(**settings),
        capture_output=True, text=True, timeout=120)


def eventually(predicate, timeout=15):
    give_up_at = time.monotonic() + timeout
    while not (result := predicate()):
        assert time.monotonic() < give_up_at, "it never came true"
        time.sleep(0.01)
    return result


class Bot:
    """`chatmate serve` on a database of its own. Its log and database outlive restarts."""

    def __init__(self, folder, **settings):
        self.database = folder / "chatmate.db"
        self.log_path = folder / "chatmate.log"
        self.settings = {"CHATMATE_DB": self.database, "CHATMATE_RATE_LIMITS": "off", **settings}
        self.process = None

    def start(self, **settings):
        self.settings.update(settings)
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                [BINARY, "serve", "--config", os.devnull], env=clean_environment(**self.settings),
                stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        return self

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        process, self.process = self.process, None
        process.send_signal(how)
        return process.wait(timeout=15)

    def kill(self):
        assert self.stop(signal.SIGKILL) == -signal.SIGKILL, self.log

    def restart(self, **settings):
        assert self.stop() == 0, self.log
        self.start(**settings)

    def ends_by_itself(self):
        process, self.process = self.process, None
        return process.wait(timeout=15)

    def finish(self):
        """For a fixture's end: a bot that still runs must stop cleanly."""
        status = self.stop() if self.process else 0
        print(self.log)
        assert status == 0

    @property
    def log(self):
        return self.log_path.read_text() if self.log_path.exists() else ""

    def logs(self, words):
        eventually(lambda: words in self.log)

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.database, timeout=10)) as db, db:
            return db.execute(sql, parameters).fetchall()

    def moves(self, game=1):
        return [uci for uci, in self.query("SELECT uci FROM move WHERE game=? ORDER BY ply", game)]

    def settle(self, jobs=True):
        """Waits until every stored event has been answered. Jobs are niced, so a busy machine can
        keep them waiting for long."""
        waiting = "SELECT 1 FROM inbox UNION SELECT 1 FROM outbox UNION SELECT 1 FROM job WHERE ?"
        eventually(lambda: not self.query(waiting, jobs), timeout=120)

    def engines(self):
        with open(f"/proc/{self.process.pid}/task/{self.process.pid}/children") as children:
            return [int(pid) for pid in children.read().split()]
