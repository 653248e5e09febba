"""The subcommands other than serve, and the settings."""

import os
import pty
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from harness import chatmate, clean_environment
from locations import BINARY, shared
from public_games import FINAL_FLAGS, expected_rows

MOST_NODES, MOST_CASES = (10**12, 10**6) if os.environ.get("CHATMATE_ALL_PERFT") else (10**6, 200)
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


@pytest.mark.parametrize("name", ["perft", "ferdy_perft_double_checks", "ferdy_perft_enpassant_1"])
def test_perft_agrees_with_the_public_counts(name):
    cases = [(line.split(";")[0], depth, nodes)
             for line in shared(f"data/perft/{name}.epd").read_text().splitlines()
             for depth, nodes in re.findall(r"D(\d+) (\d+)", line) if int(nodes) <= MOST_NODES]
    cases = cases[::len(cases) // MOST_CASES + 1]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = list(pool.map(lambda case: chatmate("perft", case[1], case[0]), cases))
    assert len(cases) > 50
    for (fen, depth, nodes), run in zip(cases, runs):
        if fen.startswith("B6b/8/8/8/2K5/5k2/8/b6B"):  # two bishops check along one diagonal
            assert "no single move could have given" in run.stderr
        else:
            assert run.stdout == f"{nodes}\n", (fen, depth, run.stderr)


def test_replay_agrees_with_every_public_row():
    rows = expected_rows()
    printed = [line.split("\t") for name in dict.fromkeys(row["file"] for row in rows)
               for line in chatmate("replay", shared(f"data/games/{name}")).stdout.splitlines()]
    assert len(rows) == 1438
    assert printed == [[row["game"], row["plies"], row["result"], row["final_fen"],
                        ",".join(flag for flag in row["flags"] if flag in FINAL_FLAGS)]
                       for row in rows]


@pytest.mark.parametrize("name, plies, complaint", [
    ("anastasian-lewis", [], "move 41... Z0"), ("antichess-programfox", [], '"Antichess"'),
    ("cutechess-fischerrandom", [], '"fischerandom"'), ("chessbase-empty-line", [134], ""),
    ("complete_game", [104], ""), ("kasparov-deep-blue-1997", [89, 89, 95, 111, 98, 37], ""),
    ("multi_frompos_games", [4, 3, 1, 4], ""), ("stockfish-learning", [154], ""),
    ("uci-moves", [113], ""), ("utf8-bom", [0, 0], "")])
def test_replay_reads_the_public_oddities(name, plies, complaint):
    run = chatmate("replay", shared(f"data/pgn-quirks/{name}.pgn"))
    assert [int(line.split("\t")[1]) for line in run.stdout.splitlines()] == plies
    assert complaint in run.stderr and run.returncode == bool(complaint)


def test_replay_goes_on_after_a_bad_game():
    run = chatmate("replay", "-", stdin="1. e4 e4 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n")
    assert run.stdout == (
        "2\t4\t0-1\trnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3\tmate\n")
    assert "line 1: game 1: move 1... e4 is not legal" in run.stderr and run.returncode == 1


def test_render_needs_nothing_from_the_checkout(tmp_path):
    copy = tmp_path / "chatmate"
    copy.write_bytes(BINARY.read_bytes())
    copy.chmod(0o700)
    subprocess.run([copy, "render", START, "-o", "board.png"], cwd=tmp_path, check=True)
    picture = Image.open(tmp_path / "board.png")
    assert picture.width == 720 and picture.mode == "P" and "transparency" not in picture.info


@pytest.mark.parametrize("arguments, status, words", [
    ([], 2, "usage"), (["dance"], 2, "no subcommand"), (["perft"], 2, "missing"),
    (["perft", "x"], 2, "DEPTH"), (["uci", "--loud"], 2, "option"), (["render", START], 2, "-o"),
    (["perft", 1, "8/8/8/8/8/8/8/8 w"], 1, "exactly one king"),
    (["render", START, "-o", "/nonexistent/x.png"], 1, "cannot write"),
    (["replay", "/nonexistent"], 1, "cannot read"), (["replay", os.devnull], 1, "no game"),
    (["serve"], 1, "CHATMATE_TELEGRAM_TOKEN"),
    (["serve", "--config", "/nonexistent"], 1, "cannot read /nonexistent")])
def test_errors_name_their_cause(arguments, status, words):
    run = chatmate(*arguments)
    assert (run.returncode, run.stdout) == (status, "") and words in run.stderr


def test_uci_finds_a_mate():
    run = chatmate("uci", stdin="uci\nposition fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\ngo depth 3\n")
    assert "option name Level type spin default 8 min 0 max 8" in run.stdout
    assert "bestmove a1a8" in run.stdout


def test_the_console_answers_each_line_and_keeps_its_own_database(tmp_path):
    run = chatmate("run", stdin="/play 1\ne4\nNf3", XDG_DATA_HOME=tmp_path)
    assert re.search(r"@BotFather.*New game.*1\. e4.*answered.*2\. Nf3.*answered", run.stdout, re.S)
    assert (run.returncode, run.stderr) == (0, "") and "\x1b" not in run.stdout
    assert os.listdir(tmp_path / "chatmate") == ["chatmate-console.db"]
    assert "Last move: 2..." in chatmate("console", stdin="/status", XDG_DATA_HOME=tmp_path).stdout


def test_the_console_colours_the_board_on_a_terminal(tmp_path):
    screen, terminal = pty.openpty()
    subprocess.run(
        [BINARY, "console", "--config", os.devnull], input=b"/play\n", stdout=terminal, check=True,
        env=clean_environment(XDG_DATA_HOME=tmp_path, TERM="xterm", NO_COLOR=""), timeout=30)
    shown = os.read(screen, 65536).decode(errors="replace")
    os.close(screen)
    os.close(terminal)
    assert "\x1b[" in shown and "♜" in shown


@pytest.mark.parametrize("text", [
    "CHATMATE_DB={}", "\ufeff# mine\r\n\r\n export CHATMATE_DB = '{}'  # here\r\n",
    'CHATMATE_DB="{}"\n', "CHATMATE_DB={} # here\n"])
def test_the_config_file_is_read_as_people_write_it(tmp_path, text):
    config = tmp_path / "config"
    config.write_text(text.format(tmp_path / "my games#1.db"))
    assert chatmate("console", "--config", config, XDG_DATA_HOME=tmp_path).stderr == ""
    assert (tmp_path / "my games#1-console.db").exists()
    chatmate("console", "--config", config, CHATMATE_DB=tmp_path / "override")
    assert (tmp_path / "override-console").exists()


def test_a_bad_setting_is_named_with_its_line_but_not_repeated(tmp_path):
    config = tmp_path / "config"
    config.write_text("CHATMATE_TELEGRAM_TOKEN=hunter2\nCHATMATE_BD=x\nhunter2\nhunter2==\n")
    run = chatmate("serve", "--config", config)
    assert run.returncode == 1 and "hunter2" not in run.stderr
    for words in ["line 1: CHATMATE_TELEGRAM_TOKEN must be", "line 2: CHATMATE_BD is not a setting",
                  "line 3: expected KEY=value", "line 4: that is not a setting"]:
        assert words in run.stderr
