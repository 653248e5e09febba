"""Telegram's ways, met by the built binary."""

import pytest

from playing import picture_of, start_game


def test_a_game_in_a_group_under_privacy_mode(tg, bot, club, ada, bo):
    ada.says(club, "/challenge @bo_b white")
    challenge = club.hears("Ada challenges @bo_b")
    assert bo.presses(challenge, "Accept").answer() is None
    boards = [club.hears("New game", "reply to this board", "/move@chatmate_bot")]
    assert "Reply with your move, like e4, or tap" in boards[0].text
    assert "Type your move" not in boards[0].text
    tg.wait_until(lambda: not challenge.buttons)
    for mover, waiter, move in [(ada, bo, "f3"), (bo, ada, "e5"), (ada, bo, "g4")]:
        mover.says(club, move, reply_to=boards[-1])
        boards.append(club.hears(move, "reply to this board"))
        assert boards[-1].mentions == [waiter.id] and not boards[-1].silent
    bo.says(club, "/move@ChatMate_Bot Qh4")
    last = club.hears("Checkmate! Bo wins")
    bot.settle()
    assert all(board.deleted for board in boards) and not last.deleted
    assert club.unread() == []
    assert picture_of(last).mode == "P" and len(last.photo) <= 60_000


@pytest.mark.parametrize("how", ["admin", "privacy off"])
def test_where_the_bot_hears_everything_it_needs_no_hint(tg, bot, club, ada, bo, how):
    if how == "admin":
        club.promote_bot()
    else:
        tg.privacy_mode = False
        bot.restart()
        ada.says(club, "/help")
        club.hears("/status@chatmate_bot")  # Telegram applies it only after a new add
        club.remove_bot()
        club.add_bot()
        club.hears("I run chess games here")
    first = start_game(club, ada, bo).text
    assert "Type your move" in first and "reply" not in first.lower()
    ada.says(club, "nice weather")
    ada.says(club, "/status@other_bot")
    ada.says(club, "e4")
    club.hears("1. e4")
    bo.says(club, "@chatmate_bot e5")
    club.hears("1... e5")


def test_the_computer_in_a_private_chat(bot, ada):
    ada.says(ada.private, "/start")
    ada.presses(ada.private.hears("Hello, Ada"), "Play")
    ada.presses(ada.private.hears("How well"), "I am new")
    first = ada.private.hears("New game")
    ada.says(ada.private, "e4")
    assert ada.private.hears("You played 1. e4", "The computer answered 1...").photo
    bot.settle()
    assert not first.deleted and len(bot.moves()) == 2


def test_the_command_menus(tg, bot):
    tg.wait_until(lambda: len(tg.commands) == 2)
    assert {"play", "status", "help"} <= set(tg.commands["default"])
    assert "challenge" in set(tg.commands["all_group_chats"]) - set(tg.commands["default"])


def test_play_does_not_wait_for_the_menus(tg, idle_bot, ada):
    with tg.hold("setMyCommands") as held:
        idle_bot.start()
        held.wait()
        ada.says(ada.private, "/play")
        assert ada.private.hears().photo and not tg.commands
    tg.wait_until(lambda: len(tg.commands) == 2)


def test_names_stay_text_and_ids_stay_whole(tg, bot):
    odd = tg.user("😀<b>&amp;\"</a>", id=2**52 - 1, last_name="\x01*x*")
    far = tg.user("😀😀 李", id=10**15)
    group = tg.group("Odd", odd, far)
    group.hears("I run chess")
    board = start_game(group, far, odd)
    assert "😀<b>&amp;\"</a> *x* has Black" in board.text and board.mentions == [far.id]
    far.says(group, "e4", reply_to=board)
    assert group.hears("1. e4").mentions == [odd.id]
    odd.says(odd.private, "/start")
    odd.private.hears("Hello, 😀<b>")


def test_a_challenge_by_reply_binds_the_person_and_not_the_name(tg, club, ada, bo):
    twin = tg.user("Bo")
    twin.joins(club)
    ada.says(club, "/challenge@chatmate_bot", reply_to=bo.says(club, "anyone?"))
    challenge = club.hears("Ada challenges Bo")
    assert "someone else" in twin.presses(challenge, "Accept").answer()
    bo.says(club, "/accept")
    club.hears("New game")


def test_challenging_the_bot_starts_a_game_against_the_computer(club, ada):
    ada.says(club, "/challenge @chatmate_bot")
    club.hears("Computer level 2 has Black")


def test_a_game_stays_in_its_topic(tg, bot, ada, bo):
    forum = tg.group("Forum", bo, ada, forum=True)
    forum.hears("I run chess")
    forum.promote_bot()
    chess, books = forum.topic("Chess"), forum.topic("Books")
    ada.says(chess, "/challenge white")
    bo.presses(chess.hears("challenges anyone"), "Accept")  # not the topic's creator
    chess.hears("New game")
    ada.says(books, "b4")
    ada.says(chess, "e4")
    board = chess.hears("1. e4")
    ada.says(books, "/status")
    books.hears("Last move: 1. e4")
    bot.settle()
    assert not board.deleted
    bo.says(books, "/move e5")
    chess.hears("1... e5")
    assert books.unread() == forum.unread() == []
    chess.deleted = True
    ada.says(books, "/move Nf3")
    forum.hears("2. Nf3")


def test_an_anonymous_admin_gets_no_seat(bot, club):
    club.anonymous_admin_says("/challenge@chatmate_bot")
    club.hears("can't tell who you are")
    club.channel_says("/play@chatmate_bot")
    club.hears("can't tell who you are")
    club.anonymous_admin_says("/help@chatmate_bot")
    club.hears("Commands")
    assert bot.query("SELECT * FROM person") == []


@pytest.mark.parametrize("announce", [True, "old", "new"])
def test_games_follow_a_group_into_its_supergroup(tg, bot, ada, bo, announce):
    group = tg.group("Small", ada, bo, supergroup=False)
    group.hears("I run chess")
    start_game(group, ada, bo)
    bot.settle()
    group.upgrade(announce=announce)
    ada.says(group, "e4", reply_to=group.hears("The chat has moved"))
    group.hears("1. e4")


def test_a_refused_send_tells_of_the_supergroup(tg, bot, ada, bo):
    group = tg.group("Small", ada, bo, supergroup=False)
    group.hears("I run chess")
    board = start_game(group, ada, bo)
    with tg.hold("sendPhoto") as held:
        ada.says(group, "e4", reply_to=board)
        held.wait()
        group.upgrade(announce=False)
    group.hears("1. e4")
    bo.says(group, "e5", reply_to=group.hears("The chat has moved"))
    group.hears("1... e5")


def test_edited_and_forwarded_messages_move_nothing(bot, ada):
    ada.says(ada.private, "/play")
    ada.private.hears("New game")
    slip = ada.says(ada.private, "ee4e")
    ada.private.hears("can't read that")
    ada.edits(slip, "e4")
    ada.private.hears("edited messages")
    ada.sends(ada.private, text="e4",
              forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "Someone"})
    ada.private.hears("can't read that")
    assert bot.moves() == []


def test_a_text_board_where_photos_are_barred(club, ada, bo):
    club.photos_allowed = False
    board = start_game(club, ada, bo)
    assert not board.photo and "<pre>8 r n b q k b n r" in board.html
    club.photos_allowed = True
    ada.says(club, "e4", reply_to=board)
    assert club.hears("1. e4").photo


def test_words_too_long_for_a_caption_go_with_a_text_board(bot, ada):
    ada.says(ada.private, "/play R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1")
    ada.private.hears("New game")
    ada.says(ada.private, "/moves")
    ada.private.hears("Legal moves for White (218)", "a b c d e f g h")


@pytest.mark.parametrize("as_admin", [False, True])
def test_leaving_the_group_forfeits_once(bot, club, ada, bo, as_admin):
    if as_admin:
        club.promote_bot()
    start_game(club, ada, bo)
    bo.leaves(club)
    club.hears("Bo left the chat", "Ada wins", "forfeit")
    ada.says(club, "/help")
    club.hears("Commands")


@pytest.mark.parametrize("announce", [True, False])
def test_blocking_the_bot_forfeits(tg, bot, ada, announce):
    ada.says(ada.private, "/play")
    ada.private.hears("New game")
    with tg.hold("sendPhoto") as held:
        ada.says(ada.private, "e4")
        held.wait()
        ada.blocks(announce=announce)
    tg.wait_until(tg.all_confirmed)
    bot.settle()
    assert bot.query("SELECT result, ending FROM game") == [("0-1", "forfeit")]


@pytest.mark.parametrize("announce", [True, False])
def test_games_wait_while_the_bot_is_removed(tg, bot, club, ada, bo, announce):
    board = start_game(club, ada, bo)
    with tg.hold("sendPhoto") as held:
        ada.says(club, "e4", reply_to=board)
        held.wait()
        club.remove_bot(announce=announce)
    bot.logs("is closed to the bot")
    bot.settle()
    club.add_bot()
    bo.says(club, "e5", reply_to=club.hears("I am back", "Black to move"))
    club.hears("1... e5")


def test_a_challenge_accepted_before_its_receipt_loses_its_buttons(tg, bot, club, ada, bo):
    with tg.hold("sendMessage", after=True):
        ada.says(club, "/challenge @bo_b white")
        challenge = club.hears("Ada challenges @bo_b")
        assert bo.presses(challenge, "Accept").answer() is None
    club.hears("New game")
    tg.wait_until(lambda: not challenge.buttons)
