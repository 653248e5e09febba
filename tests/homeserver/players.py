"""What people say in rooms, in the shapes that Element gives it."""

from html import escape

from nio.crypto import encrypt_attachment

from harness import eventually

from .accounts import Account
from .rooms import Message


def text_content(parts):
    """An account among the parts becomes a pill, of which the body has only the name."""
    if isinstance(parts, str):
        return {"msgtype": "m.text", "body": parts, "m.mentions": {}}
    return {
        "msgtype": "m.text",
        "body": "".join(getattr(part, "name", part) for part in parts),
        "format": "org.matrix.custom.html",
        "formatted_body": "".join(
            escape(part) if isinstance(part, str)
            else f'<a href="https://matrix.to/#/{part.id}">{escape(part.name)}</a>'
            for part in parts),
        "m.mentions": {"user_ids": [part.id for part in parts if not isinstance(part, str)]}}


class Player(Account):
    """A client adds sync(wait), timeline(room), transmit(room, content) and close()."""

    def __init__(self, port, login, name):
        super().__init__(port, login)
        self.name = name

    def joins(self, room):
        self.call_in(room, "POST", "join", {})

    def sends(self, room, content):
        """A message with this content, encrypted if the room is."""
        return Message(self.transmit(room, content), self.id, content)

    def says(self, room, parts, reply_to=None, thread=None):
        content = text_content(parts)
        if reply_to:
            content["m.mentions"].setdefault("user_ids", []).append(reply_to.sender)
        if reply_to or thread:
            content["m.relates_to"] = {"m.in_reply_to": {"event_id": (reply_to or thread).id}}
        if thread:
            content["m.relates_to"].update(
                rel_type="m.thread", event_id=thread.id, is_falling_back=not reply_to)
        return self.sends(room, content)

    def uploads(self, room, filename, data, caption=None, **changes):
        """An m.file, encrypted if the room is. The changes replace parts of its content."""
        content = {"msgtype": "m.file", "body": caption or filename, "filename": filename,
                   "info": {"size": len(data)}}
        if room.encrypted:
            data, key = encrypt_attachment(data)
            content["file"] = key | {"url": self.upload(data)}
        else:
            content["url"] = self.upload(data)
        return self.sends(room, content | changes)

    def quotes(self, room, message, text):
        """A reply from an older client, which repeats the message and knows no m.mentions."""
        quote = f"<{message.sender}> {message.text}".replace("\n", "\n> ")
        return self.sends(room, {
            "msgtype": "m.text",
            "body": f"> {quote}\n\n{text}",
            "format": "org.matrix.custom.html",
            "formatted_body": (
                f'<mx-reply><blockquote><a href="https://matrix.to/#/{room.id}/{message.id}">'
                f'In reply to</a> <a href="https://matrix.to/#/{message.sender}">{message.sender}'
                f"</a><br>{escape(message.text)}</blockquote></mx-reply>{escape(text)}"),
            "m.relates_to": {"m.in_reply_to": {"event_id": message.id}}})

    def edits(self, room, message, text):
        return self.sends(room, {
            **text_content(f"* {text}"), "m.new_content": text_content(text),
            "m.relates_to": {"rel_type": "m.replace", "event_id": message.id}})

    def reacts(self, room, message, key):
        content = {"m.relates_to": {"rel_type": "m.annotation", "event_id": message.id, "key": key}}
        return Message(self.sends_raw(room, "m.reaction", content), self.id, content)

    def sees(self, room, message):
        """This device's view of a message."""
        def find():
            return next((seen for seen in self.timeline(room) if seen.id == message.id), None)
        return eventually(lambda: find() or self.sync(wait=True))

    def can_read(self, room, message):
        return self.sees(room, message).content is not None
