/* store/sql.h - running statements; for the files of store/ alone.
 * Statements are prepared once and found again by address, so `sql` must be a literal.
 *     sql_run(store, "UPDATE person SET name = ? WHERE id = ?", ARGS(TEXT(name), INT(id))); */
#ifndef STORE_SQL_H
#define STORE_SQL_H

#include "store/scratch.h"
#include "store/write_lock.h"

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

enum { STATEMENT_BUCKETS = 509, SQL_ERROR_SIZE = 400 };

struct store {
    sqlite3 *db;
    int lock, busy_timeout_ms;
    struct write_lock writing;
    struct scratch rows;
    sqlite3_stmt *reading; /* left unfinished, to hold the read lock */
    struct sweep {         /* how far upkeep.c has come */
        int table;
        int64_t owner;
        char *key;
    } sweep;
    bool is_corrupt;
    bool is_unfit; /* refused for what the file holds */
    int failure;   /* a primary SQLite result code */
    char error[SQL_ERROR_SIZE];
    struct statement *statements[STATEMENT_BUCKETS]; /* by the address of their text */
};

struct sql_value {
    enum { SQL_END, SQL_INT, SQL_REFERENCE, SQL_TEXT, SQL_REAL, SQL_BLOB } type;
    int64_t integer; /* or a blob's size */
    double real;
    const char *text;
};

/* clang-format off */
#define INT(value) {.type = SQL_INT, .integer = (value)}
#define REF(id) {.type = SQL_REFERENCE, .integer = (id)} /* 0 is stored as NULL */
#define TEXT(value) {.type = SQL_TEXT, .text = (value)}  /* and so is NULL */
#define REAL(value) {.type = SQL_REAL, .real = (value)}
#define BLOB(bytes, size) {.type = SQL_BLOB, .integer = (int64_t)(size), .text = (bytes)}
/* clang-format on */
#define ARGS(...) ((const struct sql_value[]){__VA_ARGS__, {.type = SQL_END}})
#define NO_ARGS ((const struct sql_value[]){{.type = SQL_END}})

/* In SQL, a value that sorts after every text. */
#define AFTER_ANY_TEXT "x''"

/* A result row, read from left to right. */
struct row {
    struct store *store;
    sqlite3_stmt *statement;
    int column;
};

int64_t row_int(struct row *row);      /* NULL reads as 0 */
const char *row_text(struct row *row); /* NULL reads as NULL */

double row_real(struct row *row);
const void *row_blob(struct row *row, size_t *size);

typedef void row_reader(struct row *row, void *out);

/* Returns the number of rows changed. */
int sql_run(struct store *store, const char *sql, const struct sql_value *arguments);

/* Returns the new row's id; 0 if none was added. */
int64_t sql_insert(struct store *store, const char *sql, const struct sql_value *arguments);

/* Reads the first row into `out`; false, with `out` untouched, if there is none. */
bool sql_one(struct store *store, const char *sql, const struct sql_value *arguments,
             row_reader *read, void *out);

/* The first column of the first row; 0 or NULL if there is none. */
int64_t sql_int(struct store *store, const char *sql, const struct sql_value *arguments);
const char *sql_text(struct store *store, const char *sql, const struct sql_value *arguments);

/* Every row, as an array of items of `size` bytes. */
void *sql_list(struct store *store, const char *sql, const struct sql_value *arguments,
               row_reader *read, size_t size, int *count);

/* Readers for lists of one column. */
void read_int(struct row *row, void *out);
void read_text(struct row *row, void *out);

/* Runs any number of statements that have no parameters. */
void sql_script(struct store *store, const char *script);

/* Leaves the query unfinished, which keeps the read lock until sql_release or the next write. */
void sql_hold(struct store *store, const char *sql);
void sql_release(struct store *store);

/* Ends the transaction, if there is one, even after a failure. */
void sql_roll_back(struct store *store);

/* Frees every prepared statement, as closing the database requires. */
void sql_finalize(struct store *store);

/* As store_refuse, for a file that no later try will find any better. */
void store_refuse_as_unfit(struct store *store, const char *reason);

#endif
