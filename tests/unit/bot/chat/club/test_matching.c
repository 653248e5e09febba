#include "bot/chat/club/tournament/matching.h"
#include "tests/unit/bot/chat/club/dice.h"
#include "tests/unit/unit.h"

enum { MOST_TRIED = 16, UNKNOWN = -2 };

static struct cost_graph graph;
static int64_t known[1 << MOST_TRIED];

/* Tries every mate for the first vertex that is left. */
static int64_t cheapest(unsigned left)
{
    if (!left)
        return 0;
    if (known[left] != UNKNOWN)
        return known[left];
    int first = __builtin_ctz(left);
    int64_t best = NO_EDGE;
    for (int mate = first + 1; mate < graph.count; mate++) {
        if (!(left >> mate & 1) || graph.costs[first][mate] == NO_EDGE)
            continue;
        int64_t rest = cheapest(left & ~(1U << first | 1U << mate));
        if (rest != NO_EDGE && (best == NO_EDGE || rest + graph.costs[first][mate] < best))
            best = rest + graph.costs[first][mate];
    }
    return known[left] = best;
}

static int64_t cost_found(void)
{
    int mates[MATCHING_MAX_VERTICES];
    if (!matching_find(&graph, mates))
        return NO_EDGE;
    int64_t sum = 0;
    for (int i = 0; i < graph.count; i++) {
        assert_in_range(mates[i], 0, graph.count - 1);
        assert_true(mates[i] != i && mates[mates[i]] == i && graph.costs[i][mates[i]] != NO_EDGE);
        sum += mates[i] > i ? graph.costs[i][mates[i]] : 0;
    }
    return sum;
}

/* Edges are cheap within triples and dearer within nines, which makes blossoms nest. */
static void draw_graph(struct dice *dice, int count)
{
    int percent = 15 + roll(dice, 86), range = 2 << roll(dice, 8), step = roll(dice, 2) * range;
    graph.count = count;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            graph.costs[i][j] = graph.costs[j][i] =
                roll(dice, 100) >= percent
                    ? NO_EDGE
                    : roll(dice, range) + step * ((i / 3 != j / 3) + (i / 9 != j / 9));
}

TEST(small_graphs_cost_what_brute_force_finds)
{
    int impossible = 0;
    for (int seed = 0; seed < 20000; seed++) {
        struct dice dice = dice_from(seed);
        draw_graph(&dice, seed % 50 ? 2 * roll(&dice, 8) : MOST_TRIED - seed / 50 % 2);
        for (int i = 0; i < 1 << graph.count; i++)
            known[i] = UNKNOWN;
        int64_t expected = cheapest((1U << graph.count) - 1);
        if (cost_found() != expected)
            fail_msg("seed %d", seed);
        impossible += expected == NO_EDGE;
    }
    assert_in_range(impossible, 1000, 10000);
}

TEST(large_graphs_cost_the_same_in_any_order_and_at_any_scale)
{
    const int64_t scale = MATCHING_MAX_COST / 1024;
    static struct cost_graph before;
    for (int seed = 0; seed < 300; seed++) {
        struct dice dice = dice_from(seed);
        draw_graph(&dice, MATCHING_MAX_VERTICES);
        int64_t cost = cost_found();
        before = graph;
        int stride = 3 + 2 * roll(&dice, 30);
        for (int i = 0; i < graph.count; i++)
            for (int j = 0; j < graph.count; j++) {
                int64_t moved = before.costs[i * stride % 64][j * stride % 64];
                graph.costs[i][j] = moved == NO_EDGE || i == j ? NO_EDGE : moved * scale;
            }
        if (cost_found() != (cost == NO_EDGE ? NO_EDGE : cost * scale))
            fail_msg("seed %d", seed);
    }
}

TEST(two_odd_cliques_need_a_bridge)
{
    graph.count = MATCHING_MAX_VERTICES;
    for (int i = 0; i < graph.count; i++)
        for (int j = 0; j < graph.count; j++)
            graph.costs[i][j] = (i < 31) == (j < 31) ? 1 : NO_EDGE;
    assert_int_equal(cost_found(), NO_EDGE);
    graph.costs[7][40] = graph.costs[40][7] = 1000;
    assert_int_equal(cost_found(), 1031);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_graphs_cost_what_brute_force_finds),
        cmocka_unit_test(large_graphs_cost_the_same_in_any_order_and_at_any_scale),
        cmocka_unit_test(two_odd_cliques_need_a_bridge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
