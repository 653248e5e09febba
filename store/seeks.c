#include "store/seeks.h"

#include "store/sql.h"

#define SELECT_SEEK                                                                                \
    "SELECT s.person, s.chat, s.thread, coalesce(s.colour, -1), s.is_fide, s.move_time, s.since,"  \
    " s.lapses_at, s.clock_time, s.increment, s.is_casual"

/* The seeks `s` that fit that of person ?1 at the time ?2. A private room can become a group. */
#define FITTING                                                                                    \
    " FROM seek own CROSS JOIN seek s USING (move_time, is_fide, clock_time, increment,"           \
    " is_casual) JOIN chat c ON c.id = s.chat"                                                     \
    " JOIN chat home ON home.id = own.chat LEFT JOIN rating mine ON mine.person = ?1"              \
    " LEFT JOIN rating theirs ON theirs.person = s.person"                                         \
    " WHERE own.person = ?1 AND s.person != ?1 AND s.lapses_at > ?2 AND c.has_bot"                 \
    " AND NOT c.is_group AND NOT home.is_group AND coalesce(s.colour != own.colour, true)"         \
    " AND NOT EXISTS (SELECT 1 FROM contact WHERE person = ?1 AND other = s.person"                \
    " AND is_blocked) AND NOT EXISTS (SELECT 1 FROM contact WHERE person = s.person"               \
    " AND other = ?1 AND is_blocked)"
#define GAP "abs(coalesce(mine.value, ?3) - coalesce(theirs.value, ?3))"

static void read_seek(struct row *row, void *out)
{
    struct seek *seek = out;
    seek->person = row_int(row);
    seek->chat = row_int(row);
    seek->thread = row_text(row);
    seek->colour = (int)row_int(row);
    seek->terms = (struct terms){.is_among_strangers = true};
    seek->terms.is_fide = row_int(row);
    seek->terms.move_ms = row_int(row);
    seek->since = row_int(row);
    seek->lapses_at = row_int(row);
    seek->terms.clock_ms = row_int(row);
    seek->terms.increment_ms = row_int(row);
    seek->terms.is_casual = row_int(row);
}

void seek_save(struct store *store, const struct seek *seek)
{
    sql_run(store, "REPLACE INTO seek VALUES (?, ?, ?, nullif(?, -1), ?, ?, ?, ?, ?, ?, ?)",
            ARGS(INT(seek->person), INT(seek->chat), TEXT(seek->thread), INT(seek->colour),
                 INT(seek->terms.is_fide), INT(seek->terms.move_ms), INT(seek->since),
                 INT(seek->lapses_at), INT(seek->terms.clock_ms), INT(seek->terms.increment_ms),
                 INT(seek->terms.is_casual)));
}

bool seek_of(struct store *store, int64_t person, struct seek *out)
{
    return sql_one(store, SELECT_SEEK " FROM seek s WHERE person = ?", ARGS(INT(person)), read_seek,
                   out);
}

void seek_remove(struct store *store, int64_t person)
{
    sql_run(store, "DELETE FROM seek WHERE person = ?", ARGS(INT(person)));
}

void seeks_remove_in(struct store *store, int64_t chat, int64_t person)
{
    sql_run(store, "DELETE FROM seek WHERE chat = ?1 AND ?2 IN (0, person)",
            ARGS(INT(chat), INT(person)));
}

int seeks_count(struct store *store, int64_t now)
{
    return (int)sql_int(store, "SELECT count(*) FROM seek WHERE lapses_at > ?", ARGS(INT(now)));
}

bool seek_nearest(struct store *store, int64_t person, struct seek_range range, int64_t now,
                  struct seek *out)
{
    return sql_one(store,
                   SELECT_SEEK FITTING
                   " AND " GAP " <= ?4 + ?5 * max(0, (?2 - min(own.since, s.since)) / 60000)"
                   " ORDER BY " GAP ", s.since, s.person LIMIT 1",
                   ARGS(INT(person), INT(now), REAL(range.unrated), INT(range.at_first),
                        INT(range.more_each_minute)),
                   read_seek, out);
}

bool seek_has_prospect(struct store *store, int64_t person, int64_t now)
{
    return sql_int(store, "SELECT 1" FITTING, ARGS(INT(person), INT(now)));
}
