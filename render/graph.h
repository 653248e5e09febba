/* render/graph.h - how the winning chances went through a game, as a picture or as text.
 * Everything is borrowed, and nothing here allocates.
 *     struct graph graph = {.chances = (int[]){52, 55, 20}, .count = 3};
 *     struct picture picture = graph_draw(painter, &graph); */
#ifndef RENDER_GRAPH_H
#define RENDER_GRAPH_H

#include "render/diagram.h"
#include "render/picture.h"

struct graph {
    /* White's winning chances, 0 to 100, before the first move and after each half-move. */
    const int *chances;
    int count;     /* at least 1, and up to thousands */
    int first_ply; /* half-moves played before the first position: 0 from the standard start */

    /* Indices into `chances`, numbered 1 to 3 in this order. One outside it is left out. */
    int turning_points[3];
    int turning_point_count;

    enum board_theme theme;
    const char *names[2], *side_names[2], *notes[2]; /* as in a scene; a note is "Accuracy 87%" */
};

/* As picture_draw, but less tall. White's share is filled in from below, over White's name. */
struct picture graph_draw(struct painter *painter, const struct graph *graph);

/* An ASCII chart of at most 32 columns and 12 lines, the last without a newline. Bars rise from
 * 50% where White is ahead and hang where Black is, with the turning points above and the move
 * numbers below. Names and notes are left to the caller. Returns `out`. */
const char *graph_write(const struct graph *graph, char out[DIAGRAM_SIZE]);

#endif
