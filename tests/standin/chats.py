"""What every chat has: messages, and a reader's place among the bot's."""

from collections import deque

from .errors import bad_request, forbidden
from .messages import Message


class Place:
    """Where a message can appear: a chat, or one topic of it."""

    thread = None
    opening = None

    def __init__(self, world, chat):
        self.world = world
        self.chat = chat
        self._unread = deque()

    def hears(self, *fragments, timeout=10):
        __tracebackhide__ = True
        with self.world.changed:
            self.world.wait(
                lambda: self._unread, timeout,
                lambda: f"{self} heard nothing, and expected {list(fragments) or 'a message'}",
            )
            message = self._unread.popleft()
            if missing := [fragment for fragment in fragments if fragment not in message.text]:
                raise AssertionError(
                    f"{self} expected {missing} but heard {message}\n{self.world.summary()}"
                )
            return message

    def check_open(self):
        """Only a forum's topics can be closed."""

    def unread(self):
        with self.world.changed:
            return list(self._unread)

    def catch_up(self):
        with self.world.changed:
            return [self._unread.popleft() for _ in range(len(self._unread))]

    def post(self, sender, *args, **details):
        """Adds a message, and tells whoever may see it."""
        chat = self.chat
        message = Message(self, len(chat.messages) + 1, sender, *args, **details)
        chat.messages.append(message)
        if sender is self.world.bot or message.from_other_bot:
            chat.last_bot = sender
        if sender is self.world.bot:
            self._unread.append(message)
        elif chat.shows_bot(message):
            message.delivered = self.world.updates.add("message", message.to_json())
        return message


class Chat(Place):
    forum = False

    def __init__(self, world, id):
        super().__init__(world, self)
        self.id = id
        self.messages = []
        self.topics = {}
        self.last_bot = None
        world.chats[id] = self

    def find(self, message_id):
        message = self.messages[message_id - 1] if 0 < message_id <= len(self.messages) else None
        return None if message is None or message.deleted else message

    def report_status(self, kind, actor, before, after):
        self.world.updates.add(kind, {
            "chat": self.to_json(),
            "from": actor.to_json(),
            "date": self.world.date(),
            "old_chat_member": before,
            "new_chat_member": after,
        })


class PrivateChat(Chat):
    type = "private"
    has_bot = True

    def __init__(self, user):
        super().__init__(user.world, user.id)
        self.user = user
        self.blocked = False
        self.deactivated = False

    def __repr__(self):
        return f"{self.user.name}'s private chat"

    def to_json(self):
        user = self.user.to_json()
        names = {key: user[key] for key in ("first_name", "last_name", "username") if key in user}
        return {"id": self.id, "type": self.type} | names

    def member_json(self, user):
        return {"status": "member" if user in (self.user, self.world.bot) else "left",
                "user": user.to_json()}

    def admits(self, user):
        return user is self.user and not self.blocked

    def shows_bot(self, message):
        return not message.from_other_bot

    def set_blocked(self, blocked):
        member = self.member_json(self.world.bot)
        kicked = member | {"status": "kicked", "until_date": 0}
        before, after = (member, kicked) if blocked else (kicked, member)
        self.blocked = blocked
        self.report_status("my_chat_member", self.user, before, after)

    def check_access(self):
        if self.deactivated:
            raise forbidden("user is deactivated")
        if self.blocked:
            raise forbidden("bot was blocked by the user")
        if not self.messages:
            raise forbidden("bot can't initiate conversation with a user")

    def check_rights(self, kind):
        """In a private chat the bot may send anything."""

    def bot_may_delete(self, message):
        return True


class Topic(Place):
    def __init__(self, group, name, creator):
        super().__init__(group.world, group)
        self.name = name
        self.closed = False
        self.deleted = False
        self.thread = len(group.messages) + 1
        group.topics[self.thread] = self
        created = {"name": name, "icon_color": 0x6FB9F0}
        self.opening = self.post(creator, content={"forum_topic_created": created})

    def __repr__(self):
        return f"{self.chat} / {self.name}"

    @property
    def id(self):
        return self.chat.id

    def check_open(self):
        if self.deleted:
            raise bad_request("message thread not found")
        if self.closed:
            raise bad_request("TOPIC_CLOSED")
