#include "store/dailies.h"

#include "store/games.h"
#include "store/sql.h"

#define SELECT_CARD "SELECT id, chat, day, thread, code FROM daily_card "
#define SELECT_TRY "SELECT day, person, game, solved_at FROM daily_try "

void daily_save(struct store *store, int64_t day, const struct puzzle *puzzle)
{
    sql_run(store, "INSERT INTO daily VALUES (?, ?, ?, ?, ?, ?, ?)",
            ARGS(INT(day), TEXT(puzzle->id), TEXT(puzzle->fen), TEXT(puzzle->moves),
                 INT(puzzle->rating), TEXT(puzzle->themes), INT(puzzle->motifs)));
}

bool daily_get(struct store *store, int64_t day, struct puzzle *out)
{
    return sql_one(store,
                   "SELECT puzzle, fen, moves, rating, themes, motifs FROM daily WHERE day = ?",
                   ARGS(INT(day)), puzzle_read_row, out);
}

bool was_daily(struct store *store, const char *puzzle)
{
    return sql_int(store, "SELECT 1 FROM daily WHERE puzzle = ?", ARGS(TEXT(puzzle)));
}

static void read_card(struct row *row, void *out)
{
    struct daily_card *card = out;
    card->id = row_int(row);
    card->chat = row_int(row);
    card->day = row_int(row);
    card->thread = row_text(row);
    card->code = row_text(row);
}

static struct daily_card one_card(struct store *store, const char *sql,
                                  const struct sql_value *arguments)
{
    struct daily_card card = {0};
    sql_one(store, sql, arguments, read_card, &card);
    return card;
}

void daily_card_add(struct store *store, struct daily_card *card, int64_t now)
{
    card->id = game_lend_number(store, GAME_DAILY_CARD, now);
    sql_run(
        store, "INSERT INTO daily_card VALUES (?, ?, ?, ?, ?)",
        ARGS(INT(card->id), INT(card->chat), INT(card->day), TEXT(card->thread), TEXT(card->code)));
}

struct daily_card daily_card_get(struct store *store, int64_t id)
{
    return one_card(store, SELECT_CARD "WHERE id = ?", ARGS(INT(id)));
}

struct daily_card daily_card_latest(struct store *store, int64_t chat)
{
    return one_card(store, SELECT_CARD "WHERE chat = ? ORDER BY id DESC LIMIT 1", ARGS(INT(chat)));
}

struct daily_card daily_card_with_code(struct store *store, const char *code)
{
    return one_card(store, SELECT_CARD "WHERE code = upper(?)", ARGS(TEXT(code)));
}

bool is_daily_card(struct store *store, int64_t id)
{
    return game_number_is_lent(store, GAME_DAILY_CARD, id);
}

void daily_card_enter(struct store *store, int64_t card, int64_t person)
{
    sql_run(store, "INSERT OR IGNORE INTO daily_entrant VALUES (?, ?)",
            ARGS(INT(card), INT(person)));
}

struct daily_card *daily_cards_entered(struct store *store, int64_t day, int64_t person, int *count)
{
    return sql_list(store,
                    SELECT_CARD "JOIN daily_entrant ON card = id WHERE day = ? AND person = ?",
                    ARGS(INT(day), INT(person)), read_card, sizeof(struct daily_card), count);
}

const char **daily_card_solvers(struct store *store, int64_t card, int *count)
{
    return sql_list(store,
                    "SELECT name FROM daily_card c JOIN daily_entrant ON card = c.id"
                    " JOIN daily_try USING (day, person) JOIN person p ON p.id = person"
                    " WHERE c.id = ? AND solved_at ORDER BY solved_at, game",
                    ARGS(INT(card)), read_text, sizeof(const char *), count);
}

static void read_try(struct row *row, void *out)
{
    struct daily_try *try = out;
    try->day = row_int(row);
    try->person = row_int(row);
    try->game = row_int(row);
    try->solved_at = row_int(row);
}

void daily_try_save(struct store *store, struct daily_try try)
{
    sql_run(store, "REPLACE INTO daily_try VALUES (?, ?, ?, ?)",
            ARGS(INT(try.game), INT(try.person), INT(try.day), INT(try.solved_at)));
}

struct daily_try daily_try_of(struct store *store, int64_t day, int64_t person)
{
    struct daily_try try = {0};
    sql_one(store, SELECT_TRY "WHERE day = ? AND person = ?", ARGS(INT(day), INT(person)), read_try,
            &try);
    return try;
}

struct daily_try daily_try_of_game(struct store *store, int64_t game)
{
    struct daily_try try = {0};
    sql_one(store, SELECT_TRY "WHERE game = ?", ARGS(INT(game)), read_try, &try);
    return try;
}

static void read_order(struct row *row, void *out)
{
    struct daily_order *order = out;
    order->id = row_int(row);
    order->chat = row_int(row);
    order->person = row_int(row);
    order->thread = row_text(row);
    order->time_of_day = row_int(row);
}

void daily_order_save(struct store *store, struct daily_order *order)
{
    daily_order_cancel(store, order->chat);
    order->id = sql_insert(
        store, "INSERT INTO daily_order VALUES (NULL, ?, ?, ?, ?)",
        ARGS(INT(order->chat), REF(order->person), TEXT(order->thread), INT(order->time_of_day)));
}

bool daily_order_get(struct store *store, int64_t id, struct daily_order *out)
{
    return sql_one(store, "SELECT * FROM daily_order WHERE id = ?", ARGS(INT(id)), read_order, out);
}

void daily_order_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM daily_order WHERE id = ?", ARGS(INT(id)));
}

void daily_order_cancel(struct store *store, int64_t chat)
{
    sql_run(store, "DELETE FROM daily_order WHERE chat = ?", ARGS(INT(chat)));
}
