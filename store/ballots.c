#include "store/ballots.h"

#include "store/schedule.h"
#include "store/sql.h"

void ballot_save(struct store *store, const struct ballot *ballot)
{
    sql_run(store,
            "INSERT INTO ballot VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE"
            " SET began_at = ?4, closes_at = ?5, drawn_at = ?6, redraws = ?7, corrected_at = ?8,"
            " corrections = ?9",
            ARGS(INT(ballot->game), REF(ballot->starter), INT(ballot->window_ms),
                 INT(ballot->began_at), INT(ballot->closes_at), INT(ballot->drawn_at),
                 INT(ballot->redraws), INT(ballot->corrected_at), INT(ballot->corrections)));
}

static void read_ballot(struct row *row, void *out)
{
    struct ballot *ballot = out;
    ballot->game = row_int(row);
    ballot->starter = row_int(row);
    ballot->window_ms = row_int(row);
    ballot->began_at = row_int(row);
    ballot->closes_at = row_int(row);
    ballot->drawn_at = row_int(row);
    ballot->redraws = (int)row_int(row);
    ballot->corrected_at = row_int(row);
    ballot->corrections = (int)row_int(row);
}

struct ballot ballot_of(struct store *store, int64_t game)
{
    struct ballot ballot = {0};
    sql_one(store,
            "SELECT game, starter, window_ms, began_at, closes_at, drawn_at, redraws, corrected_at,"
            " corrections FROM ballot WHERE game = ?",
            ARGS(INT(game)), read_ballot, &ballot);
    return ballot;
}

void ballot_remove(struct store *store, int64_t game)
{
    sql_run(store, "DELETE FROM ballot WHERE game = ?", ARGS(INT(game)));
    schedule_remove(store, (struct appointment){DUE_VOTE_CLOSES, .subject = game});
    schedule_remove(store, (struct appointment){DUE_VOTE_REDRAW, .subject = game});
}

#define SELECT_OF_CHAT                                                                             \
    "SELECT game FROM seat CROSS JOIN ballot USING (game)"                                         \
    " WHERE chat = ?1 AND is_live = 1 AND person IS NULL"

int64_t ballot_game_in(struct store *store, int64_t chat)
{
    return sql_int(store, SELECT_OF_CHAT, ARGS(INT(chat)));
}

const int64_t *ballot_games_near(struct store *store, int64_t chat, int64_t person, int *count)
{
    return sql_list(store,
                    SELECT_OF_CHAT " AND level IS NULL"
                                   " UNION ALL SELECT game FROM vote WHERE person = ?2",
                    ARGS(INT(chat), INT(person)), read_int, sizeof(int64_t), count);
}

bool vote_save(struct store *store, const struct game *game, int64_t person, const char *uci)
{
    return sql_run(store,
                   "REPLACE INTO vote (game, person, plies, uci) SELECT ?1, ?2, ?3, ?4"
                   " WHERE NOT EXISTS (SELECT 1 FROM vote"
                   " WHERE game = ?1 AND person = ?2 AND plies = ?3 AND uci = ?4)",
                   ARGS(INT(game->id), INT(person), INT(game->plies), TEXT(uci))) > 0;
}

bool vote_remove(struct store *store, int64_t game, int64_t person)
{
    return sql_run(store, "DELETE FROM vote WHERE game = ? AND person = ?",
                   ARGS(INT(game), INT(person))) > 0;
}

bool has_voted(struct store *store, int64_t game, int64_t person)
{
    return sql_int(store, "SELECT 1 FROM vote WHERE game = ? AND person = ?",
                   ARGS(INT(game), INT(person)));
}

const int64_t *voters_of(struct store *store, int64_t game, int *count)
{
    return sql_list(store, "SELECT person FROM vote WHERE game = ?", ARGS(INT(game)), read_int,
                    sizeof(int64_t), count);
}

static void read_candidate(struct row *row, void *out)
{
    struct candidate *candidate = out;
    candidate->uci = row_text(row);
    candidate->votes = (int)row_int(row);
}

struct poll_result votes_count(struct store *store, int64_t game, int plies)
{
    struct poll_result result = {0};
    result.candidates = sql_list(store,
                                 "SELECT uci, count(*) FROM vote WHERE game = ? AND plies = ?"
                                 " GROUP BY uci ORDER BY 2 DESC, min(id)",
                                 ARGS(INT(game), INT(plies)), read_candidate,
                                 sizeof *result.candidates, &result.count);
    for (int i = 0; i < result.count; i++)
        result.votes += result.candidates[i].votes;
    return result;
}
