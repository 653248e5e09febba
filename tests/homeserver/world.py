"""One test's share of the homeserver: an account for the bot, players and rooms."""

from itertools import dropwhile

from harness import eventually

from .accounts import Account
from .nio_player import NioPlayer
from .proxy import Proxy
from .rooms import Room
from .strict_player import StrictPlayer

MEGOLM = "m.megolm.v1.aes-sha2"


def is_open_reaction(event):
    """One that names no move and no piece."""
    return (event["type"] == "m.reaction"
            and event["content"]["m.relates_to"]["key"][0] in "✅❌🔁🔍🔇🚫")


class Matrix:
    def __init__(self, synapse):
        self.synapse, self.proxy = synapse, Proxy(synapse.port)
        self.bot = Account(synapse.port, synapse.register("Chess Bot"))
        self.bot.name = "Chess Bot"
        self.players, self.rooms = [], []

    def close(self):
        for player in self.players:
            player.close()
        self.proxy.close()

    def keep(self, player):
        self.players.append(player)
        return player

    def player(self, name, server=None):
        server = server or self.synapse
        return self.keep(NioPlayer(server.port, server.register(name), name))

    def new_device(self, player):
        return self.keep(NioPlayer(self.synapse.port, player.log_in_again(), player.name))

    def strict_player(self, name, js_sdk):
        return self.keep(StrictPlayer(self.synapse.port, self.synapse.register(name), name, js_sdk))

    def room(self, owner, *others, encrypted=False, public=False, with_bot=True):
        """The others join before the bot is invited. `encrypted` may be a dict of settings."""
        encryption = {"algorithm": MEGOLM, **(encrypted if isinstance(encrypted, dict) else {})}
        created = owner.call("POST", "/createRoom", {
            "preset": "public_chat" if public else "private_chat",
            "is_direct": not others,
            "invite": [other.id for other in others],
            "initial_state": [{"type": "m.room.encryption", "content": encryption}]
            if encrypted else []})
        room = self.track(created["room_id"], owner)
        room.encrypted = bool(encrypted)
        for other in others:
            other.joins(room)
        if with_bot:
            owner.invites(room, self.bot)
        return room

    def upgrade(self, room):
        """The room that replaces it, with only its owner inside."""
        version = room.owner.call("GET", "/capabilities")["capabilities"]["m.room_versions"]
        answer = room.owner.call_in(room, "POST", "upgrade", {"new_version": version["default"]})
        return self.track(answer["replacement_room"], room.owner)

    def track(self, room_id, owner):
        self.rooms.append(Room(room_id, owner, self.bot))
        return self.rooms[-1]

    def stir(self, room):
        """Makes the bot's poll return, and waits until it has taken that in."""
        event = room.owner.sends_raw(room, "org.example.stir", {})
        eventually(lambda: self.proxy.has_delivered(event))

    def stored(self, room, message):
        """The event as the server has it."""
        return next(event for event in self.synapse.events_in(room)
                    if event["event_id"] == message.id)

    def reactions_to(self, room, message):
        """The keys of the bot's, so far."""
        relations = [event["content"]["m.relates_to"] for event in self.synapse.events_in(room)
                     if event["type"] == "m.reaction" and event["sender"] == self.bot.id]
        return [relation["key"] for relation in relations if relation["event_id"] == message.id]

    def bots_membership(self, room):
        return self.synapse.members_of(room).get(self.bot.id)

    def leaks(self):
        """The bot's events in encrypted rooms that could have been encrypted, and are not."""
        return [event for room in self.rooms
                for event in dropwhile(lambda event: event["type"] != "m.room.encryption",
                                       self.synapse.events_in(room))
                if event["sender"] == self.bot.id
                and event["type"] not in ("m.room.encrypted", "m.room.member", "m.room.redaction")
                and not is_open_reaction(event)]
