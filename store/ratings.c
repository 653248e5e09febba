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
    sql_run(store, "REPLACE INTO rating VALUES (?, ?, ?, ?, ?)",
            ARGS(INT(seat->person.id), REAL(after.value), REAL(after.deviation),
                 REAL(after.volatility), INT(after.games)));
}

static void read_standing(struct row *row, void *out)
{
    struct standing *standing = out;
    standing->name = row_text(row);
    standing->person = row_int(row);
    read_rating(row, &standing->rating);
}

struct standing_list standings_in(struct store *store, int64_t chat, bool with_opponents, int limit)
{
    struct standing_list list;
    list.standings = sql_list(
        store,
        "SELECT name, id, value, deviation, volatility, games FROM rating JOIN person ON id = "
        "person"
        " WHERE id IN (SELECT player.person FROM seat here JOIN seat player USING (game)"
        " WHERE here.chat = ?1 AND player.rating_after IS NOT NULL AND (?2 OR player.chat = ?1))"
        " ORDER BY value DESC, id LIMIT ?3",
        ARGS(INT(chat), INT(with_opponents), INT(limit)), read_standing, sizeof *list.standings,
        &list.count);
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

struct tally_list tallies_of(struct store *store, int64_t person, int64_t chat)
{
    struct tally_list list;
    list.tallies = sql_list(
        store,
        "SELECT p.id, p.name, other.level IS NOT NULL, sum(result = iif(own.colour, '0-1', '1-0')),"
        " sum(result = '1/2-1/2'), sum(result = iif(own.colour, '1-0', '0-1'))"
        " FROM seat own JOIN game g ON g.id = own.game"
        " JOIN seat other ON other.game = own.game AND other.colour != own.colour"
        " LEFT JOIN person p ON p.id = other.person"
        " WHERE own.person = ?1 AND own.is_live = 0 AND ?2 IN (0, own.chat) AND kind = 0"
        " AND ending != '" ENDING_CALLED_OFF "' GROUP BY 1, 3 ORDER BY count(*) DESC, 1",
        ARGS(INT(person), INT(chat)), read_tally, sizeof *list.tallies, &list.count);
    return list;
}
