#include "render/score_picture.h"

#include <sys/param.h>

#include "render/fitting.h"
#include "render/painter_state.h"

/* In pixels. */
enum {
    TITLE_HEIGHT = 64,
    HEADING_HEIGHT = 40,
    ROWS_TOP = TITLE_HEIGHT + HEADING_HEIGHT,
    ROW_HEIGHT = 50,
    FOOT = 10,
    RULE = 2, /* between rows, and between cells */
    MARGIN = 8,
    GAP = 12,
    OVERHANG = 3, /* for letters that reach past their own width */
    CELL_PADDING = 4,
    WIDEST_CELL = 52,
    WIDEST_FIGURE = 84,
    NAME_ROOM = 240, /* cells are wider than their text only if names have this much */
    LEAST_NAME_ROOM = 100,
};

_Static_assert(ROWS_TOP + SCORE_ROWS * ROW_HEIGHT + FOOT <= PICTURE_HEIGHT, "a page fits");

struct sheet {
    struct assets *assets;
    struct canvas *canvas;
    struct lettering *cell_text;
    int column_count;
    int number, name, cell, points, tie_break; /* widths */
};

static struct label label_of(const struct sheet *sheet, const char *text)
{
    struct label label;
    label_read(&label, text, sheet->assets->large_text.faces);
    return label;
}

static void widen(const struct sheet *sheet, int *width, struct lettering *lettering,
                  const char *text)
{
    struct label label = label_of(sheet, text);
    *width = MIN(MAX(*width, lettering_width(lettering, &label)), WIDEST_FIGURE);
}

static void measure_row(struct sheet *sheet, const struct score_row *row)
{
    struct assets *assets = sheet->assets;
    widen(sheet, &sheet->number, &assets->tiny_text, row->number);
    widen(sheet, &sheet->points, &assets->small_text, row->points);
    widen(sheet, &sheet->tie_break, &assets->tiny_text, row->tie_break);
}

static int widest_cell(const struct sheet *sheet, const struct score_table *table,
                       struct lettering *lettering)
{
    int width = 0;
    for (int column = 0; column < table->column_count; column++) {
        widen(sheet, &width, lettering, table->heading.cells[column].text);
        for (int i = 0; i < table->row_count; i++)
            widen(sheet, &width, lettering, table->rows[i].cells[column].text);
    }
    return width;
}

static void measure(struct sheet *sheet, const struct score_table *table)
{
    struct lettering *small = &sheet->assets->small_text, *tiny = &sheet->assets->tiny_text;
    measure_row(sheet, &table->heading);
    for (int i = 0; i < table->row_count; i++)
        measure_row(sheet, &table->rows[i]);
    const int columns = MAX(sheet->column_count, 1);
    const int room =
        PICTURE_WIDTH - 2 * MARGIN - 4 * GAP - sheet->number - sheet->points - sheet->tie_break;
    const int roomy = MIN((room - NAME_ROOM) / columns, WIDEST_CELL);
    sheet->cell = MIN(MAX(widest_cell(sheet, table, tiny) + CELL_PADDING, roomy),
                      (room - LEAST_NAME_ROOM) / columns);
    sheet->cell_text =
        widest_cell(sheet, table, small) + 2 * CELL_PADDING <= sheet->cell ? small : tiny;
    sheet->name = room - sheet->column_count * sheet->cell;
}

static void draw_centred(const struct sheet *sheet, struct lettering *lettering, const char *text,
                         struct box box, struct ramp ramp)
{
    struct label label = label_of(sheet, text);
    if (lettering_width(lettering, &label) > box.width)
        lettering = &sheet->assets->tiny_text;
    lettering_draw(lettering, sheet->canvas, &label, box, ramp);
}

static void draw_name(const struct sheet *sheet, const struct score_row *row, struct box box,
                      struct ramp ramp)
{
    struct label label = label_of(sheet, row->name);
    if (label.length == 0)
        label = label_of(sheet, row->handle);
    if (label.length == 0 && row->name)
        label = label_of(sheet, "…");
    const struct fitted name = fit_listed_name(sheet->assets, &label, box.width, box.height);
    box.x -= OVERHANG;
    box.width = name.width + 2 * OVERHANG;
    lettering_draw(name.lettering, sheet->canvas, &name.lines[0], box, ramp);
}

static struct ramp ramp_of(const struct palette *palette, enum tone tone, struct ramp plain)
{
    switch (tone) {
    case TONE_WON:
        return palette->good;
    case TONE_DRAWN:
        return palette->piece;
    case TONE_LOST:
        return palette->badge_number;
    case TONE_BLANKED:
        return palette->coordinates;
    default:
        return plain;
    }
}

/* Moves the box on to the next column. */
static struct box next(struct box *box, int gap, int width)
{
    box->x += box->width + gap;
    box->width = width;
    return *box;
}

static void draw_row(const struct sheet *sheet, const struct score_row *row, int top, int height,
                     struct ramp ramp)
{
    struct assets *assets = sheet->assets;
    struct box box = {0, top, 0, height - RULE};
    canvas_fill(sheet->canvas, (struct box){0, top, PICTURE_WIDTH, box.height}, ramp.ground);
    draw_centred(sheet, &assets->tiny_text, row->number, next(&box, MARGIN, sheet->number), ramp);
    draw_name(sheet, row, next(&box, GAP, sheet->name), ramp);
    next(&box, GAP - RULE, 0);
    for (int i = 0; i < sheet->column_count; i++)
        draw_centred(sheet, sheet->cell_text, row->cells[i].text,
                     next(&box, RULE, sheet->cell - RULE),
                     ramp_of(assets->palette, row->cells[i].tone, ramp));
    draw_centred(sheet, &assets->small_text, row->points, next(&box, GAP, sheet->points), ramp);
    draw_centred(sheet, &assets->tiny_text, row->tie_break, next(&box, GAP, sheet->tie_break),
                 ramp);
}

struct picture score_table_draw(struct painter *painter, const struct score_table *table)
{
    painter_use_theme(painter, table->theme);
    const struct palette *palette = painter->assets.palette;
    const int height = ROWS_TOP + table->row_count * ROW_HEIGHT + FOOT;
    struct sheet sheet = {&painter->assets, &painter->canvas, .column_count = table->column_count};
    measure(&sheet, table);
    canvas_fill(sheet.canvas, (struct box){0, 0, PICTURE_WIDTH, height},
                palette->coordinates.ground);

    const struct label title = label_of(&sheet, table->title);
    const struct fitted fitted =
        fit_name(sheet.assets, &title, PICTURE_WIDTH - 2 * MARGIN, TITLE_HEIGHT);
    lettering_draw(fitted.lettering, sheet.canvas, &fitted.lines[0],
                   (struct box){0, 0, PICTURE_WIDTH, TITLE_HEIGHT}, palette->coordinates);
    draw_row(&sheet, &table->heading, TITLE_HEIGHT, HEADING_HEIGHT, palette->coordinates);
    for (int i = 0; i < table->row_count; i++)
        draw_row(&sheet, &table->rows[i], ROWS_TOP + i * ROW_HEIGHT, ROW_HEIGHT,
                 palette->bars[table->rows[i].leads].name);
    return painter_encode(painter, height);
}
