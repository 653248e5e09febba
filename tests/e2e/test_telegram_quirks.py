"""What Telegram does beyond its manual."""

import io

import pytest
from PIL import Image, ImageSequence

from harness import eventually
from playing import play_moves, start_game

GAME = '[White "Morphy"]\n[Black "Duke"]\n\n1. e4 e5 2. Nf3 d6 *'


def test_a_board_too_old_to_delete_loses_its_buttons(tg, bot, club, ada, bo):
    old = start_game(club, ada, bo)
    bot.settle()
    tg.advance(49 * 3600)
    play_moves(club, ada, bo, "e4")
    tg.wait_until(lambda: not old.buttons, timeout=20)
    assert not old.deleted


@pytest.mark.parametrize("too_old", [False, True])
def test_waiting_deletions_go_together_or_else_one_by_one(tg, bot, club, ada, bo, too_old):
    boards = [start_game(club, ada, bo)]
    with tg.hold("deleteMessage") as held:
        for player, move in [(ada, "e4"), (bo, "e5"), (ada, "Nf3"), (bo, "Nc6"), (ada, "Bb5")]:
            player.says(club, move, reply_to=boards[-1])
            boards.append(club.hears(move))
            held.wait()
        eventually(lambda: bot.query("SELECT kind FROM outbox") == [(3,)] * 5)
        ada.deletes(boards[3])
        boards[2].date -= 49 * 3600 * too_old
    bot.settle()
    [batch] = tg.calls_to("deleteMessages")
    assert batch.params["message_ids"] == [board.id for board in boards[1:5]]
    assert len(tg.calls_to("deleteMessage")) == (5 if too_old else 1)
    assert [board for board in boards if not board.deleted] == [boards[2]] * too_old + [boards[5]]
    assert bool(boards[2].buttons) != too_old


def test_a_failing_deletion_holds_up_no_board_and_is_given_up(tg, bot, club, ada, bo):
    start_game(club, ada, bo)
    fault = tg.fail(("deleteMessage", "deleteMessages"), 500, times=None)
    play_moves(club, ada, bo, "e4")
    fault.wait()
    bo.says(club, "/move@chatmate_bot e5")
    club.hears("1... e5")
    assert bot.query("SELECT 1 FROM outbox WHERE kind = 3")
    fault.wait(count=6, timeout=40)
    bot.settle()


@pytest.fixture
def forum(tg, bot, ada, bo):
    forum = tg.group("Forum", bo, ada, forum=True)
    forum.hears("I run chess")
    forum.promote_bot()
    return forum


def test_a_game_goes_on_in_general_while_its_topic_is_closed(forum, ada, bo):
    chess = forum.topic("Chess")
    start_game(chess, bo, ada)
    chess.closed = True
    bo.says(chess, "e5")  # an admin still can
    forum.hears("e5")
    bo.says(chess, "e4")
    ada.says(forum, "e5", reply_to=forum.hears("1. e4", "reply to this board"))
    board = forum.hears("1... e5")
    chess.closed = False
    bo.says(forum, "Nf3", reply_to=board)
    assert "reply to" not in chess.hears("2. Nf3").text


@pytest.mark.parametrize("home", ["General", "Chess"])
def test_with_general_closed_a_board_goes_where_the_move_came_from(bot, forum, ada, bo, home):
    chess, books = forum.topic("Chess"), forum.topic("Books")
    start_game(chess if home == "Chess" else forum, ada, bo)
    chess.closed = forum.general_closed = True
    ada.says(books, "/move e4")
    books.hears("1. e4")
    books.closed = True
    bo.says(books, "/move e5")
    bot.logs("TOPIC_CLOSED")
    bot.settle()


@pytest.mark.parametrize("as_admin", [False, True])
def test_a_game_stays_in_the_comments_of_its_post(bot, club, ada, bo, as_admin):
    if as_admin:
        club.promote_bot()
    post, other = club.channel_posts("Who plays?"), club.channel_posts("News")
    ada.says(club, "/challenge@chatmate_bot white", reply_to=post)
    challenge = club.hears("challenges anyone")
    bo.presses(challenge, "Accept")
    first = club.hears("New game")
    bot.settle()
    bot.restart()
    ada.says(club, "d4", reply_to=other)
    ada.says(club, "e4", reply_to=post if as_admin else first)
    second = club.hears("1. e4")
    bo.says(club, "e4", reply_to=second)
    refusal = club.hears("e4")
    bo.says(club, "/move@chatmate_bot e5")
    third = club.hears("1... e5")
    assert {each.chain for each in (challenge, first, second, refusal, third)} == {post}


def test_an_answer_to_a_deleted_comment_stays_under_the_post(tg, club, ada):
    post = club.channel_posts("Who plays?")
    with tg.hold("sendMessage") as held:
        comment = ada.says(club, "/help@chatmate_bot", reply_to=post)
        held.wait()
        ada.deletes(comment)
    assert club.hears("Commands").reply_to is post


def test_only_the_posts_last_used_are_kept(tg, bot, club, ada):
    club.promote_bot()
    posts = [club.channel_posts("News") for _ in range(500)]
    ada.says(club, "Nice", reply_to=posts[0])
    newest = club.channel_posts("News")
    tg.wait_until(tg.all_confirmed)
    [(kept,)] = bot.query("SELECT value FROM account_state WHERE topic = 'posts in'")
    assert kept.split() == [str(post.id) for post in [newest, posts[0], *posts[:1:-1]]]


def test_an_ordinary_chain_of_replies_is_no_thread(club, ada, bo):
    ada.says(club, "/challenge@chatmate_bot white", reply_to=bo.says(club, "anyone?"))
    bo.presses(club.hears("Ada challenges Bo"), "Accept")
    assert club.hears("New game").chain is None


def test_privacy_mode_is_read_again_when_the_bot_is_added(tg, club, ada):
    for privacy_mode in (False, True):
        tg.privacy_mode = privacy_mode
        club.remove_bot()
        club.add_bot()
        club.hears("I run chess")
        ada.says(club, "/help@chatmate_bot")
        assert ("I hear only commands" in club.hears("Commands").text) == privacy_mode


def test_overheard_talk_corrects_a_wrong_privacy_mark(tg, bot, club, ada):
    tg.privacy_mode = False
    with tg.fail("getMe", times=None):
        club.remove_bot()
        club.add_bot()
        club.hears("I run chess")
        tg.wait_until(tg.all_confirmed)
    bot.settle()
    bot.restart()
    ada.says(club, "/help")
    club.hears("I hear only commands")
    ada.says(club, "nice weather")
    ada.says(club, "/help")
    assert "I hear only commands" not in club.hears("Commands").text


@pytest.mark.parametrize("status", [400, 401])
def test_a_server_that_logs_itself_out_loses_nothing(tg, bot, ada, status):
    with tg.hold("sendPhoto") as held:
        ada.says(ada.private, "/play")
        held.wait()
        fault = tg.log_out(status)
    tg.wait_until(lambda: {"sendPhoto", "getUpdates"} <= {call.method for call in fault.caught})
    fault.release()
    assert ada.private.hears("New game").photo
    ada.says(ada.private, "e4")
    ada.private.hears("1. e4")


@pytest.mark.parametrize("status, reason", [(400, "Logged out"), (401, "Unauthorized")])
def test_a_download_outlasts_a_logout(tg, bot, ada, status, reason):
    tg.fail("getFile", status, reason)
    ada.uploads(ada.private, "game.pgn", GAME.encode())
    ada.private.hears("Morphy")


@pytest.mark.parametrize("hours_later", [0, 100])
def test_a_reaction_is_no_edit(tg, bot, club, ada, bo, hours_later):
    club.promote_bot()
    talk = ada.says(club, "e4")
    start_game(club, ada, bo)
    bot.settle()
    bot.restart()
    if hours_later:
        tg.advance(hours_later * 3600)
        bot.query("DELETE FROM seen")
    bo.reacts(talk)
    fresh = ada.says(club, "hello")
    ada.edits(fresh, "d4")
    assert club.hears("edited messages").reply_to is fresh
    bo.reacts(fresh)
    ada.says(club, "/help")
    club.hears("Commands")


@pytest.mark.parametrize("language", ["en", "de", "fa", "hi", "ru"])
@pytest.mark.parametrize("how", ["forwarded", "copied", "link alone"])
def test_an_invitation_that_is_passed_on_starts_the_game(tg, bot, bo, language, how):
    host = tg.user("Host", language_code=language)
    host.says(host.private, "/invite")
    invitation = host.private.hears()
    if how == "forwarded":
        bo.forwards(bo.private, invitation)
    else:
        bo.says(bo.private, invitation.text if how == "copied" else invitation.text.split("\n")[-1])
    bo.private.hears("New game", "Host")


def test_a_forwarded_game_is_read_and_a_forwarded_order_is_not(tg, bot, ada, bo):
    friends = tg.group("Friends", ada, bo)
    ada.forwards(ada.private, bo.says(friends, GAME))
    ada.private.hears("Morphy", "2... d6")
    ada.forwards(ada.private, bo.uploads(friends, "game.pgn", GAME.encode(), "Look!"))
    ada.private.hears("Morphy", "2... d6")
    ada.says(ada.private, "/play")
    ada.private.hears("New game")
    for order in ["/forfeit yes", "resign", "e4", "/join"]:
        ada.forwards(ada.private, bo.says(friends, order))
        ada.private.hears("can't read that")


@pytest.mark.parametrize("how", ["hang-up", "gateway"])
def test_a_send_that_is_never_answered_is_taken_as_sent(tg, bot, club, ada, bo, how):
    start_game(club, ada, bo, "1d")
    bot.settle()
    fault = (tg.drop("sendPhoto", after=True, times=None) if how == "hang-up"
             else tg.fail("sendPhoto", 504, times=None))
    ada.says(club, "/move@chatmate_bot e4")
    bot.logs("is taken as sent")
    bot.settle()
    assert bot.query("SELECT due_at IS NOT NULL FROM timer") == [(1,)]
    fault.release()
    club.catch_up()
    bo.says(club, "/move@chatmate_bot e5")
    club.hears("1... e5")


def test_in_an_outage_no_send_is_taken_as_sent(tg, bot, ada):
    with tg.hold("sendPhoto") as held:
        ada.says(ada.private, "/play")
        held.wait()
        polls = tg.fail("getUpdates", 504, times=None)
        bot.logs("getUpdates failed")
        sends = tg.fail("sendPhoto", 504, times=4)
    sends.wait(count=4)
    polls.release()
    ada.private.hears("New game", timeout=20)


def test_an_animation_rests_on_the_end_without_its_last_delay(club, ada, bo):
    start_game(club, ada, bo)
    play_moves(club, ada, bo, "e4 e5")
    ada.says(club, "/gif@chatmate_bot")
    frames = [(frame.convert("RGB").tobytes(), frame.info["duration"])
              for frame in ImageSequence.Iterator(Image.open(io.BytesIO(club.hears().animation)))]
    assert sum(ms for pixels, ms in frames[:-1] if pixels == frames[-1][0]) >= 3000
    assert len({pixels for pixels, _ in frames}) == 3
