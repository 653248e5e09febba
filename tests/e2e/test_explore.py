"""An analysis board on Telegram, with the real engine."""

from harness import eventually


def test_the_board_changes_in_place_and_leads_to_a_game(bot, ada):
    ada.says(ada.private, "/explore 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1")
    board = ada.private.hears("Analysis board")
    plain = board.photo
    ada.presses(board, "Best move")
    eventually(lambda: "The best move is Ra8#. White can force checkmate." in board.text)
    assert board.photo != plain
    ada.says(ada.private, "Ra7")
    eventually(lambda: "Your line: 1. Ra7" in board.text)
    ada.presses(board, "Play on")
    ada.private.hears("New game")
