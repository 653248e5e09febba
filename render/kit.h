/* render/kit.h - all that is prepared ahead of time for drawing in one theme. */
#ifndef RENDER_KIT_H
#define RENDER_KIT_H

#include "render/lettering.h"
#include "render/tiles.h"

struct kit {
    struct palette palette;
    struct tiles tiles;
    struct lettering large_text, small_text;
};

#endif
