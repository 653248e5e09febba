"""The crowd, and beside its tables the parties of parties.py."""

import json
import re
import traceback
from collections import Counter, deque
from typing import NamedTuple

from load.crowd import Crowd, game_lines
from load.parties import KINDS

DUE_VOTE_CLOSES = 20
WITH_WORDS = (b"sendPhoto", b"sendMessage", b"editMessageText", b"editMessageMedia",
              b"editMessageCaption", b"editMessageReplyMarkup")


class Message(NamedTuple):
    id: int
    text: str
    buttons: dict  # label: data


def decoded(field):
    return json.loads(field) if isinstance(field, str) else field or {}


def buttons_of(fields):
    return {button["text"]: button.get("callback_data")
            for row in decoded(fields.get("reply_markup")).get("inline_keyboard", [])
            for button in row}


class Mix(Crowd):
    def __init__(self, tables, parties_of_a_kind):
        super().__init__(tables)
        self.unread, self.queries = {}, {}
        self.figures = Counter()
        self.closing = set()  # (group, plies) of each vote in which everyone has voted
        lines = game_lines(parties_of_a_kind)
        self.parties = [kind(self, 100_000 * (place + 1) + 10 * number, line)
                        for place, kind in enumerate(KINDS) for number, line in enumerate(lines)]
        self.playing = {party: party.play() for party in self.parties}

    def let_players_speak(self, since, credit):
        for party, script in list(self.playing.items()):
            try:
                next(script)
            except StopIteration:
                del self.playing[party]
            except Exception:  # this is not the test's thread
                self.surprises.append(traceback.format_exc())
                del self.playing[party]
        super().let_players_speak(since, credit)

    def messages_in(self, chat):
        return self.unread.setdefault(str(chat), deque())

    def take_call(self, connection, method, fields):
        chat = str(fields.get("inline_message_id") or fields.get("chat_id"))
        if method == b"getMe":  # a query is not stored, so people ask again
            for user in self.queries:
                self.ask_inline(user)
        if method == b"answerInlineQuery":
            user = int(fields["inline_query_id"])
            if self.queries.pop(user, None):
                self.messages_in(f"query {user}").append(
                    Message(0, "", buttons_of(fields["results"][0])))
        if method not in WITH_WORDS or (chat[0] == "-" and int(chat) in self.tables):
            return super().take_call(connection, method, fields)
        text = (fields.get("text") or fields.get("caption")
                or decoded(fields.get("media")).get("caption", ""))
        self.serial += 1
        if text or "inline_message_id" in fields:
            self.messages_in(chat).append(
                Message(self.serial, re.sub("<.*?>|[\u2066-\u2069]", "", text), buttons_of(fields)))
        connection.answer({"message_id": self.serial})

    def ask_inline(self, user):
        self.queries[user] = True
        self.push("inline_query", user, id=str(user), query="white", offset="")

    def end_poll(self):
        poll, self.poll = self.poll, None
        if poll:
            poll.answer([])

    def close_votes(self, bot):
        """A vote lasts a minute at least, so its time is made to be over. Only while the bot runs,
        or this would recover the database in its place."""
        closing = list(self.closing)
        if closing and bot.query(
                "UPDATE schedule SET due_at = 1 WHERE kind = ? AND EXISTS (SELECT 1 FROM seat"
                " JOIN chat ON chat.id = chat, json_each(?) vote WHERE game = subject"
                " AND address = vote.value ->> 0"
                " AND vote.value ->> 1 = (SELECT count(*) FROM move WHERE game = subject))"
                " RETURNING 1", DUE_VOTE_CLOSES, json.dumps(closing)):
            self.loop.call_soon_threadsafe(self.end_poll)

    def progress(self):
        """How many answers each kind has had."""
        return {"ordinary": self.moves, **{
            kind.__name__: sum(party.answers for party in self.parties if type(party) is kind)
            for kind in KINDS}}

    def check(self, bot):
        """After the parties have ended, and rest."""
        super().check(bot)
        for party in self.parties:
            party.check(bot)
        assert bot.query("SELECT 1 FROM conditional UNION ALL SELECT 1 FROM vote") == []
