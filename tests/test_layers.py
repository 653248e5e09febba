"""No include crosses a layer the wrong way, or closes a circle.

docs/architecture.md has the same tables in words.
"""

import graphlib
import re

import pytest

from locations import ROOT

# A platform knows no chess, so of the store it has only its own state and the two queues.
PLATFORM_STORE = ["store/accounts.h", "store/inbox.h", "store/outbox.h", "store/scratch.h"]
PLATFORM = ["bot/base/", "bot/net/", *PLATFORM_STORE]
SERVICE = ["bot/base/", "bot/net/", "store/", "rules/", "render/", "bot/chat/"]
DOCTOR = [*SERVICE, "bot/service/", "bot/telegram/", "bot/matrix/"]
CHAT = ["rules/", "store/", "bot/base/", "render/scene.h", "render/graph.h",
        "render/score_table.h"]
# Each floor may use those before it. The folders of one floor do not use each other.
CHAT_FLOORS = [[f"bot/chat/{name}/" for name in floor.split()] for floor in [
    "text", "core", "game", "view", "play", "lobby coach club", "people operators",
    "dispatch"]]
MAY_USE = {
    "rules/": ["utf8proc"],
    "render/": ["rules/", "utf8proc", "ft2build", "hb.h", "fribidi", "isa-l", "zlib", "gif_lib"],
    "store/": ["sqlite3"],
    "bot/base/": [*PLATFORM_STORE, "utf8proc"],
    "bot/engine/": ["rules/"],
    **{folder: sum(CHAT_FLOORS[:height], CHAT)
       for height, floor in enumerate(CHAT_FLOORS) for folder in floor},
    "bot/net/": ["bot/base/", "store/scratch.h", "curl", "cjson", "openssl"],
    "bot/telegram/": PLATFORM,
    "bot/matrix/": [*PLATFORM, "olm", "openssl"],
    "bot/console/": PLATFORM,
    "bot/service/": SERVICE,
    "bot/doctor/": DOCTOR,
    "bot/setup/": [*DOCTOR, "bot/doctor/"],
    "bot/cli/": [*DOCTOR, "bot/doctor/", "bot/setup/", "bot/console/", "bot/engine/", "csv"],
}
FOR_ALL = "rules/out_of_memory.h"
PRIVATE = ("store/sql.h", "store/schema.h")
LIBRARIES = tuple(name for names in MAY_USE.values() for name in names if "/" not in name)


def includes(text):
    return re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', text, re.M)


def crossings(path, text):
    """A file in a folder that has no row raises."""
    [layer] = [name for name in MAY_USE if path.startswith(name)]
    return [name for bracket, name in includes(text)
            if (bracket == '"' or name.startswith((*LIBRARIES, *MAY_USE)))
            and name != FOR_ALL and not (name.startswith(layer) and ".." not in name)
            and (".." in name or name in PRIVATE or not name.startswith(tuple(MAY_USE[layer])))]


def module_of(path):
    """A .c and its .h are one."""
    return path.rpartition(".")[0]


def circle_in(sources):
    uses = {}
    for path, text in sources.items():
        used = {module_of(name) for bracket, name in includes(text) if bracket == '"'}
        uses.setdefault(module_of(path), set()).update(used - {module_of(path)})
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        return set(error.args[1])
    return set()


@pytest.fixture(scope="module")
def sources():
    found = {str(path.relative_to(ROOT)): path.read_text()
             for top in ["rules", "render", "store", "bot"]
             for path in (ROOT / top).rglob("*.[ch]")}
    assert len(found) > 100
    return found


def test_every_include_keeps_to_its_layer(sources):
    found = {path: crossings(path, text) for path, text in sources.items()}
    assert {path: names for path, names in found.items() if names} == {}


def test_no_modules_include_each_other(sources):
    assert circle_in(sources) == set()


@pytest.mark.parametrize("path, include", [
    ("rules/fen.c", '"store/games.h"'), ("bot/chat/people/help.c", '"bot/telegram/api.h"'),
    ("bot/chat/people/help.c", "<sqlite3.h>"), ("bot/chat/people/help.c", '"store/sql.h"'),
    ("bot/chat/people/help.c", '"bot/chat/dispatch/commands.h"'),
    ("bot/chat/text/duration.c", '"bot/chat/core/request.h"'),
    ("bot/chat/lobby/rematch.c", '"bot/chat/club/standings.h"'),
    ("bot/chat/club/gif.c", '"bot/chat/coach/review.h"'),
    ("bot/telegram/updates.c", '"store/games.h"'),
    ("bot/matrix/sync.c", "<rules/moves.h>"), ("store/games.c", '"store/../rules/fen.h"')])
def test_a_crossing_is_noticed(path, include):
    assert crossings(path, f"#include <stdio.h>\n#include {include}\n") == [include[1:-1]]


def test_a_circle_is_noticed():
    chain = {"a.c": '#include "a.h"\n#include "b.h"', "b.h": '#include "c.h"'}
    assert circle_in(chain) == set()
    assert circle_in({**chain, "c.c": '#include "a.h"'}) == {"a", "b", "c"}
