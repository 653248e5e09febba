"""The state that the test's thread and the server's threads share, under one lock."""

import contextlib
import functools
import threading
import time

from .files import Files
from .updates import Updates


class World:
    def __init__(self, privacy_mode):
        self.changed = threading.Condition(threading.RLock())
        self.closed = False
        self.privacy_mode = privacy_mode
        self.bot = None
        self.users = {}
        self.usernames = {}
        self.chats = {}
        self.presses = {}
        self.queries = {}
        self.inline_messages = {}
        self.inline_mode = self.inline_feedback = False
        self.inline_text_to_photo = True
        self.commands = {}
        self.commands_in = {}
        self.descriptions = {}
        self.avatars = []
        self.short_descriptions = {}
        self.pushed = []  # raw updates, which may name chats and presses that do not exist
        self.calls = []
        self.violations = []
        self.files = Files()
        self.updates = Updates(self)
        self.skew = 0

    def now(self):
        return time.monotonic() + self.skew

    def date(self):
        return int(time.time() + self.skew)

    def was_pushed(self, some_id):
        return any(str(some_id).encode() in body for body in self.pushed)

    @contextlib.contextmanager
    def changing(self):
        with self.changed:
            try:
                yield
            finally:
                self.changed.notify_all()

    def wait(self, predicate, timeout, describe):
        __tracebackhide__ = True
        deadline = time.monotonic() + timeout
        with self.changed:
            while not (result := predicate()):
                left = deadline - time.monotonic()
                if left <= 0:
                    raise AssertionError(f"after {timeout} s: {describe()}\n{self.summary()}")
                # The cap serves predicates on things that cannot wake us, such as a process.
                self.changed.wait(min(left, 0.05))
            return result

    def summary(self):
        lines = [f"violation: {violation}" for violation in self.violations[-5:]]
        lines += [
            f"unread in {place}: {message}"
            for chat in dict.fromkeys(self.chats.values())
            for place in (chat, *chat.topics.values())
            for message in place.unread()[:3]
        ][:10]
        lines += [f"recent call: {call}" for call in self.calls[-6:]]
        lines.append(f"unconfirmed updates: {len(self.updates.pending())}")
        return "\n".join(lines)


def action(method):
    """Runs a method of anything with a .world under the lock, then wakes whoever waits."""

    @functools.wraps(method)
    def locked(self, *args, **kwargs):
        with self.world.changing():
            return method(self, *args, **kwargs)

    return locked
