"""A player on matrix-nio, which runs only while a test waits for it."""

import asyncio
from collections import defaultdict

import nio
from nio.store import SqliteMemoryStore

from harness import eventually

from .players import Player
from .rooms import Message

WHOLE_TIMELINE = {"room": {"timeline": {"limit": 1000}}}
NO_MESSAGES = ("m.room.redaction", "m.reaction")


def message_of(event):
    content = None if isinstance(event, nio.MegolmEvent) else event.source["content"]
    return Message(event.source["event_id"], event.source["sender"], content,
                   getattr(event, "session_id", None))


class NioPlayer(Player):
    def __init__(self, port, login, name):
        super().__init__(port, login, name)
        self.loop = asyncio.new_event_loop()
        self.messages = defaultdict(list)
        self.client = nio.AsyncClient(
            f"http://127.0.0.1:{port}", self.id, self.device, store_path="unused",
            config=nio.AsyncClientConfig(
                encryption_enabled=True, store=SqliteMemoryStore, max_timeouts=0))
        self.client.restore_login(self.id, self.device, self.token)
        self.run(self.client.keys_upload())

    def run(self, request):
        response = self.loop.run_until_complete(request)
        assert not isinstance(response, nio.ErrorResponse), response
        return response

    def close(self):
        self.run(self.client.close())
        self.loop.close()

    def sync(self, wait=False):
        response = self.run(self.client.sync(1000 if wait else 0, WHOLE_TIMELINE))
        for room_id, joined in response.rooms.join.items():
            self.messages[room_id] += [
                message_of(event) for event in joined.timeline.events
                if "state_key" not in event.source and event.source["type"] not in NO_MESSAGES]
        if self.client.should_query_keys:
            self.run(self.client.keys_query())

    def timeline(self, room):
        return self.messages[room.id]

    def transmit(self, room, content):
        eventually(lambda: self.sync() or room.id in self.client.rooms)
        return self.run(self.client.room_send(
            room.id, "m.room.message", content, ignore_unverified_devices=True)).event_id

    def rotates_key(self, room):
        """The next message starts a Megolm session."""
        self.client.invalidate_outbound_session(room.id)

    def can_decrypt(self, room, event):
        """For an event as the server stores it, such as one from after this player left."""
        self.sync()
        try:
            self.client.decrypt_event(nio.Event.parse_event({**event, "room_id": room.id}))
        except nio.EncryptionError:
            return False
        return True
