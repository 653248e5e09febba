/* render/graph.h - how the winning chances went through a game, as plain data that borrows all it
 * points to. render/graph_picture.h draws it, and render/graph_text.h writes it. */
#ifndef RENDER_GRAPH_H
#define RENDER_GRAPH_H

#include "render/scene.h"

struct graph {
    /* White's winning chances, 0 to 100, before the first move and after each half-move. */
    const int *chances;
    int count;     /* at least 1, and up to thousands */
    int first_ply; /* half-moves played before the first position: 0 from the standard start */

    /* Indices into `chances`, numbered 1 to 3 in this order. One outside it is left out. */
    int turning_points[3];
    int turning_point_count;

    enum board_theme theme;
    /* As in a scene; a note is "Accuracy 87%". */
    const char *names[2], *handles[2], *side_names[2], *notes[2];
};

#endif
