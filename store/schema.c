#include "store/schema.h"

#include "store/sql.h"

#include <inttypes.h>
#include <malloc.h>

enum { APPLICATION_ID = 0x63686d74 }; /* "chmt" */

#define EMBED_MIGRATION(version)                                                                   \
    __asm__(".pushsection .rodata\n"                                                               \
            "migration_" #version ": .incbin \"store/migrations/" #version ".sql\"\n"              \
            ".byte 0\n"                                                                            \
            ".popsection");                                                                        \
    extern const char migration_##version[] __attribute__((visibility("hidden")))

EMBED_MIGRATION(1);
EMBED_MIGRATION(2);
EMBED_MIGRATION(3);
EMBED_MIGRATION(4);
EMBED_MIGRATION(5);
EMBED_MIGRATION(6);

static const char *const migrations[] = {migration_1, migration_2, migration_3,
                                         migration_4, migration_5, migration_6};

enum { LATEST_VERSION = sizeof migrations / sizeof *migrations };

static int64_t stored_version(struct store *store)
{
    return sql_int(store, "PRAGMA user_version", NO_ARGS);
}

void schema_check(struct store *store)
{
    int64_t version = stored_version(store);
    bool is_new = version == 0 && !sql_int(store, "SELECT count(*) FROM sqlite_schema", NO_ARGS);
    bool is_ours = sql_int(store, "PRAGMA application_id", NO_ARGS) == APPLICATION_ID;
    if (version > LATEST_VERSION)
        store_refuse_as_unfit(store,
                              scratch_printf(&store->rows,
                                             "it was written by a newer chatmate (schema version "
                                             "%" PRId64 ", and this one knows up to %d)",
                                             version, LATEST_VERSION));
    else if (!is_new && (!is_ours || version < 1))
        store_refuse_as_unfit(store, "it is not a chatmate database");
}

bool schema_is_current(struct store *store)
{
    return stored_version(store) == LATEST_VERSION;
}

void schema_migrate(struct store *store)
{
    int64_t version = stored_version(store);
    if (version == LATEST_VERSION)
        return;
    store_begin(store);
    bool may_pass = version == 0 || store->failure == SQLITE_BUSY;
    for (; version < LATEST_VERSION; version++)
        sql_script(store, migrations[version]);
    sql_script(store,
               scratch_printf(&store->rows, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                              APPLICATION_ID, LATEST_VERSION));
    if (!store_commit(store)) {
        store->is_unfit |= !may_pass;
        store_refuse(store, scratch_printf(&store->rows, "its schema cannot be updated: %s",
                                           store_error(store)));
    }
    malloc_trim(0); /* indexes are sorted in memory, which the process would keep */
}
