"""Tournaments through the built binary; tests/transcripts/tournament.chat has the outcomes."""

import io

from PIL import Image

from harness import eventually
from homeserver.steps import group, private_chat


def test_a_full_field_taps_in_and_its_round_leaves_room_for_answers(tg, bot, club, ada, bo):
    players = [tg.user(f"{'🦉' * 30} {number}") for number in range(64)]
    for player in players[:8]:
        player.says(player.private, "/games")
        player.private.hears()
    bo.says(club, "/tournament@chatmate_bot swiss 5")
    card = club.hears("A tournament is open", "Rounds: 5")
    for player in players:
        player.joins(club)
        player.presses(card, "Join")
    assert "is full" in bo.presses(card, "Join").answer()
    card.shows("Players (64)")
    bot.settle()
    assert club.unread() == []

    with tg.hold("sendPhoto", chat=club) as first_board:
        ada.presses(card, "Start")  # as an admin
        assert club.hears("round 1 of 5").text.count(" vs ") == 32
        first_board.wait()
        assert bot.query("SELECT count(*) FROM timer WHERE due_at IS NOT NULL AND chat IN"
                         " (SELECT id FROM chat WHERE is_group)") == [(0,)]
        bo.says(club, "/top@chatmate_bot")
        tg.wait_until(tg.all_confirmed)
    boards = 0
    while club.hears().photo:
        boards += 1
    assert 1 <= boards <= 5
    assert players[0].private.hears("round 1 of 5", "New game").photo
    eventually(lambda: not card.buttons)


def test_the_table_has_pages_and_the_files_have_everyone(tg, bot, club, ada):
    names = ["محمدرضا شجریان‌پور اصفهانی نژاد", "W" * 60, "🦉" * 30, "<b>*Zoë*</b>"]
    players = [tg.user(f"{names[number % 4]} {number}") for number in range(18)]
    ada.says(club, "/tournament@chatmate_bot")
    card = club.hears("A tournament is open")
    for player in players:
        player.says(player.private, "/games")
        player.joins(club)
        player.presses(card, "Join")
    card.shows("Players (18)")
    ada.says(club, "/tournament@chatmate_bot start")
    club.hears("round 1 of 6")

    ada.says(club, "/standings@chatmate_bot")
    first = club.hears("Standings, round 1 of 6", "<b>*Zoë*</b> 3 – 0", "\u2068محمدرضا")
    ada.presses(first, "17–18")
    second = club.hears("Standings, round 1 of 6")
    assert [page.text.count("1–18. ") for page in (first, second)] == [16, 2]
    tall, short = (Image.open(io.BytesIO(page.photo)) for page in (first, second))
    assert tall.width == short.width and tall.height > 4 * short.height

    ada.says(club, "/tournament@chatmate_bot pgn")
    assert club.hears("(9)").document.count(b'[Round "1"]') == 9
    ada.says(club, "/tournament@chatmate_bot trf")
    lines = club.hears("TRF").document.split(b"\r\n")
    assert [len(line) for line in lines if line.startswith(b"001")] == [99] * 18


def test_on_matrix_people_enter_by_reaction_or_by_typing(matrix, matrix_bot, cy, di):
    ed = matrix.player("Ed")
    own = private_chat(matrix, di)
    di.says(own, "!games")
    own.hears("no game")
    room = group(matrix, cy, di, ed)
    ed.says(room, "!tournament roundrobin")
    card = room.hears("A tournament is open", "!join", "!tournament start")
    eventually(lambda: matrix.reactions_to(room, card) == ["✅ Join"])
    cy.reacts(room, card, "✅ Join")
    di.reacts(room, card, "✅")
    eventually(lambda: matrix_bot.query("SELECT count(*) FROM entrant") == [(2,)])
    ed.says(room, "!join")
    room.hears_until("Players (3): Cy, Di, Ed")
    ed.says(room, "!tournament start")
    assert "Di vs Ed" in room.hears_until("round 1 of 3")
    own.hears("round 1 of 3", "Your turn")
    di.says(own, "e4")
    eventually(lambda: matrix_bot.query("SELECT uci FROM move") == [("e2e4",)])
    ed.says(room, "!tournament trf")
    while "TRF" not in (export := room.hears()).text:
        pass
    assert b"Round-Robin" in export.file
    ed.says(room, "!standings")
    assert room.hears("Standings, round 1 of 3", "Sonneborn-Berger").picture
