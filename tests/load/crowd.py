"""A Bot API server that is quick rather than strict, with players who answer every board at once.

    with Crowd(tables=100) as crowd:        # start the bot on crowd.url with crowd.token
        crowd.wait_for_moves(1000)
        crowd.rest()
        crowd.check(bot)

Each table is a group that plays one game after another. tests/standin/ is the strict server.
"""

import asyncio
import json
import re
import subprocess
import threading
import time
from collections import deque
from itertools import islice
from pathlib import Path

from harness import eventually
from locations import BINARY

PLIES = 60
FIXED_ANSWERS = {b"getMe": {"id": 42, "username": "load_bot"},
                 b"getMyDescription": {"description": ""},
                 b"getMyShortDescription": {"short_description": ""}}
FORM_FIELD = re.compile(rb'name="(chat_id|caption|media|reply_markup)"\r\n\r\n(.*?)\r\n--', re.S)


def game_lines(count):
    """Games of the engine against itself that are not over after PLIES half-moves."""
    lines = []
    with subprocess.Popen([BINARY, "uci"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True, bufsize=1) as engine:
        def best(seed, moves):
            engine.stdin.write(f"setoption name Level value 2\nsetoption name Seed value {seed}\n"
                               f"position startpos moves {' '.join(moves)}\ngo\n")
            return next(line for line in engine.stdout if line.startswith("bestmove")).split()[1]
        for seed in range(10 * count):
            moves = []
            while (move := best(seed, moves)) != "0000" and len(moves) < PLIES:
                moves.append(move)
            lines += [moves] if move != "0000" else []
            if len(lines) == count:
                return lines
    raise AssertionError("too few long games")


def resident_kb(bot):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{bot.process.pid}/status").read_text())[1])


class Table:
    """`steps` are who says what, and the words that the answer must have."""

    def __init__(self, number, line):
        self.chat, self.line = -1000 - number, line
        white, black = 2 * number + 1000, 2 * number + 1001
        self.steps = [(white, "/challenge white", "challenges"), (black, "/accept", "New game")]
        self.steps += [((white, black)[ply % 2], f"/move {move}",
                        f"played <b>{ply // 2 + 1}{'...' if ply % 2 else '.'} ")
                       for ply, move in enumerate(line)]
        self.steps += [(white, "/forfeit yes", "forfeit")]
        self.answered = 0
        self.asked_at = None  # while an answer is due

    def step(self, back=0):
        return self.steps[(self.answered - back) % len(self.steps)]

    def games(self):
        """The moves of each game, as far as they have been answered."""
        finished, steps = divmod(self.answered, len(self.steps))
        return [self.line] * finished + ([self.line[:steps - 2]] if steps >= 2 else [])


class Searcher(Table):
    """Someone who keeps the strongest level thinking."""

    def __init__(self, number):
        self.chat, self.answered, self.asked_at = number + 1, 0, None
        self.steps = [(self.chat, "/play new 8 black", "The computer played")]


class Connection(asyncio.Protocol):
    def __init__(self, crowd):
        self.crowd, self.received = crowd, bytearray()

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.received += data
        end = self.received.find(b"\r\n\r\n") + 4
        size = re.search(rb"Content-Length: (\d+)", self.received[:end])
        if size and len(self.received) >= end + int(size[1]):
            request, self.received = bytes(self.received), bytearray()
            self.crowd.serve(self, request[:end].split()[1].rsplit(b"/")[-1], request[end:])

    def answer(self, result):
        body = json.dumps({"ok": True, "result": result}).encode()
        if not self.transport.is_closing():
            self.transport.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s"
                                 % (len(body), body))


class Crowd:
    token = "42:load"

    def __init__(self, tables, rate=None, searchers=0):
        """With a `rate`, the players together send that many messages a second at most."""
        lines = game_lines(min(tables, 16))
        self.tables = {table.chat: table for table in
                       (Table(number, lines[number % len(lines)]) for number in range(tables))}
        self.tables.update((each.chat, each) for each in map(Searcher, range(searchers)))
        self.rate, self.ready = rate, deque(self.tables.values())
        self.updates, self.poll, self.serial = deque(), None, 0
        self.moves = self.repeats = self.polls = 0
        self.latencies, self.surprises = [], []
        self.is_resting = False

    def __enter__(self):
        self.loop = asyncio.new_event_loop()
        self.server = self.loop.run_until_complete(
            self.loop.create_server(lambda: Connection(self), "127.0.0.1", 0, backlog=512))
        self.url = f"http://127.0.0.1:{self.server.sockets[0].getsockname()[1]}"
        self.loop.call_soon(self.let_players_speak, time.monotonic(), 0)
        self.thread = threading.Thread(target=self.loop.run_forever)
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.server.close()
        self.loop.close()

    def let_players_speak(self, since, credit):
        now = time.monotonic()
        credit = min(credit + (now - since) * self.rate, 20) if self.rate else len(self.ready)
        while self.ready and credit >= 1 and not self.is_resting:
            self.speak(self.ready.popleft())
            credit -= 1
        self.answer_poll()
        self.loop.call_later(0.002, self.let_players_speak, now, credit)

    def speak(self, table):
        user, text, _ = table.step()
        table.asked_at = time.monotonic()
        self.push("message", user, message_id=self.serial + 1, date=0, text=text,
                  chat={"id": table.chat, "type": "supergroup"})

    def push(self, kind, user, **fields):
        self.serial += 1
        self.updates.append({"update_id": self.serial, kind: {
            "from": {"id": user, "is_bot": False, "first_name": f"Player {user}"}, **fields}})

    def hear(self, table, text):
        if table.asked_at and table.step()[2] in text:
            if table.step()[1].startswith("/move"):
                self.moves += 1
                self.latencies.append(time.monotonic() - table.asked_at)
            table.answered += 1
            table.asked_at = None
            (self.ready.appendleft if isinstance(table, Searcher) else self.ready.append)(table)
        elif table.step(back=1)[2] in text:
            self.repeats += 1
        else:
            self.surprises.append((table.chat, table.step(), text))

    def answer_poll(self):
        if self.poll and self.updates:
            poll, self.poll = self.poll, None
            poll.answer(list(islice(self.updates, 100)))

    def serve(self, connection, method, body):
        self.take_call(connection, method, json.loads(body) if body.startswith(b"{") else {
            name.decode(): value.decode() for name, value in FORM_FIELD.findall(body[:8000])})

    def take_call(self, connection, method, fields):
        if method == b"getUpdates":
            while self.updates and self.updates[0]["update_id"] < fields.get("offset", 0):
                self.updates.popleft()
            self.poll = connection
            self.polls += 1
            self.answer_poll()
        elif method in (b"sendPhoto", b"sendMessage"):
            self.hear(self.tables[int(fields["chat_id"])], fields.get("caption") or fields["text"])
            self.serial += 1
            connection.answer({"message_id": self.serial})
        else:
            connection.answer(FIXED_ANSWERS.get(method, True))

    def wait_for_moves(self, count):
        while self.moves < count:
            before = self.moves
            eventually(lambda: self.surprises or self.moves > before, timeout=60)
            assert self.surprises == []
            time.sleep(0.05)

    def rest(self):
        """The players stop, and every message of theirs must get its answer."""
        self.is_resting = True
        eventually(lambda: self.surprises or len(self.ready) == len(self.tables), timeout=60)

    def check(self, bot):
        """After rest: the database has exactly the moves that were sent, and nothing waits."""
        assert self.surprises == []
        bot.settle()
        stored = {chat: [] for chat in self.tables if chat < 0}
        for chat, moves in bot.query(
                "SELECT address, (SELECT group_concat(uci, ' ') FROM"
                " (SELECT uci FROM move WHERE game = seat.game ORDER BY ply))"
                " FROM seat JOIN chat ON chat.id = chat WHERE colour = 0"
                " AND address IN (SELECT value FROM json_each(?)) ORDER BY game",
                json.dumps([str(chat) for chat in stored])):
            stored[int(chat)].append((moves or "").split())
        assert stored == {chat: self.tables[chat].games() for chat in stored}
        assert bot.query("PRAGMA integrity_check") == [("ok",)]
