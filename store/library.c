#include "store/library.h"

#include "store/built_in_puzzles.h"
#include "store/sql.h"

#include <string.h>

#define SELECT_PUZZLE "SELECT id, fen, moves, rating, names, motifs FROM "
#define WITH_THEMES " LEFT JOIN puzzle_themes t ON t.puzzle = p.id "

struct filing {
    unsigned motifs;
    int band;
};

static void read_filing(struct row *row, void *out)
{
    struct filing *filing = out;
    filing->motifs = (unsigned)row_int(row);
    filing->band = (int)row_int(row);
}

static void for_each_motif(struct store *store, const char *sql, struct filing filing,
                           const char *id)
{
    for (unsigned left = filing.motifs; left; left &= left - 1)
        sql_run(store, sql, ARGS(INT(left & -left), INT(filing.band), TEXT(id)));
}

void puzzle_save_themes(struct store *store, const struct puzzle *puzzle)
{
    struct filing old = {0}, filing = {puzzle->motifs, puzzle->rating / PUZZLE_BAND};
    sql_one(store, "SELECT motifs, band FROM main.puzzle_themes WHERE puzzle = ?",
            ARGS(TEXT(puzzle->id)), read_filing, &old);
    if (!sql_run(
            store,
            "INSERT INTO main.puzzle_themes VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET"
            " names = ?2, motifs = ?3, band = ?4 WHERE (names, motifs, band) != (?2, ?3, ?4)",
            ARGS(TEXT(puzzle->id), TEXT(puzzle->themes), INT(filing.motifs), INT(filing.band))))
        return;
    for_each_motif(store,
                   "DELETE FROM main.puzzle_by_motif WHERE (motif, band, puzzle) = (?, ?, ?)", old,
                   puzzle->id);
    for_each_motif(store, "INSERT INTO main.puzzle_by_motif VALUES (?, ?, ?)", filing, puzzle->id);
}

void puzzle_save(struct store *store, const struct puzzle *puzzle)
{
    sql_run(store,
            "INSERT INTO puzzle VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE"
            " SET fen = ?2, moves = ?3, rating = ?4 WHERE (fen, moves, rating) != (?2, ?3, ?4)",
            ARGS(TEXT(puzzle->id), TEXT(puzzle->fen), TEXT(puzzle->moves), INT(puzzle->rating)));
    if (puzzle->themes)
        puzzle_save_themes(store, puzzle);
}

int64_t puzzles_count(struct store *store)
{
    return sql_int(store, "SELECT count(*) FROM puzzle", NO_ARGS);
}

/* The built-in puzzles from some id on. */
struct shelf {
    const struct built_in_puzzle *next, *end;
};

static struct shelf built_in_from(const char *id)
{
    int low = 0, count;
    const struct built_in_puzzle *table = built_in_puzzles(&count);
    for (int high = count; low < high;) {
        int middle = (low + high) / 2;
        if (strcmp(table[middle].id, id) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return (struct shelf){table + low, table + count};
}

static bool begins_with_id(struct shelf shelf, const char *id)
{
    return shelf.next < shelf.end && strcmp(shelf.next->id, id) == 0;
}

bool puzzle_is_built_in(const char *id)
{
    return begins_with_id(built_in_from(id), id);
}

static struct puzzle as_puzzle(const struct built_in_puzzle *row)
{
    return (struct puzzle){row->id, row->fen, row->moves, row->rating, row->themes, row->motifs};
}

void puzzle_read_row(struct row *row, void *out)
{
    struct puzzle *puzzle = out;
    puzzle->id = row_text(row);
    puzzle->fen = row_text(row);
    puzzle->moves = row_text(row);
    puzzle->rating = (int)row_int(row);
    puzzle->themes = row_text(row);
    puzzle->motifs = (unsigned)row_int(row);
}

static struct puzzle_list saved_after(struct store *store, const char *id, int most)
{
    struct puzzle_list list = {0};
    list.puzzles =
        sql_list(store, SELECT_PUZZLE "puzzle p" WITH_THEMES "WHERE id > ? ORDER BY id LIMIT ?",
                 ARGS(TEXT(id), INT(most)), puzzle_read_row, sizeof *list.puzzles, &list.count);
    return list;
}

struct puzzle_list puzzles_after(struct store *store, const char *id, int most)
{
    struct puzzle_list saved = saved_after(store, id, most);
    struct puzzle_list list = {scratch_alloc(&store->rows, (size_t)most * sizeof *list.puzzles), 0};
    struct shelf shelf = built_in_from(id);
    shelf.next += begins_with_id(shelf, id);
    for (int i = 0; list.count < most && (i < saved.count || shelf.next < shelf.end);) {
        int order = i == saved.count          ? 1
                    : shelf.next == shelf.end ? -1
                                              : strcmp(saved.puzzles[i].id, shelf.next->id);
        list.puzzles[list.count++] = order <= 0 ? saved.puzzles[i++] : as_puzzle(shelf.next);
        shelf.next += order >= 0;
    }
    return list;
}

struct puzzle_list puzzles_take_unchecked(struct store *store, int most)
{
    const char *done = sql_text(store, "SELECT puzzle FROM themed_up_to", NO_ARGS);
    struct puzzle_list list = done ? saved_after(store, done, most) : (struct puzzle_list){0};
    if (list.count > 0)
        sql_run(store, "UPDATE themed_up_to SET puzzle = ?",
                ARGS(TEXT(list.puzzles[list.count - 1].id)));
    else if (done)
        sql_run(store, "DELETE FROM themed_up_to", NO_ARGS);
    return list;
}

static bool saved_untried(struct store *store, int64_t person, int band, unsigned motif,
                          const char *from, struct puzzle *out)
{
    _Static_assert(PUZZLE_BAND == 50, "the index puzzle_by_band has this number too");
    if (motif)
        return sql_one(store,
                       SELECT_PUZZLE
                       "puzzle_by_motif m CROSS JOIN puzzle p ON id = m.puzzle" WITH_THEMES
                       "WHERE motif = ? AND m.band = ? AND m.puzzle >= ? AND NOT EXISTS"
                       " (SELECT 1 FROM attempt WHERE person = ? AND puzzle = m.puzzle)"
                       " ORDER BY m.puzzle LIMIT 1",
                       ARGS(INT(motif), INT(band), TEXT(from), INT(person)), puzzle_read_row, out);
    return sql_one(store,
                   SELECT_PUZZLE
                   "puzzle p" WITH_THEMES "WHERE rating / 50 = ? AND id >= ?"
                   " AND NOT EXISTS (SELECT 1 FROM attempt WHERE person = ? AND puzzle = p.id)"
                   " ORDER BY id LIMIT 1",
                   ARGS(INT(band), TEXT(from), INT(person)), puzzle_read_row, out);
}

bool puzzle_untried(struct store *store, int64_t person, int band, unsigned motif, const char *from,
                    struct puzzle *out)
{
    if (saved_untried(store, person, band, motif, from, out))
        return true;
    for (struct shelf shelf = built_in_from(from); shelf.next < shelf.end; shelf.next++)
        if (shelf.next->rating / PUZZLE_BAND == band && (shelf.next->motifs & motif) == motif &&
            !sql_int(store,
                     "SELECT EXISTS (SELECT 1 FROM attempt WHERE person = ?1 AND puzzle = ?2)"
                     " OR EXISTS (SELECT 1 FROM puzzle WHERE id = ?2)",
                     ARGS(INT(person), TEXT(shelf.next->id)))) {
            *out = as_puzzle(shelf.next);
            return true;
        }
    return false;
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
