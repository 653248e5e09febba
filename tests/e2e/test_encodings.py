"""Text files that are not UTF-8, given to the command line."""

import sqlite3
from contextlib import closing

import pytest

from harness import chatmate

GAMBIT, RUSSIAN = "King’s Gambit – Main", "Королевский гамбит"


def notes(run):
    return [line for line in run.stderr.splitlines() if line.startswith("chatmate: ")]


@pytest.fixture
def import_name(tmp_path):
    """Returns the name that was stored and the notes that were printed."""
    def import_name(name, saved_as, *options, rows=1):
        file, database = tmp_path / "rows.csv", tmp_path / "chatmate.db"
        file.write_bytes((f"C30;{name};1. e4 e5 2. f4\r\n" * rows).encode(saved_as))
        run = chatmate("import", "openings", file, *options, CHATMATE_DB=database)
        assert run.returncode == 0 and f"{rows} openings read" in run.stdout
        with closing(sqlite3.connect(database)) as db:
            return db.execute("SELECT name FROM opening").fetchone()[0], notes(run)
    return import_name


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_long_unicode_file_needs_no_note(import_name, saved_as):
    assert import_name(RUSSIAN + " 👑", saved_as, rows=6000) == (RUSSIAN + " 👑", [])


def test_windows_1252_keeps_its_punctuation_and_is_named_once(import_name):
    name, [note] = import_name(GAMBIT, "cp1252", rows=6000)
    assert name == GAMBIT
    assert all(words in note for words in ["rows.csv", "Windows-1252", "--encoding", "UTF-8"])


@pytest.mark.parametrize("name, saved_as", [
    (GAMBIT, "windows-1252"), (RUSSIAN, "windows-1251"), (RUSSIAN, "koi8-r"), (RUSSIAN, "utf-32")])
def test_a_named_encoding_is_used(import_name, name, saved_as):
    assert import_name(name, saved_as, "--encoding", saved_as) == (name, [])


def test_a_name_that_does_not_fit_is_noted(import_name):
    _, [note] = import_name(RUSSIAN, "cp1251", "--encoding", "utf-8")
    assert "bytes that are not utf-8" in note


def test_replay_names_windows_1252_and_takes_another_encoding(tmp_path):
    file = tmp_path / "game.pgn"
    file.write_bytes('[Variant "Поддавки"]\n1. e4 *\n'.encode("cp1251"))
    assert "Windows-1252" in notes(chatmate("replay", file))[0]
    [note] = notes(chatmate("replay", "--encoding", "cp1251", file))
    assert "Поддавки" in note


@pytest.mark.parametrize("arguments, words", [
    (["replay", "-", "--encoding", "russian"], 'no encoding "russian"; iconv -l'),
    (["import", "openings", "-", "--encoding="], 'no encoding ""'),
    (["perft", 1, "--encoding", "utf-8"], "option is not understood")])
def test_a_wrong_use_of_the_option_is_explained(arguments, words):
    run = chatmate(*arguments)
    assert (run.returncode, run.stdout) == (2, "") and words in run.stderr


def test_a_settings_file_in_windows_1252_is_read_and_named(tmp_path):
    config = tmp_path / "config"
    config.write_bytes(f"CHATMATE_DB={tmp_path}/Ada’s\n".encode("cp1252"))
    assert "Windows-1252" in chatmate("console", "--config", config).stderr
    assert (tmp_path / "Ada’s-console").exists()
