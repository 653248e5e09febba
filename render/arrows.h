/* render/arrows.h - a scene's arrows, laid over its finished board.
 * Shape tells them apart as well as colour: the good one is solid, and the bad one is dashed, with
 * a hollow head. Each runs straight, a knight's too, from under the piece that moves to just short
 * of any piece that it takes. Castling is the king's move. Arrows that would hide each other move
 * apart. An arrow of one square has a smaller head, and starts on top of its piece, so that it
 * always shows a shaft. The answers to a bad move are solid, in its colour. Nothing here allocates.
 */
#ifndef RENDER_ARROWS_H
#define RENDER_ARROWS_H

#include "render/assets.h"

void arrows_draw(const struct assets *assets, struct canvas *canvas, const struct scene *scene);

#endif
