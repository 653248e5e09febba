/* render/png.h - a canvas and its palette as an opaque 8-bit PNG. Nothing here allocates.
 *     fwrite(encoder->file, 1, png_encode(encoder, canvas, height, palette, NULL), out); */
#ifndef RENDER_PNG_H
#define RENDER_PNG_H

#include <isa-l/igzip_lib.h>
#include <stddef.h>

#include "render/deflate_board.h"

/* Needs no setting up, and keeps nothing from one picture to the next. */
struct png_encoder {
    struct isal_zstream stream;
    uint8_t workspace[ISAL_DEF_LVL1_DEFAULT];
    uint8_t file[sizeof(struct canvas) / 8 * 9 + 4096]; /* enough even if nothing compresses */
};

/* Fills `file` from the first `height` rows, and returns its length. A `board`, unless NULL,
 * stands in for that part of the canvas. */
size_t png_encode(struct png_encoder *encoder, struct canvas *canvas, int height,
                  const struct palette *palette, const struct deflate_board *board);

#endif
