/* bot/cli/import_csv.h - reading a table as people and spreadsheets save it, in constant memory.
 * Cells are split by tabs, semicolons, commas or bars. A header row is optional: it may name the
 * wanted columns in any order and among others, and without one they are the first. Blank rows are
 * passed over. Text may be in any encoding that rules/encoding.h reads.
 *     struct import_csv csv = import_csv_open(stdin, NULL, &columns);
 *     while (import_csv_next(&csv, &scratch))
 *         puts(csv.problem ? csv.problem : csv.cells[1]);
 *     import_csv_close(&csv); */
#ifndef BOT_CLI_IMPORT_CSV_H
#define BOT_CLI_IMPORT_CSV_H

#include "rules/encoding.h"
#include "store/scratch.h"
#include <stdbool.h>
#include <stdio.h>

enum { MAX_IMPORT_COLUMNS = 5, LONGEST_IMPORT_LINE = 1 << 16 };

struct import_columns {
    const char *names[MAX_IMPORT_COLUMNS];
    int count;
    /* The first is an id. It may also be called "id", be empty, or be missing: in a table without a
     * header, that shows by a FEN in its place. */
    bool starts_with_id;
    /* One more name follows those that are counted. That column may be empty or missing. Without a
     * header it is the first after the others that holds no number. */
    bool has_extra;
};

struct import_csv {
    /* The latest row. Its strings live in the scratch that was given for it. */
    const char *cells[MAX_IMPORT_COLUMNS]; /* in the order of the names; an id or extra may be "" */
    const char *problem;                   /* why there are no cells; else NULL */
    bool is_title; /* the row is short and above the table; `problem` says so */
    long line;     /* where it starts, from 1 */

    struct encoding encoding; /* tells how the text has been read so far */

    FILE *file;
    const struct import_columns *columns;
    int places[MAX_IMPORT_COLUMNS];
    char separator; /* 0 until the table has begun */
    long lines_read;
    char bytes[LONGEST_IMPORT_LINE]; /* the first `held` are read but not yet decoded */
    size_t held;
    char *text, *next; /* decoded, and from `next` on not yet used */
};

/* Borrows all that it is given. `encoding` is a known name, or NULL. */
struct import_csv import_csv_open(FILE *file, const char *encoding,
                                  const struct import_columns *columns);
void import_csv_close(struct import_csv *csv);

/* False at the end of the file, or after an error that ferror shows. */
bool import_csv_next(struct import_csv *csv, struct scratch *scratch);

#endif
