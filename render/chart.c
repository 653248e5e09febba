#include "render/graph.h"

const char *graph_write(const struct graph *graph, char out[DIAGRAM_SIZE])
{
    int columns = graph->count < 32 ? graph->count : 32;
    for (int x = 0; x < columns; x++)
        out[x] = "_.-^"[graph->chances[x * graph->count / columns] / 26];
    out[columns] = '\0';
    return out;
}
