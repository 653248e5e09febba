/* render/theme.h - every colour of a picture, in each theme. */
#ifndef RENDER_THEME_H
#define RENDER_THEME_H

#include "render/view.h"

typedef uint32_t rgb; /* 0xRRGGBB */

struct theme {
    rgb squares[MARK_KINDS][2]; /* by mark and shade */

    /* If set, the last move has broad slanting stripes, the one before it thin level ones, and
     * check a toothed edge, each in its colour here. On a marked square, a light halo then keeps
     * a black piece apart from the dark marks. */
    bool patterned;
    rgb patterns[MARK_KINDS];

    rgb selection; /* the selected square's frame, its dots and its corners */
    rgb culprit;
    rgb good, bad; /* the arrows, one light and one dark; `bad` also marks turning points */
    rgb piece_dark, piece_light;
    rgb frame, coordinates;
    struct bar_colours {
        rgb ground, name, note;
        rgb rim; /* round the player's disc */
    } bars[2];   /* plain, then highlighted */
    rgb tray;    /* behind captured pieces, so light enough for the black ones */
};

extern const struct theme themes[THEME_COUNT];

#endif
