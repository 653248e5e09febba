"""Files to and from people, on Matrix."""

from html import escape

from homeserver.steps import game, group, plain_and_encrypted, plays, private_chat
from test_files import GAME, LARGEST, PAIRING, PGN


@plain_and_encrypted
def test_a_game_comes_as_a_file_and_as_an_animation(matrix, matrix_bot, cy, di, encrypted):
    room = game(matrix, cy, di, encrypted=encrypted)
    board = plays(cy, room, "e4")
    cy.says(room, "!pgn", reply_to=board)
    sent = room.hears("Cy (White) vs Di")
    assert sent.attachment.content["msgtype"] == "m.file" and sent.attachment.text.endswith(".pgn")
    assert b"1. e4" in sent.file and "couldn't send" not in sent.text
    cy.says(room, "!gif")
    assert room.hears().picture.n_frames > 1

    matrix.proxy.fail("/media/v3/upload", 413)
    cy.says(room, "!pgn")
    assert room.hears("couldn't send this file").file is None
    room.hears("Cy (White) vs Di")


@plain_and_encrypted
def test_a_file_in_private_is_read_up_to_the_limit(matrix, matrix_bot, cy, encrypted):
    room = private_chat(matrix, cy, encrypted=encrypted)
    cy.uploads(room, "opera.pgn", PGN)
    assert room.hears(*PAIRING).picture
    cy.uploads(room, "large.pgn", PGN.ljust(LARGEST + 1))
    room.hears("too large")
    assert len(matrix.proxy.calls_to("/download/")) == 1
    cy.uploads(room, "large.pgn", PGN.ljust(LARGEST + 1), info={"size": 10})
    room.hears("too large")


@plain_and_encrypted
def test_in_a_group_a_file_needs_a_command_on_it(matrix, matrix_bot, cy, di, encrypted):
    room = group(matrix, cy, di, encrypted=encrypted)
    shared = cy.uploads(room, "private-notes.pgn", PGN)
    room.hears_nothing_more()
    for table in ("seen", "account_state"):
        kept = str(matrix_bot.query(f"SELECT * FROM {table}"))
        assert "private-notes" not in kept and "mxc://" not in kept
    di.says(room, "!pgn", reply_to=shared)
    room.hears(*PAIRING)
    cy.uploads(room, "a.bin", PGN, "!pgn")
    room.hears(*PAIRING)
    cy.redacts(room, shared)
    di.says(room, "!pgn", reply_to=shared)
    room.hears("couldn't download")


def test_a_file_that_is_gone_or_altered_is_not_read(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy, encrypted=True)
    key = cy.uploads(room, "a.pgn", PGN).content["file"]
    room.hears(*PAIRING)
    altered = cy.upload(cy.download(key["url"])[:-1])
    for url in (altered, key["url"] + "gone"):
        cy.uploads(room, "a.pgn", PGN, file=key | {"url": url})
        room.hears("couldn't download")


def test_a_pasted_game_keeps_its_lines(matrix, matrix_bot, cy):
    room = private_chat(matrix, cy)
    cy.says(room, GAME.replace("the best", "x" * 32000))
    room.hears(*PAIRING)
    text = GAME.replace("the best", "x" * 20000)
    cy.sends(room, {
        "msgtype": "m.text", "body": f"!pgn\n```pgn\n{text}```", "format": "org.matrix.custom.html",
        "formatted_body": f"<p>!pgn</p>\n<pre><code>{escape(text)}</code></pre>"})
    room.hears(*PAIRING)
