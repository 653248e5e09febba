/* What is derived from games stays true, and what commands ask costs no more with many games. */
#include "store/attempts.h"
#include "store/chats.h"
#include "store/forgetting.h"
#include "store/inbox.h"
#include "store/ratings.h"
#include "store/sql.h"
#include "store/upkeep.h"
#include "tests/unit/temporary_store.h"

enum { ADA = 1, BO, CY, CLUB = 1, ADAS_CHAT, OTHER_CLUB };

static struct temporary_store temporary;
static struct store *store;

static int set_up(__attribute__((unused)) void **state)
{
    temporary = temporary_store_open();
    store = temporary.store;
    sql_script(store, "PRAGMA synchronous = OFF; INSERT INTO account (name) VALUES ('test');"
                      "INSERT INTO person (account, address, name, handle) VALUES"
                      " (1, 'a', 'Ada', 'ada_a'), (1, 'b', 'Bo', 'bo_b'), (1, 'c', 'Cy', NULL);"
                      "INSERT INTO chat (account, address, is_group) VALUES"
                      " (1, 'club', 1), (1, 'a', 0), (1, 'other', 1);"
                      "INSERT INTO rating SELECT id, 1500 + id, 60, 0.06, 1 FROM person");
    return !store_check(store);
}

static int tear_down(__attribute__((unused)) void **state)
{
    assert_true(store_check(store));
    temporary_store_remove(&temporary);
    return 0;
}

static int64_t number(const char *sql)
{
    return sql_int(store, sql, NO_ARGS);
}

/* Against nobody, it is against the computer. */
static struct game begin(int64_t white, int64_t black, int64_t chat, enum game_kind kind)
{
    struct game game = {.kind = kind,
                        .start_fen = "fen",
                        .seats = {{.person.id = white, .chat = chat},
                                  {.person.id = black, .is_computer = !black, .chat = chat}}};
    game_create(store, &game, 0);
    return game;
}

static int64_t white_wins(struct game game, int64_t now)
{
    game_finish(store, &game, "1-0", "checkmate", now);
    for (int colour = 0; colour < 2 && game.seats[1].person.id; colour++) {
        struct rating rating = rating_of(store, game.seats[colour].person.id);
        rating_save(store, &game, colour, rating, rating);
    }
    return game.id;
}

static int64_t send_game(int64_t owner, int64_t chat)
{
    struct game game = {.kind = GAME_SENT,
                        .owner = owner,
                        .start_fen = "fen",
                        .seats = {{.chat = chat}, {.chat = chat}}};
    game_create(store, &game, 0);
    game_add_opening(store, &game, "e2e4 e7e5", 0);
    game_finish(store, &game, "*", "sent", 0);
    return game.id;
}

/* Ada's, of every kind, with the rows that come with them. */
static void add_games(int count)
{
    store_begin(store);
    for (int i = 0; i < count; i++) {
        int64_t id = white_wins(begin(ADA, BO, CLUB, GAME_PLAYED), 0);
        mistake_add(store, ADA, (struct mistake){id, 1});
        sql_run(store, "INSERT INTO seen VALUES (1, ?, 0, 'a')", ARGS(INT(id)));
        sql_run(store,
                "INSERT INTO message (chat, address, is_passing, sent_at) VALUES (?, ?, 0, 0)",
                ARGS(INT(ADAS_CHAT), INT(id)));
        white_wins(begin(ADA, 0, ADAS_CHAT, GAME_PLAYED), 0);
    }
    for (int i = 0; i < count; i++) {
        int64_t id = white_wins(begin(ADA, 0, CLUB, GAME_PUZZLE), 0);
        attempt_add(store, &(struct attempt){.game = id, .person = ADA, .line = ""});
    }
    assert_true(store_commit(store));
}

TEST(the_latest_game_is_the_last_to_end_whatever_the_clock_said)
{
    struct game first = begin(ADA, BO, CLUB, GAME_PLAYED), second = begin(ADA, CY, CLUB, 0);
    int64_t jumped = white_wins(begin(ADA, BO, CLUB, GAME_PLAYED), INT64_C(9000000000000));
    white_wins(second, 2000);
    white_wins(first, 1000);
    for (int64_t chat = 0; chat <= CLUB; chat++) {
        struct game_list list = games_finished(store, ADA, chat, 10);
        assert_int_equal(list.count, 3);
        assert_int_equal(list.games[0].id, first.id);
        assert_int_equal(list.games[1].id, second.id);
        assert_int_equal(list.games[2].id, jumped);
    }
    assert_int_equal(game_last_finished(store, CLUB, ADA, false), first.id);
    assert_int_equal(game_last_finished(store, CLUB, 0, false), first.id);
    int64_t sent = send_game(BO, CLUB), puzzle = white_wins(begin(ADA, 0, CLUB, GAME_PUZZLE), 0);
    assert_int_equal(game_last_finished(store, CLUB, ADA, false), first.id);
    assert_int_equal(game_last_finished(store, CLUB, ADA, true), puzzle);
    assert_int_equal(game_last_finished(store, CLUB, BO, true), sent);
    assert_int_equal(game_last_finished(store, CLUB, 0, false), sent);
    assert_int_equal(game_last_finished(store, CLUB, 0, true), puzzle);
    assert_int_equal(game_last_finished(store, OTHER_CLUB, 0, true), 0);
}

static void assert_record(int64_t person, int64_t chat, int wins, int draws, int losses)
{
    struct tally_list list = tallies_of(store, person, chat);
    assert_int_equal(list.count, wins + draws + losses > 0);
    if (list.count > 0)
        assert_memory_equal(
            ((int[]){list.tallies->wins, list.tallies->draws, list.tallies->losses}),
            ((int[]){wins, draws, losses}), 3 * sizeof(int));
}

TEST(results_and_standings_follow_the_seats_however_those_are_written)
{
    struct game called_off = begin(ADA, CY, CLUB, GAME_PLAYED);
    game_finish(store, &called_off, "1-0", ENDING_CALLED_OFF, 0);
    assert_record(CY, 0, 0, 0, 0);
    white_wins(begin(ADA, BO, CLUB, GAME_PLAYED), 0);
    sql_script(store, "INSERT INTO game (id, start_fen, started_at, result, ending, ended_at)"
                      " VALUES (9, '', 0, '1/2-1/2', 'stalemate', 50);"
                      "INSERT INTO seat (game, colour, person, chat, is_live, rating_after)"
                      " VALUES (9, 0, 1, 3, 0, 1500), (9, 1, 3, 3, 0, 1500)");
    assert_record(ADA, 0, 1, 1, 0);
    assert_record(BO, CLUB, 0, 0, 1);
    assert_int_equal(games_finished(store, ADA, 0, 1).games[0].id, 9);
    assert_int_equal(standings_in(store, CLUB, false, 9).count, 2);

    chat_move(store, OTHER_CLUB, CLUB);
    assert_record(ADA, CLUB, 1, 1, 0);
    assert_record(ADA, OTHER_CLUB, 0, 0, 0);
    assert_int_equal(standings_in(store, OTHER_CLUB, false, 9).count, 0);
    assert_string_equal(standings_in(store, CLUB, false, 1).standings[0].name, "Cy");
    sql_script(store, "REPLACE INTO rating VALUES (1, 2000, 60, 0.06, 2)");
    assert_string_equal(standings_in(store, CLUB, false, 1).standings[0].name, "Ada");

    sql_script(store, "DELETE FROM seat WHERE game = 9");
    assert_record(ADA, CLUB, 1, 0, 0);
    assert_int_equal(standings_in(store, CLUB, false, 9).count, 2);
}

TEST(a_name_finds_only_those_who_have_played_here_and_a_handle_comes_first)
{
    int64_t namesake = person_save(store, 1, "d", "Bo_b", NULL, NULL);
    person_save(store, 1, "e", "Ada", NULL, NULL);
    white_wins(begin(ADA, BO, CLUB, GAME_PLAYED), 0);
    begin(namesake, CY, CLUB, GAME_PLAYED);
    assert_int_equal(person_called(store, "ADA", CLUB, 0), ADA);
    assert_int_equal(person_called(store, "bo_B", CLUB, 0), BO);
    assert_int_equal(person_called(store, "Cy", CLUB, 0), CY);
    assert_int_equal(person_called(store, "Bo", ADAS_CHAT, ADA), BO);
    assert_int_equal(person_called(store, "Cy", ADAS_CHAT, ADA), 0);
    assert_int_equal(person_called(store, "Cy", OTHER_CLUB, namesake), CY);
}

static void assert_ada_is_gone(int64_t sent, int games)
{
    struct game game;
    assert_int_equal(person_find(store, 1, "a"), 0);
    assert_int_equal(person_called(store, "Ada", CLUB, BO), 0);
    assert_int_equal(person_called(store, "ada_a", CLUB, BO), 0);
    assert_false(game_get(store, sent, &game));
    assert_int_equal(standings_in(store, CLUB, false, 9).count, 1);
    assert_int_equal(standings_in(store, CLUB, true, 9).count, 1);
    assert_int_equal(tallies_by_opponent(store, BO, 0, 0, 9).count, 0);
    assert_record(BO, CLUB, 0, 0, games);
    const struct seat *seat = games_finished(store, BO, CLUB, 1).games[0].seats;
    assert_false(seat->person.id || seat->person.name || seat->handle || seat->rating_after);
}

TEST(a_person_is_gone_at_once_and_their_rows_follow_despite_restarts)
{
    enum { GAMES = 2100 };
    char error[STORE_ERROR_SIZE];
    int64_t sent = 0;
    add_games(GAMES);
    for (int i = 0; i < 9; i++)
        sent = send_game(ADA, CLUB);
    person_erase(store, ADA);
    int turns = 0;
    do {
        if (turns++ % 100 < 3) {
            assert_true(store_check(store));
            store_close(store);
            store = temporary.store = store_open(temporary.path, error);
            sql_script(store, "PRAGMA synchronous = OFF");
        }
        assert_ada_is_gone(sent, GAMES);
    } while (forgetting_continue(store));
    assert_int_equal(number("SELECT count(*) FROM person"), 2);
    assert_false(number("SELECT 1 FROM seen WHERE author NOT NULL UNION SELECT 1 FROM message"
                        " UNION SELECT 1 FROM move UNION SELECT 1 FROM erased_person"
                        " UNION SELECT 1 FROM tally WHERE 1 IN (person, opponent)"
                        " UNION SELECT 1 FROM standing WHERE person = 1"));
}

static int count_step(void *steps)
{
    ++*(int64_t *)steps;
    return 0;
}

/* SQLite's steps for all that commands ask, and for erasing Ada, which is then undone. */
static int64_t steps_of_commands(void)
{
    int64_t steps = 0;
    store_begin(store);
    sqlite3_progress_handler(store->db, 1, count_step, &steps);
    for (int64_t chat = CLUB; chat <= OTHER_CLUB; chat++) {
        standings_in(store, chat, chat == ADAS_CHAT, 20);
        person_in_private(store, chat);
        games_finished_in(store, chat, 2, 5);
        for (int64_t person = 0; person <= CY; person++) {
            game_last_finished(store, chat, person, person % 2);
            games_live(store, chat, person);
            games_finished(store, person, chat, 10);
            games_finished(store, person, 0, 10);
            tallies_of(store, person, chat);
            tallies_by_opponent(store, person, chat, 0, 8);
            person_called(store, "Cy", chat, person);
        }
    }
    mistake_next(store, ADA, 0, 3);
    person_erase(store, ADA);
    sqlite3_progress_handler(store->db, 0, NULL, NULL);
    assert_false(store_failed(store));
    sql_roll_back(store);
    return steps;
}

TEST(commands_take_no_more_steps_with_a_hundred_times_the_games)
{
    add_games(20);
    steps_of_commands(); /* which prepares the statements */
    int64_t few = steps_of_commands();
    add_games(2000);
    assert_in_range(steps_of_commands(), 1, few + few / 20);
}

TEST(pruning_goes_a_share_at_a_time_and_misses_nothing)
{
    const int64_t now = INT64_C(40) * 86400000;
    add_games(1200);
    sql_run(store, "UPDATE seen SET seen_at = ? WHERE key % 3 = 0", ARGS(INT(now)));
    assert_true(store_prune(store, now));
    assert_in_range(number("SELECT count(*) FROM seen"), 700, 1199);
    while (store_prune(store, now))
        continue;
    assert_int_equal(number("SELECT count(*) FROM seen"), 400);
    assert_int_equal(number("SELECT count(*) FROM message"), 0);
}

#define WITH_STORE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_STORE(the_latest_game_is_the_last_to_end_whatever_the_clock_said),
        WITH_STORE(results_and_standings_follow_the_seats_however_those_are_written),
        WITH_STORE(a_name_finds_only_those_who_have_played_here_and_a_handle_comes_first),
        WITH_STORE(a_person_is_gone_at_once_and_their_rows_follow_despite_restarts),
        WITH_STORE(commands_take_no_more_steps_with_a_hundred_times_the_games),
        WITH_STORE(pruning_goes_a_share_at_a_time_and_misses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
