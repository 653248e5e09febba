/* bot/cli/import_csv.h - reading a table as people and spreadsheets save it, in constant memory.
 * Cells are split by tabs, semicolons, commas or bars. A header row is optional: it may name the
 * wanted columns in any order and among others, and without one they are the first. Blank rows are
 * passed over. Text may be in any encoding that rules/encoding.h reads.
 *     struct import_csv csv = import_csv_open(stdin, (const char *[]){"eco", "name"}, 2);
 *     while (import_csv_next(&csv, &scratch))
 *         puts(csv.problem ? csv.problem : csv.cells[1]); */
#ifndef BOT_CLI_IMPORT_CSV_H
#define BOT_CLI_IMPORT_CSV_H

#include "store/scratch.h"
#include <stdbool.h>
#include <stdio.h>

enum { MAX_IMPORT_COLUMNS = 4 };

struct import_csv {
    /* The latest row. Its strings live in the scratch that was given for it. */
    const char *cells[MAX_IMPORT_COLUMNS]; /* in the order of the names; none is empty */
    const char *problem;                   /* why there are no cells; else NULL */
    bool is_title; /* the row is short and above the table; `problem` says so */
    long line;     /* where it starts, from 1 */

    FILE *file;
    const char *const *names;
    int count, places[MAX_IMPORT_COLUMNS];
    char separator; /* 0 until the table has begun */
    enum { NARROW, WIDE_LITTLE, WIDE_BIG } width;
    int waiting[2], waiting_count; /* units read ahead */
    long lines_read;
};

/* Borrows both. */
struct import_csv import_csv_open(FILE *file, const char *const *names, int count);

/* False at the end of the file, or after an error that ferror shows. */
bool import_csv_next(struct import_csv *csv, struct scratch *scratch);

#endif
