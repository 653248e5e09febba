"""A small HTTP/1.1 server: a thread for each connection, one write for each response."""

import contextlib
import socket
import threading
from dataclasses import dataclass, field
from http.client import responses

from .errors import Hangup


@dataclass
class Request:
    target: str
    headers: dict
    body: bytes
    connection: socket.socket

    def abandoned(self):
        try:
            return not self.connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except BlockingIOError:
            return False
        except OSError:
            return True


@dataclass
class Response:
    status: int
    body: bytes
    content_type: str = "application/json"
    headers: dict = field(default_factory=dict)

    def encode(self):
        headers = {"Content-Type": self.content_type, "Content-Length": len(self.body)}
        lines = [f"HTTP/1.1 {self.status} {responses.get(self.status, 'Error')}"]
        lines += [f"{name}: {value}" for name, value in (headers | self.headers).items()]
        return "\r\n".join(lines).encode() + b"\r\n\r\n" + self.body


class Server:
    """Calls `answer(request)` for a Response, and `complain(text)` about what is not HTTP."""

    def __init__(self, answer, complain):
        self._answer = answer
        self._complain = complain
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=256)
        self.port = self._listener.getsockname()[1]
        self._connections = {}
        self._acceptor = threading.Thread(target=self._accept, daemon=True)
        self._acceptor.start()

    def close(self):
        _shut_down(self._listener)
        self._acceptor.join()
        self._listener.close()
        for connection, thread in self._connections.copy().items():
            _shut_down(connection)
            thread.join()

    def _accept(self):
        while True:
            try:
                connection, _ = self._listener.accept()
            except ConnectionAbortedError:
                continue
            except OSError:
                return
            thread = threading.Thread(target=self._serve, args=(connection,), daemon=True)
            self._connections[connection] = thread
            thread.start()

    def _serve(self, connection):
        with connection, connection.makefile("rb") as stream, contextlib.suppress(Hangup, OSError):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while self._exchange(connection, stream):
                pass
        del self._connections[connection]

    def _exchange(self, connection, stream):
        try:
            request = _read_request(connection, stream)
        except ValueError as error:
            self._complain(f"malformed HTTP: {error}")
            connection.sendall(Response(400, b"Bad Request", "text/plain").encode())
            return False
        connection.sendall(self._answer(request).encode())
        return request.headers.get("connection", "").lower() != "close"


def _shut_down(sock):
    # Unlike close(), this wakes a thread that is blocked on the socket.
    with contextlib.suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)


def _read_request(connection, stream):
    _verb, target, _version = _read_line(stream).split(" ")
    headers = {}
    while line := _read_line(stream):
        name, value = line.split(":", 1)
        headers[name.lower()] = value.strip()
    if headers.get("expect", "").lower() == "100-continue":
        connection.sendall(b"HTTP/1.1 100 Continue\r\n\r\n")
    if headers.get("transfer-encoding", "").lower() == "chunked":
        body = b"".join(_read_chunks(stream))
    else:
        body = _read_exactly(stream, int(headers.get("content-length", 0)))
    return Request(target, headers, body, connection)


def _read_chunks(stream):
    while size := int(_read_line(stream).split(";")[0], 16):
        yield _read_exactly(stream, size)
        _read_line(stream)
    while _read_line(stream):
        pass


def _read_line(stream):
    line = stream.readline()
    if not line.endswith(b"\n"):
        raise Hangup
    return line.decode("latin-1").rstrip("\r\n")


def _read_exactly(stream, size):
    if size < 0:
        raise ValueError("negative length")
    data = stream.read(size)
    if len(data) < size:
        raise Hangup
    return data
