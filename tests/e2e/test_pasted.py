"""Games and positions as people paste them, through the built binary."""

import csv
from pathlib import Path

import pytest

from harness import chatmate

with (Path(__file__).parent / "pasted.tsv").open(encoding="utf-8") as table:
    CASES = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))

SPANISH = "e4 e5 Nf3 Nc6 Bb5 a6"
ITALIAN = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 Re1"
ROOK = "4k3/8/8/8/8/8/P7/4K2R"

# The sender's letters, what follows /pgn, and the same game in standard notation.
GAMES = [
    ("en", "e4; e5; Nf3; Nc6; Bb5; a6", SPANISH),
    ("en", "1. e4 e5;\n2. Nf3 Nc6;\n3. Bb5 a6;", SPANISH),
    ("en", "1. e4; e5\n2. Nf3; Nc6\n3. Bb5; a6", SPANISH),
    ("en", "1. e4 e5 ; 2. d4 is good too\n2. Nf3 Nc6 ; sad :(\n3. Bb5 a6", SPANISH),
    ("en", "1) e4, e5 2) Nf3, Nc6 3) Bb5, a6.", SPANISH),
    ("en", "1 e4 e5 2 Nf3 Nc6 3 Bb5 a6 ½–½", SPANISH),
    ("en", "1.e4 e52.Nf3 Nc63.Bb5 a6", SPANISH),
    ("en", "1. E4 E5 2. NF3 NC6 3. BB5 A6", SPANISH),
    ("en", "1. e4 e5 2. nf3 nc6 3. bb5 a6 1 - 0", SPANISH),
    ("en", "1. e2—e4 e7−e5 2. Ng1–f3 Nb8‑c6 3. Bf1-b5 a7-a6 (1-0)", SPANISH),
    ("en", "1. e2 e4 e7 e5 2. g1 f3 b8 c6 3. f1 b5 a7 a6", SPANISH),
    ("en", "1. e4 e5 2. ♘\ufe0f f3 ♞c6 3. ♗b5 ♟a6", SPANISH),
    ("en", "1. e4‼ e5⁉ 2. Nf3² Nc6= 3. Bb5+/- N 3… a6 ⩲ 😀", SPANISH),
    ("en", "\u200f۱. e۴\u00a0e۵ ۲. Nf۳\u2009Nc۶ ۳. Bb۵ a۶", SPANISH),
    ("en", "1. e4 e5 2. knight to f3 knight c6 3. bishop b5 a6", SPANISH),
    ("en", "Here is my game: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 and I lost on move 4.", SPANISH),
    ("en", "Round 1. Ann - Bo, 12/3/2024\n```\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6\n```", SPANISH),
    ("en", "my game:e4 e5 Nf3 Nc6 Bb5 a6", SPANISH),
    ("en", "1. e4 e5 The open game, f4 is next. 2. Nf3 Nc6 [2... d6] 3. Bb5 a6", SPANISH),
    ("en", "[White «Ann»]\n[Black 'Bo']\nA short one\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6", SPANISH),
    ("en", "https://lichess.org/analysis/pgn/e4_e5_Nf3_Nc6_Bb5_a6", SPANISH),
    ("en", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. o—o Nf6 5. re1", ITALIAN),
    ("en", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. castles Nf6 5. Re1", ITALIAN),
    ("en", "1. e4 a6 2. e5 d5 3. ed e.p. Q×d6", "e4 a6 e5 d5 exd6 Qxd6"),
    ("en", "1. a4 b5 2. ab a6 3. ba Bb7 4. ab Nc6 5. bxa8(N) QxN",
     "a4 b5 axb5 a6 bxa6 Bb7 axb7 Nc6 bxa8=N Qxa8"),
    ("en", '[Result "0-0"]\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 0-0', "e4 e5 Nf3 Nc6 Bc4 Bc5"),
    ("en", f"{ROOK} w KQ - 0 1\n1. O-O Kd7", f'[FEN "{ROOK} w K"] O-O Kd7'),
    ("es", "1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 4. 0-0 Cf6 5. Te1", ITALIAN),
    ("es", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Re1", ITALIAN),
    ("es", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Rf1", "e4 e5 Nf3 Nc6 Bc4 Bc5 Rf1"),
    ("es", "1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 4. Rf1", "e4 e5 Nf3 Nc6 Bc4 Bc5 Kf1"),
    ("fr", "1. c4 d5 2. Cf3 Dd6 3. Cd4 e5 4. e3 Fe6", "c4 d5 Nf3 Qd6 Nd4 e5 e3 Be6"),
    ("ru", "1. е4 е5 2. Ке2 Кс6", "e4 e5 Ne2 Nc6"),
    ("ru", "1. e4 e5 2. Ke2 Nc6", "e4 e5 Ke2 Nc6"),
    ("ru", "1. e4 e5 2. Крe2 Фh4", "e4 e5 Ke2 Qh4"),
]

POSITIONS = [
    f"/play “{ROOK} w K — 0 1”",
    f"/play FEN:{ROOK} w KQkq - 0 1 3",
    f"/play 3 FEN: '{ROOK}/ w K - 0 1' white",
    f"/play {ROOK} w K - hmvc 0; fmvn 1; c0 \"two words\"; 3",
    f"/play [FEN “{ROOK} w Kq – 0 1”]",
    f"/play https://lichess.org/analysis/standard/{ROOK}_w_K_-_0_1?color=white",
    f"lichess.org/editor/{ROOK}_w_K_-_0_1",
    f"https://www.chess.com/analysis?fen={ROOK.replace('/', '%2F')}+w+K+-+0+1&flip=false",
    f"What about this one? {ROOK} w K - 0 1.",
]


def check(tg, before, sent, want):
    player = tg.user("Pat")
    if before:
        player.says(player.private, before)
        player.private.hears()
    player.says(player.private, sent)
    if want.startswith("says:"):
        player.private.hears(want.removeprefix("says:").strip())
    else:
        player.private.hears()
        player.says(player.private, "/fen")
        assert player.private.hears().text == want, sent


def test_every_shared_case_holds(tg, bot):
    for case in CASES:
        check(tg, case["before"], case["sent"].replace("\\n", "\n"), case["want"])


@pytest.mark.parametrize("letters, sent, standard", GAMES)
def test_a_game_is_read_as_it_was_meant(tg, bot, letters, sent, standard):
    fen = chatmate("replay", "-", stdin=standard).stdout.split("\t")[3]
    check(tg, f"/settings letters {letters}", f"/pgn {sent}", fen)


@pytest.mark.parametrize("sent", POSITIONS)
def test_a_position_is_found(tg, bot, sent):
    check(tg, "", sent, f"{ROOK} w K - 0 1")
