/* bot/cli/import_rows.h - the rows of Lichess's puzzle and opening files, checked and made ready to
 * store. */
#ifndef BOT_CLI_IMPORT_ROWS_H
#define BOT_CLI_IMPORT_ROWS_H

#include "bot/cli/import_csv.h"
#include "store/library.h"
#include "store/scratch.h"

struct import_row {
    struct puzzle puzzle;
    struct opening opening;
    const char *position; /* the opening's */
};

struct import_kind {
    const char *name; /* "puzzles" */
    struct import_columns columns;

    /* Returns what is wrong with the cells, or NULL. The entry borrows them and `scratch`. */
    const char *(*read)(struct scratch *scratch, const char *const *cells, struct import_row *out);
    void (*save)(struct store *store, const struct import_row *entry);
    int64_t (*count)(struct store *store);
};

/* NULL if there is none of that name. */
const struct import_kind *import_kind_named(const char *name);

#endif
