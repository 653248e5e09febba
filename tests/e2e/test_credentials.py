"""Credentials go only to the configured server, over TLS that has been verified."""

import ssl
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from harness import Bot, eventually

SECRET = "s3cretS3cret"
VERSIONS = b'{"versions": ["v1.11"]}'


@contextmanager
def server(redirect_to=None, tls=None):
    """Yields its URL and the paths that it is asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            redirects = redirect_to and not self.path.endswith("/versions")
            self.send_response(307 if redirects else 200)
            if redirects:
                self.send_header("Location", redirect_to + self.path)
            self.end_headers()
            self.wfile.write(VERSIONS)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listener:
        if tls:
            listener.socket = tls.wrap_socket(listener.socket, server_side=True)
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        yield f"http{'s' if tls else ''}://127.0.0.1:{listener.server_port}", asked
        listener.shutdown()


@pytest.fixture(params=["telegram", "matrix"])
def start_on(request, tmp_path):
    bot = Bot(tmp_path)
    yield lambda url: bot.start(**{
        "telegram": dict(CHATMATE_TELEGRAM_TOKEN=f"1:{SECRET}", CHATMATE_TELEGRAM_API=url),
        "matrix": dict(CHATMATE_MATRIX_USER="@bot:localhost", CHATMATE_MATRIX_PASSWORD=SECRET,
                       CHATMATE_MATRIX_HOMESERVER=url)}[request.param])
    bot.finish()
    assert SECRET not in bot.log


def test_a_certificate_that_nobody_vouches_for_gets_no_request(start_on, tmp_path):
    pem = tmp_path / "self-signed.pem"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj",
                    "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1",
                    "-keyout", pem, "-out", pem], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with server(tls=tls) as (url, asked):
        start_on(url).logs("certificate")
    assert asked == []


def test_credentials_follow_no_redirect(start_on):
    with server() as (elsewhere, leaked), server(redirect_to=elsewhere) as (url, asked):
        bot = start_on(url)
        eventually(lambda: len([path for path in asked if "versions" not in path]) >= 2)
    assert leaked == [] and "307" in bot.log
