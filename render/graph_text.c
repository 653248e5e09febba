#include "render/graph_text.h"

#include <math.h>
#include <string.h>

#include "render/series.h"

enum {
    WIDTH = 32,
    MARGIN = 5,
    COLUMNS = WIDTH - MARGIN,
    REACH = 4, /* rows on each side of even chances */

    TURNS_ROW = 0,
    EVEN_ROW = TURNS_ROW + 1 + REACH,
    AXIS_ROW = EVEN_ROW + REACH + 1,
    MOVES_ROW,
    HEIGHT,
};
_Static_assert((WIDTH + 1) * HEIGHT <= DIAGRAM_SIZE, "a chart fits");

struct sheet {
    char rows[HEIGHT][WIDTH];
};

static int column_at(double place)
{
    /* The nudge sends halves the same way, so that labels a column apart stay apart. */
    return MARGIN + (int)lround(place * (COLUMNS - 1) + 1e-6);
}

static void put_bar(struct sheet *sheet, int column, double chance)
{
    const bool up = chance > 0.5;
    int halves = (int)lround(fabs(chance - 0.5) * 4 * REACH);
    sheet->rows[EVEN_ROW][column] = '-';
    for (int i = 1; i <= REACH; i++, halves -= 2) {
        const char *signs = up ? " .#" : " '#";
        sheet->rows[up ? EVEN_ROW - i : EVEN_ROW + i][column] =
            signs[halves >= 2 ? 2 : halves == 1];
    }
}

/* A turning point has its column to itself, however many moves share it. */
static double place_shown(const struct turns *turns, int column)
{
    for (int i = turns->count - 1; i >= 0; i--)
        if (column_at(turns->at[i].label_place) == column)
            return turns->at[i].place;
    return (double)(column - MARGIN) / (COLUMNS - 1);
}

static void put_axes(struct sheet *sheet, const struct graph *graph)
{
    for (int row = EVEN_ROW - REACH; row <= EVEN_ROW + REACH; row++)
        sheet->rows[row][MARGIN - 1] = '|';
    memcpy(sheet->rows[EVEN_ROW - REACH], (char[]){'1', '0', '0', '%'}, 4);
    memcpy(sheet->rows[EVEN_ROW], (char[]){' ', '5', '0', '%'}, 4);
    memcpy(sheet->rows[EVEN_ROW + REACH], (char[]){' ', ' ', '0', '%'}, 4);

    memset(&sheet->rows[AXIS_ROW][MARGIN], '-', COLUMNS);
    const struct ticks ticks = series_ticks(graph, 1.0 / (COLUMNS - 1), 2.0 / (COLUMNS - 1));
    for (const struct tick *tick = ticks.at; tick < ticks.at + ticks.count; tick++) {
        int column = column_at(tick->place), length = (int)strlen(tick->text);
        sheet->rows[AXIS_ROW][column] = '+';
        /* Ends under its tick, since only the left has a margin to spill into. */
        if (length <= column + 1)
            memcpy(&sheet->rows[MOVES_ROW][column + 1 - length], tick->text, (size_t)length);
    }
}

static void write_sheet(const struct sheet *sheet, char *out)
{
    char *at = out;
    for (int row = 0; row < HEIGHT; row++) {
        size_t length = WIDTH;
        while (length > 0 && sheet->rows[row][length - 1] == ' ')
            length--;
        if (length > 0 && at > out)
            *at++ = '\n';
        at = mempcpy(at, sheet->rows[row], length);
    }
    *at = '\0';
}

const char *graph_write(const struct graph *graph, char out[DIAGRAM_SIZE])
{
    struct sheet sheet;
    memset(&sheet, ' ', sizeof sheet);
    put_axes(&sheet, graph);
    const struct turns turns = series_turns(graph, 1.0 / (COLUMNS - 1));
    for (int i = 0; i < turns.count; i++)
        sheet.rows[TURNS_ROW][column_at(turns.at[i].label_place)] = turns.at[i].number;
    for (int column = MARGIN; column < WIDTH; column++)
        put_bar(&sheet, column, series_chance(graph, place_shown(&turns, column)));
    write_sheet(&sheet, out);
    return out;
}
