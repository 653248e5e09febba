#include "bot/engine/exchange.h"
#include "tests/unit/chess.h"

static int gain(const char *fen, const char *san)
{
    struct position pos = from_fen(fen);
    return exchange_gain(&pos, from_san(&pos, san));
}

TEST(an_undefended_piece_is_won_whole)
{
    assert_int_equal(gain("k7/8/8/3n4/8/8/8/K2R4 w - - 0 1", "Rxd5"), 325);
}

TEST(a_defended_piece_costs_its_taker)
{
    assert_int_equal(gain("k7/8/4p3/3n4/8/8/8/K2R4 w - - 0 1", "Rxd5"), 325 - 500);
}

TEST(a_piece_behind_another_joins_in)
{
    assert_int_equal(gain("k2r4/8/8/3p4/8/8/3R4/K7 w - - 0 1", "Rxd5"), 100 - 500);
    assert_int_equal(gain("k2r4/8/8/3p4/8/8/3R4/K2R4 w - - 0 1", "Rxd5"), 100);
}

TEST(nobody_has_to_take_back_at_a_loss)
{
    assert_int_equal(gain("k2q4/8/8/3p4/8/2N5/8/K2R4 w - - 0 1", "Nxd5"), 100);
}

TEST(a_king_takes_only_what_is_undefended)
{
    assert_int_equal(gain("6k1/5p2/8/8/8/8/5Q2/K7 w - - 0 1", "Qxf7"), 100 - 975);
    assert_int_equal(gain("6k1/5p2/8/8/8/8/5Q2/K4R2 w - - 0 1", "Qxf7"), 100);
}

TEST(a_quiet_move_can_lose_its_piece)
{
    assert_int_equal(gain("k7/8/4p3/8/8/8/8/K2R4 w - - 0 1", "Rd5"), -500);
    assert_int_equal(gain("k7/8/4p3/8/8/8/8/K2R4 w - - 0 1", "Rd4"), 0);
}

TEST(en_passant_opens_the_file_behind_the_pawn)
{
    assert_int_equal(gain("k7/8/8/3pP3/8/8/8/K7 w - d6 0 1", "exd6"), 100);
    assert_int_equal(gain("k7/8/8/3pP3/8/8/K7/3r4 w - d6 0 1", "exd6"), 0);
}

TEST(a_promotion_risks_only_the_pawn)
{
    assert_int_equal(gain("8/4P3/k7/8/8/8/8/7K w - - 0 1", "e8=Q"), 975 - 100);
    assert_int_equal(gain("r7/4P3/k7/8/8/8/8/7K w - - 0 1", "e8=Q"), -100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_undefended_piece_is_won_whole),
        cmocka_unit_test(a_defended_piece_costs_its_taker),
        cmocka_unit_test(a_piece_behind_another_joins_in),
        cmocka_unit_test(nobody_has_to_take_back_at_a_loss),
        cmocka_unit_test(a_king_takes_only_what_is_undefended),
        cmocka_unit_test(a_quiet_move_can_lose_its_piece),
        cmocka_unit_test(en_passant_opens_the_file_behind_the_pawn),
        cmocka_unit_test(a_promotion_risks_only_the_pawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
