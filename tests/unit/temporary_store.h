/* tests/unit/temporary_store.h - a real database in a folder of its own. */
#ifndef TESTS_UNIT_TEMPORARY_STORE_H
#define TESTS_UNIT_TEMPORARY_STORE_H

#include "store/store.h"
#include "tests/unit/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct temporary_store {
    char folder[32], path[48];
    struct store *store;
};

static inline struct temporary_store temporary_store_open(void)
{
    char error[STORE_ERROR_SIZE];
    struct temporary_store temporary = {.folder = "/tmp/chatmate-XXXXXX"};
    assert_non_null(mkdtemp(temporary.folder));
    snprintf(temporary.path, sizeof temporary.path, "%s/test.db", temporary.folder);
    temporary.store = store_open(temporary.path, error);
    if (!temporary.store)
        fail_msg("%s", error);
    return temporary;
}

static inline void temporary_store_remove(struct temporary_store *temporary)
{
    store_close(temporary->store);
    unlink(temporary->path);
    rmdir(temporary->folder);
}

#endif
