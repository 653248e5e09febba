/* render/theme.h - every colour of a picture. */
#ifndef RENDER_THEME_H
#define RENDER_THEME_H

#include "render/view.h"

typedef uint32_t rgb; /* 0xRRGGBB */

struct theme {
    rgb squares[MARK_KINDS][2]; /* by mark and shade */
    rgb piece_dark, piece_light;
    rgb frame, coordinates;
    struct bar_colours {
        rgb ground, name, note;
    } bars[2]; /* plain, then highlighted */
    rgb tray;  /* behind captured pieces, so light enough for the black ones */
};

extern const struct theme theme_wood;

#endif
