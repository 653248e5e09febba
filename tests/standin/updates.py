"""The queue behind getUpdates. Its callers hold the world's lock."""

import json
import math
import re
import time
from dataclasses import dataclass

from .errors import Refusal

OPT_IN = {"chat_member", "message_reaction", "message_reaction_count"}
DAY = 24 * 3600
LIFETIMES = {"callback_query": 150, "inline_query": 30, "chosen_inline_result": 600}


@dataclass(eq=False)
class Update:
    id: int
    body: bytes
    expires: float
    deliveries: int = 0
    owed: int = 0  # no offset confirms it before this many deliveries


class Updates:
    def __init__(self, world):
        self.next_id = 700_000_001
        self.allowed = []
        self.webhook = ""
        self.throttle_repeats = True
        self._world = world
        self._pending = []
        self._history = []
        self._newest_poll = None
        self._previous = (None, -math.inf)

    def pending(self):
        now = self._world.now()
        self._pending = [update for update in self._pending if update.expires > now]
        return self._pending

    def add(self, kind, payload):
        """Queues an update unless allowed_updates excludes it, and says which."""
        wanted = kind in self.allowed if self.allowed else kind not in OPT_IN
        if wanted:
            lifetime = LIFETIMES.get(kind, DAY)
            self.add_raw(json.dumps({kind: payload}, separators=(",", ":")).encode(), lifetime)
        return wanted

    def add_raw(self, body, lifetime=DAY):
        given = re.search(rb'"update_id"\s*:\s*([0-9]*)', body)
        update_id = int(given[1]) if given and given[1] else self.next_id
        if not given and body.lstrip().startswith(b"{"):
            rest = body.lstrip()[1:]
            comma = b"" if rest.strip() == b"}" else b","
            body = b'{"update_id":%d%s%s' % (update_id, comma, rest)
        self.next_id = max(self.next_id, update_id + 1)
        update = Update(update_id, body, self._world.now() + lifetime)
        self._pending.append(update)
        self._history.append(update)
        return update_id

    def redeliver(self, count):
        again = self._history[-count:]
        for update in again:
            update.owed = max(update.deliveries, update.owed, 1) + 1
        self._pending = [update for update in self._pending if update not in again] + again

    def poll(self, offset, limit, timeout, interrupt):
        """The result as JSON bytes. `interrupt` runs at each wake-up, and may raise or block."""
        if self.webhook:
            raise _conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        limit, timeout = self._throttle(offset, min(max(limit, 1), 100), min(timeout, 50))
        self._confirm(offset)
        self._newest_poll = this_poll = object()
        self._world.changed.notify_all()
        deadline = time.monotonic() + timeout
        while not self.pending() and (left := deadline - time.monotonic()) > 0:
            self._world.changed.wait(left)
            interrupt()
            if self.webhook:
                raise _conflict("terminated by setWebhook request")
            if self._newest_poll is not this_poll:
                raise _conflict(
                    "terminated by other getUpdates request; "
                    "make sure that only one bot instance is running"
                )
        batch = self._pending[:limit]
        for update in batch:
            update.deliveries += 1
        return b"[" + b",".join(update.body for update in batch) + b"]"

    def _throttle(self, offset, limit, timeout):
        previous_offset, previous_start = self._previous
        now = self._world.now()
        self._previous = (offset, now)
        if not self.throttle_repeats or offset != previous_offset or now >= previous_start + 3:
            return limit, timeout
        return 1 if now < previous_start + 0.5 else limit, max(timeout, 3)

    def _confirm(self, offset):
        if offset < 0:
            self._pending = self.pending()[offset:]
        elif offset <= self.next_id + 10:
            self._pending = [
                update for update in self._pending
                if update.id >= offset or update.deliveries < update.owed
            ]


def _conflict(reason):
    return Refusal(409, f"Conflict: {reason}")
