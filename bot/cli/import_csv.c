#include "bot/cli/import_csv.h"

#include "bot/base/text.h"
#include "rules/fen.h"

#include <csv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 64, MOST_LINES_IN_ROW = 20, NOWHERE = MOST_CELLS, UNNAMED };

struct row {
    struct scratch *scratch;
    const char *cells[MOST_CELLS];
    int count, filled;
    bool is_whole;
};

struct import_csv import_csv_open(FILE *file, const char *encoding,
                                  const struct import_columns *columns)
{
    return (struct import_csv){.encoding = {.name = encoding},
                               .file = file,
                               .columns = columns,
                               .places = {0, 1, 2, 3, UNNAMED}};
}

void import_csv_close(struct import_csv *csv)
{
    encoding_close(&csv->encoding);
    free(csv->text);
}

/* False once the file's text has all been used. */
static bool has_text(struct import_csv *csv)
{
    while (!csv->text || !*csv->next) {
        if (feof(csv->file) || ferror(csv->file))
            return false;
        csv->held += fread(csv->bytes + csv->held, 1, sizeof csv->bytes - csv->held, csv->file);
        size_t used = csv->held;
        free(csv->text);
        csv->next = csv->text =
            encoding_part_to_utf8(&csv->encoding, csv->bytes, &used, feof(csv->file));
        csv->held -= used;
        memmove(csv->bytes, csv->bytes + used, csv->held);
    }
    return true;
}

/* In UTF-8 and without its end; NULL if there is none. A line that is too long is a problem. */
static const char *next_line(struct import_csv *csv, struct scratch *scratch)
{
    if (!has_text(csv))
        return NULL;
    char line[LONGEST_IMPORT_LINE];
    size_t size = 0;
    for (bool has_ended = false; !has_ended && has_text(csv);) {
        size_t length = strcspn(csv->next, "\n");
        if (size + length < sizeof line) {
            memcpy(line + size, csv->next, length);
            size += length;
        } else {
            csv->problem = "the line is too long";
        }
        has_ended = csv->next[length] == '\n';
        csv->next += length + has_ended;
    }
    csv->lines_read++;
    return scratch_copy(scratch, line, size);
}

/* Names have commas in them, so a comma is the last resort. */
static char guess_separator(const char *line)
{
    for (const char *each = "\t;|"; *each; each++)
        if (strchr(line, *each) != strrchr(line, *each))
            return *each;
    return ',';
}

static void on_cell(void *bytes, size_t size, void *context)
{
    struct row *row = context;
    if (row->count < MOST_CELLS) {
        row->cells[row->count++] = size > 0 ? scratch_copy(row->scratch, bytes, size) : "";
        row->filled += size > 0;
    }
}

static void on_row_end(__attribute__((unused)) int terminator, void *context)
{
    ((struct row *)context)->is_whole = true;
}

/* A quoted cell can go on over more lines. */
static void split(struct import_csv *csv, const char *line, char separator, struct row *row)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    for (int lines = 1; line; lines++) {
        csv_parse(&parser, line, strlen(line), on_cell, on_row_end, row);
        csv_parse(&parser, "\n", 1, on_cell, on_row_end, row);
        line = row->is_whole || lines == MOST_LINES_IN_ROW ? NULL : next_line(csv, row->scratch);
    }
    if (!row->is_whole)
        csv->problem =
            scratch_printf(row->scratch, "a quote is not closed, so all up to line %ld is left out",
                           csv->lines_read);
    csv_free(&parser);
}

/* "Puzzle ID" and "puzzle_id" are both "PuzzleId". */
static bool is_called(const char *cell, const char *name)
{
    for (;; cell++, name++) {
        cell += strspn(cell, " _-");
        if (!*cell || strncasecmp(cell, name, 1) != 0)
            return !*cell && !*name;
    }
}

static int place_of(const struct row *row, const char *name)
{
    for (int place = 0; place < row->count; place++)
        if (is_called(row->cells[place], name))
            return place;
    return NOWHERE;
}

static bool is_id(const struct import_csv *csv, int column)
{
    return column == 0 && csv->columns->starts_with_id;
}

/* A row that names most of the columns is a header, and a problem unless it names all but an id. */
static bool take_header(struct import_csv *csv, const struct row *row)
{
    int places[MAX_IMPORT_COLUMNS] = {0}, named = 0;
    const char *missing = NULL;
    for (int column = 0; column < csv->columns->count; column++) {
        places[column] = place_of(row, csv->columns->names[column]);
        if (places[column] == NOWHERE && is_id(csv, column))
            places[column] = place_of(row, "id");
        named += places[column] != NOWHERE;
        if (places[column] == NOWHERE && !is_id(csv, column))
            missing = csv->columns->names[column];
    }
    if (2 * named <= csv->columns->count)
        return false;
    if (csv->columns->has_extra)
        places[csv->columns->count] = place_of(row, csv->columns->names[csv->columns->count]);
    memcpy(csv->places, places, sizeof places);
    if (missing)
        csv->problem = scratch_printf(row->scratch, "the header has no column called %s", missing);
    return true;
}

/* For a table without a header, by its first row. Returns how many cells that must fill. */
static int place_columns(struct import_csv *csv, const struct row *row)
{
    struct position unused;
    bool lacks_id = is_id(csv, 0) && row->count > 0 && fen_read(row->cells[0], &unused) == FEN_OK;
    for (int column = 0; column < csv->columns->count; column++)
        csv->places[column] = lacks_id && column == 0 ? NOWHERE : column - lacks_id;
    return csv->columns->count - lacks_id;
}

static bool is_number(const char *cell)
{
    return *cell && !cell[strspn(cell, "0123456789+-.,' ")];
}

static const char *extra_cell(const struct import_csv *csv, const struct row *row)
{
    int place = csv->places[csv->columns->count];
    if (place == UNNAMED) {
        place = csv->places[csv->columns->count - 1] + 1;
        while (place < row->count && is_number(row->cells[place]))
            place++;
    }
    return place < row->count ? text_clean(row->scratch, row->cells[place], SIZE_MAX) : "";
}

static void take_cells(struct import_csv *csv, const struct row *row)
{
    if (csv->columns->has_extra)
        csv->cells[csv->columns->count] = extra_cell(csv, row);
    for (int column = 0; column < csv->columns->count && !csv->problem; column++) {
        int place = csv->places[column];
        csv->cells[column] =
            text_clean(row->scratch, place < row->count ? row->cells[place] : "", SIZE_MAX);
        if (!*csv->cells[column] && !is_id(csv, column))
            csv->problem = scratch_printf(row->scratch, "there is nothing under %s",
                                          csv->columns->names[column]);
    }
}

bool import_csv_next(struct import_csv *csv, struct scratch *scratch)
{
    csv->problem = NULL;
    for (bool is_row = false; !is_row && !csv->problem;) {
        struct scratch passing = {0};
        struct row row = {.scratch = &passing};
        const char *line = next_line(csv, &passing);
        if (!line)
            return false;
        csv->line = csv->lines_read;
        char separator = csv->separator ? csv->separator : guess_separator(line);
        if (line[0] != '#')
            split(csv, line, separator, &row);
        bool is_header = !csv->problem && take_header(csv, &row);
        csv->is_title = !csv->problem && !is_header && !csv->separator && row.filled > 0 &&
                        row.filled < place_columns(csv, &row);
        if (csv->is_title)
            csv->problem = "it has too few cells, so it is passed over as a title";
        is_row = !is_header && !csv->is_title && row.filled > 0;
        if (is_header || is_row)
            csv->separator = separator;
        csv->problem = scratch_string(scratch, csv->problem);
        row.scratch = scratch;
        if (is_row)
            take_cells(csv, &row);
        scratch_free(&passing);
    }
    return true;
}
