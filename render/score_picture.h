/* render/score_picture.h - a page of a tournament's table as a PNG. Nothing here allocates.
 *     struct picture picture = score_table_draw(painter, &table); */
#ifndef RENDER_SCORE_PICTURE_H
#define RENDER_SCORE_PICTURE_H

#include "render/painter.h"
#include "render/score_table.h"

/* As picture_draw, but only as tall as its rows need. Names get the room that the columns leave. */
struct picture score_table_draw(struct painter *painter, const struct score_table *table);

#endif
