/* render/board.h - the middle of a picture: the squares, and the frame with its coordinates. */
#ifndef RENDER_BOARD_H
#define RENDER_BOARD_H

#include "render/assets.h"

/* Covers every pixel between the two bars. */
void board_draw(struct assets *assets, struct canvas *canvas, const struct scene *scene);

#endif
