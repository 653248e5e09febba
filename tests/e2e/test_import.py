"""`chatmate import`, on files as people save them."""

import sqlite3
from contextlib import closing

import pytest

from harness import chatmate

HEADER = ["PuzzleId", "FEN", "Moves", "Rating", "Themes"]
MATE = ["a0001", "6k1/5ppp/8/8/8/8/8/RR4K1 b - - 0 1", "g8h8 a1a8", "1200", "mate"]
LIFT = ["a0002", "4k3/8/8/8/8/8/RR6/4K3 b - - 0 1", "e8d8 b2b7 d8c8 b7h7", "1900", "long"]
STORED = [(*row[:3], int(row[3])) for row in (MATE, LIFT)]


def table(*rows, separator=",", end="\n"):
    return "".join(separator.join(row) + end for row in rows)


class Library:
    def __init__(self, folder):
        self.file, self.database = folder / "rows.csv", folder / "chatmate.db"

    def imports(self, kind, content):
        self.file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return chatmate("import", kind, self.file, CHATMATE_DB=self.database)

    def rows(self, name):
        with closing(sqlite3.connect(self.database)) as db:
            return db.execute(f"SELECT * FROM {name}").fetchall()


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


FORMS = {
    "plain": table(HEADER, MATE, LIFT),
    "no header": table(MATE, LIFT),
    "no last line end": table(MATE, LIFT).strip(),
    "BOM and CRLF": "\ufeff" + table(HEADER, MATE, LIFT, end="\r\n"),
    "BOM and no header": "\ufeff" + table(MATE, LIFT),
    "CR": table(HEADER, MATE, LIFT, end="\r"),
    "semicolons": "sep=;\n" + table(HEADER, MATE, LIFT, separator=";"),
    "UTF-16 with tabs": table(HEADER, MATE, LIFT, separator="\t", end="\r\n").encode("utf-16"),
    "title and blank rows": table(["My puzzles", "", ""], [], HEADER, MATE, [""] * 5, LIFT, []),
    "columns in another order": table(*(["x", *row[::-1]] for row in (HEADER, MATE, LIFT))),
    "quotes": table(HEADER, MATE[:4] + ['"two\nlines, ""quoted"""'],
                    [f'"{cell}"' for cell in LIFT]),
    "formatted numbers": table(MATE[:3] + ['"1,200"'], LIFT[:3] + ["1900.0"]),
    "id for PuzzleId": table(["ID", *HEADER[1:]], MATE, LIFT),
    "id beside PuzzleId": table(["id", *HEADER], ["1", *MATE], ["2", *LIFT]),
    "two files joined": table(HEADER, MATE, HEADER, LIFT),
}


@pytest.mark.parametrize("form", FORMS)
def test_puzzles_in_every_form(library, form):
    run = library.imports("puzzles", FORMS[form])
    assert run.returncode == 0, run.stderr
    assert library.rows("puzzle") == STORED


@pytest.mark.parametrize("row, cause", [
    (["b", "8/8/8 w", *MATE[2:]], "bad FEN"),
    (["b", MATE[1], "g8h8 a1h8", "1200"], 'move 2, "a1h8", is not a legal move'),
    (["b", MATE[1], "g8h8", "1200"], "end with the solver's"),
    (["b", *MATE[1:3], "hard"], 'the rating "hard"'),
    (["b", *MATE[1:3], "12.5"], 'the rating "12.5"'),
    (["b", MATE[1]], "nothing under Moves"),
    (["x" * 70000], "too long"),
])
def test_a_bad_row_is_named_and_the_rest_are_kept(library, row, cause):
    run = library.imports("puzzles", table(HEADER, MATE, [], row, LIFT))
    assert run.returncode == 1
    assert "rows.csv, line 4: " in run.stderr and cause in run.stderr
    assert library.rows("puzzle") == STORED


def test_puzzles_without_ids_get_their_own_and_are_all_posed(library):
    for rows in ([HEADER[1:], MATE[1:], LIFT[1:]], [LIFT[1:4], MATE[1:4]], [MATE[1:], LIFT[1:]],
                 [HEADER, ["", *MATE[1:]], ["", *LIFT[1:]]]):
        assert library.imports("puzzles", table(*rows)).stdout.startswith("2 puzzles read, 0 bad")
        assert sorted(row[1:] for row in library.rows("puzzle")) == sorted(r[1:] for r in STORED)
    said = chatmate("console", stdin=f"/puzzle {MATE[3]}\n/forfeit yes\n/puzzle {LIFT[3]}\n",
                    CHATMATE_DB=library.database).stdout
    assert all(row[0] in said for row in library.rows("puzzle"))


def test_importing_again_updates_and_loses_nothing(library):
    library.imports("puzzles", FORMS["plain"])
    assert library.imports("puzzles", table(MATE[:3] + ["1300"])).returncode == 0
    for useless in ["", "hello\n", b"\x00\xff" * 500, table(["eco", "name", "pgn"])]:
        assert "holds no puzzles" in library.imports("puzzles", useless).stderr
    assert library.rows("puzzle") == [(*MATE[:3], 1300), STORED[1]]


def test_what_cannot_be_read_is_explained(library):
    def error(*arguments):
        return chatmate("import", *arguments, CHATMATE_DB=library.database).stderr
    assert "zstdcat all.csv.zst | chatmate import puzzles -" in error("puzzles", "all.csv.zst")
    assert "No such file" in error("puzzles", "missing.csv")
    assert "only puzzles and openings" in error("games", "all.pgn")


def test_the_console_uses_what_was_imported(library):
    run = library.imports("openings", 'eco;name;pgn\nA00;Café, Flank Line;1. a3\nB00;Bad;1. e5\n'
                          .encode("latin-1"))
    assert "line 3: move 1. e5 is not legal" in run.stderr
    assert chatmate("import", "puzzles", "-", stdin=table(MATE),
                    CHATMATE_DB=library.database).returncode == 0
    said = chatmate("console", stdin="/play 1\na3\n/puzzle 1200\nRb8\n",
                    CHATMATE_DB=library.database).stdout
    assert "Opening: Café, Flank Line." in said and "Rb8# is right. Solved!" in said


def test_a_short_first_row_is_named(library):
    run = library.imports("puzzles", table(MATE[:3], LIFT))
    assert "line 1: it has too few cells" in run.stderr and library.rows("puzzle") == STORED[1:]
