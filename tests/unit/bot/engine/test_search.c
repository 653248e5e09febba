#include "tests/unit/bot/engine/games.h"

static struct search_result search_game(void **state, const struct record *game, int depth)
{
    return search(*state, game, &(struct search_request){.depth = depth});
}

static struct search_result search_fen(void **state, const char *fen, int depth)
{
    struct record game = game_from(fen);
    return search_game(state, &game, depth);
}

static void play(struct record *game, const char *san)
{
    record_play(game, from_san(&game->now, san));
}

TEST(finds_the_shortest_mate_and_its_line)
{
    static const struct {
        const char *fen, *first;
        int moves;
    } mates[] = {
        {"6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "Ra8#", 1},
        {"6nb/5Ppk/6pp/8/8/8/8/K7 w - - 0 1", "f8=N#", 1},
        {"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "Ra6", 2},
        {"r6k/6pp/7N/8/8/1Q6/8/6K1 w - - 0 1", "Qg8+", 2},
    };
    for (size_t i = 0; i < ROWS(mates); i++) {
        struct position pos = from_fen(mates[i].fen);
        struct search_result result = search_fen(state, mates[i].fen, 10);
        assert_move(&pos, result.line.moves[0], mates[i].first);
        assert_int_equal(result.score, SCORE_MATE - (2 * mates[i].moves - 1));
        for (int ply = 0; ply < result.line.length; ply++)
            position_play(&pos, result.line.moves[ply]);
        assert_int_equal(ending_of(&pos), ENDING_CHECKMATE);
    }
}

TEST(knows_when_it_is_being_mated)
{
    struct search_result result = search_fen(state, "k7/8/1K6/8/8/8/8/7R b - - 0 1", 4);
    assert_int_equal(score_mate_moves(result.score), -1);
}

TEST(has_no_move_when_the_game_is_over)
{
    struct search_result mated = search_fen(state, "R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", 3);
    assert_true(move_is_none(mated.line.moves[0]));
    assert_int_equal(mated.score, -SCORE_MATE);
    struct search_result stalemated = search_fen(state, "k7/2Q5/8/8/8/8/8/6K1 b - - 0 1", 3);
    assert_true(move_is_none(stalemated.line.moves[0]));
    assert_int_equal(stalemated.score, SCORE_DRAW);
}

TEST(leaves_a_piece_whose_capture_stalemates)
{
    for (int depth = 1; depth <= 5; depth++) {
        struct record game = game_from("k7/2n5/8/8/8/8/7Q/6K1 w - - 0 1");
        position_play(&game.now, search_game(state, &game, depth).line.moves[0]);
        assert_int_equal(ending_of(&game.now), ENDING_NONE);
    }
}

TEST(underpromotes_to_avoid_stalemate)
{
    struct record game = game_from("8/k1P5/2K5/8/8/8/8/8 w - - 0 1");
    assert_move(&game.now, search_game(state, &game, 8).line.moves[0], "c8=R");
}

TEST(the_fiftieth_move_draws_unless_it_mates)
{
    assert_int_equal(search_fen(state, "7k/8/8/8/8/8/8/KQ6 w - - 99 90", 6).score, SCORE_DRAW);
    assert_int_equal(search_fen(state, "7k/8/6K1/8/8/8/8/R7 w - - 99 90", 6).score, SCORE_MATE - 1);
}

TEST(a_pawn_move_restarts_the_fifty_moves)
{
    const char *fen = "7k/8/8/8/8/8/P7/KQ6 w - - 99 90";
    struct search_result result = search_fen(state, fen, 4);
    assert_int_equal(move_from(result.line.moves[0]), square_read("a2"));
    assert_true(result.score > 500);
}

TEST(gives_a_piece_for_the_last_pawn_to_draw)
{
    struct record game = game_from("7k/8/8/8/8/2K5/3P4/1B3n2 b - - 0 1");
    struct search_result result = search_game(state, &game, 5);
    assert_move(&game.now, result.line.moves[0], "Nxd2");
    assert_int_equal(result.score, SCORE_DRAW);
}

TEST(saves_a_lost_game_by_perpetual_check)
{
    const char *fen = "6k1/6p1/8/7Q/8/7K/qr6/1r6 w - - 0 1";
    assert_int_equal(search_fen(state, fen, 8).score, SCORE_DRAW);
}

TEST(counts_repetitions_from_the_game)
{
    static const char *const shuffle[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    struct record game = game_from("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    for (int ply = 0; ply < 3; ply++)
        play(&game, shuffle[ply]);
    assert_true(search_game(state, &game, 4).score < -500);

    for (int ply = 3; ply < 7; ply++)
        play(&game, shuffle[ply % 4]);
    struct search_result result = search_game(state, &game, 4);
    assert_move(&game.now, result.line.moves[0], "Ng8");
    assert_int_equal(result.score, SCORE_DRAW);
    record_free(&game);
}

TEST(keeps_to_its_node_budget)
{
    struct record game = game_from(MIDDLEGAME_FEN);
    struct search_result result = search(*state, &game, &(struct search_request){.nodes = 5000});
    assert_int_equal(result.nodes, 5000);
}

TEST(answers_where_captures_never_end)
{
    struct record game = game_from("k7/8/qQqQqQqQ/QqQqQqQq/8/8/8/6K1 w - - 0 1");
    struct search_result result = search(*state, &game, &(struct search_request){.nodes = 1});
    struct move_list legal;
    moves_legal(&game.now, &legal);
    assert_true(moves_contain(&legal, result.line.moves[0]));
    assert_in_range(result.nodes, 1, 20000);
}

TEST(one_search_leaves_no_trace_in_the_next)
{
    struct search_result first = search_fen(state, MIDDLEGAME_FEN, 5);
    for (int i = 0; i < 256; i++) { /* until the table's generations come round */
        struct search_result again = search_fen(state, MIDDLEGAME_FEN, i >= 253 ? 5 : 1);
        if (i >= 253)
            assert_int_equal(again.nodes, first.nodes);
    }
}

TEST(remembers_when_asked_until_told_to_forget)
{
    struct record game = game_from(MIDDLEGAME_FEN);
    const struct search_request request = {.depth = 6, .remember = true};
    int64_t afresh = search_game(state, &game, 6).nodes;
    assert_int_equal(search(*state, &game, &request).nodes, afresh);
    assert_true(search(*state, &game, &request).nodes < afresh / 2);
    searcher_forget(*state);
    assert_int_equal(search(*state, &game, &request).nodes, afresh);
    assert_int_equal(search_game(state, &game, 6).nodes, afresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_the_shortest_mate_and_its_line),
        cmocka_unit_test(knows_when_it_is_being_mated),
        cmocka_unit_test(has_no_move_when_the_game_is_over),
        cmocka_unit_test(leaves_a_piece_whose_capture_stalemates),
        cmocka_unit_test(underpromotes_to_avoid_stalemate),
        cmocka_unit_test(the_fiftieth_move_draws_unless_it_mates),
        cmocka_unit_test(a_pawn_move_restarts_the_fifty_moves),
        cmocka_unit_test(gives_a_piece_for_the_last_pawn_to_draw),
        cmocka_unit_test(saves_a_lost_game_by_perpetual_check),
        cmocka_unit_test(counts_repetitions_from_the_game),
        cmocka_unit_test(keeps_to_its_node_budget),
        cmocka_unit_test(answers_where_captures_never_end),
        cmocka_unit_test(one_search_leaves_no_trace_in_the_next),
        cmocka_unit_test(remembers_when_asked_until_told_to_forget),
    };
    return cmocka_run_group_tests(tests, make_searcher, free_searcher);
}
