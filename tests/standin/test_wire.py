"""HTTP, and the three kinds of body."""

import json
import socket
import time
from urllib.parse import urlencode

import pytest

from .client import BOARD, keyboard, multipart

FORM = "application/x-www-form-urlencoded"


def connect(tg):
    return socket.create_connection(("127.0.0.1", int(tg.url.rsplit(":", 1)[1])), timeout=10)


def test_calls_share_a_connection_and_are_recorded(tg, bot):
    assert bot.call("getMe")["username"] == tg.bot.username
    first = bot.connection.sock
    bot.call("GETME")
    assert bot.connection.sock is first
    assert [(call.method, call.status) for call in tg.calls] == [("getMe", 200)] * 2
    assert tg.calls[0].time < tg.calls[1].time <= time.monotonic()


def test_every_kind_of_body_reads_alike(tg, bot, club):
    params = {"chat_id": club.id, "text": "♞ & é", "reply_markup": keyboard("Go"),
              "disable_notification": True}
    texts = {key: value if key == "text" else json.dumps(value) for key, value in params.items()}
    bot.post("sendMessage", json.dumps(params))
    bot.post("sendMessage", urlencode(texts), FORM)
    bot.post("sendMessage?" + urlencode(texts), b"")
    bot.post("sendMessage", *multipart(params))
    bot.post("sendMessage", iter([json.dumps(params).encode()]))  # chunked
    assert [call.params for call in tg.calls_to("sendMessage")] == [params] * 5
    assert [message.silent for message in club.unread()] == [True] * 5


@pytest.mark.parametrize("body, content_type, complaint", [
    (b'{"text":"\xff"}', "application/json", "UTF-8"),
    (b'{"text":"\\ud83d"}', "application/json", "UTF-8"),
    (b"text=%ff", FORM, "UTF-8"),
    (*multipart({"text": b"\xe2\x99"}), "UTF-8"),
    (b'{"text":"a"} junk', "application/json", "can't parse JSON"),
    (b"[]", "application/json", "JSON object"),
    (b'{"text":"a","text":"b"}', "application/json", "twice"),
    (b'{"reply_parameters":{"message_id":null}}', "application/json", "null"),
    (b'{"text":"a","chat_id":1e+15}', "application/json", "chat_id must be"),
    (b'{"text":"a"}', "application/json", "chat_id is required"),
    (b"text=a", "text/plain", "Content-Type"),
    (b"--cut\r\n", "multipart/form-data; boundary=cut", "closing boundary"),
])
def test_bad_bodies_are_violations(tg, bot, body, content_type, complaint):
    bot.post("sendMessage", body, content_type)
    assert bot.response.status == 400
    assert complaint in tg.violations.pop()


def test_an_unknown_method_is_a_violation(bot):
    bot.violates("Not Found", "sendMesage")
    assert bot.response.status == 404


def test_a_client_that_dies_mid_request_leaves_no_trace(tg, bot, club):
    body, content_type = multipart({"chat_id": club.id, "photo": BOARD})
    request = (f"POST /bot{tg.token}/sendPhoto HTTP/1.1\r\nContent-Type: {content_type}\r\n"
               f"Content-Length: {len(body)}\r\n\r\n").encode() + body
    for cut in (0, 10, 120, len(request) - 1):
        with connect(tg) as client:
            client.sendall(request[:cut])
            client.shutdown(socket.SHUT_WR)
            assert client.recv(100) == b""
    assert tg.calls_to("sendPhoto") == []


def test_a_dead_clients_poll_uses_up_no_fault(tg, bot):
    with connect(tg) as client:
        client.sendall(f"GET /bot{tg.token}/getUpdates?timeout=50 HTTP/1.1\r\n\r\n".encode())
        tg.wait_until(lambda: tg.calls)
    tg.fail("getUpdates", 502)
    tg.wait_until(lambda: tg.calls[0].description == "dropped")
    bot.refused(502, "Bad Gateway", "getUpdates")


def test_expect_continue_and_malformed_http(tg):
    with connect(tg) as client:
        client.sendall(b"POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n")
        assert client.recv(100).startswith(b"HTTP/1.1 100 ")
    with connect(tg) as client:
        client.sendall(b"nonsense\r\n")
        assert client.recv(1000).startswith(b"HTTP/1.1 400 ")
    assert "malformed HTTP" in tg.violations.pop()


def test_close_ends_waiting_calls_at_once(tg, bot):
    tg.hold("getMe")
    waiting = [bot.begin("getUpdates", timeout=50), bot.begin("getMe")]
    tg.close()
    assert all(isinstance(call.exception(5), ConnectionError) for call in waiting)
