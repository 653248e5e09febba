"""The object that a test holds. The package's docstring is its manual."""

import json
import secrets

from . import schema
from .api import METHODS, Api
from .channels import Channel
from .faults import Drop, Failure, Fault
from .groups import Group
from .inline import Conversation
from .users import User
from .wire import Server
from .world import World, action

BOT_ID = 7_123_456_789
FIRST_USER_ID = 5_000_000_000


def _setting(owner, name):
    return property(
        lambda self: getattr(owner(self), name),
        lambda self, value: setattr(owner(self), name, value),
    )


def _new_token():
    return f"{BOT_ID}:AA{secrets.token_urlsafe(25)[:33]}"


class Telegram:
    privacy_mode = _setting(lambda self: self.world, "privacy_mode")
    inline_mode = _setting(lambda self: self.world, "inline_mode")
    inline_feedback = _setting(lambda self: self.world, "inline_feedback")
    inline_text_to_photo = _setting(lambda self: self.world, "inline_text_to_photo")
    throttle_repeats = _setting(lambda self: self.world.updates, "throttle_repeats")
    enforce_rate_limits = _setting(lambda self: self._api.methods, "enforce_rate_limits")

    def __init__(self, spec_path=None, privacy_mode=True, enforce_rate_limits=False):
        self.world = World(privacy_mode)
        self.bot = self.world.bot = self.user("Chatmate", "chatmate_bot", BOT_ID, is_bot=True)
        self.calls = self.world.calls
        self.violations = self.world.violations
        self.commands = self.world.commands
        self.commands_in = self.world.commands_in
        self.descriptions = self.world.descriptions
        self.avatars = self.world.avatars
        self.short_descriptions = self.world.short_descriptions
        self._api = Api(self.world, schema.load(spec_path) if spec_path else None, _new_token())
        self.enforce_rate_limits = enforce_rate_limits
        self._server = Server(self._api.answer, self.violations.append)
        self.url = f"http://127.0.0.1:{self._server.port}"

    def close(self):
        with self.world.changing():
            self.world.closed = True
        self._server.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def token(self):
        return self._api.token

    # The world

    @action
    def user(self, name, username=None, id=None, is_bot=False, **fields):
        id = FIRST_USER_ID + len(self.world.users) if id is None else id
        return User(self.world, id, name, username, is_bot, **fields).register()

    @action
    def group(self, title, *members, supergroup=True, forum=False, bot=True):
        return Group(self.world, title, members, supergroup, forum, bot)

    @action
    def conversation(self, one, other):
        return Conversation(self.world, (one, other))

    @action
    def channel(self, title, owner):
        return Channel(self.world, title, owner)

    @action
    def advance(self, seconds):
        self.world.skew += seconds

    # Watching

    def wait_until(self, predicate, timeout=10):
        __tracebackhide__ = True
        name = getattr(predicate, "__qualname__", predicate)
        return self.world.wait(predicate, timeout, lambda: f"{name} is still false")

    def all_confirmed(self):
        with self.world.changed:
            return not self.world.updates.pending()

    def calls_to(self, method):
        with self.world.changed:
            return [call for call in self.calls if call.method == method]

    # Failures

    def fail(self, method, status=500, description=None, parameters=None, body=None, times=1,
             chat=None):
        failure = Failure(self.world, method, times, chat, status, description, parameters, body)
        return self._order(failure)

    def log_out(self, status=400):
        """Until released, every call gets one of the two answers of a server that logs out."""
        return self.fail("*", status, "Logged out" if status == 400 else "Unauthorized", times=None)

    def drop(self, method, after=False, times=1, chat=None):
        return self._order(Drop(self.world, method, times, chat, after))

    def hold(self, method, after=False, times=1, chat=None):
        return self._order(Fault(self.world, method, times, chat, after))

    @action
    def _order(self, fault):
        assert set(fault.methods) <= {"*", *METHODS.values()}, f"no such method: {fault.methods}"
        self._api.faults.append(fault)
        return fault

    @action
    def redeliver(self, count=1):
        self.world.updates.redeliver(count)

    @action
    def restart_update_ids(self, first=None):
        self.wait_until(self.all_confirmed)
        updates = self.world.updates
        updates.next_id = updates.next_id // 2 if first is None else first

    @action
    def push(self, update):
        body = update if isinstance(update, bytes) else json.dumps(update).encode()
        self.world.pushed.append(body)
        return self.world.updates.add_raw(body)

    @action
    def revoke_token(self):
        self._api.token = _new_token()
        return self.token

    @action
    def set_webhook(self, url="https://example.invalid/hook"):
        """Only makes polls conflict; nothing is ever sent to the URL."""
        self.world.updates.webhook = url

    @action
    def forget_files(self):
        self.world.files.forget()
