#include "store/tournaments.h"

#include "store/sql.h"

#define SELECT_TOURNAMENT                                                                          \
    "SELECT id, chat, thread, organiser, stage, format, rounds, round, start_fen, is_fide,"        \
    " move_time, clock_time, increment, is_casual, opened_at, started_at, ended_at FROM "          \
    "tournament "

static void read_tournament(struct row *row, void *out)
{
    struct tournament *tournament = out;
    *tournament = (struct tournament){.id = row_int(row)};
    tournament->chat = row_int(row);
    tournament->thread = row_text(row);
    tournament->organiser = row_int(row);
    tournament->stage = (enum tournament_stage)row_int(row);
    tournament->format = (enum tournament_format)row_int(row);
    tournament->rounds = (int)row_int(row);
    tournament->round = (int)row_int(row);
    tournament->start_fen = row_text(row);
    tournament->terms.is_fide = row_int(row);
    tournament->terms.move_ms = row_int(row);
    tournament->terms.clock_ms = row_int(row);
    tournament->terms.increment_ms = row_int(row);
    tournament->terms.is_casual = row_int(row);
    tournament->opened_at = row_int(row);
    tournament->started_at = row_int(row);
    tournament->ended_at = row_int(row);
}

void tournament_add(struct store *store, struct tournament *tournament)
{
    const struct terms *terms = &tournament->terms;
    tournament->id = game_lend_number(store, GAME_TOURNAMENT, tournament->opened_at);
    sql_run(store,
            "INSERT INTO tournament (id, chat, thread, organiser, format, rounds, start_fen,"
            " opened_at, is_fide, move_time, clock_time, increment, is_casual)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ARGS(INT(tournament->id), INT(tournament->chat), TEXT(tournament->thread),
                 REF(tournament->organiser), INT(tournament->format), INT(tournament->rounds),
                 TEXT(tournament->start_fen), INT(tournament->opened_at), INT(terms->is_fide),
                 INT(terms->move_ms), INT(terms->clock_ms), INT(terms->increment_ms),
                 INT(terms->is_casual)));
}

bool tournament_get(struct store *store, int64_t id, struct tournament *out)
{
    return sql_one(store, SELECT_TOURNAMENT "WHERE id = ?", ARGS(INT(id)), read_tournament, out);
}

bool tournament_under_way(struct store *store, int64_t chat, struct tournament *out)
{
    return sql_one(store, SELECT_TOURNAMENT "WHERE chat = ? AND stage <= ? ORDER BY id",
                   ARGS(INT(chat), INT(TOURNAMENT_RUNNING)), read_tournament, out);
}

bool tournament_last_started(struct store *store, int64_t chat, struct tournament *out)
{
    return sql_one(store, SELECT_TOURNAMENT "WHERE chat = ? AND stage != ? ORDER BY id DESC",
                   ARGS(INT(chat), INT(TOURNAMENT_OPEN)), read_tournament, out);
}

bool tournament_last_entered(struct store *store, int64_t person, struct tournament *out)
{
    return sql_one(store,
                   SELECT_TOURNAMENT "WHERE id IN (SELECT tournament FROM entrant WHERE person = ?)"
                                     " AND stage != ? ORDER BY started_at DESC, id DESC",
                   ARGS(INT(person), INT(TOURNAMENT_OPEN)), read_tournament, out);
}

int tournament_round_of(struct store *store, const struct game *game)
{
    if (!game->tournament)
        return 0;
    return (int)sql_int(store,
                        "SELECT round FROM tournament_board WHERE tournament = ? AND game = ?",
                        ARGS(INT(game->tournament), INT(game->id)));
}

void tournament_start(struct store *store, struct tournament *tournament, int unrated, int64_t now)
{
    tournament->stage = TOURNAMENT_RUNNING;
    tournament->started_at = now;
    sql_run(store,
            "UPDATE tournament SET stage = ?, format = ?, rounds = ?, started_at = ? WHERE id = ?",
            ARGS(INT(tournament->stage), INT(tournament->format), INT(tournament->rounds), INT(now),
                 INT(tournament->id)));
    sql_run(store,
            "UPDATE entrant SET number = seed.number, rating = coalesce(round(seed.value), 0)"
            " FROM (SELECT id, value, row_number() OVER (ORDER BY coalesce(value, ?2) DESC, id)"
            " AS number FROM entrant LEFT JOIN rating USING (person) WHERE tournament = ?1) seed"
            " WHERE entrant.id = seed.id",
            ARGS(INT(tournament->id), INT(unrated)));
}

void tournament_next_round(struct store *store, struct tournament *tournament)
{
    tournament->round++;
    sql_run(store, "UPDATE tournament SET round = ? WHERE id = ?",
            ARGS(INT(tournament->round), INT(tournament->id)));
}

void tournament_end(struct store *store, struct tournament *tournament, enum tournament_stage stage,
                    int64_t now)
{
    tournament->stage = stage;
    tournament->ended_at = now;
    sql_run(store, "UPDATE tournament SET stage = ?, ended_at = ? WHERE id = ?",
            ARGS(INT(stage), INT(now), INT(tournament->id)));
    sql_run(store,
            "DELETE FROM tournament_board WHERE tournament = ? AND black AND game IS NULL"
            " AND NOT absent",
            ARGS(INT(tournament->id)));
}

void tournament_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM tournament WHERE id = ?", ARGS(INT(id)));
}

static void read_competitor(struct row *row, void *out)
{
    struct competitor *competitor = out;
    competitor->person.id = row_int(row);
    competitor->person.address = row_text(row);
    competitor->person.name = row_text(row);
    competitor->handle = row_text(row);
    competitor->number = (int)row_int(row);
    competitor->rating = (int)row_int(row);
    competitor->is_withdrawn = row_int(row);
}

struct competitor_list competitors_of(struct store *store, int64_t tournament)
{
    struct competitor_list list;
    list.each =
        sql_list(store,
                 "SELECT p.id, address, name, handle, number, rating, is_withdrawn FROM entrant e"
                 " LEFT JOIN person p ON p.id = person WHERE tournament = ? ORDER BY number, e.id",
                 ARGS(INT(tournament)), read_competitor, sizeof *list.each, &list.count);
    return list;
}

void competitor_add(struct store *store, const struct tournament *tournament, int64_t person)
{
    sql_run(store,
            "INSERT INTO entrant (tournament, person, number, rating) VALUES (?1, ?2,"
            " (SELECT max(number) + 1 FROM entrant WHERE tournament = ?1),"
            " coalesce((SELECT round(value) FROM rating WHERE person = ?2), 0))"
            " ON CONFLICT (person, tournament) DO UPDATE SET is_withdrawn = 0",
            ARGS(INT(tournament->id), INT(person)));
}

void competitor_withdraw(struct store *store, int64_t tournament, int64_t person)
{
    const struct sql_value *both = ARGS(INT(tournament), INT(person));
    sql_run(store, "DELETE FROM entrant WHERE tournament = ? AND person = ? AND number IS NULL",
            both);
    sql_run(store, "UPDATE entrant SET is_withdrawn = 1 WHERE tournament = ? AND person = ?", both);
}

static void read_board(struct row *row, void *out)
{
    struct tournament_board *board = out;
    board->round = (int)row_int(row);
    board->number = (int)row_int(row);
    board->players[0] = (int)row_int(row);
    board->players[1] = (int)row_int(row);
    board->game = row_int(row);
    board->is_absent[0] = row_int(row);
    board->is_absent[1] = row_int(row);
    board->result = row_text(row);
    board->ending = row_text(row);
    board->plies = (int)row_int(row);
}

struct tournament_board_list tournament_boards(struct store *store, int64_t tournament, int round)
{
    struct tournament_board_list list;
    list.boards = sql_list(
        store,
        "SELECT round, number, white, black, b.game, absent & 1, absent & 2, result, ending,"
        " (SELECT max(ply) FROM move WHERE game = g.id)"
        " FROM tournament_board b LEFT JOIN game g ON g.id = b.game WHERE b.tournament = ?"
        " AND round BETWEEN ? AND ? ORDER BY round, number",
        ARGS(INT(tournament), INT(round), INT(round ? round : INT32_MAX)), read_board,
        sizeof *list.boards, &list.count);
    return list;
}

void tournament_board_add(struct store *store, int64_t tournament,
                          const struct tournament_board *board)
{
    sql_run(store,
            "INSERT INTO tournament_board (tournament, round, number, white, black)"
            " VALUES (?, ?, ?, ?, ?)",
            ARGS(INT(tournament), INT(board->round), INT(board->number), INT(board->players[0]),
                 INT(board->players[1])));
}

void tournament_board_settle(struct store *store, int64_t tournament,
                             const struct tournament_board *board)
{
    if (!sql_run(store,
                 "UPDATE tournament_board SET game = ?, absent = ? WHERE tournament = ?"
                 " AND round = ? AND number = ? AND game IS NULL AND NOT absent",
                 ARGS(REF(board->game), INT(board->is_absent[0] + 2 * board->is_absent[1]),
                      INT(tournament), INT(board->round), INT(board->number))))
        store_refuse(store, "a tournament's board begins once");
}

void tournament_take_seat_home(struct store *store, const struct tournament *tournament,
                               struct game *game, int colour)
{
    struct seat *seat = &game->seats[colour];
    sql_run(store, "UPDATE timer SET chat = ? WHERE game = ? AND chat = ?",
            ARGS(INT(tournament->chat), INT(game->id), INT(seat->chat)));
    seat->chat = tournament->chat;
    seat->thread = tournament->thread;
    sql_run(store, "UPDATE seat SET chat = ?, thread = ? WHERE game = ? AND colour = ?",
            ARGS(INT(seat->chat), TEXT(seat->thread), INT(game->id), INT(colour)));
}
