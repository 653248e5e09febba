/* render/graph_text.h - a graph of winning chances for those who get no pictures. */
#ifndef RENDER_GRAPH_TEXT_H
#define RENDER_GRAPH_TEXT_H

#include "render/diagram.h"
#include "render/graph.h"

/* An ASCII chart of at most 32 columns and 12 lines, the last without a newline. Bars rise from
 * 50% where White is ahead and hang where Black is, with the turning points above and the move
 * numbers below. Names and notes are left to the caller. Returns `out`. */
const char *graph_write(const struct graph *graph, char out[DIAGRAM_SIZE]);

#endif
