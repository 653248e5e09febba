"""What commands cost with a million games stored, a tenth of them in one group.

    million.py [GAMES]

The database is made in schema 5 and migrated. A figure is the CPU time of the loop's thread from
a command's arrival until its reply has left: the worst of three tries, where a command can be
repeated. It takes about three minutes, and 1 GB in TMPDIR.
"""

import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from harness import Bot, eventually
from load.crowd import Crowd, resident_kb
from locations import ROOT
from service import START

TARGET_MS = 10
CLUB, HEAVY, MEMBER, ONLOOKER = -1, 1, 2, 999_999_999
HEAVY_GAMES, CLUB_MEMBERS, LIVE = 5000, 10_000, 50


def store_games(path: Path, games: int) -> None:
    """Every tenth game is the club's, and the rest are ten to a group. Spread evenly among them are
    the heavy player's: in the club, against ever new members, and in private. Only the latest games
    have moves. A month's messages and three days' events are there to be pruned."""
    people, every = max(games // 5, 2 * CLUB_MEMBERS), max(games // HEAVY_GAMES // 10, 1) * 10
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA cache_size = -200000")
        for version in range(1, 6):
            db.executescript((ROOT / "store" / "migrations" / f"{version}.sql").read_text())
        db.executescript(f"""
            PRAGMA application_id = {int.from_bytes(b'chmt')}; PRAGMA user_version = 5;
            PRAGMA journal_mode = OFF; BEGIN;
            CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS
                (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {max(games, people)})
                SELECT i FROM n;
            CREATE TEMP TABLE plan AS SELECT i, i % {every} = 1 AS is_private,
                i % 10 = 0 AND i > {games - 10 * LIVE} AND i % {every} AS is_live,
                iif(i % 10 = 0, 1, iif(i % {every} = 1, 2, 3 + i / 10)) AS chat,
                CASE WHEN i % {every} < 2 THEN {HEAVY}
                    WHEN i % 10 = 0 THEN 2 + i / 10 % {CLUB_MEMBERS}
                    ELSE 2 + i / 10 * 2 % {people - 2} END AS white,
                CASE WHEN i % {every} = 1 THEN NULL
                    WHEN i % 10 = 0 THEN 2 + (i / 10 + 1 + i / 70 % 999) % {CLUB_MEMBERS}
                    ELSE 3 + i / 10 * 2 % {people - 2} END AS black
                FROM n WHERE i <= {games};
            INSERT INTO account (id, name) VALUES (1, 'telegram:42');
            INSERT INTO chat (id, account, address, is_group)
                SELECT i, 1, iif(i = 2, {HEAVY}, -i), i != 2 FROM n WHERE i <= {games // 10 + 3};
            INSERT INTO person (id, account, address, name, handle)
                SELECT i, 1, i, 'Player', 'player' || i FROM n WHERE i <= {people};
            INSERT INTO rating SELECT id, 1000 + id * 7919 % 1000, 60, 0.06, 10 FROM person;
            INSERT INTO game (id, start_fen, started_at) SELECT i, '{START}', i FROM plan;
            INSERT INTO seat (game, colour, person, level, chat, rating_before, rating_after)
                SELECT i, colour, iif(colour, black, white), iif(colour AND is_private, 1, NULL),
                    chat, iif(is_private OR is_live, NULL, 1500),
                    iif(is_private OR is_live, NULL, 1510)
                FROM plan CROSS JOIN (SELECT 0 AS colour UNION SELECT 1);
            INSERT INTO move SELECT i, key + 1, value, i
                FROM plan CROSS JOIN json_each('["e2e4", "e7e5", "g1f3", "b8c6"]')
                WHERE i > {games - 10_000};
            UPDATE game SET result = iif(id % 3, '1-0', '0-1'), ending = 'forfeit', ended_at = id
                WHERE id NOT IN (SELECT i FROM plan WHERE is_live);
            INSERT INTO message (chat, address, game, is_passing, sent_at)
                SELECT chat, -i, i, 0, (unixepoch() - ({games} - i) * 2600000 / {games}) * 1000
                FROM plan;
            INSERT INTO seen SELECT 1, 'old' || i, (unixepoch() - i * 2600000 / {games}) * 1000,
                white FROM plan WHERE i <= {games // 10};
            COMMIT;""")


class Asker(Crowd):
    """The same quick server, for single messages."""

    def __init__(self) -> None:
        super().__init__(tables=1)
        self.is_resting, self.heard = True, []
        self.tables = {CLUB: None, HEAVY: None}

    def hear(self, _, text):
        self.heard.append(text)

    def say(self, user: int, chat: int, text: str) -> None:
        self.serial += 1
        self.updates.append({"update_id": self.serial, "message": {
            "message_id": self.serial, "date": int(time.time()), "text": text,
            "from": {"id": user, "is_bot": False, "first_name": "Player",
                     "username": f"player{user}"},
            "chat": {"id": chat, "type": "supergroup" if chat < 0 else "private"}}})

    def serve(self, connection, method, body):
        super().serve(connection, method.replace(b"sendDocument", b"sendPhoto"), body)


def loop_ms(bot: Bot) -> float:
    return int(Path(f"/proc/{bot.process.pid}/schedstat").read_text().split()[0]) / 1e6


def at_rest(bot: Bot) -> float:
    """The loop's CPU time, once that has stopped rising."""
    while True:
        before = loop_ms(bot)
        time.sleep(0.2)
        if loop_ms(bot) == before:
            return before


def cost(bot: Bot, asker: Asker, user: int, chat: int, text: str, answer: str) -> float:
    asker.heard.clear()
    before = at_rest(bot)
    asker.loop.call_soon_threadsafe(asker.say, user, chat, text)
    give_up_at = time.monotonic() + 60
    while not any(answer in each for each in asker.heard):
        assert time.monotonic() < give_up_at, (text, asker.heard, bot.log)
        time.sleep(0.0005)
    return loop_ms(bot) - before


def show(what: str, ms: float) -> None:
    print(f"{what}: {ms:.1f} ms (target under {TARGET_MS}){'' if ms < TARGET_MS else ' MISSED'}",
          flush=True)


LAST_IN = "SELECT max(game) FROM seat WHERE chat = (SELECT id FROM chat WHERE address = ?)"
COMMANDS = [
    ("/top in the group", MEMBER, CLUB, "/top", "20."),
    ("an onlooker's /review", ONLOOKER, CLUB, "/review", "Review"),
    ("an onlooker's /status", ONLOOKER, CLUB, "/status", ""),
    ("an onlooker's /games", ONLOOKER, CLUB, "/games", ""),
    ("a member's /stats @name", MEMBER, CLUB, f"/stats @player{HEAVY}", "Rating"),
    ("/stats with a name that everyone has", MEMBER, CLUB, "/stats Player", "Rating"),
    *((f"the heavy player's {text} {where}", HEAVY, chat, text, answer)
      for where, chat in [("in the group", CLUB), ("in private", HEAVY)]
      for text, answer in [("/stats", "Head to head"), ("/history", "forfeit"), ("/top", ""),
                           ("/pgn", "Player"), ("/rematch", ""), ("/status", ""), ("/games", ""),
                           ("/play", "")]),
]


def measure(bot: Bot, asker: Asker) -> None:
    for chat in CLUB, HEAVY:  # the first board of all also draws the tiles
        cost(bot, asker, HEAVY, chat, f"/status #{bot.query(LAST_IN, str(chat))[0][0]}", "Player")
    for what, *command in COMMANDS:
        tries = 1 if "/review" in what else 3
        show(what, max(cost(bot, asker, *command) for _ in range(tries)))
        bot.settle()
    print(f"the heavy player's /pgn all: {cost(bot, asker, HEAVY, HEAVY, '/pgn all', 'Player'):.0f}"
          " ms (no target)")
    # That file fills the log, and the next command would be charged with its checkpoint.
    eventually(lambda: Path(f"{bot.database}-wal").stat().st_size == 0, timeout=90)
    show("a member's /forgetme", cost(bot, asker, MEMBER, CLUB, "/forgetme yes", "Done"))
    before = at_rest(bot)
    show("the heavy player's /forgetme", cost(bot, asker, HEAVY, HEAVY, "/forgetme yes", "Done"))
    began = time.monotonic()
    eventually(lambda: not bot.query("SELECT 1 FROM person WHERE id = ?", HEAVY), timeout=600)
    print(f"  the rest of it, a little at a time: {at_rest(bot) - before:.0f} ms "
          f"over {time.monotonic() - began:.0f} s")


def main() -> None:
    games = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    with tempfile.TemporaryDirectory() as folder, Asker() as asker:
        bot = Bot(Path(folder), CHATMATE_TELEGRAM_TOKEN=asker.token,
                  CHATMATE_TELEGRAM_API=asker.url)
        store_games(bot.database, games)
        size, began = bot.database.stat().st_size, time.monotonic()
        bot.start()
        try:
            eventually(lambda: asker.polls or bot.process.poll() is not None, timeout=900)
            assert asker.polls, bot.log
            started, took = loop_ms(bot), time.monotonic() - began
            print(f"{games:,} games, checked and migrated from schema 5: {took:.0f} s, "
                  f"{started / 1000:.0f} s of CPU; {size / 1e6:.0f} MB became "
                  f"{bot.database.stat().st_size / 1e6:.0f} MB; "
                  f"{resident_kb(bot) / 1024:.0f} MB resident afterwards")
            print(f"pruning, a little each turn: {at_rest(bot) - started:.0f} ms in all")
            measure(bot, asker)
        finally:
            bot.stop()


if __name__ == "__main__":
    main()
