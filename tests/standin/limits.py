"""Telegram's flood limits on sends and edits."""

import math
from collections import defaultdict, deque

from .errors import Refusal

BURST = 5


class RateLimits:
    def __init__(self):
        self._overall = deque(maxlen=30)
        self._in_group = defaultdict(lambda: deque(maxlen=20))
        self._paid_until = {}  # each message uses up one second of its chat's allowance

    def admit(self, chat_id, now):
        windows = [(self._overall, 1)]
        if chat_id < 0:
            windows.append((self._in_group[chat_id], 60))
        paid_until = max(self._paid_until.get(chat_id, now), now)
        waits = [sent[0] + span - now for sent, span in windows if len(sent) == sent.maxlen]
        wait = math.ceil(max([paid_until - now - (BURST - 1), *waits]))
        if wait > 0:
            raise Refusal(429, f"Too Many Requests: retry after {wait}", {"retry_after": wait})
        self._paid_until[chat_id] = paid_until + 1
        for sent, _ in windows:
            sent.append(now)
