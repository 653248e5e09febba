"""Steps that many tests on Telegram share."""

import io

from PIL import Image


def start_game(chat, white, black, fen=""):
    """Returns the first board."""
    white.says(chat, ["/challenge@chatmate_bot ", black, f" white {fen}"])
    black.presses(chat.hears("challenges"), "Accept")
    return chat.hears("New game")


def picture_of(message):
    return Image.open(io.BytesIO(message.photo))


def play_moves(chat, white, black, moves):
    """From White's move on, in a chat that both share. Returns the last board."""
    for ply, move in enumerate(moves.split()):
        (black if ply % 2 else white).says(chat, f"/move@chatmate_bot {move}")
        board = chat.hears("played", move)
    return board
