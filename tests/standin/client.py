"""The bot's part in the stand-in's own tests, played over real HTTP."""

import json
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

from .params import Upload


def png(width=8, height=8, rows=None, palette=b"\0\0\0"):
    def chunk(kind, body):
        crc = zlib.crc32(kind + body)
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", crc)

    return b"".join([
        b"\x89PNG\r\n\x1a\n",
        chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)),
        chunk(b"PLTE", palette),
        chunk(b"IDAT", zlib.compress(rows or bytes((width + 1) * height))),
        chunk(b"IEND", b""),
    ])


BOARD = Upload("board.png", png())


def keyboard(*labels):
    return {"inline_keyboard": [[{"text": text, "callback_data": text.lower()} for text in labels]]}


def article(**fields):
    return {"type": "article", "id": "w", "title": "Play White", "reply_markup": keyboard("Join"),
            "input_message_content": {"message_text": "Who plays?"}} | fields


def multipart(params):
    body = b""
    for name, value in params.items():
        head = f'--cut\r\nContent-Disposition: form-data; name="{name}"'
        if isinstance(value, Upload):
            head, value = f'{head}; filename="{value.filename}"', value.data
        elif not isinstance(value, bytes):
            value = (value if isinstance(value, str) else json.dumps(value)).encode()
        body += head.encode() + b"\r\n\r\n" + value + b"\r\n"
    return body + b"--cut--\r\n", "multipart/form-data; boundary=cut"


class Client:
    def __init__(self, tg):
        self.tg = tg
        self.token = tg.token
        self.connection = HTTPConnection(tg.url.removeprefix("http://"), timeout=10)
        self._offset = 0
        self._pool = ThreadPoolExecutor()

    def close(self):
        self.connection.close()
        self._pool.shutdown(wait=False)

    def post(self, method, body, content_type="application/json"):
        path = f"/bot{self.token}/{method}"
        self.connection.request("POST", path, body, {"Content-Type": content_type})
        self.response = self.connection.getresponse()
        return self.response.read()

    def request(self, method, **params):
        if any(isinstance(value, (Upload, bytes)) for value in params.values()):
            answer = json.loads(self.post(method, *multipart(params)))
        else:
            answer = json.loads(self.post(method, json.dumps(params)))
        assert self.response.status == answer.get("error_code", 200)
        return answer

    def call(self, method, **params):
        answer = self.request(method, **params)
        assert answer["ok"], answer
        return answer["result"]

    def begin(self, method, **params):
        """A future for a request on a second connection, once the server has it."""
        def run():
            other = Client(self.tg)
            try:
                return other.request(method, **params)
            finally:
                other.close()

        count = len(self.tg.calls)
        future = self._pool.submit(run)
        self.tg.wait_until(lambda: len(self.tg.calls) > count)
        return future

    def refused(self, status, fragment, method, **params):
        answer = self.request(method, **params)
        assert answer.get("error_code") == status and fragment in answer["description"], answer
        assert self.tg.violations == []
        return answer

    def violates(self, fragment, method, **params):
        answer = self.request(method, **params)
        assert not answer["ok"] and fragment in answer["description"], answer
        assert fragment in self.tg.violations.pop()

    def say(self, chat, text="hello", **params):
        if chat.thread:
            params["message_thread_id"] = chat.thread
        self.call("sendMessage", chat_id=chat.id, text=text, **params)
        return chat.hears()

    def updates(self, **params):
        batch = self.call("getUpdates", offset=self._offset, **params)
        if batch:
            self._offset = batch[-1]["update_id"] + 1
        return batch

    def kinds(self):
        return [list(update)[1] for update in self.updates()]

    def messages(self):
        return [update["message"] for update in self.updates() if "message" in update]

    def texts(self):
        return [message["text"] for message in self.messages() if "text" in message]
