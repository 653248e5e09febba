/* render/graph_picture.h - a graph of winning chances as a PNG. Nothing here allocates.
 *     struct graph graph = {.chances = (int[]){52, 55, 20}, .count = 3};
 *     struct picture picture = graph_draw(painter, &graph); */
#ifndef RENDER_GRAPH_PICTURE_H
#define RENDER_GRAPH_PICTURE_H

#include "render/graph.h"
#include "render/painter.h"

/* As picture_draw, but less tall. White's share is filled in from below, over White's name. */
struct picture graph_draw(struct painter *painter, const struct graph *graph);

#endif
