/* render/diagram.h - a scene's board as text, with coordinates, seen from the side of `bottom`.
 * Names and notes are left to the caller, as are arrows, and the theme is ignored.
 * Nothing here allocates.
 * Marks take the place of spaces, so nothing shifts: ">N" is selected, "*" is a dot, "*p" can be
 * taken and "!b" is a culprit. Plain text has room for one sign before a piece, and "!" wins; the
 * terminal puts "!" after the piece.
 * Plain text uses the scene's piece letters if they are six different capitals. If not, as with
 * the Russian "Кр" or a script without case, it uses figurines, which belong to no language.
 *     char text[DIAGRAM_SIZE];
 *     puts(diagram_write(&scene, DIAGRAM_PLAIN, text)); */
#ifndef RENDER_DIAGRAM_H
#define RENDER_DIAGRAM_H

#include "render/scene.h"

enum diagram_style {
    DIAGRAM_PLAIN,    /* letters, 17 columns, White in upper case: for phones and pipes */
    DIAGRAM_TERMINAL, /* figurines in 256 colours, with the last moves and check marked */
};

enum { DIAGRAM_SIZE = 2560 };

/* Nine lines, the last without a newline. Returns `out`. */
const char *diagram_write(const struct scene *scene, enum diagram_style style,
                          char out[DIAGRAM_SIZE]);

#endif
