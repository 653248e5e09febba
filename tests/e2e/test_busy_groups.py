"""Quiet boards, onlookers, one topic and backlogs, through the built binary."""

from harness import eventually
from playing import start_game


def change_setting(admin, chat, setting):
    admin.says(chat, f"/settings@chatmate_bot {setting}")
    chat.hears("(admins):")


def test_quiet_boards_are_one_card_and_a_word_in_private(tg, bot, club, ada, bo):
    bo.says(bo.private, "/start")
    bo.private.hears("Hello")
    change_setting(ada, club, "boards quiet")
    card = start_game(club, ada, bo, "1h")
    first_picture = card.photo
    ada.says(club, "f3", reply_to=card)
    nudge = bo.private.hears("1. f3", "It is your turn")
    tg.wait_until(lambda: "1. f3" in card.text)
    assert card.photo != first_picture
    eventually(lambda: bot.query("SELECT 1 FROM timer WHERE due_at IS NOT NULL"))
    bo.presses(card, "♟︎ e7")
    tg.wait_until(lambda: "e5" in str(card.buttons))
    bo.presses(card, "e5")
    tg.wait_until(lambda: "1... e5" in card.text)
    bot.settle()
    assert club.unread() == []

    ada.deletes(card)
    ada.says(club, "/move@chatmate_bot g4")
    card = club.hears("2. g4")
    bo.private.hears("2. g4")
    bo.says(club, "Qh4", reply_to=card)
    club.hears("Checkmate")
    bot.settle()
    assert card.deleted and nudge.deleted


def test_an_onlooker_neither_deletes_the_board_nor_pings(tg, bot, club, ada, bo):
    cy = tg.user("Cy")
    cy.joins(club)
    board = start_game(club, ada, bo)
    cy.says(club, "/status@chatmate_bot")
    copy = club.hears("Waiting for Ada")
    bot.settle()
    assert copy.photo and copy.mentions == [] and not board.deleted
    ada.says(club, "e4", reply_to=board)
    club.hears("1. e4")
    bot.settle()
    assert copy.deleted and board.deleted and len(tg.calls_to("deleteMessages")) == 1


def test_the_bot_keeps_to_its_topic(tg, bot, ada, bo):
    forum = tg.group("Forum", ada, bo, forum=True)
    forum.hears("I run chess")
    chess = forum.topic("Chess")
    change_setting(ada, chess, "topic here")
    bo.says(forum, "/play@chatmate_bot")
    bo.says(chess, "/games@chatmate_bot")
    chess.hears("no game in progress")
    assert forum.unread() == []


def test_an_accept_sent_in_time_outlasts_the_downtime(tg, bot, club, ada, bo):
    ada.says(club, "/challenge@chatmate_bot white")
    club.hears("challenges")
    bot.settle()
    assert bot.stop() == 0
    accept = bo.says(club, "/accept@chatmate_bot")
    bot.query("UPDATE challenge SET lapses_at = ?", accept.date * 1000 + 1)
    with tg.hold("getUpdates") as poll:
        bot.start()
        poll.wait()
    club.hears("New game")


def test_a_result_goes_out_before_old_buttons_are_tidied(tg, bot, ada):
    ada.says(ada.private, "/play")
    board = ada.private.hears("New game")
    with tg.hold("editMessageReplyMarkup", times=None):
        ada.says(ada.private, "/forfeit")
        ada.presses(ada.private.hears("Forfeit your game"), "Yes, forfeit")
        ada.private.hears("gave up")
        ada.says(ada.private, "/history")
        ada.private.hears("latest games")
    tg.wait_until(lambda: not board.buttons)
