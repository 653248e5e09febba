"""Stands between the bot and Synapse. A pattern is searched for in "METHOD /path?query"."""

import json
import re
import threading
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from harness import eventually

PASSED_HEADERS = ("Authorization", "Content-Type", "Retry-After")
BAD_GATEWAY = b"<html><h1>502 Bad Gateway</h1></html>"


@dataclass
class Call:
    line: str
    token: str
    body: bytes
    status: int = None
    answer: bytes = b""
    headers: dict = field(default_factory=dict)


@dataclass
class Fault:
    pattern: str
    times: int
    after: bool  # whether Synapse gets the request first
    status: int = None  # without one, the call is held until released
    answer: bytes = BAD_GATEWAY
    passes: int = 0  # calls that are let through first
    caught: list = field(default_factory=list)
    released: threading.Event = field(default_factory=threading.Event)

    def wait(self):
        eventually(lambda: self.caught)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.released.set()


def passed(headers):
    return {name: headers[name] for name in PASSED_HEADERS if name in headers}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError, HTTPException):  # the bot and Synapse are killed in mid-call
            super().handle()

    def log_message(self, *_):
        pass

    def forward(self, call):
        with closing(HTTPConnection("127.0.0.1", self.server.upstream)) as connection:
            connection.request(self.command, self.path, call.body, passed(self.headers))
            response = connection.getresponse()
            call.answer, call.headers = response.read(), passed(response.headers)
            call.status = response.status

    def do_GET(self):
        call = Call(f"{self.command} {unquote(self.path)}",
                    self.headers.get("Authorization", "").removeprefix("Bearer "),
                    self.rfile.read(int(self.headers.get("Content-Length", 0))))
        self.server.answer(call, self.forward)
        self.send_response(call.status)
        for name, value in {**call.headers, "Content-Length": len(call.answer)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(call.answer)

    do_POST = do_PUT = do_GET


class Proxy(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, upstream_port):
        super().__init__(("127.0.0.1", 0), Handler)
        self.upstream, self.url = upstream_port, f"http://127.0.0.1:{self.server_port}"
        self.calls, self.faults, self.expired_tokens = [], [], set()
        self.delays_to_device, self.delayed = False, []
        self.rewrites, self.backdated = [], {}
        self.lock = threading.Lock()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()

    def calls_to(self, pattern):
        return [call for call in self.calls if re.search(pattern, call.line)]

    @property
    def tokens(self):
        """Every access token that the bot has used, oldest first."""
        return list(dict.fromkeys(call.token for call in self.calls if call.token))

    def has_delivered(self, words):
        """Whether the bot has asked for what follows a sync with these words in it."""
        return any(self.calls_to(f"since={json.loads(call.answer)['next_batch']}(&|$)")
                   for call in self.calls_to("/sync") if words.encode() in call.answer)

    def fail(self, pattern, status=502, times=1, after=False):
        self.faults.append(Fault(pattern, times, after, status))
        return self.faults[-1]

    def refuse(self, pattern, times=1):
        """With the homeserver's own 403."""
        self.faults.append(Fault(pattern, times, False, 403, b'{"errcode":"M_FORBIDDEN"}'))
        return self.faults[-1]

    def backdate(self, sender, seconds):
        """From now on their events look as if they had been that long under way."""
        self.backdated[sender.id] = seconds * 1000

    def change_time(self, event):
        if "origin_server_ts" in event:
            event["origin_server_ts"] -= self.backdated.get(event.get("sender"), 0)
        return event

    def hold(self, pattern, after=False):
        """For `with`. Stalls one call, or only its answer; the call then fails."""
        return self.fail(pattern, None, after=after)

    def rewrite(self, old, new):
        """Replaces these bytes in every answer from now on."""
        self.rewrites.append((old, new))

    def log_out_softly(self):
        self.expired_tokens.update(self.tokens)

    @contextmanager
    def delaying_to_device(self):
        """To-device events are kept back, and come with the first sync that ends afterwards."""
        self.delays_to_device = True
        yield
        self.delays_to_device = False

    def answer(self, call, forward):
        self.calls.append(call)
        if call.token in self.expired_tokens:
            call.status = 401
            call.answer = b'{"errcode":"M_UNKNOWN_TOKEN","error":"Expired","soft_logout":true}'
        elif not self.is_caught(call, after=False):
            forward(call)
            if not self.is_caught(call, after=True) and "/sync" in call.line and call.status == 200:
                self.move_to_device_events(call)
                if self.backdated:
                    batch = json.loads(call.answer, object_hook=self.change_time)
                    call.answer = json.dumps(batch).encode()
            for old, new in self.rewrites:
                call.answer = call.answer.replace(old, new)

    def is_caught(self, call, after):
        with self.lock:
            fault = next((fault for fault in self.faults
                          if fault.after == after and len(fault.caught) < fault.times
                          and re.search(fault.pattern, call.line)), None)
            if not fault:
                return False
            if fault.passes:
                fault.passes -= 1
                return False
            fault.caught.append(call)
        if not fault.status:
            fault.released.wait()
        call.status, call.answer = fault.status or 502, fault.answer
        call.headers = {"Content-Type": "text/html"}
        return True

    def move_to_device_events(self, call):
        with self.lock:
            if not self.delays_to_device and not self.delayed:
                return
            batch = json.loads(call.answer)
            self.delayed += batch.pop("to_device", {}).get("events", [])
            if not self.delays_to_device:
                batch["to_device"], self.delayed = {"events": self.delayed}, []
            call.answer = json.dumps(batch).encode()
