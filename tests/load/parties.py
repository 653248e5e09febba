"""People who use one feature again and again, and keep their own record of it.

A party's `once` is a generator, which yields while it waits for the bot. A reply may come twice,
but one that nobody has waited for is a failure: that is how a doubled event shows.
"""

import json
import re
from collections import Counter, defaultdict, deque


def label_of(ply):
    return f"{ply // 2 + 1}{'...' if ply % 2 else '.'} "


class Party:
    unprompted = ()  # words of messages that may come at any time

    def __init__(self, mix, number, line):
        self.mix, self.line = mix, line
        self.group, self.people = -number, [number + seat for seat in range(1, 5)]
        self.games = []  # (White, moves, result)
        self.answers = 0
        self.awaited = None
        self.lately = defaultdict(lambda: deque(maxlen=2))  # chat: the words last heard there

    def __repr__(self):
        return f"{type(self).__name__} {self.group}, which waits for {self.awaited}"

    def play(self):
        yield from self.once()
        while not self.mix.is_resting:
            yield from self.once()

    def says(self, user, chat, text):
        self.mix.push("message", user, message_id=self.mix.serial + 1, date=0, text=text,
                      chat={"id": chat, "type": "supergroup" if chat < 0 else "private"})

    def presses(self, user, data, **where):
        self.mix.push("callback_query", user, id=str(self.mix.serial), data=data, **where)

    def hears(self, chat, words, button=None):
        """Two waits in a row in one chat must differ, or a repeat would end the second."""
        self.awaited = chat, words
        before, unread = self.lately[chat], self.mix.messages_in(chat)
        while True:
            while not unread:
                yield
            message = unread.popleft()
            if words in message.text and (not button or button in message.buttons):
                self.answers += 1
                before.append(words)
                return message
            assert any(known in message.text for known in (*before, *self.unprompted)), (
                self, message.text)
            self.mix.figures["replies repeated"] += any(known in message.text for known in before)

    def stored_games(self, bot):
        return [(white and int(white), (moves or "").split(), result)
                for white, moves, result in bot.query(
                    "SELECT person.address, (SELECT group_concat(uci, ' ') FROM (SELECT uci"
                    " FROM move WHERE game = seat.game ORDER BY ply)), result FROM seat"
                    " JOIN game ON game.id = game JOIN chat ON chat.id = chat"
                    " LEFT JOIN person ON person.id = person WHERE colour = 0"
                    " AND (chat.address = ? OR person.address IN (SELECT value FROM json_each(?)))"
                    " ORDER BY game", str(self.group), json.dumps(list(map(str, self.people))))]

    def check(self, bot):
        stored = self.stored_games(bot)
        assert self.games and stored == self.games, (self, stored, self.games)


class Conditional(Party):
    """Black never moves, but foresees White's next two moves."""

    def once(self):
        white, black = self.people[:2]
        moves = self.line[:12]
        self.says(white, self.group, "/challenge white")
        yield from self.hears(self.group, "challenges")
        self.says(black, self.group, "/accept")
        yield from self.hears(self.group, "New game")
        for ply in range(0, len(moves), 2):
            if ply % 4 == 0:
                self.says(black, black, f"/if {' '.join(moves[ply:ply + 4])}")
                yield from self.hears(black, f"1 – {label_of(ply)}")
            self.says(white, self.group, f"/move {moves[ply]}")
            board = yield from self.hears(self.group, f"played {label_of(ply)}")
            assert re.search(rf"played {label_of(ply + 1)}.*conditional", board.text), board.text
            self.mix.figures["conditional moves"] += 1
        self.says(white, self.group, "/forfeit yes")
        yield from self.hears(self.group, "by forfeit")
        self.games.append((white, moves, "0-1"))


class Inline(Party):
    def once(self):
        white, black = self.people[:2]
        moves, message = self.line[:10], f"inline{white}x{len(self.games)}"
        self.mix.ask_inline(white)
        offer = yield from self.hears(f"query {white}", "")
        self.presses(black, offer.buttons["Join"], inline_message_id=message)
        board = yield from self.hears(message, "New game")
        for ply, move in enumerate(moves):
            stamp = next(iter(board.buttons.values())).split()[0]
            self.presses((white, black)[ply % 2], f"{stamp} pick {move}", inline_message_id=message)
            board = yield from self.hears(message, f"played {label_of(ply)}")
            self.mix.figures["inline moves"] += 1
        self.presses(black, board.buttons["Give up"], inline_message_id=message)
        question = yield from self.hears(message, "", button="Yes, forfeit")
        self.presses(black, question.buttons["Yes, forfeit"], inline_message_id=message)
        yield from self.hears(message, "by forfeit")
        self.games.append((white, moves, "1-0"))


class Vote(Party):
    """Each vote decides the count. Three moves on the queen's wing cannot lose the game."""

    unprompted = ("Votes so far", "The group (White)")

    def once(self):
        first, second, third = self.people[:3]
        self.says(first, self.group, "/vote 1 white 1d")
        board = yield from self.hears(self.group, "New game")
        moves = []
        for ply in range(0, 6, 2):
            (winner, for_winner), (loser, for_loser) = list(board.buttons.items())[:2]
            where = {"message_id": board.id, "date": 1,
                     "chat": {"id": self.group, "type": "supergroup"}}
            self.presses(first, for_loser, message=where)
            self.presses(second, for_winner, message=where)
            self.says(third, self.group, f"/vote {loser}")
            self.says(first, self.group, f"/vote {winner}")
            self.says(first, self.group, "/status")
            yield from self.hears(self.group, f"Votes so far (3): {winner} (2), {loser} (1)")
            self.mix.closing.add((str(self.group), ply))
            board = yield from self.hears(self.group, f"The group played {label_of(ply)}{winner}")
            self.mix.closing.remove((str(self.group), ply))
            assert f"Votes for {winner}: 2 of 3" in board.text, board.text
            moves += [for_winner.split()[-1], "the computer's"]
            self.mix.figures["votes"] += 4
        self.says(first, self.group, "/vote stop")
        yield from self.hears(self.group, "gave up")
        self.games.append((None, moves, "0-1"))

    def stored_games(self, bot):
        return [(white, ["the computer's" if ply % 2 else move for ply, move in enumerate(moves)],
                 result) for white, moves, result in super().stored_games(bot)]


class Tournament(Party):
    """Four people with private chats, who play a round robin and a Swiss by turns."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.rounds = []  # of each tournament

    def once(self):
        host, points = self.people[0], Counter()
        form, rounds = [("roundrobin", 3), ("swiss 2", 2)][len(self.rounds) % 2]
        for person in self.people if not self.rounds else []:
            self.says(person, person, "/games")
            yield from self.hears(person, "no game")
        self.says(host, self.group, f"/tournament {form}")
        yield from self.hears(self.group, "A tournament is open")
        for person in self.people:
            self.says(person, self.group, "/join")
            yield from self.hears(self.group, f"Player {person} has entered")
        self.says(host, self.group, "/tournament start")
        for number in range(1, rounds + 1):
            news = yield from self.hears(self.group, f"round {number} of {rounds}")
            pairs = [tuple(map(int, pair)) for pair in
                     re.findall(r"Player (\d+)[^\n]* vs Player (\d+)", news.text)]
            assert sorted(sum(pairs, ())) == self.people, news.text
            for white, black in pairs:
                points[(yield from self.game(white, black))] += 1
            self.mix.figures["tournament rounds"] += 1
        yield from self.hears(self.group, "The tournament is over")
        self.says(host, self.group, "/standings")
        table = (yield from self.hears(self.group, " – ")).text
        while "The tournament is over" in table:  # a repeat
            table = (yield from self.hears(self.group, " – ")).text
        shown = {int(person): int(score)
                 for person, score in re.findall(r"Player (\d+) – (\d+)", table)}
        assert shown == {person: points[person] for person in self.people}, (table, points)
        self.rounds.append(rounds)
        self.mix.figures["tournaments"] += 1

    def game(self, white, black):
        """Returns the winner."""
        moves, players = self.line[:2], (white, black)
        winner, loser = players if len(self.games) % 3 else players[::-1]
        yield from self.both_hear(players, f"New game: Player {white} has White")
        for ply, move in enumerate(moves):
            self.says(players[ply % 2], players[ply % 2], move)
            yield from self.both_hear(players, f"played {label_of(ply)}")
        self.says(loser, loser, "/forfeit yes")
        yield from self.both_hear(players, f"Player {winner} wins")
        self.games.append((white, moves, "1-0" if winner == white else "0-1"))
        return winner

    def both_hear(self, players, words):
        for player in players:
            yield from self.hears(player, words)

    def check(self, bot):
        super().check(bot)
        stored = bot.query(
            "SELECT round, (SELECT count(*) FROM game WHERE tournament = t.id AND id != t.id)"
            " FROM tournament t JOIN chat ON chat.id = chat WHERE address = ? ORDER BY t.id",
            str(self.group))
        assert stored == [(rounds, 2 * rounds) for rounds in self.rounds], (self, stored)


KINDS = [Conditional, Inline, Vote, Tournament]
