#include "store/attempts.h"

#include "store/sql.h"

#define SELECT_ATTEMPT                                                                             \
    "SELECT game, person, line, puzzle, rating, is_spoiled, source_game, source_ply, help, motifs" \
    ", theme_asked FROM attempt "

static void read_mistake(struct row *row, void *out)
{
    struct mistake *mistake = out;
    mistake->game = row_int(row);
    mistake->ply = (int)row_int(row);
}

void mistake_add(struct store *store, int64_t person, struct mistake mistake)
{
    sql_run(store, "INSERT OR IGNORE INTO mistake (person, game, ply) VALUES (?, ?, ?)",
            ARGS(INT(person), INT(mistake.game), INT(mistake.ply)));
}

struct mistake mistake_next(struct store *store, int64_t person, int64_t chat, int most_tries)
{
    struct mistake mistake = {0};
    sql_one(store,
            "SELECT game, ply FROM mistake WHERE person = ? AND NOT is_mended AND tries < ?"
            " AND EXISTS (SELECT 1 FROM seat WHERE game = mistake.game AND ? IN (0, chat))"
            " ORDER BY tries, game DESC, ply LIMIT 1",
            ARGS(INT(person), INT(most_tries), INT(chat)), read_mistake, &mistake);
    return mistake;
}

void mistake_mend(struct store *store, int64_t person, struct mistake mistake)
{
    sql_run(store, "UPDATE mistake SET is_mended = 1 WHERE person = ? AND game = ? AND ply = ?",
            ARGS(INT(person), INT(mistake.game), INT(mistake.ply)));
}

static void read_attempt(struct row *row, void *out)
{
    struct attempt *attempt = out;
    attempt->game = row_int(row);
    attempt->person = row_int(row);
    attempt->line = row_text(row);
    attempt->puzzle = row_text(row);
    attempt->rating = (int)row_int(row);
    attempt->is_spoiled = row_int(row);
    read_mistake(row, &attempt->source);
    attempt->help = (enum puzzle_help)row_int(row);
    attempt->motifs = (unsigned)row_int(row);
    attempt->theme_asked = row_text(row);
}

void attempt_add(struct store *store, const struct attempt *attempt)
{
    sql_run(store,
            "INSERT INTO attempt (game, person, line, puzzle, rating, source_game, source_ply,"
            " motifs, theme_asked) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ARGS(INT(attempt->game), INT(attempt->person), TEXT(attempt->line),
                 TEXT(attempt->puzzle), REF(attempt->rating), REF(attempt->source.game),
                 INT(attempt->source.ply), INT(attempt->motifs), TEXT(attempt->theme_asked)));
    sql_run(store, "UPDATE mistake SET tries = tries + 1 WHERE person = ? AND game = ? AND ply = ?",
            ARGS(INT(attempt->person), INT(attempt->source.game), INT(attempt->source.ply)));
}

struct attempt attempt_of_game(struct store *store, int64_t game)
{
    struct attempt attempt = {0};
    sql_one(store, SELECT_ATTEMPT "WHERE game = ?", ARGS(INT(game)), read_attempt, &attempt);
    return attempt;
}

struct attempt attempt_latest(struct store *store, int64_t person)
{
    return attempt_of_game(
        store, sql_int(store, "SELECT max(game) FROM attempt WHERE person = ?", ARGS(INT(person))));
}

int64_t attempt_at_puzzle(struct store *store, int64_t person, const char *puzzle)
{
    return sql_int(store, "SELECT max(game) FROM attempt WHERE person = ? AND puzzle = ?",
                   ARGS(INT(person), TEXT(puzzle)));
}

void attempt_spoil(struct store *store, int64_t game)
{
    sql_run(store, "UPDATE attempt SET is_spoiled = 1 WHERE game = ?", ARGS(INT(game)));
}

void attempt_help(struct store *store, int64_t game, enum puzzle_help help)
{
    sql_run(store, "UPDATE attempt SET help = max(help, ?) WHERE game = ?",
            ARGS(INT(help), INT(game)));
}

static void read_puzzle_rating(struct row *row, void *out)
{
    struct puzzle_rating *rating = out;
    rating->rating = (int)row_int(row);
    rating->puzzles = (int)row_int(row);
    rating->streak = (int)row_int(row);
    rating->best_streak = (int)row_int(row);
}

struct puzzle_rating puzzle_rating_of(struct store *store, int64_t person)
{
    struct puzzle_rating rating = {0};
    sql_one(store,
            "SELECT rating, puzzles, streak, best_streak FROM puzzle_rating WHERE person = ?",
            ARGS(INT(person)), read_puzzle_rating, &rating);
    return rating;
}

void puzzle_rating_save(struct store *store, int64_t person, struct puzzle_rating rating)
{
    sql_run(store, "REPLACE INTO puzzle_rating VALUES (?, ?, ?, ?, ?)",
            ARGS(INT(person), INT(rating.rating), INT(rating.puzzles), INT(rating.streak),
                 INT(rating.best_streak)));
}
