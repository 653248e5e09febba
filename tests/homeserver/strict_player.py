"""A player on matrix-js-sdk, the library of Element Web, in a Node process of its own."""

import json
import select
import subprocess
from pathlib import Path

from harness import clean_environment

from .players import Player
from .rooms import Message


class StrictPlayer(Player):
    def __init__(self, port, login, name, installation):
        super().__init__(port, login, name)
        self.process = subprocess.Popen(
            ["node", Path(__file__).with_suffix(".mjs"), installation], env=clean_environment(),
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.ask("start", {"baseUrl": f"http://127.0.0.1:{port}", "userId": self.id,
                           "deviceId": self.device, "accessToken": self.token})

    def ask(self, *command):
        print(json.dumps(command), file=self.process.stdin, flush=True)
        is_ready = select.select([self.process.stdout], [], [], 60)[0]
        answer = is_ready and self.process.stdout.readline()
        assert answer, f"matrix-js-sdk did not answer {command[0]}"
        return json.loads(answer)

    def close(self):
        self.process.kill()
        self.process.communicate()

    def sync(self, wait=False):
        """The client does that by itself."""

    def timeline(self, room):
        """Without messages whose key may yet come: it can trail them by a moment."""
        messages = [Message(**fields) for fields in self.ask("timeline", room.id)]
        return [message for message in messages
                if message.warning != "MEGOLM_UNKNOWN_INBOUND_SESSION_ID"]

    def transmit(self, room, content):
        return self.ask("send", room.id, content)
