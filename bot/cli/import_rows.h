/* bot/cli/import_rows.h - the rows of Lichess's puzzle and opening files, checked and made ready to
 * store. */
#ifndef BOT_CLI_IMPORT_ROWS_H
#define BOT_CLI_IMPORT_ROWS_H

#include "store/library.h"
#include "store/scratch.h"

struct library_entry {
    struct puzzle puzzle;
    struct opening opening;
    const char *position; /* the opening's */
};

struct entry_kind {
    const char *name; /* "puzzles" */
    const char *const *columns;
    int column_count;

    /* Returns what is wrong with the cells, or NULL. The entry borrows them and `scratch`. */
    const char *(*read)(struct scratch *scratch, const char *const *cells,
                        struct library_entry *out);
    void (*save)(struct store *store, const struct library_entry *entry);
    int64_t (*count)(struct store *store);
};

/* NULL if there is none of that name. */
const struct entry_kind *entry_kind_named(const char *name);

#endif
