/* render/assets.h - all that is prepared ahead of time for drawing one picture. */
#ifndef RENDER_ASSETS_H
#define RENDER_ASSETS_H

#include "render/lettering.h"
#include "render/tiles.h"

struct assets {
    const struct palette *palette; /* these two are of the picture's theme */
    const struct tiles *tiles;
    struct lettering large_text, small_text, tiny_text;
};

#endif
