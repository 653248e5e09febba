"""Runs a command on a pseudo-terminal of its own, and answers its questions."""

import fcntl
import os
import pty
import select
import subprocess
import termios

from harness import clean_environment


class Terminal:
    def __init__(self, command, **settings):
        self.keyboard, self.device = pty.openpty()
        self.screen, self.seen = b"", 0
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *map(str, command)], env=clean_environment(**settings),
            stdin=self.device, stdout=self.device, stderr=self.device)
        fcntl.fcntl(self.keyboard, fcntl.F_SETFL, os.O_NONBLOCK)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)
        os.close(self.device)
        print(self.text)

    @property
    def text(self):
        return self.screen.decode(errors="replace").replace("\r", "")

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.device)[3] & termios.ECHO)

    def shows(self, words):
        """Waits for the words, after those that were last waited for."""
        while (place := self.screen.find(words.encode(), self.seen)) < 0:
            assert select.select([self.keyboard], [], [], 60)[0], f"{words!r} never showed"
            self.screen += os.read(self.keyboard, 65536)
        self.seen = place + len(words.encode())
        return self

    def types(self, keys):
        keys = keys.encode()
        while keys:
            assert select.select([], [self.keyboard], [], 60)[1]
            keys = keys[os.write(self.keyboard, keys):]

    def answers(self, question, answer=""):
        self.shows(question).types(answer + "\n")
        return self

    def ends(self):
        """Returns the exit status."""
        status = self.process.wait(timeout=60)
        os.write(self.device, b"\a")  # comes through after all that the command wrote
        self.shows("\a")
        self.screen = self.screen[:-1]
        assert self.echoes
        return status
