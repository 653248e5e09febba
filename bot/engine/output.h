/* bot/engine/output.h - the lines that the engine writes. Each is flushed at once, and a failure
 * shows in ferror. */
#ifndef BOT_ENGINE_OUTPUT_H
#define BOT_ENGINE_OUTPUT_H

#include "bot/engine/search.h"

#include <stdio.h>

__attribute__((format(printf, 2, 3))) void output_line(FILE *output, const char *format, ...);

/* "info depth 2 score cp 31 nodes 80 nps 80000 time 1 pv e2e4 e7e5" */
void output_progress(FILE *output, const struct search_result *result, int64_t milliseconds);

/* "bestmove e2e4", or "bestmove 0000" for NO_MOVE. */
void output_best_move(FILE *output, struct move move);

#endif
