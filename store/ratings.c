#include "store/ratings.h"

#include "store/sql.h"

#include <math.h>

static void read_rating(struct row *row, void *out)
{
    struct rating *rating = out;
    rating->value = row_real(row);
    rating->deviation = row_real(row);
    rating->volatility = row_real(row);
    rating->games = (int)row_int(row);
}

struct rating rating_of(struct store *store, int64_t person)
{
    struct rating rating = {0};
    sql_one(store, "SELECT value, deviation, volatility, games FROM rating WHERE person = ?",
            ARGS(INT(person)), read_rating, &rating);
    return rating;
}

static void set_rating(struct store *store, int64_t person, struct rating rating)
{
    sql_run(store, "REPLACE INTO rating VALUES (?, ?, ?, ?, ?)",
            ARGS(INT(person), REAL(rating.value), REAL(rating.deviation), REAL(rating.volatility),
                 INT(rating.games)));
}

void rating_save(struct store *store, struct game *game, int colour, struct rating before,
                 struct rating after)
{
    struct seat *seat = &game->seats[colour];
    seat->rating_before = (int)lround(before.value);
    seat->rating_after = (int)lround(after.value);
    if (!sql_run(
            store,
            "UPDATE seat SET rating_before = ?, rating_after = ? WHERE game = ? AND colour = ? AND "
            "rating_after IS NULL",
            ARGS(INT(seat->rating_before), INT(seat->rating_after), INT(game->id), INT(colour))))
        store_refuse(store, "a game is rated once");
    set_rating(store, seat->person.id, after);
}

void rating_revoke(struct store *store, struct game *game, int colour, struct rating without)
{
    struct seat *seat = &game->seats[colour];
    seat->rating_before = seat->rating_after = 0;
    sql_run(
        store,
        "UPDATE seat SET rating_before = NULL, rating_after = NULL WHERE game = ? AND colour = ?",
        ARGS(INT(game->id), INT(colour)));
    if (without.games > 0)
        set_rating(store, seat->person.id, without);
    else
        sql_run(store, "DELETE FROM rating WHERE person = ?", ARGS(INT(seat->person.id)));
}

static void read_standing(struct row *row, void *out)
{
    struct standing *standing = out;
    standing->name = row_text(row);
    standing->person = row_int(row);
    read_rating(row, &standing->rating);
}

#define SELECT_STANDING(name) "SELECT " name ", id, r.value, deviation, volatility, games FROM "

/* For a reader in chat ?1. */
#define NAME_OR_ALIAS                                                                              \
    "iif(EXISTS (SELECT 1 FROM standing here CROSS JOIN contact c ON c.person = here.person"       \
    " AND c.other = r.person WHERE here.chat = ?1 AND is_stranger), alias, name)"

struct standing_list standings_in(struct store *store, int64_t chat, bool with_opponents, int limit)
{
    /* A tournament's boards are mostly in private chats, but its games are the group's. */
    static const char *const of_members = SELECT_STANDING(
        "name") "(SELECT * FROM (SELECT person FROM standing WHERE chat = ?1"
                " ORDER BY value DESC, person LIMIT ?2) UNION SELECT s.person FROM tournament t"
                " CROSS JOIN tournament_board tb ON tb.tournament = t.id"
                " CROSS JOIN seat s ON s.game = tb.game"
                " WHERE t.chat = ?1 AND s.rating_after IS NOT NULL) m"
                " CROSS JOIN rating r USING (person) CROSS JOIN person ON id = m.person"
                " ORDER BY r.value DESC, id LIMIT ?2";
    static const char *const with_their_opponents = SELECT_STANDING(
        NAME_OR_ALIAS) "(SELECT * FROM rating WHERE person IN (SELECT person FROM standing WHERE "
                       "chat = ?1 UNION ALL"
                       " SELECT opponent FROM standing CROSS JOIN tally USING (person, chat)"
                       " WHERE chat = ?1 AND tally.rated) ORDER BY value DESC, person LIMIT ?2) r"
                       " CROSS JOIN person ON id = r.person ORDER BY r.value DESC, id";
    struct standing_list list;
    list.standings =
        sql_list(store, with_opponents ? with_their_opponents : of_members,
                 ARGS(INT(chat), INT(limit)), read_standing, sizeof *list.standings, &list.count);
    return list;
}

static void read_tally(struct row *row, void *out)
{
    struct tally *tally = out;
    tally->opponent = row_int(row);
    tally->name = row_text(row);
    tally->is_computer = row_int(row);
    tally->wins = (int)row_int(row);
    tally->draws = (int)row_int(row);
    tally->losses = (int)row_int(row);
}

static struct tally_list list_tallies(struct store *store, const char *sql,
                                      const struct sql_value *arguments)
{
    struct tally_list list;
    list.tallies = sql_list(store, sql, arguments, read_tally, sizeof *list.tallies, &list.count);
    return list;
}

#define SUMS                                                                                       \
    " sum(wins) AS won, sum(draws), sum(losses) FROM tally"                                        \
    " WHERE person = ?1 AND (?2 = 0 OR chat = ?2) AND wins + draws + losses > 0"

struct tally_list tallies_of(struct store *store, int64_t person, int64_t chat)
{
    return list_tallies(store,
                        "SELECT * FROM (SELECT 0, NULL, false," SUMS " AND opponent >= 0 UNION ALL"
                        " SELECT 0, NULL, true," SUMS " AND opponent < 0) WHERE won IS NOT NULL",
                        ARGS(INT(person), INT(chat)));
}

/* Of thousands of opponents, only those who are listed are summed in full and looked up. */
struct tally_list tallies_by_opponent(struct store *store, int64_t person, int64_t chat,
                                      int64_t only, int limit)
{
    return list_tallies(
        store,
        "SELECT opponent, (SELECT iif(EXISTS (SELECT 1 FROM contact WHERE contact.person = ?1"
        " AND other = opponent AND is_stranger), alias, name) FROM person WHERE id = opponent),"
        " false," SUMS " AND opponent IN (SELECT opponent FROM tally"
        " WHERE person = ?1 AND (?2 = 0 OR chat = ?2) AND opponent BETWEEN ?3 AND ?4"
        " GROUP BY opponent ORDER BY sum(wins + draws + losses) DESC, opponent"
        " LIMIT ?5 + (SELECT count(*) FROM erased_person))"
        " AND opponent NOT IN (SELECT person FROM erased_person)"
        " GROUP BY opponent ORDER BY sum(wins + draws + losses) DESC, opponent LIMIT ?5",
        ARGS(INT(person), INT(chat), INT(only ? only : 1), INT(only ? only : INT64_MAX),
             INT(limit)));
}
