"""Draws a chat of the Telegram stand-in much as a phone would: words, pictures and buttons."""

import io
import os
import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FONT_DIR = Path(os.environ.get("FONT_DIR", "/usr/share/fonts/truetype/noto"))
FALLBACKS = ["NotoSansSymbols2-Regular", "NotoSansSymbols-Regular", "NotoSansMath-Regular"]
WIDTH, MARGIN, PADDING, LINE, BUTTON, BAR = 440, 12, 10, 23, 36, 48
BUBBLE = 384
WALL, THEIRS, MINE, KEY = "#dbe4ea", "#ffffff", "#e1f7cb", "#7b93a4"
INK, ACCENT, HEADER = "#17212b", "#1f6fb2", "#3f6686"


@cache
def font(name):
    return ImageFont.truetype(str(FONT_DIR / f"{name}.ttf"), 17)


@cache
def font_for(character, bold):
    for name in ["NotoSans-Bold" if bold else "NotoSans-Regular", *FALLBACKS]:
        if bytes(font(name).getmask(character)) != bytes(font(name).getmask("\U0010ffff")):
            return font(name)
    raise LookupError(f"no font has {character!r} (U+{ord(character):04X})")


def width_of(text, bold=False):
    return sum(font_for(character, bold).getlength(character) for character in text)


def write(draw, x, baseline, text, colour, bold=False):
    for character in text:
        draw.text((x, baseline), character, colour, font_for(character, bold), anchor="ls")
        x += width_of(character, bold)


class Words(HTMLParser):
    """A message's HTML as .lines of (x, word, colour, bold), wrapped to fit a bubble."""

    def __init__(self, html):
        super().__init__()
        self.lines, self.tags, self.x, self.width = [[]], [], 0, 0
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_endtag(self, tag):
        self.tags.pop()

    def handle_data(self, data):
        bold = "b" in self.tags
        for word in re.findall(r"\n| |[^ \n]+", data):
            too_long = word != " " and self.x + width_of(word.strip(), bold) > BUBBLE - 2 * PADDING
            if word == "\n" or too_long:
                self.lines.append([])
                self.x = 0
            if word != "\n":
                is_link = {"a", "code"} & set(self.tags) or re.match(r"[/@][a-z]", word)
                self.lines[-1].append((self.x, word, ACCENT if is_link else INK, bold))
                self.x += width_of(word, bold)
                self.width = max(self.width, self.x)


def draw_buttons(draw, top, rows):
    for row in rows:
        step = (BUBBLE + 3) / len(row)
        for column, (label, _) in enumerate(row):
            left = MARGIN + column * step
            label = label.replace("\N{VARIATION SELECTOR-15}", "")  # "not as an emoji"
            draw.rounded_rectangle((left, top + 3, left + step - 4, top + BUTTON - 1), 6, KEY)
            write(draw, left + (step - 3 - width_of(label)) / 2, top + 25, label, "white")
        top += BUTTON


def bubble(message, mine, signed):
    words = Words((f"<a><b>{message.sender.name}</b></a>\n" if signed else "") + message.html)
    photo = message.photo and Image.open(io.BytesIO(message.photo)).convert("RGB")
    photo_height = photo.height * BUBBLE // photo.width if photo else 0
    width = BUBBLE if photo or message.buttons else words.width + 2 * PADDING
    height = photo_height + LINE * len(words.lines) + 12
    left = WIDTH - MARGIN - width if mine else MARGIN
    image = Image.new("RGB", (WIDTH, height + BUTTON * len(message.buttons or []) + 8), WALL)
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((left, 0, left + width - 1, height), 10, MINE if mine else THEIRS)
    if photo:
        image.paste(photo.resize((BUBBLE, photo_height), Image.LANCZOS), (left, 0))
    for number, line in enumerate(words.lines):
        for x, word, colour, bold in line:
            write(draw, left + PADDING + x, photo_height + LINE * (number + 1), word, colour, bold)
    draw_buttons(draw, height, message.buttons or [])
    return image


def screen(title, chat, viewer, last, until=None):
    """The last messages that are still in the chat, up to `until`, as the viewer has them now."""
    shown = [message for message in chat.messages if not message.deleted]
    shown = shown[:shown.index(until) + 1 if until else None][-last:]
    bubbles = [bubble(message, mine=message.sender is viewer,
                      signed=message.sender is not viewer and not message.sender.is_bot)
               for message in shown]
    image = Image.new("RGB", (WIDTH, BAR + MARGIN + sum(one.height for one in bubbles)), WALL)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, WIDTH, BAR), HEADER)
    write(draw, 2 * MARGIN, 30, title, "white", bold=True)
    top = BAR + MARGIN
    for one in bubbles:
        image.paste(one, (0, top))
        top += one.height
    return image


def save(path, *screens):
    """Side by side, in a palette, which keeps the file small."""
    gap, height = 16, max(one.height for one in screens)
    sheet = Image.new("RGB", (len(screens) * (WIDTH + gap) - gap, height), "white")
    for number, one in enumerate(screens):
        left = number * (WIDTH + gap)
        sheet.paste(WALL, (left, 0, left + WIDTH, height))
        sheet.paste(one, (left, 0))
    sheet.quantize(255, Image.FASTOCTREE, dither=Image.NONE).save(path, optimize=True)
