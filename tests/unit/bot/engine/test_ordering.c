#include "bot/engine/ordering.h"
#include "tests/unit/bot/engine/games.h"

/* Checks by castling, promotion, en passant and discovery are all within two moves. */
#define BUSY_FEN "5k2/1P1p4/8/2R1P2r/8/B7/7n/4K2R b K - 0 1"

static void compare_checks(const struct position *pos, int depth)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    for (int i = 0; i < legal.count; i++) {
        struct position after = *pos;
        position_play(&after, legal.moves[i]);
        assert_int_equal(move_gives_check(pos, legal.moves[i]), position_checkers(&after) != 0);
        if (depth > 1)
            compare_checks(&after, depth - 1);
    }
}

TEST(foresees_every_check)
{
    struct position pos = from_fen(BUSY_FEN);
    compare_checks(&pos, 3);
}

static void picks(struct picker *picker, const char *san)
{
    struct move move;
    assert_true(picker_next(picker, &move));
    assert_move(picker->pos, move, san);
}

TEST(picks_in_order_and_keeps_checks_when_quiet_moves_go)
{
    static struct history history, by_victim[NO_PIECE + 1];
    struct position pos = from_fen("7k/6p1/2p5/3p4/5n2/6P1/8/K2R4 w - - 0 1");
    struct hints hints = {{&history, &history, &history}, {from_san(&pos, "Kb2")}, by_victim};
    struct picker picker;
    moves_legal(&pos, &picker.list);
    picker_start(&picker, &pos, from_san(&pos, "g4"), &hints);
    picks(&picker, "g4");
    picks(&picker, "gxf4");
    picks(&picker, "Kb2");
    picker_drop_quiets(&picker);
    picks(&picker, "Rh1+");
    picks(&picker, "Rxd5");
    assert_true(picker_gave_poor_move(&picker));
    assert_int_equal(picker.taken, picker.list.count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(foresees_every_check),
        cmocka_unit_test(picks_in_order_and_keeps_checks_when_quiet_moves_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
