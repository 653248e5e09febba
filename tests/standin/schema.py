"""Validation against bot-api.json, the machine-readable list of methods and types."""

import functools
import json

from .errors import UnknownMethod, Violation
from .markup import utf16_length
from .params import INTEGER, Upload, parse_json

SCALARS = {
    "String": (str,), "Boolean": (bool,), "Integer": (int,), "Float": (int, float),
    "InputFile": (Upload,),
}


@functools.cache
def load(path):
    with open(path, encoding="utf-8") as file:
        return Schema(json.load(file))


class Schema:
    def __init__(self, spec):
        self._methods = spec["methods"]
        self._types = spec["types"]

    def check_request(self, method, params):
        if method not in self._methods:
            raise UnknownMethod
        rules = self._methods[method]["params"]
        values = {name: _from_text(name, value, rules.get(name)) for name, value in params.items()}
        for name in set(_attachments(values)) - rules.keys():
            values.pop(name, None)
        self._check_fields(method, values, rules)

    def check_result(self, method, result):
        self._check_any("result", result, self._methods[method]["returns"])

    def _check_fields(self, path, fields, rules):
        for name in fields:
            if name not in rules:
                raise Violation(f"{path}.{name} is unknown")
        for name, rule in rules.items():
            if name in fields:
                self._check_any(f"{path}.{name}", fields[name], rule["types"])
                _check_value(f"{path}.{name}", fields[name], rule)
            elif rule["required"]:
                raise Violation(f"{path}.{name} is required")

    def _check_any(self, path, value, types):
        # When none fits, the likeliest type has the most useful complaint.
        complaints = []
        for name in sorted(types, key=lambda name: -self._likeness(value, name)):
            try:
                return self._check(path, value, name)
            except Violation as complaint:
                complaints.append(complaint)
        raise complaints[0]

    def _likeness(self, value, name):
        if not isinstance(value, dict):
            return 0
        rules = self._types.get(name, {}).get("fields", {})
        return sum(
            100 if rules[key].get("const") == value[key] else 1 for key in value if key in rules
        )

    def _check(self, path, value, name):
        if name in SCALARS:
            spelt_out = name == "Integer" and isinstance(value, str) and INTEGER.fullmatch(value)
            _expect(spelt_out or type(value) in SCALARS[name], path, value, name)
        elif name.startswith("Array of "):
            _expect(isinstance(value, list), path, value, name)
            for index, item in enumerate(value):
                self._check(f"{path}[{index}]", item, name.removeprefix("Array of "))
        elif "subtypes" in self._types[name]:
            self._check_any(path, value, self._types[name]["subtypes"])
        else:
            _expect(isinstance(value, dict), path, value, name)
            self._check_fields(path, value, self._types[name].get("fields", {}))


def _expect(holds, path, value, name):
    if not holds:
        raise Violation(f"{path} must be {name}, not {value!r:.60}")


def _check_value(path, value, rule):
    if "const" in rule:
        _expect(value == rule["const"], path, value, repr(rule["const"]))
    limit = rule.get("length")
    # Lengths that count after markup are checked where the markup is parsed.
    if limit and isinstance(value, str) and not limit.get("after_parse_mode"):
        size = len(value.encode()) if limit["unit"] == "bytes" else utf16_length(value)
        if not limit["min"] <= size <= limit["max"]:
            raise Violation(f"{path} must have {limit['min']}-{limit['max']} {limit['unit']}")


def _from_text(name, value, rule):
    if rule and isinstance(value, str) and not {"String", "InputFile"} & set(rule["types"]):
        return parse_json(value, name)
    return value


def _attachments(value):
    if isinstance(value, dict):
        for item in value.values():
            yield from _attachments(item)
    elif isinstance(value, str) and value.startswith("attach://"):
        yield value.removeprefix("attach://")
