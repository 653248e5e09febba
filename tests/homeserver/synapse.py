"""Runs the Synapse that install.sh unpacked, with the Python and libc that came with it."""

import hmac
import json
import secrets
import socket
import subprocess
from urllib.parse import quote

from harness import clean_environment, eventually

from .accounts import Account, request

SERVER_NAME = "localhost"
UNLIMITED = {"per_second": 1000, "burst_count": 1000}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def configuration(folder, port, secret):
    """The limit on messages stays at its default, and is lifted for each account."""
    return {
        "server_name": SERVER_NAME,
        "report_stats": False,
        "trusted_key_servers": [],
        "federation_domain_whitelist": [],
        "listeners": [{"port": port, "bind_addresses": ["127.0.0.1"], "type": "http",
                       "resources": [{"names": ["client"]}]}],
        "database": {"name": "sqlite3", "args": {"database": ":memory:"}},
        "media_store_path": str(folder / "media"),
        "signing_key_path": str(folder / "signing.key"),
        "registration_shared_secret": secret,
        "macaroon_secret_key": secret,
        "bcrypt_rounds": 4,
        "presence": {"enabled": False},
        "thumbnail_sizes": [],
        "rc_room_creation": UNLIMITED,
        "rc_registration": UNLIMITED,
        "rc_joins": {"local": UNLIMITED},
        "rc_joins_per_room": UNLIMITED,
        "rc_login": dict.fromkeys(["address", "account", "failed_attempts"], UNLIMITED),
        "rc_invites": dict.fromkeys(["per_room", "per_user", "per_issuer"], UNLIMITED),
    }


class Synapse:
    def __init__(self, installation, folder):
        self.usr, self.folder = installation / "usr", folder
        self.port, self.secret = free_port(), secrets.token_hex()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log_path = folder / "synapse.log"
        self.settings = configuration(folder, self.port, self.secret)

    def prepare(self):
        self.admin = Account(self.port, self.create_user("admin", admin=True))
        self.version = self.admin.call("GET", "/_synapse/admin/v1/server_version")["server_version"]

    def __enter__(self):
        (self.folder / "homeserver.yaml").write_text(json.dumps(self.settings))
        (self.folder / "signing.key").write_text(f"ed25519 a_test {secrets.token_hex()[:43]}\n")
        loader = next(self.usr.glob("lib/*/ld-linux*"))
        with self.log_path.open("wb") as log:
            self.process = subprocess.Popen(
                [loader, "--library-path", loader.parent, self.usr / "bin/python3", "-s",
                 "-m", "synapse.app.homeserver", "-c", "homeserver.yaml"],
                env=clean_environment(PYTHONHOME=self.usr, PYTHONPATH="",
                                      PYTHONDONTWRITEBYTECODE=""),
                cwd=self.folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        try:
            eventually(self.is_listening, timeout=120)
            self.prepare()
        except BaseException:
            self.__exit__()
            print(self.log_path.read_text()[-4000:])
            raise
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def is_listening(self):
        assert self.process.poll() is None, f"Synapse did not start from {self.usr.parent}"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def create_user(self, local_part, admin=False, **fields):
        path, password = "/_synapse/admin/v1/register", secrets.token_urlsafe()
        nonce = json.loads(request(self.port, "GET", path))["nonce"]
        signed = "\0".join([nonce, local_part, password, "admin" if admin else "notadmin"])
        answer = request(self.port, "POST", path, {
            "nonce": nonce, "username": local_part, "password": password, "admin": admin,
            "mac": hmac.new(self.secret.encode(), signed.encode(), "sha1").hexdigest(), **fields})
        return {"password": password, **json.loads(answer)}

    def register(self, name):
        """The login of a fresh account with that display name and no limit on messages."""
        login = self.create_user("user" + secrets.token_hex(4), displayname=name)
        self.admin.call("POST", self.override_path(login["user_id"]),
                        {"messages_per_second": 0, "burst_count": 0})
        return login

    def limit_messages_of(self, account):
        self.admin.call("DELETE", self.override_path(account.id))

    @staticmethod
    def override_path(user_id):
        return f"/_synapse/admin/v1/users/{quote(user_id)}/override_ratelimit"

    def events_in(self, room):
        """All of them as stored, oldest first, whoever may see them."""
        path = f"/_synapse/admin/v1/rooms/{quote(room.id)}/messages?dir=f&limit=1000"
        return self.admin.call("GET", path)["chunk"]

    def members_of(self, room):
        """{user id: membership}"""
        state = self.admin.call("GET", f"/_synapse/admin/v1/rooms/{quote(room.id)}/state")["state"]
        return {event["state_key"]: event["content"]["membership"]
                for event in state if event["type"] == "m.room.member"}
