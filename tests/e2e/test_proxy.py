"""CHATMATE_PROXY, with servers that can be reached only through it."""

import pytest

from gateway import ENCODED, PASSWORD
from homeserver.steps import serve
from test_doctor import doctor


@pytest.mark.parametrize("scheme, password", [("http", ENCODED), ("SOCKS5", PASSWORD)])
def test_telegram_is_played_through_a_proxy(tg, idle_bot, gateway, ada, scheme, password):
    idle_bot.settings["CHATMATE_TELEGRAM_API"] = gateway.hide("telegram", tg.url)
    assert "CHATMATE_PROXY must name a proxy" in doctor(idle_bot)
    idle_bot.start(CHATMATE_PROXY=gateway.url(scheme, password), no_proxy="*")
    ada.says(ada.private, "/play 1 white")
    assert ada.private.hears().photo
    said = doctor(idle_bot)
    assert "PROBLEM" not in said and f"127.0.0.1:{gateway.server_address[1]}" in said
    assert "w0rd" not in said + idle_bot.log


def test_matrix_logs_in_through_a_proxy(matrix, idle_matrix_bot, gateway):
    serve(idle_matrix_bot, CHATMATE_PROXY=gateway.url(),
          CHATMATE_MATRIX_HOMESERVER=gateway.hide("matrix", matrix.proxy.url))
    assert f"logged in as {matrix.bot.id}" in doctor(idle_matrix_bot)


def test_no_spelling_of_the_password_is_repeated(tg, idle_bot, gateway):
    written = ENCODED.replace("%2F", "/")
    tg.fail("getMe", 502, description=f"bad {PASSWORD} {ENCODED} {written}", times=None)
    idle_bot.start(CHATMATE_PROXY=gateway.url(password=written),
                   CHATMATE_TELEGRAM_API=gateway.hide("telegram", tg.url))
    idle_bot.logs("bad [secret] [secret] [secret]")
    assert "bad [secret] [secret] [secret]" in doctor(idle_bot)


@pytest.mark.parametrize("scheme, api, cause", [
    ("http", "http", "refuses its name or password"), ("http", "https", "407"),
    ("socks5", "http", "rejected by the SOCKS5 server")])
def test_a_refused_login_is_named(tg, idle_bot, gateway, scheme, api, cause):
    said = doctor(idle_bot, CHATMATE_PROXY=gateway.url(scheme, "wr0ng"),
                  CHATMATE_TELEGRAM_API=gateway.hide("telegram", tg.url).replace("http", api, 1))
    assert cause in said and "wr0ng" not in said and tg.calls == []


@pytest.mark.parametrize("value, cause", [
    ("ada:w0rd@localhost:1080", "must start with http://"),
    ("ftp://ada:w0rd@localhost:21", "must start with http://"),
    ("socks5://ada:w0rd@localhost", "must end in a port"),
    ("socks5://localhost:1080:ada:w0rd", "must end in a port"),
    ("http://ada:w0rd@localhost:65536", "must end in a port"),
    ("http://ada:w0rd@:80", "has no sound host"),
    ("http://ada:w0rd@local host:80", "has no sound host"),
    ("http://:w0rd@localhost:80", "has no user's name"),
    ("http://ada:w0rd%00@localhost:80", "has %00"),
    (f"http://ada:{'w0rd' * 64}@localhost:80", "has a name or password of over 255"),
    ("w0rd" * 251, "is over 1,000 bytes"),
    ("tg://proxy?server=localhost&port=443&secret=w0rd", "is a link for Telegram's apps"),
], ids=lambda text: text[:40])
def test_a_bad_value_is_named_but_not_repeated(tg, idle_bot, value, cause):
    said = doctor(idle_bot, CHATMATE_PROXY=value)
    assert f"CHATMATE_PROXY {cause}" in said and "w0rd" not in said and tg.calls == []
