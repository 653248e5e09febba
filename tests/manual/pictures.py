"""Makes docs/pictures/ again: `make pictures`, or `make pictures PICTURES='game vote'`.

Each scene is played against the built binary and the Telegram stand-in by scripted players. All
that the bot says and shows in a picture is what it sent; phone.py draws only the frame.
"""

import sys
import tempfile
from pathlib import Path

from harness import Bot, eventually
from locations import ROOT
from manual.phone import save, screen
from standin import Telegram


class Stage:
    """Ada and Bo, their group, and a bot that hears all that is said there."""

    def __init__(self, tg, bot):
        self.tg, self.bot = tg, bot
        self.ada, self.bo = tg.user("Ada", username="ada"), tg.user("Bo", username="bo_b")
        self.club = tg.group("Chess club", self.ada, self.bo)
        self.club.hears()

    def latest(self, chat):
        self.tg.wait_until(self.tg.all_confirmed)
        self.bot.settle()
        return [one for one in chat.messages if one.sender.is_bot and not one.deleted][-1]

    def say(self, person, chat, *texts):
        for text in texts:
            person.says(chat, text)
            self.latest(chat)

    def tap(self, person, chat, label):
        person.presses(self.latest(chat), label).answer()
        self.latest(chat)

    def challenge(self, options=""):
        self.say(self.ada, self.club, f"/challenge @bo_b white {options}".strip())
        self.tap(self.bo, self.club, "Accept")

    def play(self, *moves):
        for ply, move in enumerate(moves):
            self.say(self.bo if ply % 2 else self.ada, self.club, move)

    def group_screen(self, viewer, last, until=None):
        return screen("Chess club", self.club, viewer, last, until)

    def private_screen(self, viewer, last):
        return screen("chatmate", viewer.private, viewer, last)


def game(s):
    s.challenge()
    s.play("e4")
    opening = s.group_screen(s.bo, 2)
    s.say(s.bo, s.club, "e5")
    s.play("bishop to c4", "nc6", "Qh5", "f6")
    refusal = s.group_screen(s.bo, 2)
    s.say(s.bo, s.club, "knight f6")
    s.play("queen takes f7")
    return opening, refusal, s.group_screen(s.bo, 3)


def start(s):
    s.say(s.ada, s.ada.private, "/start")
    welcome = s.private_screen(s.ada, 2)
    s.say(s.ada, s.ada.private, "/play 1")
    return welcome, s.private_screen(s.ada, 2)


def moving(s):
    s.say(s.ada, s.ada.private, "/play 1", "/moves g1")
    dots = s.private_screen(s.ada, 2)
    s.challenge()
    s.play("d4", "e6", "c4", "Bb4", "Nc3", "Nf6", "knight to e4")
    return dots, s.group_screen(s.ada, 2)


def review(s):
    s.challenge()
    s.play(*"e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5 Nxf7 Qxg2 Rf1 Qxe4 Be2 Nf3".split())
    s.club.catch_up()
    s.ada.says(s.club, "/review")
    s.club.hears("Reviewing")
    graph = s.club.hears("Review of", timeout=120)
    s.latest(s.club)
    return [s.group_screen(s.ada, 1, until=one) for one in (graph, s.club.hears())]


def puzzle(s):
    s.say(s.ada, s.ada.private, "/puzzle fork")
    posed = s.private_screen(s.ada, 2)
    s.say(s.ada, s.ada.private, "/hint", "/hint")
    return posed, s.private_screen(s.ada, 2)


def clock(s):
    s.challenge("10+5")
    s.play("e4", "c5")
    return [s.group_screen(s.ada, 2)]


def conditional(s):
    s.challenge("1d")
    s.play("e4")
    s.say(s.ada, s.ada.private, "/if e5 Nf3 Nc6 Bb5")
    saved = s.private_screen(s.ada, 2)
    s.say(s.bo, s.club, "e5")
    return saved, s.group_screen(s.ada, 2)


def seek(s):
    s.say(s.ada, s.ada.private, "/seek white")
    waiting = s.private_screen(s.ada, 2)
    s.say(s.bo, s.bo.private, "/seek")
    s.say(s.ada, s.ada.private, "/say")
    s.say(s.bo, s.bo.private, "/say good luck")
    return waiting, s.private_screen(s.ada, 3)


def tournament(s):
    players = [s.ada, s.bo, s.tg.user("Cy"), s.tg.user("Di")]
    s.say(s.ada, s.club, "/tournament")
    for player in players:
        s.say(player, player.private, "/games")
        if player not in (s.ada, s.bo):
            player.joins(s.club)
        s.tap(player, s.club, "Join")
    entries = s.group_screen(s.ada, 2, until=s.latest(s.club))
    s.tap(s.ada, s.club, "Start")
    for white, black in (players[0], players[3]), (players[1], players[2]):
        for ply, move in enumerate("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7".split()):
            mover = black if ply % 2 else white
            s.say(mover, mover.private, move)
    s.say(s.ada, s.club, "/standings")
    return entries, s.group_screen(s.ada, 2)


def vote(s):
    s.say(s.ada, s.club, "/vote")
    card = s.latest(s.club)
    for number, move in enumerate(["e4", "d4", "e4"]):
        voter = s.tg.user(f"Voter {number}")
        voter.joins(s.club)
        voter.presses(card, move).answer()
    eventually(lambda: "e4 (2)" in card.text, timeout=60)
    return [s.group_screen(s.ada, 1, until=card)]


SCENES = {scene.__name__: scene for scene in (
    game, start, moving, review, puzzle, clock, conditional, seek, tournament, vote)}


def shoot(name):
    with Telegram(privacy_mode=False) as tg, tempfile.TemporaryDirectory() as folder:
        tg.throttle_repeats = False
        bot = Bot(Path(folder), CHATMATE_TELEGRAM_TOKEN=tg.token, CHATMATE_TELEGRAM_API=tg.url)
        bot.start()
        try:
            tg.wait_until(lambda: tg.calls_to("getUpdates"))
            save(ROOT / "docs" / "pictures" / f"{name}.png", *SCENES[name](Stage(tg, bot)))
        finally:
            bot.stop()


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(SCENES):
        sys.exit(f"no such picture: {', '.join(unknown)}; there are {', '.join(SCENES)}")
    for wanted in sys.argv[1:] or SCENES:
        shoot(wanted)
        print(f"docs/pictures/{wanted}.png")
