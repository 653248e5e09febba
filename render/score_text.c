#include "render/score_text.h"

#include <stdio.h>
#include <string.h>
#include <sys/param.h>

enum { LONGEST_CELL = 8 }; /* in bytes */

_Static_assert((SCORE_ROWS + 1) * (NARROW_SCORE_COLUMNS + 1) * (LONGEST_CELL + 3) < DIAGRAM_SIZE,
               "a page fits");

static const char *shown(const char *text)
{
    return text && *text && strlen(text) <= LONGEST_CELL ? text : ".";
}

static int width_of(const char *text)
{
    int width = 0;
    for (text = shown(text); *text; text++)
        width += (*text & 0xc0) != 0x80;
    return width;
}

static const struct score_row *line_of(const struct score_table *table, int line)
{
    return line ? &table->rows[line - 1] : &table->heading;
}

static const char *text_at(const struct score_table *table, int line, int column)
{
    return column ? line_of(table, line)->cells[column - 1].text : line_of(table, line)->number;
}

static int column_width(const struct score_table *table, int column)
{
    int width = 0;
    for (int line = 0; line <= table->row_count; line++)
        width = MAX(width, width_of(text_at(table, line, column)));
    return width;
}

const char *score_table_write(const struct score_table *table, char out[DIAGRAM_SIZE])
{
    size_t size = 0;
    for (int line = 0; line <= table->row_count; line++)
        for (int column = 0; column <= table->column_count && size < DIAGRAM_SIZE; column++) {
            const char *text = text_at(table, line, column);
            const char *before = column ? " " : line ? "\n" : "";
            size += (size_t)snprintf(out + size, DIAGRAM_SIZE - size, "%s%*s%s", before,
                                     column_width(table, column) - width_of(text), "", shown(text));
        }
    return out;
}
