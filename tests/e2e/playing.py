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
