"""Games in a chat where the bot is no member, through the built binary."""

import pytest

from harness import eventually


@pytest.fixture
def bot(tg, idle_bot):
    tg.inline_mode = True
    idle_bot.start()
    tg.wait_until(lambda: tg.calls_to("getUpdates"))
    return idle_bot


@pytest.fixture
def chat(tg, bot, ada, bo):
    return tg.group("Family", ada, bo, bot=False)


def notice(person, message, label):
    return person.presses(message, label).answer()


def begin(chat, ada, bo, options=""):
    game = ada.queries(chat, f"white {options}").send()
    bo.presses(game, "Join")
    return game.shows("Your turn", button="Give up")


def tap(bot, person, message, *labels):
    for label in labels:
        bot.settle()
        person.presses(message, label).answer()
    bot.settle()


def fools_mate(bot, game, white, black):
    for person, *labels in [(white, "♙ f2", "f3"), (black, "♟︎ e7", "e5"),
                            (white, "♙ g2", "g4"), (black, "♛ d8", "Qh4#")]:
        tap(bot, person, game, *labels)
    game.shows("Checkmate")


def start(person):
    person.says(person.private, "/start")
    return person.private.hears("Hello")


def test_a_query_offers_its_options_and_stores_nothing(bot, chat, ada):
    query = ada.queries(chat)
    assert [result.title for result in query.results()] == [
        "Play with White", "Play with Black", "Play, with colours by lot"]
    assert (query.cache_time, query.is_personal, query.button) == (0, True, None)
    only, = ada.queries(chat, "FIDE 2 days black").results()
    assert all(words in only.text for words in ["Ada will have Black", "fide", "2 days"])
    query = ada.queries(chat, "black 5m")
    assert len(query.results()) == 3 and "Not understood" in str(query.button)
    for table in "person chat challenge seen inbox usage".split():
        assert bot.query(f"SELECT * FROM {table}") == []


def test_a_rated_game_and_its_rematch(tg, bot, chat, ada, bo):
    cy = tg.user("Cy")
    cy.joins(chat)
    query = ada.queries(chat, "white")
    game, twin = query.send(), query.send()
    assert "your own" in notice(ada, game, "Join")
    bo.presses(game, "Join")
    game.shows("Ada has White, Bo has Black", "Tap a piece")
    assert "between Ada and Bo" in notice(cy, game, "♙ e2")
    assert "not your turn" in notice(bo, game, "♙ e2")
    assert bot.query("SELECT name FROM person ORDER BY 1") == [("Ada",), ("Bo",)]
    fools_mate(bot, game, ada, bo)
    assert bot.query("SELECT games FROM rating") == [(1,), (1,)]
    for command, words in [("/history", "Bo"), ("/pgn", "Ada")]:
        ada.says(ada.private, command)
        ada.private.hears(words)
    assert "waiting for Ada" in notice(bo, game, "Rematch")
    ada.presses(game.shows("Bo wants a rematch"), "Rematch")
    game.shows("Bo has White, Ada has Black")
    cy.presses(twin, "Join")
    twin.shows("Ada has White, Cy has Black")
    ada.private.hears("Cy has Black")
    ada.says(ada.private, "/games")
    ada.private.hears("Bo", "Cy")
    bo.says(bo.private, "/review")
    bo.private.hears("Reviewing")


@pytest.mark.parametrize("fen", ["rnbqkbnr/ppp1pppp/8/8/3pP3/8/PPPP1PPP/RNBQKBNR b Kq e3 0 3",
                                 "4k3/P7/8/8/8/8/8/4K2R w K - 31 60"])
def test_a_position_fits_into_the_button(bot, chat, ada, bo, fen):
    begin(chat, ada, bo, f"fide 14d {fen}")
    assert bot.query("SELECT start_fen, is_fide, move_time FROM game") == [(fen, 1, 14 * 86400000)]


def test_promotion_draws_and_forfeit(bot, chat, ada, bo):
    game = begin(chat, ada, bo, "fide 4k3/P7/8/8/8/8/8/4K3 w")
    tap(bot, ada, game, "♙ a7", "Promote on a8", "Rook")
    assert bot.moves() == ["a7a8r"]
    tap(bot, ada, game, "Offer a draw")
    tap(bot, ada, game.shows("Ada offers a draw."), "Accept")
    tap(bot, bo, game, "Decline")
    tap(bot, bo, game.shows("Bo declined"), "Offer a draw")
    tap(bot, ada, game, "Accept")
    game.shows("Draw by agreement")
    game = begin(chat, ada, bo)
    tap(bot, bo, game, "Give up")
    assert "someone else" in notice(ada, game.shows(button="♙ e2"), "Yes, forfeit")
    tap(bot, bo, game, "No, play on", "Give up", "Yes, forfeit")
    game.shows("Bo gave up", button="Rematch")


def test_a_forged_join_seats_nobody(tg, bot, chat, ada, bo):
    data = str(ada.queries(chat, "white").results()[0].buttons)
    sealed = data[data.index("!"):data.index(" Ada") + 4]
    for forged in [sealed.replace(" w ", " b "), "w", "0.0.0 sit", "0.0.0 play"]:
        tg.push({"callback_query": {"id": "1", "from": bo.to_json(), "chat_instance": "1",
                                    "inline_message_id": "x", "data": forged}})
    begin(chat, ada, bo)
    assert bot.query("SELECT count(*) FROM game") == [(1,)]
    tg.wait_until(lambda: sum(bool(call.status) for call in tg.calls_to("answerCallbackQuery")) > 4)
    tg.violations.clear()  # those presses were never made, so their answers were refused


def test_only_who_is_away_is_told_and_can_move_in_private(bot, chat, ada, bo):
    start(ada), start(bo)
    game = begin(chat, ada, bo)
    ada.private.hears("Your turn, Ada")
    ada.says(ada.private, "e4")
    ada.private.hears("1. e4", "Waiting for Bo")
    tap(bot, bo, game.shows("1. e4"), "♟︎ e7", "e5")
    tap(bot, ada, ada.private.hears("1... e5", "Your turn"), "♘ g1", "Nf3")
    game.shows("2. Nf3")
    assert bo.private.unread() == []
    assert bot.stop() == 0
    bot.query("UPDATE chat_setting SET value = '1' WHERE name = 'black_tapped'")
    bot.query("UPDATE schedule SET due_at = 0")
    bot.start()
    bo.private.hears("2. Nf3", "Your turn, Bo")


def test_the_board_comes_down_and_can_be_fetched_back(bot, chat, ada, bo):
    old = begin(chat, ada, bo)
    new = ada.switches(old, "↓ Bring down").send()
    tap(bot, ada, new, "Show the board here", "♙ e2", "e4")
    tap(bot, bo, old.shows("another message"), "Show the board here", "♟︎ e7", "e5")
    new.shows("another message")
    assert bot.moves() == ["e2e4", "e7e5"]


def test_a_deleted_message_loses_no_game(bot, chat, ada, bo):
    start(ada)
    game = begin(chat, ada, bo, "1h")
    ada.private.hears("Your turn")
    ada.deletes(game)
    ada.says(ada.private, "e4")
    ada.private.hears("1. e4")
    ada.private.hears("can't change this game's message")
    bot.settle()
    assert bot.query("SELECT due_at FROM timer") == [(None,)]  # Bo has seen no board
    game = bo.queries(chat).send("Show the board")
    tap(bot, bo, game, "Show the board here")
    eventually(lambda: bot.query("SELECT 1 FROM timer WHERE due_at IS NOT NULL"))
    tap(bot, bo, game, "♟︎ e7", "e5")
    assert bot.moves() == ["e2e4", "e7e5"]


def test_the_allow_list_applies(tg, bot, chat, ada, bo):
    bot.restart(CHATMATE_ALLOW=ada.id)
    assert bo.queries(chat).results() == []
    assert "private" in notice(bo, ada.queries(chat).send(), "Join")
    assert bot.query("SELECT * FROM game") == []


def test_the_friend_button_leads_here_in_the_challengers_language(tg, bot, bo):
    ira = tg.user("Ира Константиновна Преображенская", language_code="ru")
    ira.says(ira.private, "/start")
    ira.presses(ira.private.hears("Ира"), "С другом")
    query = ira.switches(ira.private.hears("/join"), "Выбрать чат", tg.conversation(ira, bo))
    game = query.send("белыми")
    bo.presses(game, "Сыграть")
    game.shows("Преображенская", "Нажмите на фигуру")


def test_a_draw_and_a_rematch_between_the_message_and_private_chats(bot, chat, ada, bo):
    start(ada)
    game = begin(chat, ada, bo, "fide")
    ada.private.hears("Your turn")
    tap(bot, bo, game, "Offer a draw")
    ada.presses(ada.private.hears("Bo offers a draw"), "Accept")
    ada.private.hears("Draw by agreement")
    tap(bot, bo, game.shows("Draw by agreement"), "Rematch")
    ada.presses(ada.private.hears("Bo wants a rematch"), "Rematch")
    ada.private.hears("Bo has White")
    ada.says(ada.private, "/forgetme yes")
    assert "Ada" not in game.shows("asked to be forgotten").text


def test_a_move_can_be_confirmed_and_a_link_opens_the_game(bot, chat, ada, bo):
    bo.says(bo.private, "/settings confirm on")
    bot.settle()
    game = begin(chat, bo, ada)
    tap(bot, bo, game, "♙ e2", "e4", "No", "♙ d2", "d4", "Yes, play it")
    assert bot.moves() == ["d2d4"]
    ada.says(ada.private, "/start game-1")
    tap(bot, ada, ada.private.hears("Your turn, Ada"), "♟︎ d7", "d5")
    game.shows("1... d5")


def test_a_result_posted_to_the_bot_is_no_talk(bot, ada):
    ada.queries(ada.private).send()
    start(ada)


def test_time_runs_out_after_a_private_reminder(bot, chat, ada, bo):
    start(ada)
    game = begin(chat, ada, bo, "1h")
    ada.private.hears("Your turn")
    for words in ["Reminder", "time"]:
        bot.settle()
        assert bot.stop() == 0
        bot.query("UPDATE timer SET due_at = 0")
        bot.query("INSERT INTO schedule VALUES (2, 1, 0)")
        bot.start()
        ada.private.hears(words)
    game.shows(button="Rematch")


def test_who_is_blocked_cannot_join(bot, chat, ada, bo):
    ada.says(ada.private, "/invite")
    bo.says(bo.private, ada.private.hears("/join").text)
    ada.private.hears("New game")
    ada.says(ada.private, "/block")
    game = ada.queries(chat).send()
    assert "no longer open" in notice(bo, game, "Join")


def test_a_flood_of_queries_or_taps_is_cut_off_and_stops_nobody_else(tg, bot, chat, ada, bo):
    game = begin(chat, ada, bo)
    bot.restart(CHATMATE_RATE_LIMITS="on")
    cy = tg.user("Cy")
    cy.joins(chat)
    answered = len(tg.calls_to("answerInlineQuery"))
    for _ in range(320):
        cy.queries(chat)
    assert len(ada.queries(chat).results()) > 0
    tg.wait_until(lambda: len(tg.calls_to("answerInlineQuery")) >= answered + 301)
    assert len(tg.calls_to("answerInlineQuery")) == answered + 301
    notices = {press.answer() for press in [bo.presses(game, "♙ e2") for _ in range(130)]}
    assert any("too much at once" in (each or "") for each in notices)
    tap(bot, ada, game, "♙ e2", "e4")
    assert bot.moves() == ["e2e4"]


def test_a_move_is_taken_back_in_a_casual_game(bot, chat, ada, bo):
    game = begin(chat, ada, bo, "casual")
    tap(bot, ada, game, "♙ e2", "e4", "Take back")
    game.shows("Ada asks to take a move back")
    assert "stands" in notice(ada, game, "Allow takeback")
    tap(bot, bo, game, "Allow takeback")
    game.shows("e4 is taken back", "White to move")
    assert bot.query("SELECT is_casual, (SELECT count(*) FROM move) FROM game") == [(1, 0)]
    tap(bot, bo, game, "Abort game")
    game.shows("Bo aborted the game")
