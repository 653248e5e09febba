/* render/bar.h - one player's strip of a picture: a disc in their colour, their name with their
 * captures under it, and the note on the right. The name gives way to the note. */
#ifndef RENDER_BAR_H
#define RENDER_BAR_H

#include "render/assets.h"

/* Covers every pixel of the BAR_HEIGHT rows from `top`. */
void bar_draw(struct assets *assets, struct canvas *canvas, const struct scene *scene,
              enum colour player, int top);

#endif
