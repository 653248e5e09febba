/* render/score_table.h - one page of a tournament's table, as plain data that borrows its strings.
 * render/score_picture.h draws it, and render/score_text.h writes it. Any string may be NULL. */
#ifndef RENDER_SCORE_TABLE_H
#define RENDER_SCORE_TABLE_H

#include "render/scene.h"

/* What a phone can show. A wide column holds "+64", and a narrow one "½" or "12". */
enum { SCORE_ROWS = 16, WIDE_SCORE_COLUMNS = 7, NARROW_SCORE_COLUMNS = 12 };

/* These numbers are stored with queued replies. */
enum tone { TONE_PLAIN, TONE_WON, TONE_DRAWN, TONE_LOST, TONE_BLANKED, TONE_COUNT };

struct score_row {
    const char *number;
    const char *name, *handle; /* the handle stands in for a name that the fonts lack */
    struct score_cell {
        const char *text;
        enum tone tone;
    } cells[NARROW_SCORE_COLUMNS];
    const char *points, *tie_break;
    bool leads;
};

struct score_table {
    enum board_theme theme;
    const char *title;
    int column_count, row_count;
    struct score_row heading, rows[SCORE_ROWS];
};

#endif
