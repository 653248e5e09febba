"""The entities that Telegram finds in what people write."""

import re

from . import markup

COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@([A-Za-z0-9_]{3,32}))?(?![\w/<>])")
MENTION = re.compile(r"(?<!\w)@([A-Za-z0-9_]{2,32})(?!\w)")


def compose(parts):
    """Joins strings and users into a Text and its entities."""
    text, found, users = "", [], []
    for part in [parts] if isinstance(parts, str) else parts:
        if isinstance(part, str):
            text += part
        else:
            found.append(_entity("text_mention", text, part.name) | {"user": part.to_json()})
            users.append(part.id)
            text += part.name
    found += detect(text)
    return markup.plain(text, users), sorted(found, key=lambda entity: entity["offset"])


def detect(text):
    return [
        _entity(kind, text[:match.start()], match[0])
        for kind, pattern in (("bot_command", COMMAND), ("mention", MENTION))
        for match in pattern.finditer(text)
    ]


def _entity(kind, before, span):
    offset, length = markup.utf16_length(before), markup.utf16_length(span)
    return {"offset": offset, "length": length, "type": kind}
