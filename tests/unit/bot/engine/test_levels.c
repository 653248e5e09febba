#include "tests/unit/bot/engine/games.h"

#include "tests/bench/scripted.h"

/* The full budgets of the upper levels would make these tests slow. */
enum { TEST_NODES = 15000, RANDOM_MOVER = -1, BEGINNER = -2 };

static struct move choose(void **state, const struct record *game, int level, uint32_t seed)
{
    struct move_list legal;
    moves_legal(&game->now, &legal);
    if (level == RANDOM_MOVER)
        return legal.moves[handicap_mix(seed + game->now.key) % (uint64_t)legal.count];
    if (level == BEGINNER)
        return scripted_move(&game->now, handicap_mix(seed + game->now.key));

    struct search_request request = level_request(level, seed, &game->now);
    if (request.nodes > TEST_NODES)
        request.nodes = TEST_NODES;
    struct move move = search(*state, game, &request).line.moves[0];
    assert_true(moves_contain(&legal, move));
    return move;
}

static bool white_wins(void **state, const char *fen, int white, int black, uint32_t seed)
{
    struct record game = game_from(fen);
    while (ending_of(&game.now) == ENDING_NONE)
        record_play(&game, choose(state, &game, game.now.turn == WHITE ? white : black, seed));
    bool won = ending_of(&game.now) == ENDING_CHECKMATE && game.now.turn == BLACK;
    record_free(&game);
    return won;
}

static int distinct_choices(void **state, const char *fen, int level, uint32_t seeds)
{
    struct record game = game_from(fen);
    struct move_list seen = {0};
    for (uint32_t seed = 0; seed < seeds; seed++) {
        struct move move = choose(state, &game, level, seed);
        if (!moves_contain(&seen, move))
            seen.moves[seen.count++] = move;
    }
    return seen.count;
}

TEST(every_level_gives_a_legal_move)
{
    static const char *const fens[] = {
        MIDDLEGAME_FEN,
        "k7/8/8/8/8/8/1q6/K7 w - - 0 1",     /* the only move is a capture, in check */
        "k7/8/8/8/8/8/1r6/K7 w - - 0 1",     /* and out of check */
        "8/8/8/2k5/3Pp3/8/8/4K3 b - d3 0 1", /* en passant ends a check */
        "k7/8/8/8/8/8/8/7K w - - 0 1",       /* drawn already */
        "k7/8/8/8/8/8/8/6RK w - - 120 200",
    };
    for (int level = LOWEST_LEVEL; level <= HIGHEST_LEVEL; level++)
        for (size_t i = 0; i < ROWS(fens); i++)
            distinct_choices(state, fens[i], level, level < 4 ? 8 : 1);
}

TEST(budgets_rise_with_the_level)
{
    for (int level = LOWEST_LEVEL; level < HIGHEST_LEVEL; level++)
        assert_true(level_nodes(level) < level_nodes(level + 1));
}

TEST(a_seed_fixes_the_move)
{
    struct record game = game_from(MIDDLEGAME_FEN), other = game_from(START_FEN);
    for (int level = LOWEST_LEVEL; level <= HIGHEST_LEVEL; level++) {
        struct move first = choose(state, &game, level, INT32_MAX);
        choose(state, &other, level, 1);
        assert_true(move_equal(choose(state, &game, level, INT32_MAX), first));
    }
}

TEST(openings_vary_at_every_level)
{
    for (int level = LOWEST_LEVEL; level <= HIGHEST_LEVEL; level++)
        assert_true(distinct_choices(state, START_FEN, level, level < 6 ? 40 : 8) >= 3);
}

TEST(level_one_beats_a_random_mover)
{
    int wins = 0;
    for (uint32_t seed = 0; seed < 10; seed++)
        wins += white_wins(state, START_FEN, 1, RANDOM_MOVER, seed);
    assert_true(wins >= 8);
}

TEST(level_four_beats_level_one)
{
    int wins = 0;
    for (uint32_t seed = 0; seed < 4; seed++)
        wins += white_wins(state, START_FEN, 4, 1, seed);
    assert_true(wins >= 3);
}

TEST(a_beginner_beats_level_zero_but_not_level_one)
{
    int wins[2] = {0};
    for (int level = 0; level < 2; level++)
        for (uint32_t seed = 0; seed < 40; seed++)
            wins[level] += white_wins(state, START_FEN, BEGINNER, level, seed);
    assert_in_range(wins[0], 21, 40);
    assert_in_range(wins[1], 0, 8);
}

/* In how many of 200 games the level plays that move. */
static int times_played(void **state, const char *fen, int level, const char *san)
{
    struct record game = game_from(fen);
    struct move move;
    assert_int_equal(san_read(&game.now, san, &move), SAN_OK);
    int times = 0;
    for (uint32_t seed = 0; seed < 200; seed++)
        times += move_equal(choose(state, &game, level, seed), move);
    return times;
}

TEST(the_lower_levels_open_as_people_do)
{
    for (int level = 0; level <= 5; level++) {
        assert_in_range(times_played(state, START_FEN, level, "e4"), 80, 150);
        assert_in_range(times_played(state, START_FEN, level, "d4"), 25, 85);
    }
}

TEST(a_free_piece_is_missed_less_as_the_level_rises)
{
    static const char *const fens[] = {
        "rn1qkbnr/ppp2ppp/3p4/4p3/3PP1b1/8/PPP2PPP/RNBQKBNR w KQkq - 0 9",
        "rnbqkbnr/ppp2ppp/8/3pp1B1/4P3/3P4/PPP2PPP/RN1QKBNR b KQkq - 0 9",
    };
    static const char *const captures[] = {"Qxg4", "Qxg5"};
    for (size_t i = 0; i < ROWS(fens); i++) {
        assert_in_range(times_played(state, fens[i], 0, captures[i]), 10, 110);
        assert_in_range(times_played(state, fens[i], 1, captures[i]), 111, 197);
        assert_in_range(times_played(state, fens[i], 5, captures[i]), 190, 200);
    }
}

TEST(a_repeated_position_gets_fresh_dice)
{
    struct record game = game_from(MIDDLEGAME_FEN);
    game.start.move_number = game.now.move_number = 30;
    struct move first = choose(state, &game, 1, 0);
    int others = 0;
    for (int i = 0; i < 20; i++) {
        game.start.move_number = ++game.now.move_number;
        others += !move_equal(choose(state, &game, 1, 0), first);
    }
    assert_true(others > 0);
}

TEST(the_policy_draws_only_among_the_moves_allowed)
{
    struct record game = game_from(START_FEN);
    struct move_list only = {.count = 2};
    assert_int_equal(san_read(&game.now, "Na3", &only.moves[0]), SAN_OK);
    assert_int_equal(san_read(&game.now, "h4", &only.moves[1]), SAN_OK);
    for (uint32_t seed = 0; seed < 20; seed++) {
        struct search_request request = level_request(1, seed, &game.now);
        request.only = &only;
        assert_true(moves_contain(&only, search(*state, &game, &request).line.moves[0]));
    }
}

TEST(level_one_does_not_walk_its_king)
{
    struct record game =
        game_from("r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 1 5");
    for (uint32_t seed = 0; seed < 100; seed++) {
        struct move move = choose(state, &game, 1, seed);
        assert_true(move_from(move) != square_read("e1") || move_kind(move) == MOVE_CASTLING);
    }
}

TEST(mates_with_a_queen_or_a_rook)
{
    assert_true(white_wins(state, "8/8/8/4k3/8/8/8/KQ6 w - - 0 1", 1, 4, 0));
    assert_true(white_wins(state, "8/8/8/4k3/8/8/8/KR6 w - - 0 1", 1, 4, 0));
    assert_true(white_wins(state, "7K/8/8/8/3k4/8/8/R7 w - - 0 1", HIGHEST_LEVEL, 4, 0));
}

TEST(mates_from_scattered_starts)
{
    for (uint64_t roll = 0, games = 0; games < 8;) {
        struct position pos = position_empty();
        roll = handicap_mix(roll);
        position_put(&pos, WHITE, KING, (int)(roll & 63));
        position_put(&pos, BLACK, KING, (int)(roll >> 6 & 63));
        position_put(&pos, WHITE, games % 2 ? QUEEN : ROOK, (int)(roll >> 12 & 63));
        char fen[FEN_SIZE];
        if (count_squares(occupied_squares(&pos)) == 3 &&
            fen_read(fen_write(&pos, fen), &pos) == FEN_OK) {
            assert_true(white_wins(state, fen, LOWEST_LEVEL, 4, 0));
            games++;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_gives_a_legal_move),
        cmocka_unit_test(budgets_rise_with_the_level),
        cmocka_unit_test(a_seed_fixes_the_move),
        cmocka_unit_test(openings_vary_at_every_level),
        cmocka_unit_test(level_one_beats_a_random_mover),
        cmocka_unit_test(level_four_beats_level_one),
        cmocka_unit_test(a_beginner_beats_level_zero_but_not_level_one),
        cmocka_unit_test(the_lower_levels_open_as_people_do),
        cmocka_unit_test(a_free_piece_is_missed_less_as_the_level_rises),
        cmocka_unit_test(a_repeated_position_gets_fresh_dice),
        cmocka_unit_test(the_policy_draws_only_among_the_moves_allowed),
        cmocka_unit_test(level_one_does_not_walk_its_king),
        cmocka_unit_test(mates_with_a_queen_or_a_rook),
        cmocka_unit_test(mates_from_scattered_starts),
    };
    return cmocka_run_group_tests(tests, make_searcher, free_searcher);
}
