"""Every translation is complete and usable, and no text for players stands outside them."""

import gettext
import io
import itertools
import re
import subprocess
import unicodedata

import pytest

from locations import BUILD, ROOT

PO = ROOT / "bot/chat/text/po"
CODES = sorted(path.stem for path in PO.glob("*.po"))
COMPILER = BUILD / "po/compile"
PIECES = "PAWN KNIGHT BISHOP ROOK QUEEN KING"
# In each row, the same typed word must not be in two entries.
RIVALS = [
    "YES NO DECLINE CANCEL", "ACCEPT NO DECLINE CANCEL", "FIRM_YES NO", "CONTINUE START_ANEW",
    "KINGSIDE QUEENSIDE", "SECONDS MINUTES HOURS DAYS WEEKS", f"{PIECES} WHITE BLACK",
    "WHITE BLACK RANDOM ANEW EASY MEDIUM HARD AROUND_OPTIONS",
    "HELLO HELP PLAY UNDO HINT GIVE_UP DRAW BOARD FLIP LEGAL_MOVES PLAYED LEVEL PUZZLE RULES REVIEW"
    " REMATCH FRIEND SETTINGS LANGUAGE CANCEL YES"]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, **options)


def texts_of(code):
    """By the name of the phrase; of a plural, the last form."""
    source = run("msgen", PO / "chatmate.pot").stdout if code == "en" else (
        PO / f"{code}.po").read_bytes()
    compiled = run("msgfmt", "-o", "-", "-", input=source, check=True).stdout
    entries = gettext.GNUTranslations(io.BytesIO(compiled))._catalog
    return {(key if isinstance(key, str) else key[0]).partition("\x04")[0]: text
            for key, text in entries.items() if key}


def key_of(word):
    bare = re.sub("[\u0300-\u036f\u200c\u200d\u093c'’]", "", unicodedata.normalize("NFKD", word))
    return bare.casefold().strip()


def test_there_are_nine_languages():
    assert set(CODES) >= {"ru", "uk", "es", "pt", "de", "fr", "fa", "hi"}


def test_the_template_is_current():
    assert run(COMPILER, "--template").stdout == (PO / "chatmate.pot").read_bytes(), "run make po"


@pytest.mark.parametrize("code", CODES)
def test_no_entry_is_missing_or_fuzzy(code):
    compared = run("msgcmp", PO / f"{code}.po", PO / "chatmate.pot", text=True)
    assert (compared.returncode, compared.stderr) == (0, "")


@pytest.mark.parametrize("code", ["en", *CODES])
def test_what_telegram_limits_fits(code):
    texts = texts_of(code)
    assert len(texts["BOT_DESCRIPTION"]) <= 512 and len(texts["BOT_SHORT_DESCRIPTION"]) <= 120
    assert texts["WELCOME_PRIVATE"].count("\n") == 2
    assert {name: text for name, text in texts.items()
            if name.startswith("BUTTON_") and len(text) > 26} == {}


@pytest.mark.parametrize("rivals", RIVALS)
def test_no_word_means_two_things(rivals):
    languages = [texts_of(code) for code in ["en", *CODES]]
    words = {name: {key_of(word) for texts in languages
                    for word in texts.get(f"WORDS_{name}", "").split("|")} - {""}
             for name in rivals.split()}
    assert all(words.values())
    assert {(a, b): words[a] & words[b] for a, b in itertools.combinations(words, 2)
            if words[a] & words[b]} == {}


@pytest.mark.parametrize("translation, complaint", [
    ("{player} gab {move} auf.", "{move} is not one of its placeholders"),
    ("{player gab auf.", "{player is not one of its placeholders"),
    ("*{player} gab auf.", "is not closed"), ("{player}: /aufgeben", "the command /aufgeben"),
    ("{player}\\tgab auf.", "a tab")])
def test_a_bad_entry_fails_the_build(tmp_path, translation, complaint):
    path = tmp_path / "xx.po"
    path.write_text('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
                    '"Plural-Forms: nplurals=2; plural=n != 1;\\n"\n\n'
                    'msgctxt "GAVE_UP"\nmsgid "{player} gave up the game."\n'
                    f'msgstr "{translation}"\n')
    built = run(COMPILER, path, text=True)
    assert built.returncode == 1 and "xx.po: GAVE_UP" in built.stderr and complaint in built.stderr


# What a string in bot/chat is for, if it has a word and is no phrase.
NOT_FOR_PLAYERS = r"""(?x)
    (include | store_refuse | log_\w+ | is_one_of | text_starts_with | strlen | strstr | text_equal
     | \w+_setting | (add|get)_(text|number)) \b [^;{}]* $"""
TABLES_OF_KEYS = ("action", "preferences", "snapshot", "outcomes", "command_table", "timers",
                  "lessons", "help")
SHOWING = r"\b(say|phrase|respond|refuse|markup_join|with_\w*button)\([^;]*$|\.(news|label) = $"


def stray_text(name, source):
    code = re.sub(r"/\*.*?\*/|'\\?.'", "", source, flags=re.S)
    found = []
    for match in re.finditer(r'"((?:[^"\\\n]|\\.)*)"', code):
        before, text = code[max(0, match.start() - 300):match.start()], match[1]
        is_sentence = re.search(r"[A-Za-z]{2,} [a-z]{2,}", text)
        is_shown = re.search(r"(?<![\\%\w])[A-Za-z]{3}", text) and re.search(SHOWING, before)
        is_media_type = re.fullmatch(r"\w+/[\w-]+", text)
        if not is_media_type and not re.search(NOT_FOR_PLAYERS, before) and (
                is_shown or is_sentence and name not in TABLES_OF_KEYS):
            found.append(text)
    return found


def test_no_text_for_players_is_outside_the_catalogue():
    found = {path.name: stray_text(path.stem, path.read_text())
             for path in (ROOT / "bot/chat").rglob("*.c")}
    assert len(found) > 50
    assert {name: texts for name, texts in found.items() if texts} == {}


@pytest.mark.parametrize("line", [
    'respond(request, "Sorry");', 'const char *text = "Try that again.";',
    'say(request, SAY_PLAYED, name ? name : "nobody");'])
def test_stray_text_is_noticed(line):
    assert len(stray_text("move", f'#include "a.h"\nvoid f(void)\n{{\n{line}\n}}')) == 1
