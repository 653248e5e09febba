"""Channels, in which only an admin can post."""

from .errors import bad_request
from .groups import Group


class Channel(Group):
    def __init__(self, world, title, owner):
        self.posts_allowed = True
        super().__init__(world, title, [owner], supergroup=True, forum=False, bot=False)
        self.type = "channel"
        self.promote_bot()

    def add_bot(self):
        self.promote_bot()

    def member_json(self, user):
        member = super().member_json(user)
        if member["status"] == "administrator":
            member["can_post_messages"] = self.posts_allowed
        return member

    def shows_bot(self, message):
        return False

    def check_rights(self, kind):
        if not self.posts_allowed:
            raise bad_request("need administrator rights in the channel chat")
        super().check_rights(kind)
