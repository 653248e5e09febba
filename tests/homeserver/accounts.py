"""One device of an account, speaking raw HTTP."""

import json
import uuid
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import quote

CLIENT_API = "/_matrix/client/v3"


def request(port, method, path, body=None, token=None):
    """The answer's bytes. Any status but 2xx fails the test."""
    is_raw = body is None or isinstance(body, bytes)
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path if path.startswith("/_") else CLIENT_API + path,
                           body if is_raw else json.dumps(body),
                           {"Authorization": f"Bearer {token}"} if token else {})
        response = connection.getresponse()
        answer = response.read()
    assert response.status // 100 == 2, f"{method} {path}: {response.status} {answer}"
    return answer


class Account:
    def __init__(self, port, login):
        """`login` is the answer to a login or a registration, with the password added."""
        self.port, self.password = port, login["password"]
        self.id, self.device = login["user_id"], login["device_id"]
        self.token = login["access_token"]

    def call(self, method, path, body=None):
        return json.loads(request(self.port, method, path, body, self.token))

    def call_in(self, room, method, path, body=None):
        return self.call(method, f"/rooms/{quote(room.id)}/{path}", body)

    def log_in_again(self):
        return {"password": self.password, **self.call("POST", "/login", self.credentials())}

    def credentials(self):
        return {"type": "m.login.password", "password": self.password,
                "identifier": {"type": "m.id.user", "user": self.id}}

    def upload(self, data):
        return self.call("POST", "/_matrix/media/v3/upload", data)["content_uri"]

    def download(self, uri):
        path = "/_matrix/client/v1/media/download/" + uri.removeprefix("mxc://")
        return request(self.port, "GET", path, token=self.token)

    def keys_of(self, other):
        """What the server has of each kind: "device_keys", "master_keys" and so on."""
        answer = self.call("POST", "/keys/query", {"device_keys": {other.id: []}})
        return {kind: users.get(other.id) for kind, users in answer.items()}

    def sends_raw(self, room, kind, content):
        """Never encrypted. Returns the event's id."""
        return self.call_in(room, "PUT", f"send/{kind}/{uuid.uuid4()}", content)["event_id"]

    def sends_to_devices(self, other, kind, content):
        self.call("PUT", f"/sendToDevice/{kind}/{uuid.uuid4()}",
                  {"messages": {other.id: {"*": content}}})

    def sets(self, room, kind, content, key=""):
        self.call_in(room, "PUT", f"state/{kind}/{quote(key)}", content)

    def redacts(self, room, message):
        self.call_in(room, "PUT", f"redact/{quote(message.id)}/{uuid.uuid4()}", {})

    def invites(self, room, other):
        self.call_in(room, "POST", "invite", {"user_id": other.id})

    def kicks(self, room, other):
        self.call_in(room, "POST", "kick", {"user_id": other.id})

    def bans(self, room, other):
        self.call_in(room, "POST", "ban", {"user_id": other.id})

    def leaves(self, room):
        self.call_in(room, "POST", "leave", {})
