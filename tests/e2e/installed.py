"""A machine with the package's user, unit and settings, which only our commands see: each runs in
a mount namespace with folders of the test's in place of /etc, /home, /srv and /var/lib,
and of /run if the test makes one."""

import os
import shutil
import subprocess

import pytest

from harness import clean_environment
from locations import BINARY, ROOT

SERVICE, ADA = 61001, 61002
SETTINGS = "/etc/chatmate/chatmate.conf"
DATABASE = "/var/lib/chatmate/chatmate.db"
ENTER = """set -e; cd "$1"; mount --bind "$2" srv/chatmate; shift 2
for place in etc home srv var/lib; do mount --no-canonicalize --rbind $place /$place; done
[ ! -d run ] || mount --no-canonicalize --bind run /run
cd /; exec "$@" """


class Machine:
    def __init__(self, folder, **settings):
        if os.geteuid() != 0 or subprocess.run(["unshare", "--mount", "true"]).returncode != 0:
            pytest.skip("acting as other users takes root and a mount namespace")
        self.folder, self.settings = folder, settings
        self.write("/etc/passwd", "root:x:0:0::/root:/bin/sh\n"
                   f"chatmate:x:{SERVICE}:{SERVICE}::/var/lib/chatmate:/bin/false\n"
                   f"ada:x:{ADA}:{ADA}::/home/ada:/bin/sh\n")
        self.write("/etc/systemd/system/chatmate.service",
                   (ROOT / "deploy/chatmate.service.in").read_text())
        self.write("/srv/chatmate", "")
        shutil.copy("/etc/ld.so.cache", self.path("/etc"))
        self.make_folder("/var/lib/chatmate", SERVICE)
        self.make_folder("/home/ada", ADA)
        self.configure()

    def path(self, inside):
        return self.folder / inside.lstrip("/")

    def make_folder(self, inside, owner=0):
        path = self.path(inside)
        if not path.exists():
            self.make_folder(os.path.dirname(inside))
            path.mkdir()
            path.chmod(0o700 if owner else 0o755)
            os.chown(path, owner, owner)

    def write(self, inside, text, mode=0o644):
        self.make_folder(os.path.dirname(inside))
        self.path(inside).write_text(text)
        self.path(inside).chmod(mode)

    def configure(self, **settings):
        self.write(SETTINGS, "".join(
            f"{key}={value}\n" for key, value in {**self.settings, **settings}.items()), 0o600)

    def drop_in(self, lines, name="override"):
        self.write(f"/etc/systemd/system/chatmate.service.d/{name}.conf", f"[Service]\n{lines}\n")

    def owners(self, inside):
        """Of that folder and all in it."""
        return {path.stat().st_uid for path in [self.path(inside), *self.path(inside).rglob("*")]}

    def command(self, *arguments, user=0):
        home = "/home/ada" if user == ADA else "/home/root"
        # LeakSanitizer may not trace a process that has changed its user.
        return ["env", f"HOME={home}", "XDG_DATA_HOME=", "XDG_CONFIG_HOME=",
                "ASAN_OPTIONS=detect_leaks=0",
                "unshare", "--mount", "sh", "-c", ENTER, "sh", self.folder, BINARY, "setpriv",
                f"--reuid={user}", f"--regid={user}", "--clear-groups", "/srv/chatmate", *arguments]

    def start(self, *arguments, user=0, **settings):
        return subprocess.Popen(
            self.command(*arguments, user=user), env=clean_environment(**settings),
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, text=True)

    def run(self, *arguments, stdin="", **options):
        """The exit status, and all that was printed."""
        process = self.start(*arguments, **options)
        said, _ = process.communicate(stdin, timeout=120)
        return process.returncode, said
