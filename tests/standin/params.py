"""A request's parameters, decoded alike from JSON, URL-encoded and multipart bodies."""

import json
import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl

from .errors import Violation

# Forms carry only text, so the parameters that the methods read are converted by name.
NUMBERS = {"chat_id", "user_id", "message_id", "message_thread_id", "offset", "limit", "timeout"}
JSON_VALUES = {
    "allowed_updates", "commands", "scope", "media", "reply_markup", "reply_parameters",
    "disable_notification", "drop_pending_updates", "show_alert", "disable_content_type_detection",
    "results", "is_personal", "button",
}
INTEGER = re.compile(r"-?[0-9]{1,19}")
REQUIRED = object()


@dataclass(frozen=True)
class Upload:
    filename: str
    data: bytes = field(repr=False)


def decode(query, content_type, body):
    pairs = _urlencoded(query.encode("latin-1"))
    kind = content_type.split(";")[0].strip().lower()
    if not body:
        pass
    elif kind == "application/json":
        root = parse_json(_utf8(body, "JSON"), "the request")
        if not isinstance(root, dict):
            raise Violation("the request must be a JSON object")
        pairs += root.items()
    elif kind == "application/x-www-form-urlencoded":
        pairs += _urlencoded(body)
    elif kind == "multipart/form-data":
        pairs += _multipart(content_type, body)
    else:
        raise Violation(f"unsupported Content-Type {content_type!r}")
    params = {name: _convert(name, value) for name, value in _unique(pairs).items()}
    for name, value in params.items():
        _check_leaves(name, value)
    return params


def take(fields, name, kind, default=REQUIRED):
    """One field of the parameters or of an object in them, checked even without a schema."""
    if not isinstance(fields, dict):
        raise Violation(f"expected an object with the field {name}")
    if name not in fields:
        if default is REQUIRED:
            raise Violation(f"{name} is required")
        return default
    value = fields[name]
    if kind is int:
        value = _number(value)
    if type(value) is not kind:
        raise Violation(f"{name} must be of type {kind.__name__}, not {value!r:.60}")
    return value


def parse_json(text, what):
    try:
        return json.loads(text, object_pairs_hook=_unique)
    except ValueError as error:
        raise Violation(f"can't parse JSON in {what}: {error}") from None


def _number(value):
    return int(value) if isinstance(value, str) and INTEGER.fullmatch(value) else value


def _convert(name, value):
    if name in NUMBERS:
        return _number(value)
    if name in JSON_VALUES and isinstance(value, str):
        return parse_json(value, name)
    return value


def _unique(pairs):
    fields = {}
    for name, value in pairs:
        if name in fields:
            raise Violation(f"{name} is given twice")
        fields[name] = value
    return fields


def _check_leaves(name, value):
    if value is None:
        raise Violation(f'{name} is null, which Telegram reads as the text "null"')
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise Violation(f"{name} must be encoded in UTF-8")
    if isinstance(value, (dict, list)):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            _check_leaves(f"{name}.{key}", item)


def _utf8(data, what):
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise Violation(f"{what} must be encoded in UTF-8") from None


def _urlencoded(data):
    # Bad bytes become surrogates, which _check_leaves reports under the parameter's name.
    return parse_qsl(_utf8(data, "a form"), keep_blank_values=True, errors="surrogateescape")


def _multipart(content_type, body):
    boundary = re.search(r'boundary="?([^";]+)', content_type)
    if not boundary:
        raise Violation("multipart body without a boundary")
    pieces = (b"\r\n" + body).split(b"\r\n--" + boundary[1].encode("latin-1"))
    if len(pieces) < 2 or not pieces[-1].startswith(b"--"):
        raise Violation("multipart body without its closing boundary")
    return [_part(piece) for piece in pieces[1:-1]]


def _part(piece):
    head, separator, data = piece.partition(b"\r\n\r\n")
    labels = dict(re.findall(r';\s*(name|filename)="([^"]*)"', _utf8(head, "a part's header")))
    if not separator or "name" not in labels:
        raise Violation("malformed multipart part")
    name = labels["name"]
    if labels.get("filename"):
        return name, Upload(labels["filename"], data)
    if name in ("photo", "document") and not data.isascii():
        raise Violation(f"wrong remote file identifier specified: the part {name} has no filename")
    return name, _utf8(data, name)
