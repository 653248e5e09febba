#include "store/chats.h"
#include "store/explorations.h"
#include "store/games.h"
#include "store/inbox.h"
#include "store/messages.h"
#include "store/upkeep.h"
#include "tests/unit/temporary_store.h"

#include <string.h>
#include <sys/stat.h>

static const int64_t day = INT64_C(86400000);
static struct temporary_store temporary;
static struct store *store;
static struct account account;
static struct chat chat;
static struct game game;

static int set_up(__attribute__((unused)) void **state)
{
    temporary = temporary_store_open();
    store = temporary.store;
    account = account_open(store, "test");
    chat = chat_open(store, account.id, "club", true);
    game = (struct game){
        .start_fen = "fen",
        .seats = {
            {.person.id = person_save(store, account.id, "1", "Ada", NULL, NULL), .chat = chat.id},
            {.is_computer = true, .level = 3, .chat = chat.id}}};
    game_create(store, &game, 0);
    return !store_check(store);
}

static int tear_down(__attribute__((unused)) void **state)
{
    temporary_store_remove(&temporary);
    return 0;
}

static bool commit_move(struct game as_known, const char *uci)
{
    store_begin(store);
    game_add_move(store, &as_known, uci, 0);
    return store_commit(store);
}

TEST(a_game_is_there_after_reopening)
{
    char error[STORE_ERROR_SIZE];
    game_add_move(store, &game, "e2e4", 0);
    game_add_move(store, &game, "e7e5", 0);
    store_close(store);
    store = temporary.store = store_open(temporary.path, error);
    struct game_list live = games_live(store, chat.id, 0);
    assert_int_equal(live.count, 1);
    assert_int_equal(live.games[0].revision, 3);
    assert_string_equal(live.games[0].seats[0].person.name, "Ada");
    assert_int_equal(live.games[0].seats[1].level, 3);
    assert_string_equal(game_moves(store, game.id), "e2e4 e7e5");
}

TEST(a_write_ends_the_view_that_reads_share)
{
    char error[STORE_ERROR_SIZE];
    struct store *other = store_open_beside(temporary.path, error);
    store_begin_reading(store);
    game_add_move(other, &game, "e2e4", 0);
    assert_true(store_check(other));
    assert_string_equal(game_moves(store, game.id), "");
    assert_true(commit_move(game, "e7e5"));
    store_end_reading(store);
    assert_string_equal(game_moves(store, game.id), "e2e4 e7e5");
    store_close(other);
}

TEST(a_second_move_at_one_ply_is_refused_and_so_is_a_gap)
{
    assert_true(commit_move(game, "e2e4"));
    assert_false(commit_move(game, "d2d4"));
    game.plies = 5;
    game.revision = 6;
    assert_false(commit_move(game, "d2d4"));
    assert_string_equal(game_moves(store, game.id), "e2e4");
}

TEST(a_finished_game_stays_as_it_ended)
{
    game_finish(store, &game, "1-0", "forfeit", 1);
    assert_false(commit_move(game, "e2e4"));
    game_finish(store, &game, "0-1", "forfeit", 2);
    assert_false(store_check(store));
    assert_true(game_get(store, game.id, &game));
    assert_string_equal(game.result, "1-0");
    assert_int_equal(games_live(store, chat.id, 0).count, 0);
    assert_int_equal(game_last_finished(store, chat.id, 0, false), game.id);
}

TEST(a_refused_step_is_undone_alone)
{
    store_begin(store);
    game_add_move(store, &game, "e2e4", 0);
    store_begin_step(store);
    game_add_move(store, &game, "e7e5", 0);
    game_add_move(store, &game, "far too long", 0);
    assert_false(store_end_step(store));
    assert_true(store_commit(store));
    assert_string_equal(game_moves(store, game.id), "e2e4");
}

TEST(the_file_is_private_and_has_one_user)
{
    char error[STORE_ERROR_SIZE];
    struct stat status;
    assert_int_equal(stat(temporary.path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_null(store_open(temporary.path, error));
    assert_non_null(strstr(error, "already running"));
}

TEST(a_key_is_new_once_until_it_is_pruned)
{
    assert_true(inbox_first_sight(account, "7", NULL, 0));
    store_prune(store, 2 * day);
    assert_false(inbox_first_sight(account, "7", NULL, 0));
    assert_true(inbox_first_sight(account_open(store, "other"), "7", NULL, 0));
    store_prune(store, 4 * day);
    assert_true(inbox_first_sight(account, "7", NULL, 0));
}

TEST(a_sent_board_queues_the_deletion_of_those_before_it)
{
    struct reply board = {.chat = chat.id, .game = game.id, .tidying = TIDY_NOW}, queued;
    message_sent(store, &board, "10", 0);
    assert_false(outbox_first(store, chat.id, &queued));
    message_sent(store, &board, "11", 0);
    assert_true(outbox_first(store, chat.id, &queued));
    assert_int_equal(queued.kind, REPLY_DELETION);
    assert_string_equal(queued.target, "10");
    store_prune(store, 400 * day); /* the game is live */
    assert_int_equal(message_subject(store, chat.id, "10").game, game.id);
}

TEST(an_exploration_is_kept_for_thirty_days_unused)
{
    struct exploration board = {.id = exploration_number(store, 0),
                                .person = game.seats[0].person.id,
                                .chat = chat.id,
                                .start_fen = "fen",
                                .game_moves = "",
                                .line = ""};
    exploration_save(store, &board);
    store_prune(store, 29 * day);
    assert_true(exploration_get(store, board.id, &board));
    store_prune(store, 31 * day);
    assert_false(exploration_get(store, board.id, &board));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_game_is_there_after_reopening, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_write_ends_the_view_that_reads_share, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_second_move_at_one_ply_is_refused_and_so_is_a_gap, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_finished_game_stays_as_it_ended, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_refused_step_is_undone_alone, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_file_is_private_and_has_one_user, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_key_is_new_once_until_it_is_pruned, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_sent_board_queues_the_deletion_of_those_before_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(an_exploration_is_kept_for_thirty_days_unused, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
