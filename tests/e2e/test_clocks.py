"""Games with a clock, through the built binary."""

import re

from harness import eventually
from playing import picture_of, start_game


def test_a_flag_needs_no_long_poll_and_the_record_has_the_clocks(tg, bot, club, ada, bo):
    first = start_game(club, ada, bo, "5+3")
    assert "White 5:00, Black 5:00" in first.text
    bot.settle()
    bot.query("UPDATE seat SET clock_left = 1 WHERE colour = 1")
    ada.says(club, "/move@chatmate_bot e4")
    club.hears("played", "Black 0:01")
    club.hears("Bo ran out of time")  # nobody speaks, and a long poll outlasts this wait
    ada.says(club, "/pgn@chatmate_bot")
    pgn = club.hears("Ada").document.decode()
    assert '[TimeControl "300+3"]' in pgn
    assert re.search(r"1\. e4 \{\[%clk 0:0(4:\d\d|5:0[0-3])\]\} 1-0", pgn)


def test_the_picture_shows_each_clock_in_its_players_bar(bot, ada):
    def bars(options):
        ada.says(ada.private, f"/play new 3 {options}")
        picture = picture_of(ada.private.hears("New game")).convert("RGB")
        width, height = picture.size
        return [picture.crop((0, top, width, top + 90)).tobytes() for top in (0, height - 90)]

    for plain, short, long in zip(bars(""), bars("5+0"), bars("90+30")):
        assert len({plain, short, long}) == 3


def test_an_inline_game_keeps_its_clock(tg, idle_bot, ada, bo):
    tg.inline_mode = True
    idle_bot.start()
    tg.wait_until(lambda: tg.calls_to("getUpdates"))
    game = ada.queries(tg.group("Family", ada, bo, bot=False), "white 90+30").send()
    bo.presses(game, "Join")
    game.shows("White 1:30:00, Black 1:30:00")
    eventually(lambda: idle_bot.query("SELECT 1 FROM timer WHERE due_at IS NOT NULL"))
    assert idle_bot.query("SELECT clock_time, increment FROM game") == [(5400000, 30000)]


def test_a_clock_runs_on_once_a_tapped_piece_shows_its_moves(bot, ada):
    ada.says(ada.private, "/play 3 white 10+5")
    board = ada.private.hears("New game")
    bot.settle()
    ada.presses(board, "♙ e2")
    board.shows(button="e4")
    eventually(lambda: bot.query("SELECT 1 FROM timer WHERE due_at IS NOT NULL"))
