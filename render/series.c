#include "render/series.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <sys/param.h>

static double place_of(const struct graph *graph, int index)
{
    return graph->count > 1 ? (double)index / (graph->count - 1) : 0;
}

double series_chance(const struct graph *graph, double place)
{
    assert(graph->count >= 1);
    const int last = graph->count - 1;
    double exact = fmin(fmax(place, 0), 1) * last;
    int index = (int)exact;
    double before = graph->chances[index], after = graph->chances[MIN(index + 1, last)];
    return fmin(fmax((before + (after - before) * (exact - index)) / 100, 0), 1);
}

/* The first of 1, 2, 5, 10, 20... that is large enough. */
static int round_step(double least)
{
    static const int leads[] = {1, 2, 5};
    for (int power = 1;; power *= 10)
        for (int i = 0; i < 3; i++)
            if (leads[i] * power >= least)
                return leads[i] * power;
}

struct ticks series_ticks(const struct graph *graph, double digit_width, double gap)
{
    struct ticks ticks = {0};
    const int capacity = sizeof ticks.at / sizeof *ticks.at;
    const int first = graph->first_ply / 2 + 1, last = (graph->first_ply + graph->count) / 2;
    const double room = snprintf(NULL, 0, "%d", last) * digit_width + gap;
    const int step = round_step(fmax(room, 1.0 / (capacity - 1)) * (graph->count - 1) / 2);
    for (int move = roundup(first, step); move <= last; move += step) {
        struct tick *tick = &ticks.at[ticks.count++];
        tick->place = place_of(graph, 2 * move - 1 - graph->first_ply);
        snprintf(tick->text, sizeof tick->text, "%d", move);
    }
    return ticks;
}

/* Pushing them all rightwards is one answer, and leftwards another. The mean keeps a crowd
 * centred, and then only the ends of the axis can be in the way. */
static void spread_labels(struct turns *turns, double spacing)
{
    for (int i = 0; i < turns->count; i++) {
        double leftmost = 1, rightmost = 0;
        for (int j = 0; j < turns->count; j++) {
            double pushed = turns->at[j].place + (i - j) * spacing;
            rightmost = j <= i ? fmax(rightmost, pushed) : rightmost;
            leftmost = j >= i ? fmin(leftmost, pushed) : leftmost;
        }
        turns->at[i].label_place = fmin(fmax((leftmost + rightmost) / 2, i * spacing),
                                        1 - (turns->count - 1 - i) * spacing);
    }
}

struct turns series_turns(const struct graph *graph, double spacing)
{
    struct turns turns = {0};
    for (int i = 0; i < MIN(graph->turning_point_count, MOST_TURNS); i++) {
        int index = graph->turning_points[i];
        if (index < 0 || index >= graph->count)
            continue;
        struct turn turn = {.number = (char)('1' + i), .place = place_of(graph, index)};
        int slot = turns.count++;
        for (; slot > 0 && turns.at[slot - 1].place > turn.place; slot--)
            turns.at[slot] = turns.at[slot - 1];
        turns.at[slot] = turn;
    }
    spread_labels(&turns, spacing);
    return turns;
}
