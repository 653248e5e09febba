#include "store/accounts.h"
#include "store/sql.h"
#include "store/upkeep.h"
#include "tests/unit/temporary_store.h"

#include <string.h>
#include <sys/stat.h>

static struct temporary_store temporary;
static struct store *service, *tool;

static int set_up(__attribute__((unused)) void **state)
{
    char error[STORE_ERROR_SIZE];
    temporary = temporary_store_open();
    service = temporary.store;
    tool = store_open_beside(temporary.path, error);
    service->busy_timeout_ms = tool->busy_timeout_ms = 0;
    return 0;
}

static int tear_down(__attribute__((unused)) void **state)
{
    store_close(tool);
    temporary_store_remove(&temporary);
    return 0;
}

static bool can_write(struct store *store)
{
    sql_run(store, "INSERT INTO account (name) VALUES (random())", NO_ARGS);
    return store_check(store);
}

static off_t size_of_database(void)
{
    struct stat status;
    assert_int_equal(stat(temporary.path, &status), 0);
    return status.st_size;
}

/* SQLite would report failure too, but only after copying pages. */
TEST(nothing_is_checkpointed_while_another_writes)
{
    off_t before = size_of_database();
    store_begin(tool);
    assert_false(store_scrub(service));
    assert_int_equal(size_of_database(), before);
    assert_true(store_commit(tool));
    assert_true(store_scrub(service));
    assert_true(size_of_database() > before);
    assert_true(can_write(tool));
}

static int try_writing(void *could_write, __attribute__((unused)) sqlite3 *db,
                       __attribute__((unused)) const char *name, __attribute__((unused)) int pages)
{
    *(bool *)could_write = can_write(service);
    return SQLITE_OK;
}

/* This hook is where SQLite checkpoints after a commit, having let go of its own write lock. */
TEST(nothing_is_written_while_another_checkpoints)
{
    bool could_write = true;
    sqlite3_wal_hook(tool->db, try_writing, &could_write);
    store_begin(tool);
    account_open(tool, "test");
    assert_true(store_commit(tool));
    assert_false(could_write);
    assert_string_equal(store_error(service), "database is locked");
    assert_true(can_write(service));
}

TEST(a_failed_transaction_lets_others_write)
{
    store_begin(tool);
    store_refuse(tool, "no");
    assert_false(store_commit(tool));
    assert_true(can_write(service));
}

TEST(a_database_that_is_denied_wal_mode_is_refused)
{
    char error[STORE_ERROR_SIZE], path[sizeof temporary.path + 8];
    snprintf(path, sizeof path, "%s.other", temporary.path);
    sqlite3_vfs *usual = sqlite3_vfs_find(NULL);
    sqlite3_vfs_register(sqlite3_vfs_find("unix-none"), true); /* it has no shared memory */
    struct store *store = store_open(path, error);
    sqlite3_vfs_register(usual, true);
    unlink(path);
    assert_null(store);
    assert_non_null(strstr(error, "WAL mode"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(nothing_is_checkpointed_while_another_writes, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(nothing_is_written_while_another_checkpoints, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_failed_transaction_lets_others_write, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_database_that_is_denied_wal_mode_is_refused, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
