/* bot/cli/import_csv.h - reading a table as people and spreadsheets save it, in constant memory.
 * Cells are split by tabs, semicolons, commas or bars. A header row is optional: it may name the
 * wanted columns in any order and among others, and without one they are the first. Blank rows are
 * passed over. Text may be in any encoding that rules/encoding.h reads.
 *     struct sheet sheet = sheet_open(stdin, (const char *[]){"eco", "name"}, 2);
 *     while (sheet_next(&sheet, &scratch))
 *         puts(sheet.problem ? sheet.problem : sheet.cells[1]); */
#ifndef BOT_CLI_IMPORT_CSV_H
#define BOT_CLI_IMPORT_CSV_H

#include "store/scratch.h"
#include <stdbool.h>
#include <stdio.h>

enum { MAX_SHEET_COLUMNS = 4 };

struct sheet {
    /* The latest row. Its strings live in the scratch that was given for it. */
    const char *cells[MAX_SHEET_COLUMNS]; /* in the order of the names; none is empty */
    const char *problem;                  /* why there are no cells; else NULL */
    bool is_title; /* the row is short and above the table; `problem` says so */
    long line;     /* where it starts, from 1 */

    FILE *file;
    const char *const *names;
    int count, places[MAX_SHEET_COLUMNS];
    char separator; /* 0 until the table has begun */
    enum { NARROW, WIDE_LITTLE, WIDE_BIG } width;
    int waiting[2], waiting_count; /* units read ahead */
    long lines_read;
};

/* Borrows both. */
struct sheet sheet_open(FILE *file, const char *const *names, int count);

/* False at the end of the file, or after an error that ferror shows. */
bool sheet_next(struct sheet *sheet, struct scratch *scratch);

#endif
