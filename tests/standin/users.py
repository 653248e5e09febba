"""People, and what they do."""

from .chats import PrivateChat
from .entities import compose
from .inline import Query
from .messages import Press
from .params import Upload
from .world import action


class User:
    def __init__(self, world, id, name, username=None, is_bot=False, **fields):
        self.world = world
        self.id = id
        self.name = name
        self.username = username
        self.is_bot = is_bot
        self.private = None
        self._fields = fields

    def __repr__(self):
        return self.name

    def register(self):
        assert self.id not in self.world.users, f"user id {self.id} is taken"
        self.world.users[self.id] = self
        if self.username:
            self.world.usernames[self.username.lower()] = self
        self.private = PrivateChat(self)
        return self

    def to_json(self):
        fields = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name} | self._fields
        return fields | {"username": self.username} if self.username else fields

    def says(self, chat, text, reply_to=None):
        body, found = compose(text)
        return self._post(chat, reply_to, body=body, entities=found)

    def sends(self, chat, reply_to=None, **content):
        return self._post(chat, reply_to, content=content)

    @action
    def uploads(self, chat, filename, data, caption="", reply_to=None, **claims):
        body, found = compose(caption)
        file = self.world.files.store("document", Upload(filename, data), **claims)
        return self._post(chat, reply_to, body=body, entities=found, file=file)

    @action
    def _post(self, place, reply_to, **details):
        assert place.chat.admits(self), f"{self} cannot write in {place}"
        if reply_to:
            assert reply_to.chat is place.chat, f"{reply_to} is not in {place}"
            if place is place.chat:
                place = reply_to.place  # a reply stays in its original's topic
        return place.post(self, reply_to=reply_to, **details)

    @action
    def edits(self, message, text):
        assert message.sender is self, f"{self} did not write {message}"
        body, found = compose(text)
        message.revise(body, None, {}, found)
        self._report_edit(message)

    @action
    def reacts(self, message):
        message.content["edit_date"] = self.world.date()
        self._report_edit(message)

    def forwards(self, chat, message):
        origin = {"type": "user", "sender_user": message.sender.to_json(), "date": message.date}
        return self._post(chat, None, body=message.body, file=message.file,
                          content={"forward_origin": origin})

    def _report_edit(self, message):
        if message.chat.has_bot and (message.delivered or message.chat.shows_bot(message)):
            self.world.updates.add("edited_message", message.to_json())

    @action
    def deletes(self, message):
        message.deleted = True

    @action
    def presses(self, message, label=None, *, data=None, inaccessible=False):
        data = message.button_data(label) if data is None else data
        return Press(self, message, data, inaccessible or message.deleted)

    @action
    def queries(self, chat, text=""):
        return Query(self, chat, text)

    def switches(self, message, label, chat=None):
        text, stays = message.inline_switch(label)
        assert stays == (chat is None), f"{label!r} {'stays put' if stays else 'asks for a chat'}"
        return self.queries(chat or message.place, text)

    @action
    def joins(self, group):
        group.chat.enter(self, self)

    @action
    def leaves(self, group, announce=True):
        group.chat.depart(self, "left", self, announce)

    @action
    def blocks(self, announce=True):
        if announce:
            self.private.set_blocked(True)
        self.private.blocked = True

    @action
    def unblocks(self):
        self.private.set_blocked(False)

    @action
    def deactivates(self):
        self.private.deactivated = True
