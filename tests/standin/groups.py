"""Groups: membership, privacy mode, rights and the upgrade to a supergroup."""

from .chats import Chat, Topic
from .entities import COMMAND, compose
from .errors import bad_request, forbidden
from .users import User
from .world import action

PRESENT = ("creator", "administrator", "member")
RIGHTS = {
    "can_manage_chat": True, "can_delete_messages": True, "can_restrict_members": True,
    "can_change_info": True, "can_invite_users": True, "can_manage_video_chats": False,
    "can_promote_members": False, "can_post_stories": False, "can_edit_stories": False,
    "can_delete_stories": False, "can_be_edited": False,
}
STATUS_FIELDS = {
    "creator": {"is_anonymous": False},
    "administrator": {"is_anonymous": False} | RIGHTS,
    "kicked": {"until_date": 0},
}
SERVICE_FIELDS = {
    "new_chat_members", "left_chat_member", "forum_topic_created",
    "migrate_to_chat_id", "migrate_from_chat_id",
}
CHANNEL = {"id": -1_001_000_000_001, "type": "channel", "title": "News"}


class Group(Chat):
    def __init__(self, world, title, members, supergroup, forum, bot=True):
        assert members, "a group needs a creator"
        assert supergroup or not forum, "only a supergroup can be a forum"
        super().__init__(world, _new_id(world, supergroup))
        self.title = title
        self.type = "supergroup" if supergroup else "group"
        self.forum = forum
        self.old_id = None
        self.creator = members[0]
        self.statuses = dict.fromkeys(members, "member") | {self.creator: "creator"}
        self.text_allowed = self.photos_allowed = self.documents_allowed = True
        self.animations_allowed = True
        self.general_closed = False
        self._deleted = False
        if bot:
            self.add_bot()

    def __repr__(self):
        return self.title

    # What people do

    @action
    def add_bot(self):
        self._privacy_mode = self.world.privacy_mode
        self.enter(self.world.bot, self.creator)

    @action
    def remove_bot(self, announce=True):
        self.depart(self.world.bot, "kicked", self.creator, announce)

    def promote_bot(self):
        self.promote(self.world.bot)

    @action
    def promote(self, user):
        self._set_status(user, "administrator", self.creator)

    @action
    def kick(self, user, announce=True):
        self.depart(user, "kicked", self.creator, announce)

    @action
    def delete(self):
        self._deleted = True

    @action
    def topic(self, name):
        assert self.forum, f"{self} is not a forum"
        known = [topic for topic in self.topics.values() if topic.name == name]
        return known[0] if known else Topic(self, name, self.creator)

    @action
    def upgrade(self, announce=True):
        assert self.type == "group", f"{self} is already a supergroup"
        new_id = _new_id(self.world, supergroup=True)
        if announce in (True, "old"):
            self.post(self.creator, content={"migrate_to_chat_id": new_id})
        self.old_id, self.id, self.type, self.messages = self.id, new_id, "supergroup", []
        self.world.chats[new_id] = self
        if announce in (True, "new"):
            self.post(self.creator, content={"migrate_from_chat_id": self.old_id})

    def anonymous_admin_says(self, text, reply_to=None, topic=None):
        sender = User(self.world, 1087968824, "Group", "GroupAnonymousBot", is_bot=True)
        return self._says_as(self.to_json(), sender, text, reply_to, topic)

    def channel_says(self, text, reply_to=None, topic=None):
        sender = User(self.world, 136817688, "Channel", "Channel_Bot", is_bot=True)
        return self._says_as(CHANNEL, sender, text, reply_to, topic)

    @action
    def channel_posts(self, text):
        """The automatic forward of a linked channel's post. A reply to it is a comment."""
        origin = {"type": "channel", "chat": CHANNEL, "message_id": 1, "date": self.world.date()}
        content = {"sender_chat": CHANNEL, "is_automatic_forward": True, "forward_origin": origin}
        body, found = compose(text)
        sender = User(self.world, 777000, "Telegram")
        return self.post(sender, body, entities=found, content=content)

    @action
    def _says_as(self, sender_chat, sender, text, reply_to, topic):
        body, found = compose(text)
        content = {"sender_chat": sender_chat}
        place = topic or (reply_to.place if reply_to else self)
        return place.post(sender, body, entities=found, reply_to=reply_to, content=content)

    # Membership

    @property
    def has_bot(self):
        return self.admits(self.world.bot)

    @property
    def bot_is_admin(self):
        return self.statuses.get(self.world.bot) == "administrator"

    def admits(self, user):
        return self.statuses.get(user) in PRESENT

    def member_json(self, user):
        status = self.statuses.get(user, "left")
        return {"status": status, "user": user.to_json()} | STATUS_FIELDS.get(status, {})

    def enter(self, user, actor):
        self._set_status(user, "member", actor)
        self.post(actor, content={"new_chat_members": [user.to_json()]})

    def depart(self, user, status, actor, announce):
        is_bot = user is self.world.bot
        # Unannounced, a person's exit still gives chat_member, but the bot's own gives nothing.
        self._set_status(user, status, actor, report=announce or not is_bot)
        if announce and actor is not self.world.bot:
            self.post(actor, content={"left_chat_member": user.to_json()})

    def _set_status(self, user, status, actor, report=True):
        before = self.member_json(user)
        self.statuses[user] = status
        is_bot = user is self.world.bot
        if report and (is_bot or self.bot_is_admin):
            kind = "my_chat_member" if is_bot else "chat_member"
            self.report_status(kind, actor, before, self.member_json(user))

    # What the bot may see and do

    def to_json(self):
        fields = {"id": self.id, "title": self.title, "type": self.type}
        return fields | {"is_forum": True} if self.forum else fields

    def shows_bot(self, message):
        bot = self.world.bot
        if not self.has_bot:
            return message.content.get("left_chat_member", {}).get("id") == bot.id
        if SERVICE_FIELDS & message.content.keys():
            return True
        if message.from_other_bot:
            return False
        if self.bot_is_admin or not self._privacy_mode or "via_bot" in message.content:
            return True
        original = message.reply_to
        if original and (original.sender is bot or original.from_other_bot):
            return original.sender is bot
        command = COMMAND.match(message.text)
        if command and command[1]:
            return command[1].lower() == bot.username.lower()
        return bool(command) and self.last_bot is bot

    def check_access(self):
        if self._deleted:
            raise forbidden("the group chat was deleted")
        if self.statuses.get(self.world.bot) == "kicked":
            raise forbidden(f"bot was kicked from the {self.type} chat")
        if not self.has_bot:
            raise forbidden(f"bot is not a member of the {self.type} chat")

    def check_open(self):
        if self.general_closed:
            raise bad_request("TOPIC_CLOSED")

    def check_rights(self, kind):
        allowed, what = {
            "text": (self.text_allowed, "text messages"),
            "photo": (self.photos_allowed, "photos"),
            "document": (self.documents_allowed, "documents"),
            "animation": (self.animations_allowed, "animations"),
        }[kind]
        if not allowed:
            raise bad_request(f"not enough rights to send {what} to the chat")

    def bot_may_delete(self, message):
        return message.sender is self.world.bot or self.bot_is_admin


def _new_id(world, supergroup):
    return (-1_002_000_000_000 if supergroup else -4_500_000_000) - len(world.chats)
