"""Inline mode: queries, their results, and the messages that people make of those."""

import re
from dataclasses import dataclass

from . import keyboards, markup
from .chats import Chat
from .errors import Violation, bad_request
from .params import take
from .world import action

ANSWER_DEADLINE = 10
MOST_RESULTS = 50
TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


class Conversation(Chat):
    """Two people's own chat. The bot never learns its id, and cannot write to it."""

    type = "private"
    has_bot = False

    def __init__(self, world, people):
        super().__init__(world, 9_000_000_000 + len(world.chats))
        self.people = people

    def __repr__(self):
        return f"the chat of {' and '.join(person.name for person in self.people)}"

    def to_json(self):
        return {"id": self.id, "type": self.type}

    def admits(self, user):
        return user in self.people

    def shows_bot(self, message):
        return False

    def check_access(self):
        raise Violation("chat not found")


@dataclass(frozen=True)
class Result:
    id: str
    title: str
    description: str
    body: markup.Text
    file: object
    markup: dict

    @property
    def text(self):
        return self.body.plain

    @property
    def buttons(self):
        return keyboards.buttons(self.markup)


class Query:
    def __init__(self, user, place, text):
        self.world = world = user.world
        assert world.inline_mode, "inline mode is off: set tg.inline_mode"
        assert place.chat.admits(user), f"{user} cannot write in {place}"
        assert markup.utf16_length(text) <= 256, "a query has at most 256 characters"
        self.id = str(5_271_000_000_000_000_001 + len(world.queries))
        self.user, self.place, self.text = user, place, text
        self.answered = False
        self.cache_time = self.is_personal = self.button = None
        self._results = []
        self._deadline = world.now() + ANSWER_DEADLINE
        world.queries[self.id] = self
        world.updates.add("inline_query", {
            "id": self.id, "from": user.to_json(), "query": text, "offset": "",
            "chat_type": "sender" if place.chat is user.private else place.chat.type,
        })

    @action
    def expire(self):
        self._deadline = self.world.now()

    def results(self, timeout=10):
        __tracebackhide__ = True
        self.world.wait(lambda: self.answered, timeout, lambda: f"no results for {self.text!r}")
        return self._results

    @action
    def send(self, which=0, chat=None):
        __tracebackhide__ = True
        result, place = self._pick(which), chat or self.place
        assert place.chat.admits(self.user), f"{self.user} cannot write in {place}"
        message = place.post(self.user, result.body, file=result.file, markup=result.markup,
                             content={"via_bot": self.world.bot.to_json()})
        chosen = {"result_id": result.id, "from": self.user.to_json(), "query": self.text}
        if result.markup:
            message.inline_id = f"BAAAA{len(self.world.inline_messages):08}-x_Qm9hcmQ1zk"
            self.world.inline_messages[message.inline_id] = message
            chosen["inline_message_id"] = message.inline_id
        if self.world.inline_feedback:
            self.world.updates.add("chosen_inline_result", chosen)
        return message

    def _pick(self, which):
        __tracebackhide__ = True
        results = self.results()
        if isinstance(which, int):
            return results[which]
        fitting = [result for result in results if which in result.title]
        assert fitting, f"no {which!r} in {[result.title for result in results]}"
        return fitting[0]

    def take_answer(self, results, cache_time, is_personal, button):
        if self.answered or self.world.now() >= self._deadline:
            raise bad_request(TOO_OLD)
        self.answered, self._results = True, results
        self.cache_time, self.is_personal, self.button = cache_time, is_personal, button


def read_answer(world, params):
    """The arguments of Query.take_answer."""
    results = [_read_result(world, fields) for fields in take(params, "results", list)]
    if len(results) > MOST_RESULTS:
        raise Violation("RESULTS_TOO_MUCH")
    if len({result.id for result in results}) < len(results):
        raise Violation("RESULT_ID_DUPLICATE")
    cache_time = take(params, "cache_time", int, 300)
    if not 0 <= cache_time <= 86400:
        raise Violation("cache_time must be 0-86400")
    if len(take(params, "next_offset", str, "").encode()) > 64:
        raise Violation("NEXT_OFFSET_INVALID")
    button = take(params, "button", dict, None)
    if button is not None:
        if not take(button, "text", str).strip():
            raise Violation("a button's text is empty")
        if not re.fullmatch("[A-Za-z0-9_-]{1,64}", take(button, "start_parameter", str)):
            raise Violation("START_PARAM_INVALID")
    return results, cache_time, take(params, "is_personal", bool, False), button


def _read_result(world, fields):
    kind, result_id = take(fields, "type", str), take(fields, "id", str)
    if kind not in ("article", "photo"):
        raise Violation(f"results of type {kind!r} are not supported")
    if not 1 <= len(result_id.encode()) <= 64:
        raise Violation("RESULT_ID_INVALID")
    title, file = take(fields, "title", str, ""), None
    if kind == "photo":
        file = resolve_file(world, "photo", take(fields, "photo_file_id", str))
        body = markup.read_caption(fields)
    elif not title.strip():
        raise Violation("ARTICLE_TITLE_EMPTY")
    if kind == "article" or "input_message_content" in fields:
        content = take(fields, "input_message_content", dict)
        body, file = markup.read_text(content | {"text": take(content, "message_text", str)}), None
    return Result(result_id, title, take(fields, "description", str, ""), body, file,
                  keyboards.read(fields, inline_only=True))


def resolve_file(world, kind, source):
    if source.startswith("attach://"):
        raise Violation("invalid message content specified: an inline message cannot upload")
    return world.files.resolve(kind, source, {})


def find_message(world, params):
    if params.keys() & {"chat_id", "message_id"}:
        raise Violation("inline_message_id goes without chat_id and message_id")
    inline_id = take(params, "inline_message_id", str)
    message = world.inline_messages.get(inline_id)
    if message is None and not world.was_pushed(inline_id):
        raise Violation("invalid inline message identifier specified")
    if message is None or message.deleted:
        raise bad_request("MESSAGE_ID_INVALID")
    return message
