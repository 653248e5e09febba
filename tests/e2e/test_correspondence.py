"""Conditional moves and vacations through the built binary; the transcripts have the details."""

from playing import play_moves, start_game


def test_lines_typed_one_under_another_outlive_a_restart(tg, bot, ada, bo):
    club = tg.group("Club", ada, bo)
    club.hears()
    start_game(club, ada, bo)
    play_moves(club, ada, bo, "e4")
    ada.says(ada.private, "/if #1\n1... e5\n2. Nf3 Nc6\n3. Bb5\nc5 c3\nany d4")
    ada.private.hears("1 – 1... e5 2. Nf3 Nc6 3. Bb5\n2 – 1... c5 2. c3\n3 – any move, 2. d4")
    bot.settle()
    bot.stop()
    bot.start()
    bo.says(club, "/move@chatmate_bot e5")
    board = club.hears("Bo played 1... e5", "Ada played 2. Nf3, a conditional move")
    assert "Bb5" not in board.text


def test_an_inline_game_takes_lines_and_shows_a_vacation(tg, idle_bot, ada, bo):
    tg.inline_mode = True
    idle_bot.start()
    tg.wait_until(lambda: tg.calls_to("getUpdates"))
    game = ada.queries(tg.group("Family", ada, bo, bot=False), "white 1d").send()
    bo.presses(game, "Join")
    game.shows("Your turn")
    bo.says(bo.private, "/if e4 c5")
    bo.private.hears("1. e4 c5")
    ada.says(ada.private, "/vacation 3d")
    game.shows("Ada is on vacation")
    bo.private.hears("Ada is on vacation")
    ada.says(ada.private, "e4")
    game.shows("Bo played 1... c5, a conditional move")
