"""The rules for reply_markup."""

from .errors import Violation
from .params import take

KINDS = {"inline_keyboard", "keyboard", "force_reply", "remove_keyboard"}
LOOKS = {"text", "style", "icon_custom_emoji_id"}
SWITCHES = {
    "switch_inline_query": str, "switch_inline_query_current_chat": str,
    "switch_inline_query_chosen_chat": dict,
}


def read(params, inline_only=False):
    """The checked reply_markup, or {} when there is none or it has no buttons."""
    markup = take(params, "reply_markup", dict, None)
    if markup is None:
        return {}
    if len(KINDS & markup.keys()) != 1:
        raise Violation("reply_markup must be of exactly one kind")
    if "inline_keyboard" not in markup:
        if inline_only:
            raise Violation("inline keyboard expected")
        return markup
    rows = take(markup, "inline_keyboard", list)
    if not all(isinstance(row, list) for row in rows):
        raise Violation("inline_keyboard must be an array of arrays")
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise Violation("reply markup is too long: at most 8 buttons a row and 100 in all")
    for row in rows:
        for button in row:
            _check_button(button)
    return markup if any(rows) else {}


def buttons(markup):
    return [
        [(button["text"], button.get("callback_data")) for button in row]
        for row in markup.get("inline_keyboard", [])
    ]


def switches(markup):
    """{label: (the text that it types, whether it stays in the chat)} of the inline switches."""
    found = {}
    for button in (button for row in markup.get("inline_keyboard", []) for button in row):
        for name in SWITCHES.keys() & button.keys():
            value = take(button, name, SWITCHES[name])
            text = value if isinstance(value, str) else take(value, "query", str, "")
            found[button["text"]] = text, name.endswith("current_chat")
    return found


def _check_button(button):
    if not take(button, "text", str).strip():
        raise Violation("a button's text is empty")
    actions = button.keys() - LOOKS
    if not actions or button.get("callback_data") == "":
        raise Violation(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    if len(actions) > 1:
        raise Violation("a button must have exactly one action")
    if len(take(button, "callback_data", str, "").encode()) > 64:
        raise Violation("BUTTON_DATA_INVALID")
    for name in SWITCHES.keys() & actions:
        value = take(button, name, SWITCHES[name])
        if isinstance(value, dict) and not any(allowed is True for allowed in value.values()):
            raise Violation("at least one chat type must be allowed")
