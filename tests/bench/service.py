"""What a move costs in `chatmate serve`, how soon it is answered, and how that scales.

The bot's CPU time is user and system time together, from the kernel's scheduler statistics.
"""

import os
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from harness import Bot, chatmate
from load.crowd import Crowd, game_lines, resident_kb
from picture import pillow_ms

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def cpu_ms(bot: Bot) -> float:
    return sum(int(path.read_text().split()[0])
               for path in Path(f"/proc/{bot.process.pid}/task").glob("*/schedstat")) / 1e6


@contextmanager
def serving(crowd: Crowd, games: int = 0):
    """Yields the bot, and the seconds from its start to its first poll."""
    with tempfile.TemporaryDirectory() as folder, crowd:
        bot = Bot(Path(folder), CHATMATE_TELEGRAM_TOKEN=crowd.token,
                  CHATMATE_TELEGRAM_API=crowd.url)
        if games:
            store_games(bot, games)
        began = time.monotonic()
        bot.start()
        try:
            while not crowd.polls:
                assert bot.process.poll() is None, bot.log
                time.sleep(0.002)
            yield bot, time.monotonic() - began
            crowd.rest()
            crowd.check(bot)
        finally:
            bot.stop()


def store_games(bot: Bot, games: int) -> None:
    """Ten to a group, of which one is live, with its timer and the records of its boards."""
    chatmate("import", "openings", "-", CHATMATE_DB=bot.database)
    with closing(sqlite3.connect(bot.database)) as db, db:
        db.execute("CREATE TEMP TABLE line (ply INTEGER PRIMARY KEY, uci)")
        db.executemany("INSERT INTO line (uci) VALUES (?)", [[uci] for uci in game_lines(1)[0]])
        db.executescript(f"""
            CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS
                (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {games}) SELECT i FROM n;
            INSERT INTO account (id, name) VALUES (1, 'telegram:42');
            INSERT INTO chat (id, account, address, is_group)
                SELECT i, 1, -10000000 - i, 1 FROM n WHERE i <= {games // 10};
            INSERT INTO person (id, account, address, name)
                SELECT i, 1, 10000000 + i, 'Player' FROM n WHERE i <= {games // 5};
            INSERT INTO game (id, start_fen, started_at) SELECT i, '{START}', 0 FROM n;
            INSERT INTO seat (game, colour, person, chat)
                SELECT i, colour, (i + 9) / 10 * 2 - colour, (i + 9) / 10
                FROM n, (SELECT 0 AS colour UNION SELECT 1);
            INSERT INTO move SELECT i, ply, uci, 0 FROM n CROSS JOIN line;
            UPDATE game SET result = '0-1', ending = 'forfeit', ended_at = 0 WHERE id % 10;
            INSERT INTO timer (game, account, chat, is_last, after_reply, span, due_at)
                SELECT i, 1, i / 10, 0, 0, 0, 259200000 FROM n WHERE i % 10 = 0;
            INSERT INTO message (chat, address, game, is_passing, sent_at)
                SELECT i / 10, ply, i, 0, unixepoch() * 1000 FROM n CROSS JOIN line
                WHERE i % 10 = 0;""")


def ms_a_move(bot: Bot, crowd: Crowd, moves: int) -> float:
    first, spent = crowd.moves, cpu_ms(bot)
    crowd.wait_for_moves(first + moves)
    return (cpu_ms(bot) - spent) / (crowd.moves - first)


def one_move() -> None:
    crowd = Crowd(tables=1)
    with serving(crowd) as (bot, _):
        crowd.wait_for_moves(60)
        rounds = [(ms_a_move(bot, crowd, 300), pillow_ms()) for _ in range(3)]
    ours, pillow = (statistics.median(column) for column in zip(*rounds))
    print(f"a whole move, one at a time: {ours:.2f} ms; a Pillow picture: {pillow:.1f} ms; "
          f"1/{pillow / ours:.1f} of it (target 1/25)")


def sustained() -> None:
    crowd = Crowd(tables=2000)
    with serving(crowd) as (bot, _):
        crowd.wait_for_moves(2000)
        print(f"2,000 live games: {1000 / ms_a_move(bot, crowd, 30000):.0f} moves a CPU second "
              "(target 1,000 or more)")


def latency(searchers: int) -> None:
    crowd = Crowd(tables=2000, rate=500, searchers=searchers)
    with serving(crowd):
        crowd.wait_for_moves(500)
        first, began = crowd.moves, time.monotonic()
        crowd.wait_for_moves(first + 7500)
        rate = (crowd.moves - first) / (time.monotonic() - began)
        cuts = statistics.quantiles(crowd.latencies[first:], n=100)
    print(f"at {rate:.0f} moves a second, with {searchers} level-8 searches: update to upload "
          f"p50 {1000 * cuts[49]:.1f} ms, p99 {1000 * cuts[98]:.1f} ms")


def scale() -> None:
    small, large = Crowd(tables=200), Crowd(tables=200)
    small.is_resting = large.is_resting = True
    with serving(small, 10_000) as (small_bot, _), serving(large, 100_000) as (bot, start):
        def cost(crowd: Crowd, its_bot: Bot) -> float:
            crowd.is_resting = False
            spent = ms_a_move(its_bot, crowd, 2000)
            crowd.rest()
            return spent
        rounds = [(cost(small, small_bot), cost(large, bot)) for _ in range(6)][1:]
        tenth, whole = (statistics.median(column) for column in zip(*rounds))
        time.sleep(3)
        before = cpu_ms(bot)
        time.sleep(10)
        print(f"100,000 games, 10,000 live: a move {whole:.2f} ms, against {tenth:.2f} ms with a "
              f"tenth, {whole / tenth:.2f}x (target 1.2 or less); start {start:.2f} s (under 1); "
              f"{resident_kb(bot) / 1024:.1f} MB (under 40); "
              f"{cpu_ms(bot) - before:.1f} ms of CPU in 10 idle seconds (none)")


def main() -> None:
    print(f"load average at the start: {os.getloadavg()[0]:.1f}")
    one_move()
    if sys.argv[1:] == ["move"]:
        return
    sustained()
    latency(searchers=0)
    latency(searchers=4)
    scale()


if __name__ == "__main__":
    main()
