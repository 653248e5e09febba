#include "store/games.h"

#include "store/sql.h"

#define SELECT_GAME                                                                                \
    "SELECT g.id, g.revision, g.start_fen, g.result, g.ending,"                                    \
    " (SELECT max(ply) FROM move WHERE game = g.id),"                                              \
    " wp.id, wp.address, wp.name, w.level, w.chat, w.thread,"                                      \
    " bp.id, bp.address, bp.name, b.level, b.chat, b.thread FROM game g"                           \
    " JOIN seat w ON w.game = g.id AND w.colour = 0 LEFT JOIN person wp ON wp.id = w.person"       \
    " JOIN seat b ON b.game = g.id AND b.colour = 1 LEFT JOIN person bp ON bp.id = b.person "

static void read_game(struct row *row, void *out)
{
    struct game *game = out;
    game->id = row_int(row);
    game->revision = row_int(row);
    game->start_fen = row_text(row);
    game->result = row_text(row);
    game->ending = row_text(row);
    game->plies = (int)row_int(row);
    for (struct seat *seat = game->seats; seat < game->seats + 2; seat++) {
        seat->person.id = row_int(row);
        seat->person.address = row_text(row);
        seat->person.name = row_text(row);
        seat->level = (int)row_int(row);
        seat->chat = row_int(row);
        seat->thread = row_text(row);
    }
}

void game_create(struct store *store, struct game *game, int64_t now)
{
    int64_t id = sql_insert(store, "INSERT INTO game (start_fen, started_at) VALUES (?, ?)",
                            ARGS(TEXT(game->start_fen), INT(now)));
    for (int colour = 0; colour < 2; colour++) {
        const struct seat *seat = &game->seats[colour];
        sql_run(store,
                "INSERT INTO seat (game, colour, person, level, chat, thread) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                ARGS(INT(id), INT(colour), REF(seat->person.id), REF(seat->level), INT(seat->chat),
                     TEXT(seat->thread)));
    }
    game_get(store, id, game);
}

bool game_get(struct store *store, int64_t id, struct game *out)
{
    return sql_one(store, SELECT_GAME "WHERE g.id = ?", ARGS(INT(id)), read_game, out);
}

struct game_list games_live(struct store *store, int64_t chat, int64_t person)
{
    struct game_list list;
    list.games = sql_list(store,
                          SELECT_GAME "WHERE g.id IN (SELECT game FROM seat WHERE chat = ?1"
                                      " AND is_live = 1 AND ?2 IN (0, person)) ORDER BY g.id",
                          ARGS(INT(chat), INT(person)), read_game, sizeof *list.games, &list.count);
    return list;
}

int64_t game_last_finished(struct store *store, int64_t chat, int64_t person)
{
    return sql_int(store,
                   "SELECT game.id FROM seat JOIN game ON game.id = seat.game"
                   " WHERE chat = ?1 AND is_live = 0 AND ?2 IN (0, person)"
                   " ORDER BY ended_at DESC, game.id DESC LIMIT 1",
                   ARGS(INT(chat), INT(person)));
}

const char *game_moves(struct store *store, int64_t id)
{
    const char *moves = sql_text(
        store,
        "SELECT group_concat(uci, ' ') FROM (SELECT uci FROM move WHERE game = ? ORDER BY ply)",
        ARGS(INT(id)));
    return moves ? moves : "";
}

void game_add_move(struct store *store, struct game *game, const char *uci, int64_t now)
{
    game->plies++;
    game->revision++;
    sql_run(store, "INSERT INTO move (game, ply, uci, played_at) VALUES (?, ?, ?, ?)",
            ARGS(INT(game->id), INT(game->plies), TEXT(uci), INT(now)));
    sql_run(store, "UPDATE game SET revision = ? WHERE id = ?",
            ARGS(INT(game->revision), INT(game->id)));
}

void game_finish(struct store *store, struct game *game, const char *result, const char *ending,
                 int64_t now)
{
    game->result = result;
    game->ending = ending;
    game->revision++;
    sql_run(store,
            "UPDATE game SET revision = ?, result = ?, ending = ?, ended_at = ? WHERE id = ?",
            ARGS(INT(game->revision), TEXT(result), TEXT(ending), INT(now), INT(game->id)));
}
