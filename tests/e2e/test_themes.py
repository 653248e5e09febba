"""The themes of puzzles, through `import`, `export` and an older database."""

import csv
import sqlite3
from contextlib import closing

import pytest

import theme_scores
from harness import chatmate, eventually
from locations import ROOT, shared

HEADER = "PuzzleId,FEN,Moves,Rating,Themes"
MATE = "6k1/5ppp/8/8/8/8/8/RR4K1 b - - 0 1,g8h8 a1a8,1200"
FOUND = "backRankMate mateIn1"


def imports(bot, text):
    run = chatmate("import", "puzzles", "-", stdin=text, CHATMATE_DB=bot.database)
    assert run.returncode == 0, run.stderr


def exported(bot):
    run = chatmate("export", "puzzles", CHATMATE_DB=bot.database)
    assert run.returncode == 0 and run.stdout.startswith(HEADER + "\n")
    return run.stdout


def themes_in(bot):
    return {row["PuzzleId"]: row["Themes"] for row in csv.DictReader(exported(bot).splitlines())}


def console(bot, text):
    return chatmate("console", stdin=text + "\n", CHATMATE_DB=bot.database).stdout


def test_held_out_puzzles_get_lichesss_themes():
    table = theme_scores.scores(shared(theme_scores.SAMPLE))
    assert {name: row for name, row in table.items() if row[1] < 0.85 or row[2] < 0.8} == {}


@pytest.mark.parametrize("text, themes", [
    (f"{HEADER}\na,{MATE},endgame fork", "endgame fork"),
    (f'{HEADER}\na,{MATE},"fork, pin"', "fork pin"),
    (f"{HEADER}\na,{MATE},", FOUND),
    (f"PuzzleId,FEN,Moves,Rating,Author\na,{MATE},Ada", FOUND),
    (f"a,{MATE}", FOUND),
    (f"a,{MATE},75,-3,1000,mate oneMove,https://example.org/a,Some_Opening", "mate oneMove"),
    (f"a,{MATE},75,-3,1000,,https://example.org/a,Opening", FOUND),
    (f"a,{MATE},{'pin ' * 200}", " ".join(["pin"] * 100))], ids=range(8))
def test_themes_are_kept_or_found(idle_bot, text, themes):
    imports(idle_bot, text)
    assert themes_in(idle_bot)["a"] == themes


def test_an_export_can_be_imported_again(idle_bot):
    ids = ['"a,""b"""', '"#1"', *(f"p{number}" for number in range(1500))]
    imports(idle_bot, "".join(f"{id},{MATE}\n" for id in ids))
    first = exported(idle_bot)
    assert all(first.count(f"\n{id},{MATE},{FOUND}\n") == 1 for id in ids)
    idle_bot.query("DELETE FROM puzzle")
    imports(idle_bot, first)
    assert exported(idle_bot) == first
    assert len(themes_in(idle_bot)) == first.count("\n") - 1 > len(ids)
    assert "only puzzles" in chatmate("export", "games", CHATMATE_DB=idle_bot.database).stderr


def test_a_new_bot_poses_and_exports_its_own_puzzles(idle_bot, ada):
    rows = {row["PuzzleId"]: row for row in csv.DictReader(exported(idle_bot).splitlines())}
    idle_bot.start()
    for theme in theme_scores.THEMES:
        ada.says(ada.private, f"/puzzle {theme}")
        caption = ada.private.hears(", rated").text
        row = rows.pop(caption.split()[1].rstrip(","))
        assert caption.startswith("Puzzle {PuzzleId}, rated {Rating}.".format(**row))
        assert theme in row["Themes"].split()
        for move in row["Moves"].split()[1::2]:
            ada.says(ada.private, move)
            answer = ada.private.hears("is right")
        assert "Solved" in answer.text


def test_an_import_replaces_a_built_in_puzzle_and_is_not_credited_to_lichess(idle_bot):
    before = exported(idle_bot).splitlines()
    id = before[1].split(",")[0]
    imports(idle_bot, f"{id},{MATE.replace('1200', '4000')}")
    assert exported(idle_bot).splitlines() == [
        HEADER, f"{id},{MATE.replace('1200', '4000')},{FOUND}", *before[2:]]
    assert f"Puzzle {id}, rated 4000." in console(idle_bot, "/puzzle 4000")


def test_importing_again_replaces_the_themes(idle_bot):
    imports(idle_bot, f"mine,{MATE},fork")
    assert "Puzzle mine" in console(idle_bot, "/puzzle fork 1200")
    imports(idle_bot, f"mine,{MATE.replace('1200', '4000')},pin")
    assert idle_bot.query("SELECT * FROM puzzle_by_motif") == [(2, 80, "mine")]


def test_puzzles_from_before_themes_get_theirs(idle_bot):
    with closing(sqlite3.connect(idle_bot.database)) as db, db:
        db.executescript((ROOT / "tests/fixtures/schema-5.sql").read_text())
        for table in ["account_state", "seen", "message", "outbox", "job", "challenge", "timer"]:
            db.execute(f"DELETE FROM {table}")
        db.executemany("INSERT INTO puzzle VALUES (?, ?, ?, ?)",
                       [(f"old{number}", *MATE.split(",")) for number in range(450)])
    assert "Puzzle old" in console(idle_bot, "/puzzle 1200")
    imports(idle_bot, f"old7,{MATE},fork")
    before = themes_in(idle_bot)
    assert (before["old449"], before["old7"]) == (FOUND, "fork")
    idle_bot.start()
    eventually(lambda: not idle_bot.query("SELECT 1 FROM themed_up_to"))
    assert idle_bot.query("SELECT count(*) FROM puzzle_by_motif") == [(2 * 449 + 1,)]
    assert themes_in(idle_bot) == before
