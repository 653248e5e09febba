/* render/marks.h - the shapes that are laid on a square, under its piece, with no colours yet.
 * Each has its own part of the square, so that they can meet on one. Like a piece, each is an ink
 * inside a dark edge. Only the frame and the ring have halos. Nothing here allocates. */
#ifndef RENDER_MARKS_H
#define RENDER_MARKS_H

#include "render/sprites.h"

struct marks {
    struct sprite teeth;   /* round a king in check */
    struct sprite frame;   /* the selected square */
    struct sprite dot;     /* an empty square that the piece can go to */
    struct sprite corners; /* a piece that it can take */
    struct sprite ring;    /* a culprit */
    struct sprite cross;   /* inside the ring, if the square is empty */
};

void marks_draw(struct marks *marks);

#endif
