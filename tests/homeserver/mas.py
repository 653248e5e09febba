"""A Synapse that leaves logins to matrix-authentication-service, and a stand-in for that service.
The stand-in is also the proxy in front of both, as in a real deployment."""

import json
import secrets
from contextlib import closing, contextmanager
from urllib.parse import parse_qs

from .accounts import Account, request
from .proxy import Proxy
from .synapse import SERVER_NAME, Synapse

ACCOUNT_PAGE = "https://account.invalid/"


class Mas(Proxy):
    def __init__(self):
        super().__init__(None)
        self.secret, self.sessions = secrets.token_hex(), {}

    def tell_synapse(self, what, local_part, **fields):
        request(self.upstream, "POST", f"/_synapse/mas/{what}", {"localpart": local_part, **fields},
                self.secret)

    def register(self, local_part):
        self.tell_synapse("provision_user", local_part)
        return Account(self.upstream, {"password": secrets.token_urlsafe(),
                                       **self.log_in(local_part, "OWNER")})

    def log_in(self, local_part, device):
        self.tell_synapse("upsert_device", local_part, device_id=device)
        token = secrets.token_urlsafe()
        self.sessions[token] = {"active": True, "scope": "urn:matrix:client:api:*",
                                "username": local_part, "device_id": device}
        return {"user_id": f"@{local_part}:{SERVER_NAME}", "device_id": device,
                "access_token": token}

    def approve_reset(self, local_part):
        self.tell_synapse("allow_cross_signing_reset", local_part)

    def own_answer(self, call):
        if call.line.endswith("/.well-known/openid-configuration"):
            return {"issuer": self.url, "account_management_uri": ACCOUNT_PAGE}
        if call.line.endswith("/oauth2/introspect"):
            return self.sessions.get(parse_qs(call.body.decode())["token"][0], {"active": False})
        if call.line == "GET /_matrix/client/v3/login":
            return {"flows": [{"type": "m.login.password"}]}
        if call.line == "POST /_matrix/client/v3/login":
            login = json.loads(call.body)
            return self.log_in(login["identifier"]["user"][1:].split(":")[0], login["device_id"])
        return None

    def answer(self, call, forward):
        own = self.own_answer(call)
        if own is None:
            super().answer(call, forward)
        else:
            call.status, call.answer = 200, json.dumps(own).encode()


class DelegatingSynapse(Synapse):
    def __init__(self, installation, folder, mas):
        super().__init__(installation, folder)
        mas.upstream = self.port
        del self.settings["registration_shared_secret"]
        self.settings["matrix_authentication_service"] = {
            "enabled": True, "endpoint": mas.url, "secret": mas.secret}

    def prepare(self):
        """It has no admin of its own."""


@contextmanager
def delegating_synapse(other, folder):
    """Starts one from the installation of that other Synapse, and gives the stand-in."""
    with closing(Mas()) as mas, DelegatingSynapse(other.usr.parent, folder, mas):
        yield mas
