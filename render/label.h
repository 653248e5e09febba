/* render/label.h - any bytes, reduced to one line of characters that our fonts can draw.
 * The text is normalised to NFC. Emoji, invisible characters, ornaments that the fonts lack and
 * piles of marks are dropped, and spaces are trimmed and merged: " Ada 🌸" becomes "Ada". Joiners
 * stay in the scripts that need them. Direction marks and isolates stay beside Arabic script, but
 * overrides never do.
 *     if (!label_read(&label, name, faces)) label_read(&label, "White", faces); */
#ifndef RENDER_LABEL_H
#define RENDER_LABEL_H

#include <stdbool.h>

#include "render/fonts.h"

enum { LABEL_CAPACITY = 128 }; /* more than the narrowest letters need to fill a line */

enum { ELLIPSIS = 0x2026, NON_JOINER = 0x200c, JOINER = 0x200d };

struct label {
    int length;
    int32_t characters[LABEL_CAPACITY]; /* in reading order; any more are cut off */
    bool needs_shaping;                 /* if not, they can simply be set side by side */
    bool right_to_left;                 /* the line as a whole, by its first letter or mark */
    bool cut;                           /* the ellipsis at its end is ours */
};

/* False, leaving the label empty, for NULL, invalid UTF-8, text of which nothing is left, and text
 * with letters that `faces` lack. */
bool label_read(struct label *label, const char *text, const FT_Face faces[TEXT_FONTS]);

/* The characters from `start` up to `end`, without the spaces and controls that would trail. */
struct label label_part(const struct label *label, int start, int end);

/* Isolates hold a move or a number in a right-to-left line. 1 if the character opens one, -1 if it
 * closes one, else 0. */
int isolate_step(int32_t character);

#endif
