#include "bot/engine/evaluate.h"
#include "bot/engine/handicap.h"
#include "rules/cpu.h"
#include "rules/ending.h"
#include "tests/unit/chess.h"

enum { FLIP_RANKS = 56, FLIP_FILES = 7 };

static int score(const char *fen)
{
    struct position pos = from_fen(fen);
    return evaluate_fade(&pos, evaluate(&pos));
}

static struct position reflect(const struct position *pos, int flip, bool swap_colours)
{
    struct position image = position_empty();
    FOR_EACH_SQUARE(square, occupied_squares(pos)) {
        enum colour colour = colour_on(pos, square);
        position_put(&image, swap_colours ? opposite(colour) : colour, piece_on(pos, square),
                     square ^ flip);
    }
    image.turn = swap_colours ? opposite(pos->turn) : pos->turn;
    image.castling = swap_colours ? (pos->castling >> 2 | pos->castling << 2) & 15 : pos->castling;
    image.quiet_plies = pos->quiet_plies;
    return image;
}

static void play_at_random(struct position *pos, uint64_t seed)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    uint64_t roll = handicap_mix(seed + pos->key + (uint64_t)pos->move_number);
    position_play(pos, legal.moves[roll % (uint64_t)legal.count]);
}

TEST(favours_neither_colour_nor_wing)
{
    for (uint64_t game = 0; game < 100; game++) {
        struct position pos = position_start();
        while (ending_of(&pos) == ENDING_NONE) {
            struct position swapped = reflect(&pos, FLIP_RANKS, true);
            struct position mirrored = reflect(&pos, FLIP_FILES, false);
            int expected = evaluate(&pos);
            assert_int_equal(evaluate(&swapped), expected);
            assert_int_equal(evaluate(&mirrored), expected);

            play_at_random(&pos, game);
        }
    }
}

TEST(neither_the_cache_nor_the_processor_changes_a_score)
{
    static struct evaluation_cache cache;
    const bool had_them = cpu_has_bit_instructions;
    for (uint64_t game = 0; game < 40; game++) {
        struct position pos = position_start();
        while (ending_of(&pos) == ENDING_NONE) {
            int expected = evaluate_with(&pos, &cache);
            cpu_has_bit_instructions = false;
            int plain = evaluate(&pos);
            cpu_has_bit_instructions = had_them;
            assert_int_equal(plain, expected);
            play_at_random(&pos, game);
        }
    }
}

TEST(scores_for_the_side_to_move)
{
    assert_in_range(score(START_FEN), 0, 30);
    assert_true(score("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1") > 800);
    assert_true(score("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1") < -800);
}

TEST(the_network_was_fitted_for_these_terms)
{
    assert_int_equal(network_end - (const char *)&network, sizeof network);
}

/* Far from any position that the network was fitted to. */
TEST(an_absurd_lead_does_not_wrap_round)
{
    assert_true(score("k7/pp6/8/8/8/2QQQQQQ/2QQQBBN/2RRN2K b - - 0 1") < -5000);
    assert_true(score("k7/pp6/8/8/3NNNNN/3NNNNN/4BBQ1/2RR3K w - - 0 1") > 2000);
}

TEST(two_weights_share_a_word_whatever_their_signs)
{
    tapered sum = TAPER(-7, 300) * 3 - TAPER(20, 1000);
    assert_int_equal(tapered_middle(sum), -41);
    assert_int_equal(tapered_end(sum), -100);
}

TEST(likes_passers_far_up_and_a_sheltered_king)
{
    assert_true(score("r5k1/7p/1P6/8/8/8/7P/1R4K1 w - - 0 1") >
                score("r5k1/7p/8/8/8/1P6/7P/1R4K1 w - - 0 1"));
    assert_true(score("r2q1rk1/5ppp/8/8/8/8/5PPP/R2Q1RK1 w - - 0 1") >
                score("r2q1rk1/5ppp/8/8/5PPP/8/8/R2Q1RK1 w - - 0 1"));
}

TEST(wants_a_bare_king_on_the_edge)
{
    assert_true(score("4k3/8/4K3/8/8/8/8/R7 w - - 0 1") > score("8/8/8/4k3/8/4K3/8/R7 w - - 0 1"));
}

TEST(knows_material_that_cannot_win)
{
    assert_in_range(score("4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1"), 0, 60);
    assert_in_range(score("4kb2/8/8/8/8/8/8/R3K3 w - - 0 1"), 0, 60);
    assert_int_equal(score("7k/8/8/7P/8/8/8/4KB2 w - - 0 1"), 0);
    assert_true(score("7k/8/8/7P/8/8/8/2B1K3 w - - 0 1") > 300);
}

TEST(an_advantage_fades_as_the_fifty_moves_run_out)
{
    assert_true(score("4k3/p7/8/8/8/8/P7/R3K3 w - - 80 90") <
                score("4k3/p7/8/8/8/8/P7/R3K3 w - - 0 90"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(favours_neither_colour_nor_wing),
        cmocka_unit_test(neither_the_cache_nor_the_processor_changes_a_score),
        cmocka_unit_test(scores_for_the_side_to_move),
        cmocka_unit_test(the_network_was_fitted_for_these_terms),
        cmocka_unit_test(an_absurd_lead_does_not_wrap_round),
        cmocka_unit_test(two_weights_share_a_word_whatever_their_signs),
        cmocka_unit_test(likes_passers_far_up_and_a_sheltered_king),
        cmocka_unit_test(wants_a_bare_king_on_the_edge),
        cmocka_unit_test(knows_material_that_cannot_win),
        cmocka_unit_test(an_advantage_fades_as_the_fifty_moves_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
