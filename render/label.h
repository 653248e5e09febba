/* render/label.h - any bytes, reduced to characters that can simply be set side by side.
 * The text is normalised to NFC. Emoji, invisible characters and ornaments that the font lacks
 * are dropped, and spaces are trimmed and merged: " Ada 🌸" becomes "Ada".
 *     if (!label_read(&label, name, face)) label_read(&label, "White", face); */
#ifndef RENDER_LABEL_H
#define RENDER_LABEL_H

#include <stdbool.h>
#include <stdint.h>

#include "render/fonts.h"

enum { LABEL_CAPACITY = 128 }; /* more than the narrowest letters need to fill a line */

struct label {
    int length;
    int32_t characters[LABEL_CAPACITY]; /* any more are cut off */
};

/* False, leaving the label empty, for NULL, invalid UTF-8, text of which nothing is left, and text
 * that would come out wrong: letters that `face` lacks, right-to-left, or marks that need shaping.
 */
bool label_read(struct label *label, const char *text, FT_Face face);

#endif
