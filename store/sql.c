#include "store/sql.h"

#include "rules/out_of_memory.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct statement {
    const char *sql;
    sqlite3_stmt *prepared; /* NULL until that has worked */
    struct statement *next; /* in its bucket */
};

static struct statement *statement_for(struct store *store, const char *sql)
{
    struct statement **link = &store->statements[(uintptr_t)sql % STATEMENT_BUCKETS];
    while (*link && (*link)->sql != sql)
        link = &(*link)->next;
    if (!*link) {
        *link = calloc(1, sizeof **link);
        if (!*link)
            out_of_memory();
        (*link)->sql = sql;
    }
    return *link;
}

void sql_finalize(struct store *store)
{
    for (int bucket = 0; bucket < STATEMENT_BUCKETS; bucket++) {
        for (struct statement *statement; (statement = store->statements[bucket]);) {
            store->statements[bucket] = statement->next;
            sqlite3_finalize(statement->prepared);
            free(statement);
        }
    }
}

static void note_failure(struct store *store, int code)
{
    int cause = sqlite3_system_errno(store->db);
    store->failure = code & 0xff;
    if (store->failure == SQLITE_CORRUPT || store->failure == SQLITE_NOTADB) {
        store->is_corrupt = true;
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    if (store->failure == SQLITE_CORRUPT)
        snprintf(store->error, sizeof store->error, "it is corrupt: %s", sqlite3_errmsg(store->db));
    else if (cause && (store->failure == SQLITE_IOERR || store->failure == SQLITE_CANTOPEN))
        snprintf(store->error, sizeof store->error, "%s (%s)", sqlite3_errmsg(store->db),
                 strerror(cause));
    else
        snprintf(store->error, sizeof store->error, "%s", sqlite3_errmsg(store->db));
}

static int bind(sqlite3_stmt *statement, int index, struct sql_value value)
{
    if (value.type == SQL_TEXT)
        return sqlite3_bind_text(statement, index, value.text, -1, SQLITE_STATIC);
    if (value.type == SQL_BLOB)
        return sqlite3_bind_blob(statement, index, value.text, (int)value.integer, SQLITE_STATIC);
    if (value.type == SQL_REAL)
        return sqlite3_bind_double(statement, index, value.real);
    if (value.type == SQL_REFERENCE && value.integer == 0)
        return sqlite3_bind_null(statement, index);
    return sqlite3_bind_int64(statement, index, value.integer);
}

static bool start_writing(struct store *store)
{
    sql_release(store); /* a write must not start from an old view of the file */
    if (!store->failure && !write_lock_take(&store->writing, store->busy_timeout_ms)) {
        store->failure = SQLITE_BUSY;
        snprintf(store->error, sizeof store->error, "%s", sqlite3_errstr(SQLITE_BUSY));
    }
    return !store->failure;
}

static void finish(struct store *store, sqlite3_stmt *statement)
{
    sqlite3_reset(statement);
    if (store->writing.is_held && sqlite3_get_autocommit(store->db))
        write_lock_release(&store->writing);
}

/* NULL after a failure. */
static sqlite3_stmt *start(struct store *store, const char *sql, const struct sql_value *arguments)
{
    if (store->failure)
        return NULL;
    sqlite3_stmt **prepared = &statement_for(store, sql)->prepared;
    int code = SQLITE_OK, count = 0;
    if (!*prepared)
        code = sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, prepared, NULL);
    for (; code == SQLITE_OK && arguments[count].type != SQL_END; count++)
        code = bind(*prepared, count + 1, arguments[count]);
    if (code != SQLITE_OK) {
        note_failure(store, code);
        return NULL;
    }
    assert(count == sqlite3_bind_parameter_count(*prepared));
    bool may_start =
        store->writing.is_held || sqlite3_stmt_readonly(*prepared) || start_writing(store);
    return may_start ? *prepared : NULL;
}

static bool next_row(struct store *store, sqlite3_stmt *statement)
{
    int code = statement ? sqlite3_step(statement) : SQLITE_DONE;
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        note_failure(store, code);
    return code == SQLITE_ROW;
}

void sql_hold(struct store *store, const char *sql)
{
    store->reading = start(store, sql, NO_ARGS);
    next_row(store, store->reading);
}

void sql_release(struct store *store)
{
    sqlite3_reset(store->reading);
    store->reading = NULL;
}

int64_t row_int(struct row *row)
{
    return sqlite3_column_int64(row->statement, row->column++);
}

const char *row_text(struct row *row)
{
    const unsigned char *text = sqlite3_column_text(row->statement, row->column++);
    return scratch_string(&row->store->rows, (const char *)text);
}

double row_real(struct row *row)
{
    return sqlite3_column_double(row->statement, row->column++);
}

const void *row_blob(struct row *row, size_t *size)
{
    const char *bytes = sqlite3_column_blob(row->statement, row->column);
    *size = (size_t)sqlite3_column_bytes(row->statement, row->column++);
    return bytes ? scratch_copy(&row->store->rows, bytes, *size) : NULL;
}

void read_int(struct row *row, void *out)
{
    *(int64_t *)out = row_int(row);
}

void read_text(struct row *row, void *out)
{
    *(const char **)out = row_text(row);
}

bool sql_one(struct store *store, const char *sql, const struct sql_value *arguments,
             row_reader *read, void *out)
{
    sqlite3_stmt *statement = start(store, sql, arguments);
    bool found = next_row(store, statement);
    if (found)
        read(&(struct row){store, statement, 0}, out);
    finish(store, statement);
    return found;
}

int64_t sql_int(struct store *store, const char *sql, const struct sql_value *arguments)
{
    int64_t value = 0;
    sql_one(store, sql, arguments, read_int, &value);
    return value;
}

const char *sql_text(struct store *store, const char *sql, const struct sql_value *arguments)
{
    const char *value = NULL;
    sql_one(store, sql, arguments, read_text, &value);
    return value;
}

int sql_run(struct store *store, const char *sql, const struct sql_value *arguments)
{
    sql_int(store, sql, arguments);
    return store->failure ? 0 : sqlite3_changes(store->db);
}

int64_t sql_insert(struct store *store, const char *sql, const struct sql_value *arguments)
{
    return sql_run(store, sql, arguments) > 0 ? sqlite3_last_insert_rowid(store->db) : 0;
}

void *sql_list(struct store *store, const char *sql, const struct sql_value *arguments,
               row_reader *read, size_t size, int *count)
{
    sqlite3_stmt *statement = start(store, sql, arguments);
    size_t used = 0, capacity = 4;
    char *items = scratch_alloc(&store->rows, capacity * size);
    for (; next_row(store, statement); used++) {
        if (used == capacity) {
            capacity *= 2;
            items = memcpy(scratch_alloc(&store->rows, capacity * size), items, used * size);
        }
        read(&(struct row){store, statement, 0}, items + used * size);
    }
    finish(store, statement);
    *count = store->failure ? 0 : (int)used;
    return items;
}

void sql_script(struct store *store, const char *script)
{
    int code = start_writing(store) ? sqlite3_exec(store->db, script, NULL, NULL, NULL) : SQLITE_OK;
    if (code != SQLITE_OK)
        note_failure(store, code);
    finish(store, NULL);
}

void sql_roll_back(struct store *store)
{
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    finish(store, NULL);
}
