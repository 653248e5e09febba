"""The Bot API's methods. Each checks the request before the world, so no fault hides a bug."""

import re

from . import inline, keyboards, markup
from .errors import Violation, bad_request
from .inline import TOO_OLD
from .limits import RateLimits
from .params import Upload, parse_json, take

DELETE_WINDOW = 48 * 3600
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same "
    "as a current content and reply markup of the message"
)
ACTIONS = {
    "typing", "upload_photo", "upload_document", "upload_video", "upload_voice", "record_video",
    "record_voice", "record_video_note", "upload_video_note", "choose_sticker", "find_location",
}
SCOPES = {
    "default": (), "all_private_chats": (), "all_group_chats": (), "all_chat_administrators": (),
    "chat": ("chat_id",), "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


class Methods:
    def __init__(self, world):
        self.world = world
        self.enforce_rate_limits = False
        self._limits = RateLimits()

    def get_me(self, params):
        reads_all = not self.world.privacy_mode
        return self.world.bot.to_json() | {
            "can_join_groups": True, "can_read_all_group_messages": reads_all,
            "supports_inline_queries": self.world.inline_mode,
        }

    def get_updates(self, params, interrupt):
        offset, limit = take(params, "offset", int, 0), take(params, "limit", int, 100)
        timeout = take(params, "timeout", int, 0)
        updates = self.world.updates
        updates.allowed = take(params, "allowed_updates", list, updates.allowed)
        return updates.poll(offset, limit, timeout, interrupt)

    def delete_webhook(self, params):
        if take(params, "drop_pending_updates", bool, False):
            self.world.updates.pending().clear()
        self.world.updates.webhook = ""
        return True

    def get_webhook_info(self, params):
        updates = self.world.updates
        return {
            "url": updates.webhook,
            "has_custom_certificate": False,
            "pending_update_count": len(updates.pending()),
        }

    def set_my_commands(self, params):
        menu = {}
        for command in take(params, "commands", list):
            name, description = take(command, "command", str), take(command, "description", str)
            if not re.fullmatch("[a-z0-9_]{1,32}", name) or name in menu:
                raise Violation(f"BOT_COMMAND_INVALID: {name!r}")
            if not 1 <= markup.utf16_length(description) <= 256:
                raise Violation(f"BOT_COMMAND_DESCRIPTION_INVALID: {name!r}")
            menu[name] = description
        if len(menu) > 100:
            raise Violation("BOT_COMMANDS_TOO_MUCH")
        key, language = _menu_key(params), _language(params)
        menus = self.world.commands_in.setdefault(language, {}) if language else self.world.commands
        menus[key] = menu
        return True

    def set_my_description(self, params):
        return _describe(self.world.descriptions, params, "description", 512)

    def set_my_short_description(self, params):
        return _describe(self.world.short_descriptions, params, "short_description", 120)

    def get_user_profile_photos(self, params):
        is_bot = take(params, "user_id", int) == self.world.bot.id
        return {"total_count": len(self.world.avatars) if is_bot else 0, "photos": []}

    def set_my_profile_photo(self, params):
        source = take(parse_json(take(params, "photo", str), "photo"), "photo", str)
        upload = source.startswith("attach://") and params.get(source.removeprefix("attach://"))
        if not getattr(upload, "data", b"").startswith(b"\xff\xd8\xff"):
            raise Violation("a profile photo must be a freshly uploaded JPEG")
        self.world.avatars.append(upload.data)
        return True

    def get_my_description(self, params):
        return {"description": self.world.descriptions.get(_language(params), "")}

    def get_my_short_description(self, params):
        return {"short_description": self.world.short_descriptions.get(_language(params), "")}

    def send_message(self, params):
        return self._send(params, markup.read_text(params), None)

    def send_photo(self, params):
        return self._send_file(params, "photo")

    def send_document(self, params):
        upload = params.get("document")
        is_gif = isinstance(upload, Upload) and upload.data.startswith(b"GIF8")
        if is_gif and not take(params, "disable_content_type_detection", bool, False):
            return self.send_animation(params | {"animation": upload})
        return self._send_file(params, "document")

    def send_animation(self, params):
        return self._send_file(params, "animation")

    def get_file(self, params):
        return self.world.files.locate(take(params, "file_id", str))

    def download(self, params):
        return self.world.files.download(take(params, "file_path", str))

    def send_chat_action(self, params):
        if take(params, "action", str) not in ACTIONS:
            raise Violation("wrong parameter action in request")
        self._place(params)
        return True

    def edit_message_reply_markup(self, params):
        keyboard = keyboards.read(params, inline_only=True)
        message = self._editable(params)
        return self._edit(message, message.body, message.file, keyboard)

    def edit_message_text(self, params):
        body, keyboard = markup.read_text(params), keyboards.read(params, inline_only=True)
        message = self._editable(params)
        if message.file:
            raise _wrong_form(message, "there is no text in the message to edit")
        return self._edit(message, body, None, keyboard)

    def edit_message_caption(self, params):
        caption, keyboard = markup.read_caption(params), keyboards.read(params, inline_only=True)
        message = self._editable(params)
        if not message.file:
            raise _wrong_form(message, "there is no caption in the message to edit")
        return self._edit(message, caption, message.file, keyboard)

    def edit_message_media(self, params):
        media = take(params, "media", dict)
        kind = take(media, "type", str)
        if kind not in ("photo", "document"):
            raise Violation(f"media of type {kind!r} is not supported")
        caption, keyboard = markup.read_caption(media), keyboards.read(params, inline_only=True)
        source = take(media, "media", str)
        if "inline_message_id" in params:
            file = inline.resolve_file(self.world, kind, source)
            message = self._editable(params)
            if not message.file and not self.world.inline_text_to_photo:
                raise bad_request("MEDIA_PREV_INVALID")
            return self._edit(message, caption, file, keyboard)
        file = self.world.files.resolve(kind, source, params)
        message = self._editable(params)
        message.chat.check_rights(kind)
        return self._edit(message, caption, file, keyboard)

    def delete_message(self, params):
        return self._delete([self._message(params, "delete")])

    def delete_messages(self, params):
        """Skips those that are gone, and deletes none if one is refused."""
        ids = take(params, "message_ids", list)
        if not 1 <= len(ids) <= 100 or not all(type(each) is int and each > 0 for each in ids):
            raise Violation("message_ids must be 1-100 message identifiers")
        return self._delete(list(filter(None, map(self._chat(params).find, ids))))

    def _delete(self, messages):
        for message in messages:
            too_old = self.world.date() - message.date > DELETE_WINDOW
            if too_old or not message.chat.bot_may_delete(message):
                raise bad_request("message can't be deleted")
        for message in messages:
            message.deleted = True
        return True

    def answer_callback_query(self, params):
        query_id, text = take(params, "callback_query_id", str), take(params, "text", str, "")
        alert = take(params, "show_alert", bool, False)
        if markup.utf16_length(text) > 200:
            raise Violation("MESSAGE_TOO_LONG")
        press = self.world.presses.get(query_id)
        if press is None:
            raise self._unknown(query_id, TOO_OLD)
        if not press.answerable:
            raise bad_request(TOO_OLD)
        press.answered, press.text, press.alert = True, text or None, alert
        return True

    def answer_inline_query(self, params):
        query_id = take(params, "inline_query_id", str)
        answer = inline.read_answer(self.world, params)
        if query_id not in self.world.queries:
            raise self._unknown(query_id, TOO_OLD)
        self.world.queries[query_id].take_answer(*answer)
        return True

    def get_chat_member(self, params):
        user_id = take(params, "user_id", int)
        chat = self._chat(params)
        if user_id not in self.world.users:
            raise bad_request("user not found")
        return chat.member_json(self.world.users[user_id])

    def get_chat_administrators(self, params):
        group = self._group(params, "there are no administrators in the private chat")
        return [
            group.member_json(user) for user, status in group.statuses.items()
            if status in ("creator", "administrator")
        ]

    def leave_chat(self, params):
        group = self._group(params, "chat member status can't be changed in private chats")
        group.depart(self.world.bot, "left", self.world.bot, announce=True)
        return True

    def _unknown(self, some_id, reason):
        return bad_request(reason) if self.world.was_pushed(some_id) else Violation(reason)

    def _chat(self, params):
        chat_id = take(params, "chat_id", int)
        chat = self.world.chats.get(chat_id)
        if chat is None:
            raise self._unknown(chat_id, "chat not found")
        if chat.id != chat_id:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", {"migrate_to_chat_id": chat.id}
            )
        chat.check_access()
        return chat

    def _group(self, params, complaint):
        chat = self._chat(params)
        if chat.type == "private":
            raise Violation(complaint)
        return chat

    def _place(self, params):
        thread = take(params, "message_thread_id", int, None)
        chat = self._chat(params)
        if thread is None:
            return chat
        if thread not in chat.topics:
            raise Violation("message thread not found")
        chat.topics[thread].check_open()
        return chat.topics[thread]

    def _message(self, params, verb):
        message_id = take(params, "message_id", int)
        message = self._chat(params).find(message_id)
        if message is None:
            raise bad_request(f"message to {verb} not found")
        return message

    def _editable(self, params):
        if "inline_message_id" in params:
            return inline.find_message(self.world, params)
        message = self._message(params, "edit")
        if message.sender is not self.world.bot or message.markup.keys() - {"inline_keyboard"}:
            raise Violation("message can't be edited")
        return message

    def _pace(self, chat):
        if self.enforce_rate_limits:
            self._limits.admit(chat.id, self.world.now())

    def _send_file(self, params, kind):
        caption = markup.read_caption(params)
        return self._send(params, caption, self.world.files.resolve(kind, params.get(kind), params))

    def _send(self, params, body, file):
        keyboard = keyboards.read(params)
        if keyboards.switches(keyboard) and not self.world.inline_mode:
            raise bad_request("BUTTON_TYPE_INVALID")
        silent = take(params, "disable_notification", bool, False)
        reply = take(params, "reply_parameters", dict, None)
        reply_id = 0 if reply is None else take(reply, "message_id", int)
        optional = reply is None or take(reply, "allow_sending_without_reply", bool, False)
        place = self._place(params)
        place.chat.check_rights(file.kind if file else "text")
        original = place.chat.find(reply_id)
        if original is None and not optional:
            raise bad_request("message to be replied not found")
        if original and place is place.chat:
            place = original.place  # a reply stays in its original's topic
        place.check_open()
        self._pace(place.chat)
        return place.post(
            self.world.bot, body, reply_to=original, file=file, markup=keyboard, silent=silent
        ).to_json()

    def _edit(self, message, body, file, keyboard):
        self._pace(message.chat)
        if (body, file, keyboard) == (message.body, message.file, message.markup):
            raise bad_request(NOT_MODIFIED)
        message.revise(body, file, keyboard)
        return True if message.inline_id else message.to_json()


def _wrong_form(message, reason):
    """After a lost answer, a bot can learn an inline message's form only by trying."""
    return bad_request(reason) if message.inline_id else Violation(reason)


def _menu_key(params):
    """The scope's type, or a tuple of that with its ids where it has any."""
    scope = take(params, "scope", dict, {"type": "default"})
    kind = take(scope, "type", str)
    if kind not in SCOPES:
        raise Violation("can't parse BotCommandScope: Unsupported type specified")
    details = [take(scope, name, int) for name in SCOPES[kind]]
    return (kind, *details) if details else kind


def _language(params):
    language = take(params, "language_code", str, "")
    if not re.fullmatch("([a-z]{2})?", language):
        raise Violation("invalid language code specified")
    return language


def _describe(texts, params, field, longest):
    text, language = take(params, field, str, ""), _language(params)
    if markup.utf16_length(text) > longest:
        raise Violation(f"{field} must have 0-{longest} characters")
    texts.pop(language, None)
    if text.strip():
        texts[language] = text.strip()
    return True
