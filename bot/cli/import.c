
#include "bot/cli/cli.h"
#include "bot/cli/import_csv.h"
#include "bot/cli/import_rows.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Rows are checked before their transaction begins, so a running service waits only for short
 * writes, and gets its turn between them. */
enum { BATCH = 2000, MOST_REPORTED = 100, MOST_TITLES = 20, ROWS_PER_PROGRESS = 100000 };

struct import {
    const struct import_kind *kind;
    const char *encoding;
    struct store *store;
    int64_t stored, refused;
    bool has_failed;
};

static bool save_batch(struct import *import, const struct import_row *entries, int count)
{
    store_begin(import->store);
    for (int i = 0; i < count; i++)
        import->kind->save(import->store, &entries[i]);
    if (!store_commit(import->store)) {
        import->has_failed =
            cli_fail("cannot write to the database: %s", store_error(import->store));
        return false;
    }
    import->stored += count;
    if (count > 0 && (import->stored == count || import->stored % ROWS_PER_PROGRESS < count))
        fprintf(stderr, "%" PRId64 " %s so far\n", import->stored, import->kind->name);
    return true;
}

static void refuse_row(struct import *import, const char *path, long line, const char *problem)
{
    if (++import->refused <= MOST_REPORTED)
        cli_fail("%s, line %ld: %s", path, line, problem);
    else if (import->refused == MOST_REPORTED + 1)
        cli_fail("further bad rows are only counted");
}

static void read_rows(struct import *import, const char *path, FILE *file)
{
    struct import_csv csv = import_csv_open(file, import->encoding, &import->kind->columns);
    for (bool goes_on = true; goes_on;) {
        struct scratch scratch = {0};
        struct import_row *entries = scratch_alloc(&scratch, BATCH * sizeof *entries);
        int count = 0;
        for (int rows = 0; rows < BATCH && (goes_on = import_csv_next(&csv, &scratch)); rows++) {
            const char *problem = csv.problem
                                      ? csv.problem
                                      : import->kind->read(&scratch, csv.cells, &entries[count]);
            if (csv.is_title && csv.line <= MOST_TITLES)
                cli_fail("%s, line %ld: %s", path, csv.line, problem);
            else if (problem)
                refuse_row(import, path, csv.line, problem);
            count += !problem;
        }
        if (ferror(file))
            import->has_failed = cli_fail("cannot read %s: %s", path, strerror(errno));
        goes_on &= save_batch(import, entries, count);
        scratch_free(&scratch);
    }
    cli_note_encoding(path, &csv.encoding);
    import_csv_close(&csv);
}

/* Lichess publishes its puzzles as .csv.zst. Returns the program that unpacks the file, or NULL. */
static const char *unpacker_for(const char *path)
{
    static const char *const endings[][2] = {{".zst", "zstdcat"},
                                             {".gz", "zcat"},
                                             {".bz2", "bzcat"},
                                             {".xz", "xzcat"},
                                             {".zip", "unzip -p"}};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < sizeof endings / sizeof *endings; i++)
        if (strcasecmp(ending, endings[i][0]) == 0)
            return endings[i][1];
    return NULL;
}

static void read_file(struct import *import, const char *path)
{
    if (unpacker_for(path)) {
        import->has_failed = cli_fail("%s is compressed. Run: %s %s | chatmate import %s -", path,
                                      unpacker_for(path), path, import->kind->name);
        return;
    }
    /* Opening /dev/stdin is refused where the pipe is another user's, as in a container. */
    FILE *file = strcmp(path, "-") == 0 ? fdopen(dup(STDIN_FILENO), "rb") : fopen(path, "rbe");
    if (!file) {
        import->has_failed = cli_fail("cannot read %s: %s", path, strerror(errno));
        return;
    }
    int64_t before = import->stored;
    read_rows(import, path, file);
    if (import->stored == before && !import->has_failed)
        import->has_failed =
            cli_fail("%s holds no %s in Lichess's format", path, import->kind->name);
    fclose(file);
}

int cli_import(const struct call *call)
{
    struct import import = {.kind = import_kind_named(call->operands[0]),
                            .encoding = call->encoding};
    if (!import.kind)
        return cli_wrong_call(call, "only puzzles and openings can be imported");
    import.store = cli_open_store(call, store_open_beside);
    if (!import.store)
        return EXIT_FAILURE;
    for (int i = 1; i < call->count; i++)
        read_file(&import, call->operands[i]);
    printf("%" PRId64 " %s read, %" PRId64 " bad rows left out; the database now has %" PRId64 "\n",
           import.stored, import.kind->name, import.refused, import.kind->count(import.store));
    store_close(import.store);
    return import.has_failed || import.refused > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
