/* render/board.h - the middle of a picture: the squares, and the frame with its coordinates. */
#ifndef RENDER_BOARD_H
#define RENDER_BOARD_H

#include "render/kit.h"

/* Covers every pixel between the two bars. */
void board_draw(struct kit *kit, struct canvas *canvas, const struct scene *scene);

/* Parts of that: what lies above and below a patchwork, and the margin beside one row. */
void board_draw_surround(struct kit *kit, struct canvas *canvas, const struct scene *scene);
void board_draw_rank(struct kit *kit, struct canvas *canvas, const struct scene *scene, int row);

#endif
