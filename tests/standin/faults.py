"""Failures that a test has ordered for calls to come."""

from http.client import responses

from .errors import Hangup, Refusal


class Fault:
    """Holds the calls that it catches. Subclasses do worse."""

    def __init__(self, world, method, times, chat, after=False):
        self.caught = []
        self.after = after
        self._world = world
        self.methods = (method,) if isinstance(method, str) else tuple(method)
        self._times = times
        self._chat = chat
        self._released = False

    def wait(self, timeout=10, count=1):
        """Waits until `count` calls have been caught, and returns the last of those."""
        __tracebackhide__ = True
        self._world.wait(
            lambda: len(self.caught) >= count, timeout,
            lambda: f"caught {len(self.caught)} of {count} calls to {' or '.join(self.methods)}",
        )
        return self.caught[count - 1]

    def release(self):
        with self._world.changing():
            self._released = True

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.release()

    def wants(self, call):
        if self._released or len(self.caught) == self._times:
            return False
        return ("*" in self.methods or call.method in self.methods) and self._in_chat(call.params)

    def strike(self):
        self._world.changed.wait_for(lambda: self._released or self._world.closed)

    def _in_chat(self, params):
        if self._chat is None:
            return True
        if message := self._world.inline_messages.get(str(params.get("inline_message_id"))):
            return self._chat in (message.place, message.chat)
        in_thread = self._chat.thread in (None, params.get("message_thread_id"))
        return params.get("chat_id") == self._chat.id and in_thread


class Drop(Fault):
    def strike(self):
        raise Hangup


class Failure(Fault):
    def __init__(self, world, method, times, chat, status, description, parameters, body):
        super().__init__(world, method, times, chat)
        if status == 429:
            parameters = {"retry_after": 1} if parameters is None else parameters
            usual = f"Too Many Requests: retry after {parameters.get('retry_after')}"
        else:
            usual = responses.get(status, "Error")
        body = body.encode() if isinstance(body, str) else body
        self._refusal = (status, usual if description is None else description, parameters, body)

    def strike(self):
        raise Refusal(*self._refusal)
