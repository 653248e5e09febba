/* render/fonts.h - the fonts that are built into the program.
 * docs/contributors/fonts.md has their notices.
 *     FT_Face face = font_open(library, font_for(character), 30); */
#ifndef RENDER_FONTS_H
#define RENDER_FONTS_H

#include <stddef.h>
#include <stdint.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

enum font {
    FONT_TEXT, /* Noto Sans Bold: Latin, Greek and Cyrillic, and everyone's punctuation */
    FONT_ARABIC,
    FONT_DEVANAGARI,
    FONT_PIECES, /* Noto Sans Symbols 2 */
};
enum { TEXT_FONTS = FONT_PIECES }; /* those before it are for words */

/* FreeType measures in sixty-fourths of a pixel. */
enum { SUBPIXELS = 64 };

struct font_file {
    const uint8_t *bytes;
    size_t size;
};

struct font_file font_file(enum font font);

/* The text font that has the character, if any has. */
enum font font_for(int32_t character);

/* A face with an em of `size` pixels, or NULL. It ends with FT_Done_Face or with its library. */
FT_Face font_open(FT_Library library, enum font font, int size);

#endif
