#include "store/challenges.h"

#include "store/sql.h"

#define SELECT_CHALLENGE                                                                           \
    "SELECT c.id, chat, thread, p.id, p.address, iif(is_among_strangers, alias, name),"            \
    " target_address, target_handle, second_address, second_handle,"                               \
    " coalesce(colour, -1), start_fen, lapses_at, code, challenger_handle, is_fide, move_time,"    \
    " target_chat, is_among_strangers, is_hidden, clock_time, increment, is_casual"                \
    " FROM challenge c JOIN person p ON p.id = challenger "

static void read_challenge(struct row *row, void *out)
{
    struct challenge *challenge = out;
    challenge->id = row_int(row);
    challenge->chat = row_int(row);
    challenge->thread = row_text(row);
    challenge->challenger.id = row_int(row);
    challenge->challenger.address = row_text(row);
    challenge->challenger.name = row_text(row);
    challenge->target_address = row_text(row);
    challenge->target_handle = row_text(row);
    challenge->second_address = row_text(row);
    challenge->second_handle = row_text(row);
    challenge->colour = (int)row_int(row);
    challenge->start_fen = row_text(row);
    challenge->lapses_at = row_int(row);
    challenge->code = row_text(row);
    challenge->challenger_handle = row_text(row);
    challenge->terms.is_fide = row_int(row);
    challenge->terms.move_ms = row_int(row);
    challenge->target_chat = row_int(row);
    challenge->terms.is_among_strangers = row_int(row);
    challenge->is_hidden = row_int(row);
    challenge->terms.clock_ms = row_int(row);
    challenge->terms.increment_ms = row_int(row);
    challenge->terms.is_casual = row_int(row);
}

static struct challenge_list list_challenges(struct store *store, const char *sql,
                                             const struct sql_value *arguments)
{
    struct challenge_list list;
    list.challenges =
        sql_list(store, sql, arguments, read_challenge, sizeof *list.challenges, &list.count);
    return list;
}

int64_t challenge_add(struct store *store, const struct challenge *challenge)
{
    return sql_insert(store,
                      "INSERT INTO challenge (second_address, second_handle,"
                      " chat, thread, challenger, target_address,"
                      " target_handle, colour, start_fen, lapses_at, code, challenger_handle,"
                      " is_fide, move_time, target_chat, is_among_strangers, is_hidden,"
                      " clock_time, increment, is_casual)"
                      " VALUES (?, ?,"
                      " ?, ?, ?, ?, ?, nullif(?, -1), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      ARGS(TEXT(challenge->second_address), TEXT(challenge->second_handle),
                           INT(challenge->chat), TEXT(challenge->thread),
                           INT(challenge->challenger.id), TEXT(challenge->target_address),
                           TEXT(challenge->target_handle), INT(challenge->colour),
                           TEXT(challenge->start_fen), INT(challenge->lapses_at),
                           TEXT(challenge->code), TEXT(challenge->challenger_handle),
                           INT(challenge->terms.is_fide), INT(challenge->terms.move_ms),
                           REF(challenge->target_chat), INT(challenge->terms.is_among_strangers),
                           INT(challenge->is_hidden), INT(challenge->terms.clock_ms),
                           INT(challenge->terms.increment_ms), INT(challenge->terms.is_casual)));
}

bool challenge_is_proposal(const struct challenge *challenge)
{
    return challenge->second_address || challenge->second_handle;
}

void challenge_readdress(struct store *store, const struct challenge *challenge)
{
    sql_run(store,
            "UPDATE challenge SET challenger = ?, challenger_handle = ?, target_address = ?,"
            " target_handle = ?, second_address = ?, second_handle = ?, colour = nullif(?, -1)"
            " WHERE id = ?",
            ARGS(INT(challenge->challenger.id), TEXT(challenge->challenger_handle),
                 TEXT(challenge->target_address), TEXT(challenge->target_handle),
                 TEXT(challenge->second_address), TEXT(challenge->second_handle),
                 INT(challenge->colour), INT(challenge->id)));
}

void challenge_remove(struct store *store, int64_t id)
{
    sql_run(store, "DELETE FROM challenge WHERE id = ?", ARGS(INT(id)));
}

void challenge_hide(struct store *store, int64_t id)
{
    sql_run(store, "UPDATE challenge SET is_hidden = 1 WHERE id = ?", ARGS(INT(id)));
}

struct challenge_list challenges_open(struct store *store, int64_t chat, int64_t now)
{
    return list_challenges(store,
                           SELECT_CHALLENGE
                           "WHERE (chat = ?1 OR target_chat = ?1 AND NOT is_hidden)"
                           " AND lapses_at > ?2 ORDER BY c.id",
                           ARGS(INT(chat), INT(now)));
}

struct challenge_list challenges_with_code(struct store *store, const char *code, int64_t now)
{
    return list_challenges(store, SELECT_CHALLENGE "WHERE code = ? AND lapses_at > ?",
                           ARGS(TEXT(code), INT(now)));
}

struct challenge_list challenges_from(struct store *store, int64_t person)
{
    return list_challenges(store, SELECT_CHALLENGE "WHERE challenger = ?", ARGS(INT(person)));
}

bool challenge_get(struct store *store, int64_t id, struct challenge *out)
{
    return sql_one(store, SELECT_CHALLENGE "WHERE c.id = ?", ARGS(INT(id)), read_challenge, out);
}
