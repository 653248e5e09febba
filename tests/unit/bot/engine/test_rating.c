#include "tests/bench/rating.h"
#include "tests/unit/unit.h"

TEST(an_even_match_has_the_usual_interval)
{
    /* Like 256 tosses of a coin, whose standard error is 1/32. */
    struct interval score = score_interval((int[]){32, 0, 64, 0, 32});
    assert_float_equal(score.middle, 0.5, 1e-6);
    assert_float_equal(score.high, 0.561F, 0.001);
    assert_float_equal(score.low, 0.439F, 0.001);
}

TEST(a_clean_sweep_leaves_some_doubt)
{
    assert_float_equal(score_interval((int[]){0, 0, 0, 0, 100}).low, 0.963F, 0.001);
}

TEST(three_points_in_four_are_191_elo)
{
    assert_float_equal(elo_of(0.75), 191, 0.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_even_match_has_the_usual_interval),
        cmocka_unit_test(a_clean_sweep_leaves_some_doubt),
        cmocka_unit_test(three_points_in_four_are_191_elo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
