#include "store/transaction.h"

#include "store/sql.h"

#include <stdio.h>

bool store_is_corrupt(const struct store *store)
{
    return store->is_corrupt;
}

void store_begin(struct store *store)
{
    if (store->is_corrupt)
        store->failure = SQLITE_CORRUPT;
    sql_run(store, "BEGIN IMMEDIATE", NO_ARGS);
}

bool store_commit(struct store *store)
{
    sql_run(store, "COMMIT", NO_ARGS);
    if (store_check(store))
        return true;
    sql_roll_back(store);
    return false;
}

void store_begin_reading(struct store *store)
{
    sql_hold(store, "SELECT 1 FROM account");
}

void store_end_reading(struct store *store)
{
    sql_release(store);
}

void store_begin_step(struct store *store)
{
    sql_run(store, "SAVEPOINT step", NO_ARGS);
}

bool store_end_step(struct store *store)
{
    bool refused = store->failure == SQLITE_CONSTRAINT;
    if (refused) {
        store->failure = SQLITE_OK;
        sql_run(store, "ROLLBACK TO step", NO_ARGS);
    }
    sql_run(store, "RELEASE step", NO_ARGS);
    return !refused;
}

void store_refuse(struct store *store, const char *reason)
{
    if (store->failure)
        return;
    store->failure = SQLITE_CONSTRAINT;
    snprintf(store->error, sizeof store->error, "%s", reason);
}

void store_refuse_as_unfit(struct store *store, const char *reason)
{
    store->is_unfit |= !store->failure;
    store_refuse(store, reason);
}

bool store_failed(const struct store *store)
{
    return store->failure != SQLITE_OK;
}

bool store_check(struct store *store)
{
    bool was_sound = !store->failure;
    store->failure = SQLITE_OK;
    return was_sound;
}

const char *store_error(const struct store *store)
{
    return store->error;
}
