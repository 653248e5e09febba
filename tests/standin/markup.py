"""The bot's texts and captions: Telegram's dialect of HTML, and lengths after markup."""

import html
import re
from dataclasses import dataclass

from .errors import Violation
from .params import take

# Each tag, with the attributes that it may have and whether it must.
TAGS = {tag: {} for tag in "b strong i em u ins s strike del pre tg-spoiler".split()} | {
    "a": {"href": True},
    "span": {"class": True},
    "code": {"class": False},
    "blockquote": {"expandable": False},
    "tg-emoji": {"emoji-id": True},
    "tg-time": {"unix": True, "format": False},
}
NAMED = {"amp": "&", "lt": "<", "gt": ">", "quot": '"'}
ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*("[^"<>]*"|'[^'<>]*'|[\w.-]+))?""")
TAG = re.compile(rf"<(/?)([\w-]+)((?:{ATTRIBUTE.pattern})*)\s*>")
ENTITY = re.compile(r"&(?:(amp|lt|gt|quot)|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));|[&<>]")


@dataclass(frozen=True)
class Text:
    plain: str = ""
    html: str = ""
    linked_users: tuple = ()


def utf16_length(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def plain(text, linked_users=()):
    return Text(text, html.escape(text, quote=False), tuple(linked_users))


def read_text(params):
    text = _read(params, "text", 4096, "message is too long")
    if not text.plain:
        raise Violation("message text is empty")
    return text


def read_caption(params):
    return _read(params, "caption", 1024, "message caption is too long")


def _read(params, name, limit, too_long):
    source = take(params, name, str, "")
    mode = take(params, "parse_mode", str, "")
    if mode.lower() not in ("", "html"):
        raise Violation(f"unsupported parse_mode {mode}")
    text = _parse(source) if mode else plain(source)
    if utf16_length(text.plain) > limit:
        raise Violation(too_long)
    return Text(text.plain.strip(), text.html, text.linked_users)


def _parse(source):
    pieces, open_tags, users = [], [], []
    position = 0
    while (start := source.find("<", position)) >= 0:
        pieces.append(_unescape(source[position:start]))
        where = f"at byte offset {len(source[:start].encode())}"
        tag = TAG.match(source, start)
        if not tag:
            raise _error(f"Unclosed or malformed start tag {where}")
        name, position = tag[2].lower(), tag.end()
        if not tag[1]:
            users += _linked_users(_attributes(name, tag[3], where).get("href", ""))
            open_tags.append(name)
        elif not open_tags or tag[3]:
            raise _error(f"Unexpected end tag {where}")
        elif (expected := open_tags.pop()) != name:
            raise _error(f'Unmatched end tag {where}, expected "</{expected}>", found "</{name}>"')
    if open_tags:
        raise _error(f'Can\'t find end tag corresponding to start tag "{open_tags[-1]}"')
    pieces.append(_unescape(source[position:]))
    return Text("".join(pieces), source, tuple(users))


def _attributes(tag, source, where):
    if tag not in TAGS:
        raise _error(f'Unsupported start tag "{tag}" {where}')
    given = {name: _unescape(value.strip("\"'")) for name, value in ATTRIBUTE.findall(source)}
    required = {name for name, needed in TAGS[tag].items() if needed}
    if not required <= given.keys() <= TAGS[tag].keys():
        raise _error(f'Wrong attributes of tag "{tag}" {where}')
    if tag == "span" and given["class"] != "tg-spoiler":
        raise _error(f'Tag "span" must have class "tg-spoiler" {where}')
    return given


def _linked_users(href):
    if not href.startswith("tg://user"):
        return []
    link = re.fullmatch(r"tg://user\?id=([0-9]+)", href)
    if not link:
        raise _error(f"{href} names no user")
    return [int(link[1])]


def _unescape(text):
    def character(entity):
        named, decimal, hexadecimal = entity.groups()
        if named:
            return NAMED[named]
        if not decimal and not hexadecimal:
            raise _error(f'Unescaped "{entity[0]}" in {text!r:.80}')
        code = int(decimal) if decimal else int(hexadecimal, 16)
        if not 0 < code <= 0x10FFFF or 0xD800 <= code <= 0xDFFF:
            raise _error(f"{entity[0]} is not a character")
        return chr(code)

    return ENTITY.sub(character, text)


def _error(reason):
    return Violation(f"can't parse entities: {reason}")
