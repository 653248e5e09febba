/* render/fonts.h - the two fonts that are built into the program; docs/fonts.md has their notices.
 *     FT_Face face = font_open(library, FONT_TEXT, 30); */
#ifndef RENDER_FONTS_H
#define RENDER_FONTS_H

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

enum font {
    FONT_TEXT,   /* Noto Sans Bold: Latin, Greek and Cyrillic */
    FONT_PIECES, /* Noto Sans Symbols 2 */
};

/* FreeType measures in sixty-fourths of a pixel. */
enum { SUBPIXELS = 64 };

/* A face with an em of `size` pixels, or NULL. It ends with FT_Done_Face or with its library. */
FT_Face font_open(FT_Library library, enum font font, int size);

#endif
