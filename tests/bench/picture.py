"""The CPU time of a board picture: ours beside Pillow pasting sprites and saving a PNG.

    picture.py TIMER GAMES.pgn

TIMER is pictures.c, built. Each round it draws a middlegame of every game, and then Pillow draws a
sample of those. The times compared are of that sample. Sprites are made beforehand on both sides.
"""

import functools
import io
import statistics
import subprocess
import sys
import time

from PIL import Image, ImageDraw, ImageFont

TARGET, MOST_BYTES = 25, 60_000
ROUNDS, SAMPLE = 5, 30
SQUARE = 90
FONT = "NotoSansSymbols2-Regular.ttf"  # Pillow searches the system's font folders
MIDDLEGAME = "b2r3r/k4p1p/p2q1np1/NppP4/3p1Q2/P4PPB/1PP4P/1K1RR3"  # Kasparov-Topalov, 1999


@functools.cache
def sprites():
    font = ImageFont.truetype(FONT, SQUARE)
    made = {}
    for index, letter in enumerate("KQRBNPkqrbnp"):
        made[letter] = Image.new("RGBA", (SQUARE, SQUARE))
        draw = functools.partial(ImageDraw.Draw(made[letter]).text, (SQUARE / 2, SQUARE * 0.85),
                                 font=font, anchor="ms")
        draw(chr(0x265a + index % 6), fill="white")
        draw(chr(0x2654 + index), fill="black")
    return made


@functools.cache
def empty_board():
    board = Image.new("RGB", (8 * SQUARE, 8 * SQUARE), "#f0d9b5")
    for row in range(8):
        for column in range(1 - row % 2, 8, 2):
            x, y = column * SQUARE, row * SQUARE
            board.paste("#b58863", (x, y, x + SQUARE, y + SQUARE))
    return board


def pillow_picture(placement):
    """The PNG of a FEN's first field, with Pillow's default settings."""
    board = empty_board().copy()
    for row, rank in enumerate(placement.split("/")):
        column = 0
        for letter in rank:
            if sprite := sprites().get(letter):
                board.paste(sprite, (column * SQUARE, row * SQUARE), sprite)
            column += 1 if sprite else int(letter)
    file = io.BytesIO()
    board.save(file, "PNG")
    return file.getvalue()


def pillow_ms(placements=(MIDDLEGAME,) * 20):
    """The mean CPU milliseconds of one Pillow picture, after one that is not timed."""
    pillow_picture(MIDDLEGAME)
    start = time.thread_time()
    for placement in placements:
        pillow_picture(placement)
    return (time.thread_time() - start) * 1000 / len(placements)


def our_pictures(timer, games):
    """The milliseconds, bytes and placement of each."""
    with open(games, "rb") as pgn:
        lines = subprocess.check_output([timer], stdin=pgn, text=True).splitlines()
    return [(float(ms), int(size), placement) for ms, size, placement, *_ in map(str.split, lines)]


def main(timer, games):
    ours, theirs = [], []
    for turn in range(ROUNDS):
        pictures = our_pictures(timer, games)
        times, _, placements = zip(*pictures[turn::max(ROUNDS, len(pictures) // SAMPLE)])
        ours.append(statistics.mean(times))
        theirs.append(pillow_ms(placements))
    ratios = [peer / own for own, peer in zip(ours, theirs)]
    sizes = [size for _, size, _ in pictures]
    print(f"picture: ours {statistics.median(ours):.2f} ms, "
          f"Pillow {statistics.median(theirs):.1f} ms, {statistics.median(ratios):.1f}x "
          f"({min(ratios):.1f} to {max(ratios):.1f} in {ROUNDS} rounds); target {TARGET}x")
    print(f"picture size, {len(sizes)} middlegames: mean {statistics.mean(sizes) / 1000:.1f} KB, "
          f"largest {max(sizes) / 1000:.1f} KB; target {MOST_BYTES // 1000} KB at most")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
