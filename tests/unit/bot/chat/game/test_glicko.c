#include "bot/chat/game/glicko.h"
#include "rules/ending.h"
#include "tests/unit/chess.h"

TEST(glicko_agrees_with_the_example_in_glickmans_paper)
{
    const struct glicko_result results[] = {
        {{1400, 30, 0.06, 0}, 1}, {{1550, 100, 0.06, 0}, 0}, {{1700, 300, 0.06, 0}, 0}};
    struct rating after = glicko_update((struct rating){1500, 200, 0.06, 0}, results, 3);
    /* The paper rounds between its steps. */
    assert_in_range((int)(after.value * 1000), 1464045, 1464065);
    assert_in_range((int)(after.deviation * 1000), 151515, 151525);
    assert_int_equal((int)(after.volatility * 100000), 5999);
}

TEST(a_great_upset_raises_the_volatility)
{
    struct glicko_result upset = {{2800, 45, 0.06, 0}, 1};
    struct rating after = glicko_update((struct rating){800, 45, 0.06, 0}, &upset, 1);
    assert_true(after.volatility > 0.06 && after.value > 800 && after.value < 820);
}

TEST(which_material_could_mate)
{
    static const struct {
        const char *fen;
        bool could_white;
    } cases[] = {
        {"4k3/q7/8/8/8/8/8/4K3 w", false},  {"4k3/8/8/8/8/8/P7/4K3 w", true},
        {"4k3/q7/8/8/8/8/N7/4K3 w", false}, {"4k3/r7/8/8/8/8/N7/4K3 w", true},
        {"4k3/p7/8/8/8/8/N7/4K3 w", true},  {"4k3/8/8/8/8/8/NN6/4K3 w", true},
        {"4k3/r7/8/8/8/8/B7/4K3 w", false}, {"4k3/1b6/8/8/8/8/B7/4K3 w", false},
        {"4k3/b7/8/8/8/8/B7/4K3 w", true},  {"4k3/n7/8/8/8/8/B7/4K3 w", true},
        {"4k3/p7/8/8/8/8/B7/4K3 w", true},  {"4k3/8/8/8/8/8/BB6/4K3 w", true},
    };
    for (size_t i = 0; i < ROWS(cases); i++) {
        struct position pos = from_fen(cases[i].fen);
        if (material_could_mate(&pos, WHITE) != cases[i].could_white)
            fail_msg("%s", cases[i].fen);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glicko_agrees_with_the_example_in_glickmans_paper),
        cmocka_unit_test(a_great_upset_raises_the_volatility),
        cmocka_unit_test(which_material_could_mate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
