#include "store/library.h"

#include "store/sql.h"

void puzzle_save(struct store *store, const struct puzzle *puzzle)
{
    sql_run(store,
            "INSERT INTO puzzle VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE"
            " SET fen = ?2, moves = ?3, rating = ?4 WHERE (fen, moves, rating) != (?2, ?3, ?4)",
            ARGS(TEXT(puzzle->id), TEXT(puzzle->fen), TEXT(puzzle->moves), INT(puzzle->rating)));
}

int64_t puzzles_count(struct store *store)
{
    return sql_int(store, "SELECT count(*) FROM puzzle", NO_ARGS);
}

static void read_puzzle(struct row *row, void *out)
{
    struct puzzle *puzzle = out;
    puzzle->id = row_text(row);
    puzzle->fen = row_text(row);
    puzzle->moves = row_text(row);
    puzzle->rating = (int)row_int(row);
}

bool puzzle_untried(struct store *store, int64_t person, int band, const char *from,
                    struct puzzle *out)
{
    _Static_assert(PUZZLE_BAND == 50, "the index puzzle_by_band has this number too");
    return sql_one(store,
                   "SELECT id, fen, moves, rating FROM puzzle p WHERE rating / 50 = ? AND id >= ?"
                   " AND NOT EXISTS (SELECT 1 FROM attempt WHERE person = ? AND puzzle = p.id)"
                   " ORDER BY id LIMIT 1",
                   ARGS(INT(band), TEXT(from), INT(person)), read_puzzle, out);
}

void opening_save(struct store *store, const char *position, struct opening opening)
{
    sql_run(store, "REPLACE INTO opening VALUES (?, ?, ?)",
            ARGS(TEXT(position), TEXT(opening.eco), TEXT(opening.name)));
}

int64_t openings_count(struct store *store)
{
    return sql_int(store, "SELECT count(*) FROM opening", NO_ARGS);
}

static void read_opening(struct row *row, void *out)
{
    struct opening *opening = out;
    opening->eco = row_text(row);
    opening->name = row_text(row);
}

struct opening opening_at(struct store *store, const char *position)
{
    struct opening opening = {0};
    sql_one(store, "SELECT eco, name FROM opening WHERE position = ?", ARGS(TEXT(position)),
            read_opening, &opening);
    return opening;
}
