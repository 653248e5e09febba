#include "bot/engine/go.h"
#include "bot/engine/levels.h"
#include "tests/unit/chess.h"

static struct go go_from(const char *text)
{
    char arguments[100];
    struct position start = position_start();
    snprintf(arguments, sizeof arguments, "%s", text);
    return go_read(arguments, &start, stderr);
}

static int64_t deadline(const char *text, enum colour turn)
{
    struct go go = go_from(text);
    return go_time_plan(&go, turn).deadline;
}

static struct search_request request(const char *text, int level)
{
    static struct go go; /* the request borrows it */
    struct position start = position_start();
    go = go_from(text);
    return go_request(&go, level, 0, &start);
}

static int64_t nodes(const char *text, int level)
{
    return request(text, level).nodes;
}

TEST(time_changes_only_the_highest_levels_budget)
{
    for (int level = LOWEST_LEVEL; level <= HIGHEST_LEVEL; level++) {
        int64_t budget = level == HIGHEST_LEVEL ? 0 : level_nodes(level);
        assert_int_equal(nodes("", level), level_nodes(level));
        assert_int_equal(nodes("movetime 1500", level), budget);
        assert_int_equal(nodes("wtime 100 btime 100", level), budget);
    }
    assert_int_equal(nodes("btime 100", HIGHEST_LEVEL), level_nodes(HIGHEST_LEVEL));
}

TEST(a_limit_takes_away_the_highest_levels_taste)
{
    assert_true(request("", HIGHEST_LEVEL).handicap.taste > 0);
    assert_int_equal(request("nodes 5000", HIGHEST_LEVEL).handicap.taste, 0);
    assert_int_equal(request("movetime 100", HIGHEST_LEVEL).handicap.taste, 0);
    assert_true(request("movetime 100", HIGHEST_LEVEL - 1).handicap.taste > 0);
}

TEST(only_a_search_that_cannot_be_repeated_remembers)
{
    assert_true(request("movetime 100", HIGHEST_LEVEL).remember);
    assert_false(request("nodes 5000", HIGHEST_LEVEL).remember);
    assert_false(request("", HIGHEST_LEVEL).remember);
    assert_false(request("movetime 100", HIGHEST_LEVEL - 1).remember);
}

TEST(only_the_highest_level_goes_past_its_budget)
{
    assert_int_equal(nodes("nodes 99000000", HIGHEST_LEVEL), 99000000);
    assert_int_equal(nodes("depth 30", HIGHEST_LEVEL), 0);
    assert_int_equal(nodes("infinite", HIGHEST_LEVEL), 0);
    assert_int_equal(nodes("nodes 99000000", 3), level_nodes(3));
    assert_int_equal(nodes("nodes 0", 3), 1);
}

TEST(plans_within_the_movers_own_time)
{
    assert_in_range(deadline("movetime 1500", WHITE), 1400, 1499);
    assert_in_range(deadline("wtime 60000 btime 500", WHITE), 1000, 10000);
    assert_in_range(deadline("wtime 60000 btime 500", BLACK), 1, 100);
    assert_in_range(deadline("wtime 100 winc 5000", WHITE), 1, 80);
    assert_in_range(deadline("wtime 1000 movestogo 1", WHITE), 300, 900);
    assert_int_equal(deadline("wtime -40 movestogo 0", WHITE), 0);
    assert_true(deadline("wtime 99999999999999999999 winc 99999999999999999999", WHITE) > 0);
    assert_int_equal(deadline("depth 3", WHITE), INT64_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_changes_only_the_highest_levels_budget),
        cmocka_unit_test(a_limit_takes_away_the_highest_levels_taste),
        cmocka_unit_test(only_a_search_that_cannot_be_repeated_remembers),
        cmocka_unit_test(only_the_highest_level_goes_past_its_budget),
        cmocka_unit_test(plans_within_the_movers_own_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
