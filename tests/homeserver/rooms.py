"""Rooms, and the bot's messages in them as a player's client shows them."""

import io
from dataclasses import dataclass

from nio.crypto import decrypt_attachment
from PIL import Image

from harness import eventually

PATIENCE = 30  # seconds; a message may wait for a key or for the rate limit


@dataclass
class Message:
    id: str
    sender: str
    content: dict  # None if the client cannot decrypt it
    session: str = None  # the Megolm session, if it came encrypted
    warning: str = None  # what a strict client holds against it
    file: bytes = None  # of an m.file or an m.image
    picture: Image.Image = None
    attachment: "Message" = None  # the bare picture or file before these words, if there was one

    @property
    def text(self):
        return self.content["body"]

    @property
    def mentions(self):
        return self.content["m.mentions"].get("user_ids", [])

    @property
    def thread(self):
        relation = self.content.get("m.relates_to", {})
        return relation["event_id"] if relation.get("rel_type") == "m.thread" else None


def fetch_file(reader, message):
    content = message.content
    if message.session:
        file = content["file"]
        assert "url" not in content
        data = decrypt_attachment(
            reader.download(file["url"]), file["key"]["k"], file["hashes"]["sha256"], file["iv"])
    else:
        data = reader.download(content["url"])
    assert content["info"]["size"] == len(data)
    return data


def open_picture(message):
    picture = Image.open(io.BytesIO(message.file), formats=["PNG", "GIF"])
    picture.load()
    assert message.content["info"] == {
        "mimetype": Image.MIME[picture.format], "w": picture.width, "h": picture.height,
        "size": len(message.file)}
    return picture


class Room:
    def __init__(self, room_id, owner, bot):
        self.id, self.owner, self.bot = room_id, owner, bot
        self.encrypted = False  # as it was made
        self.heard = []

    def next_unheard(self):
        known = {message.id for message in self.heard}
        return next((message for message in self.owner.timeline(self)
                     if message.sender == self.bot.id and message.id not in known), None)

    def next_event(self):
        eventually(lambda: self.next_unheard() or self.owner.sync(wait=True), PATIENCE)
        message = self.next_unheard()
        self.heard.append(message)
        assert message.content, "cannot decrypt the bot's next message"
        assert not message.warning, message.warning
        if message.content["msgtype"] in ("m.file", "m.image"):
            message.file = fetch_file(self.owner, message)
        if message.content["msgtype"] == "m.image":
            message.picture = open_picture(message)
        return message

    def hears(self, *fragments):
        """The bot's next words, as the room's maker reads them. They must have every fragment.
        A picture or file without a caption counts as part of the words that follow it."""
        message = self.next_event()
        if message.text == message.content.get("filename"):
            bare, message = message, self.next_event()
            assert not message.file
            message.attachment, message.file, message.picture = bare, bare.file, bare.picture
        for fragment in fragments:
            assert fragment in message.text, f"expected {fragment!r} in {message.text!r}"
        return message

    def hears_until(self, fragment):
        """The text of all messages up to one with the fragment, for boards that may be merged."""
        texts = [self.hears().text]
        while fragment not in texts[-1]:
            texts.append(self.hears().text)
        return "\n".join(texts)

    def hears_nothing_more(self):
        """Replies keep their order, so anything still to come would come before this one."""
        self.owner.says(self, "!help")
        self.hears("Commands")
