"""No include crosses a layer the wrong way. docs/architecture.md has the same table in words."""

import re

import pytest

from locations import ROOT

# A platform knows no chess, so of the store it has only its own state and the two queues.
PLATFORM_STORE = ["store/accounts.h", "store/inbox.h", "store/outbox.h", "store/scratch.h"]
PLATFORM = ["bot/base/", "bot/net/", *PLATFORM_STORE]
SERVICE = ["bot/base/", "bot/net/", "store/", "rules/", "render/", "bot/chat/"]
DOCTOR = [*SERVICE, "bot/service/", "bot/telegram/", "bot/matrix/"]
MAY_USE = {
    "rules/": ["utf8proc"],
    "render/": ["rules/", "utf8proc", "ft2build", "isa-l", "zlib", "gif_lib"],
    "store/": ["sqlite3"],
    "bot/base/": [*PLATFORM_STORE, "utf8proc"],
    "bot/engine/": ["rules/"],
    "bot/chat/": ["rules/", "store/", "bot/base/", "render/scene.h", "render/graph.h"],
    "bot/net/": ["bot/base/", "store/scratch.h", "curl", "cjson", "openssl"],
    "bot/telegram/": PLATFORM,
    "bot/matrix/": [*PLATFORM, "olm", "openssl"],
    "bot/console/": PLATFORM,
    "bot/service/": SERVICE,
    "bot/doctor/": DOCTOR,
    "bot/cli/": [*DOCTOR, "bot/doctor/", "bot/console/", "bot/engine/", "csv"],
}
PRIVATE = ("store/sql.h", "store/schema.h")
LIBRARIES = tuple(name for names in MAY_USE.values() for name in names if "/" not in name)


def crossings(path, text):
    layer = next(name for name in MAY_USE if path.startswith(name))
    return [name for bracket, name in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', text, re.M)
            if (bracket == '"' or name.startswith((*LIBRARIES, *MAY_USE)))
            and not (name.startswith(layer) and ".." not in name)
            and (".." in name or name in PRIVATE or not name.startswith(tuple(MAY_USE[layer])))]


def test_every_include_keeps_to_its_layer():
    files = [path for top in ["rules", "render", "store", "bot"]
             for path in (ROOT / top).rglob("*.[ch]")]
    found = {str(path.relative_to(ROOT)): crossings(str(path.relative_to(ROOT)), path.read_text())
             for path in files}
    assert len(found) > 100
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize("path, include", [
    ("rules/fen.c", '"store/games.h"'), ("bot/chat/people/help.c", '"bot/telegram/api.h"'),
    ("bot/chat/people/help.c", "<sqlite3.h>"), ("bot/chat/people/help.c", '"store/sql.h"'),
    ("bot/telegram/updates.c", '"store/games.h"'),
    ("bot/matrix/sync.c", "<rules/moves.h>"), ("store/games.c", '"store/../rules/fen.h"')])
def test_a_crossing_is_noticed(path, include):
    assert crossings(path, f"#include <stdio.h>\n#include {include}\n") == [include[1:-1]]
