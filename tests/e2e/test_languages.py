"""In each language, a newcomer's way from /start to mate and a review has no English in it."""

import re

import pytest

from harness import chatmate
from playing import picture_of
from test_translations import CODES, texts_of

# Two names, and the mate as it is said there.
PLAYERS = {
    "ru": ("Аня", "Борис", "ферзь на h4"), "uk": ("Оля", "Тарас", "ферзь на h4"),
    "es": ("Lucía", "Mateo", "dama a h4"), "pt": ("Inês", "João", "dama para h4"),
    "de": ("Jörg", "Lena", "Dame nach h4"), "fr": ("Zoé", "Noé", "dame en h4"),
    "fa": ("سارا", "علی", "وزیر به h4"), "hi": ("आशा", "राहुल", "वज़ीर h4")}
COMMON_ENGLISH = set("the your you and with is to move game white black played wins".split())


def words_in(text):
    prose = re.sub(r"https?://\S+|/\w+|`[^`]*`|<code>.*?</code>|<[^>]*>|\{\w+\}|\w*\d\w*",
                   " ", text)
    return set(re.findall(r"[^\W\d_]{2,}", prose.casefold()))


def english_in(code, messages):
    """Words that only the English has, and its commonest in any case."""
    own = words_in(" ".join(texts_of(code).values()))
    english = words_in(" ".join(texts_of("en").values())) - own | COMMON_ENGLISH
    shown = [text for message in messages
             for text in [message.html, *(label for row in message.buttons for label, _ in row)]]
    return words_in(" ".join(shown)) & english


def newcomers_way(tg, code):
    """Returns all that the first player saw."""
    texts = texts_of(code)
    name, friends_name, mate = PLAYERS.get(code, ("Ada", "Bo", "Qh4"))
    child, friend = tg.user(name, language_code=code), tg.user(friends_name, language_code=code)
    seen = []

    def hears():
        seen.append(child.private.hears(timeout=60))
        return seen[-1]

    def says(text):
        child.says(child.private, text)
        return hears()

    def presses(message, phrase):
        child.presses(message, texts[phrase])
        return hears()

    welcome = says("/start")
    presses(welcome, "BUTTON_LEARN")
    presses(says("/help"), "TOPIC_COMPUTER")
    board = presses(presses(welcome, "BUTTON_PLAY"), "SKILL_NEW")
    presses(board, "BUTTON_HINT")
    says("e5")
    says("e4")
    says(texts["WORDS_GIVE_UP"].split("|")[0])
    says(texts["WORDS_YES"].split("|")[0])

    invitation = says("/invite " + texts["WORDS_WHITE"].split("|")[0])
    friend.says(friend.private, "/start " + re.search(r"start=(\w+)", invitation.text)[1])
    hears()
    for own, answer in [("f3", "e5"), ("g4", mate)]:
        says(own)
        friend.says(friend.private, answer)
        end = hears()
    assert "1-0" not in end.text and "0-1" in end.text and picture_of(end)
    presses(end, "BUTTON_REVIEW")
    while not any(row[0][0] == texts["BUTTON_PRACTISE"] for row in hears().buttons or []):
        pass
    says("/stats")
    says("/settings")
    return seen


@pytest.mark.parametrize("code", CODES)
def test_from_start_to_mate_and_a_review(tg, bot, code):
    seen = newcomers_way(tg, code)
    assert len(seen) > 20
    assert english_in(code, seen) == set()


def test_english_would_be_noticed(tg, bot):
    assert {"checkmate", "your"} <= english_in("de", newcomers_way(tg, "en"))


def test_moves_stay_left_to_right_in_persian(tg, bot):
    sara = tg.user("Sara", language_code="fa")
    sara.says(sara.private, "/play")
    sara.private.hears()
    sara.says(sara.private, "e4")
    assert "\u20661. e4\u2069" in sara.private.hears().text


def test_each_language_has_its_menu_and_description(tg, bot):
    tg.wait_until(lambda: set(tg.short_descriptions) >= set(CODES), timeout=30)
    for code in CODES:
        assert tg.commands_in[code]["default"]["help"] == texts_of(code)["ABOUT_HELP"]
        assert tg.descriptions[code] == texts_of(code)["BOT_DESCRIPTION"]


@pytest.mark.parametrize("locale", ["C", "POSIX", "tr_TR.ISO-8859-9"])
def test_the_systems_locale_does_not_matter(tmp_path, locale):
    played = chatmate("console", stdin="/language РУССКИЙ\n/play\n", LC_ALL=locale,
                      CHATMATE_DB=tmp_path / "c.db")
    assert texts_of("ru")["TO_MOVE_WHITE"] in played.stdout


@pytest.mark.parametrize("code", ["en", "ru"])
def test_a_review_names_a_nameless_side_once(tg, bot, code):
    reader, white = tg.user("Ada", language_code=code), texts_of(code)["WHITE"]
    reader.says(reader.private, "/review 1. f3 e5 2. g4 Qh4#")
    reader.private.hears()
    summary = reader.private.hears(timeout=60).text
    assert f"\n{white}: " in summary and f"({white})" not in summary
