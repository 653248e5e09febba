/* render/score_text.h - a page of a tournament's table, where a picture cannot be shown. */
#ifndef RENDER_SCORE_TEXT_H
#define RENDER_SCORE_TEXT_H

#include "render/diagram.h"
#include "render/score_table.h"

/* The numbers and cells in aligned columns, the last line without a newline. Names, whose width
 * nobody can tell, and totals are left to the caller. Returns `out`. */
const char *score_table_write(const struct score_table *table, char out[DIAGRAM_SIZE]);

#endif
