/* render/view.h - a scene's board as its viewer meets it, the same for every renderer.
 * Rows and columns count from 0 at the top left. */
#ifndef RENDER_VIEW_H
#define RENDER_VIEW_H

#include "render/scene.h"

/* In rising rank: a square shows only the highest that applies. */
enum mark { MARK_NONE, MARK_EARLIER_MOVE, MARK_LAST_MOVE, MARK_CHECK };
enum { MARK_KINDS = MARK_CHECK + 1 };

enum shade { SHADE_LIGHT, SHADE_DARK };

struct cell {
    enum shade shade;
    enum mark mark;
    enum piece piece;   /* NO_PIECE on an empty square */
    enum colour colour; /* WHITE on an empty square */

    bool selected, dotted, culprit; /* any of these can join the mark, and each other */
};

int view_square(const struct scene *scene, int row, int column);
struct cell view_cell(const struct scene *scene, int row, int column);

/* The coordinates: '1' to '8', and 'a' to 'h'. */
char view_row_label(const struct scene *scene, int row);
char view_column_label(const struct scene *scene, int column);

#endif
