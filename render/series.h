/* render/series.h - a graph's numbers, as both the picture and the text chart need them.
 * A place along the game runs from 0, the first position, to 1, the last. */
#ifndef RENDER_SERIES_H
#define RENDER_SERIES_H

#include "render/graph.h"

enum { MOST_TURNS = 3 };

/* From 0 to 1, and in a straight line from each position to the next. */
double series_chance(const struct graph *graph, double place);

/* The move numbers for an axis, evenly spaced and round. A move's place is after White's half. */
struct ticks {
    int count;
    struct tick {
        double place;
        char text[12];
    } at[16];
};

/* Leaves each number `digit_width` for every digit, and `gap` more; both are shares of the axis. */
struct ticks series_ticks(const struct graph *graph, double digit_width, double gap);

/* The turning points that lie within the game, from left to right. */
struct turns {
    int count;
    struct turn {
        char number;
        double place;
        double label_place; /* as near to `place` as its neighbours allow */
    } at[MOST_TURNS];
};

/* Keeps the labels at least `spacing` apart. */
struct turns series_turns(const struct graph *graph, double spacing);

#endif
