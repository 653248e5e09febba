/* render/tray.h - the pieces that one player has taken, in a row on a light ground, queens first.
 * Where they do not all fit, the most numerous kinds are drawn once, with a count. */
#ifndef RENDER_TRAY_H
#define RENDER_TRAY_H

#include "render/assets.h"

enum { TRAY_HEIGHT = CAPTIVE_SIZE };

struct tray {
    enum colour colour; /* of the pieces */
    int counts[KING];
    bool counted[KING];
    int width; /* 0 if nothing has been taken */
};

/* As wide as `room` at most, unless it is wider with every kind counted. */
struct tray tray_arrange(struct assets *assets, const struct losses *losses, enum colour colour,
                         int room);

/* Takes the top left corner, and the ramp from what lies there to the tray's colour. */
void tray_draw(struct assets *assets, struct canvas *canvas, const struct tray *tray, int x, int y,
               struct ramp edge);

#endif
