/* render/layout.h - where the parts of a picture lie, in pixels.
 * From the top: a player's bar, the board with its ranks on the left, the files, the other bar.
 * Sizes are chosen for a phone, which shows the picture at less than half of this. */
#ifndef RENDER_LAYOUT_H
#define RENDER_LAYOUT_H

enum {
    SQUARE_SIZE = 84,
    BOARD_SIZE = 8 * SQUARE_SIZE,
    BAR_HEIGHT = 94,
    RANK_MARGIN = 36,
    FILE_MARGIN = 44,
    BARE_MARGIN = 12, /* on the two sides without coordinates */

    BOARD_LEFT = RANK_MARGIN,
    BOARD_TOP = BAR_HEIGHT + BARE_MARGIN,
    BOTTOM_BAR_TOP = BOARD_TOP + BOARD_SIZE + FILE_MARGIN,
    PICTURE_WIDTH = BOARD_LEFT + BOARD_SIZE + BARE_MARGIN,
    PICTURE_HEIGHT = BOTTOM_BAR_TOP + BAR_HEIGHT,

    CAPTIVE_SIZE = 38, /* the square that a captured piece would stand on */
    LARGE_TEXT = 31,   /* names and coordinates */
    SMALL_TEXT = 27,   /* notes and counts */
    TINY_TEXT = 23,    /* long notes */
};

/* A graph, from the top: Black's bar, the turning points' numbers, the plot, the moves' numbers,
 * White's bar. */
enum {
    PLOT_LEFT = 80,
    PLOT_TOP = BAR_HEIGHT + 72,
    PLOT_WIDTH = PICTURE_WIDTH - PLOT_LEFT - 28,
    PLOT_HEIGHT = 320,
    GRAPH_HEIGHT = PLOT_TOP + PLOT_HEIGHT + 50 + BAR_HEIGHT,
};

#endif
