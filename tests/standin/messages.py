"""Messages and button presses, as tests see them and as the bot does."""

from . import entities, keyboards
from .markup import Text
from .world import action

ANSWER_DEADLINE = 15


class Message:
    """Made by a chat's post(). `content` holds further fields for the JSON."""

    def __init__(self, place, id, sender, body=Text(), *, entities=None, reply_to=None, file=None,
                 markup=None, silent=False, content=None):
        self.world = place.world
        self.place = place
        self.chat = place.chat
        self.thread = place.thread
        self.id = id
        self.sender = sender
        self.body = body
        self.entities = entities
        self.reply_to = reply_to
        self.file = file
        self.markup = markup or {}
        self.silent = silent
        self.content = content or {}
        self.date = self.world.date()
        self.deleted = False
        self.delivered = False
        self.edits = 0
        self.inline_id = None
        self._old_markups = []
        self._chat_json = self.chat.to_json()  # an upgrade leaves old messages in the old chat
        self.chain = None  # the first message of the replies that lead to this one
        if reply_to and self.chat.type == "supergroup" and not self.chat.forum:
            self.chain = reply_to.chain or reply_to

    def __repr__(self):
        media = f" [{self.file.kind}]" if self.file else ""
        labels = [label for row in self.buttons for label, _ in row]
        return f"<Message {self.id}{media} {self.text!r}{f' {labels}' if labels else ''}>"

    @property
    def text(self):
        return self.body.plain

    @property
    def html(self):
        return self.body.html

    @property
    def photo(self):
        return self._data("photo")

    @property
    def document(self):
        return self._data("document")

    @property
    def animation(self):
        return self._data("animation")

    @property
    def filename(self):
        return self.file.upload.filename if self.file else None

    @property
    def buttons(self):
        return keyboards.buttons(self.markup)

    @property
    def force_reply(self):
        return "force_reply" in self.markup

    @property
    def mentions(self):
        named = (self.world.usernames.get(n.lower()) for n in entities.MENTION.findall(self.text))
        return list(dict.fromkeys([*self.body.linked_users, *(u.id for u in named if u)]))

    @property
    def from_other_bot(self):
        is_placeholder = "sender_chat" in self.content
        return self.sender.is_bot and self.sender is not self.world.bot and not is_placeholder

    def revise(self, body, file, markup, entities=None):
        self._old_markups.append(self.markup)
        self.body, self.file, self.markup, self.entities = body, file, markup, entities
        self.content["edit_date"] = self.world.date()
        self.edits += 1

    def button_data(self, label):
        __tracebackhide__ = True
        for markup in [self.markup, *reversed(self._old_markups)]:
            for row in keyboards.buttons(markup):
                if data := dict(row).get(label):
                    return data
        raise AssertionError(f"no button {label!r} on {self}")

    def inline_switch(self, label):
        __tracebackhide__ = True
        switches = keyboards.switches(self.markup)
        assert label in switches, f"no inline switch {label!r} on {self}"
        return switches[label]

    def shows(self, *fragments, button=None, timeout=10):
        __tracebackhide__ = True

        def fits():
            labels = [label for row in self.buttons for label, _ in row]
            return all(each in self.text for each in fragments) and button in (None, *labels)

        wanted = [*fragments, *filter(None, [button])]
        self.world.wait(fits, timeout, lambda: f"expected {wanted} on {self}")
        return self

    def stub_json(self):
        return {"message_id": self.id, "chat": self._chat_json, "date": 0}

    def to_json(self, nested=False):
        fields = self.stub_json() | {"from": self.sender.to_json(), "date": self.date}
        if self.thread:
            fields |= {"message_thread_id": self.thread, "is_topic_message": True}
        elif self.chain:
            fields["message_thread_id"] = self.chain.id
        if not nested and (original := self._original()):
            fields["reply_to_message"] = original.to_json(nested=True)
        if self.file:
            fields[self.file.kind] = self.file.to_json()
        if self.animation:
            fields["document"] = self.file.as_document()
        if self.text:
            fields["caption" if self.file else "text"] = self.text
            if found := self.entities or entities.detect(self.text):
                fields["caption_entities" if self.file else "entities"] = found
        if "inline_keyboard" in self.markup:
            fields["reply_markup"] = self.markup
        return fields | self.content

    def _original(self):
        original = self.reply_to or self.place.opening
        if original is None or original is self or original.from_other_bot:
            return None
        return original if self.chat.find(original.id) is original else None

    def _data(self, kind):
        return self.file.upload.data if self.file and self.file.kind == kind else None


class Press:
    def __init__(self, user, message, data, inaccessible):
        self.world = user.world
        self.id = str(4_382_000_000_000_000_001 + len(self.world.presses))
        self.data = data
        self.answered = False
        self.text = None
        self.alert = False
        self._deadline = self.world.now() + ANSWER_DEADLINE
        self.world.presses[self.id] = self
        if message.inline_id:
            source = {"inline_message_id": message.inline_id}
        else:
            source = {"message": message.stub_json() if inaccessible else message.to_json()}
        if message.inline_id or message.chat.has_bot:
            self.world.updates.add("callback_query", {
                "id": self.id,
                "from": user.to_json(),
                **source,
                "chat_instance": str(message.chat.id * 7919),
                "data": data,
            })

    @property
    def answerable(self):
        return not self.answered and self.world.now() < self._deadline

    @action
    def expire(self):
        self._deadline = self.world.now()

    def answer(self, timeout=10):
        __tracebackhide__ = True
        self.world.wait(lambda: self.answered, timeout, lambda: f"no answer to {self.data!r}")
        return self.text
