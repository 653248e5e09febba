#include "bot/chat/game/rating.h"

#include "bot/chat/game/glicko.h"
#include "bot/chat/game/kinds.h"

#include <math.h>

enum { SURE_DEVIATION = 110, LOWEST_RATING = 100 };

static bool could_be_rated(const struct game *game)
{
    return kind_of(game)->is_rated && !outcome_of_game(game)->is_void;
}

static bool is_rated(const struct game *game, const struct record *record)
{
    return could_be_rated(game) && !game->terms.is_casual && record_starts_normally(record) &&
           record->plies >= 2;
}

void rate_game(struct request *request, struct game *game, const struct record *record)
{
    if (!is_rated(game, record))
        return;
    struct rating before[2];
    for (enum colour side = WHITE; side <= BLACK; side++) {
        struct rating stored = rating_of(request->store, game->seats[side].person.id);
        before[side] = stored.games > 0 ? stored : NEWCOMER;
    }
    enum colour winner;
    bool is_won = game_winner(game, &winner);
    for (enum colour side = WHITE; side <= BLACK; side++) {
        struct glicko_result result = {before[opposite(side)], is_won ? side == winner : 0.5};
        struct rating after = glicko_update(before[side], &result, 1);
        after.value = fmax(after.value, LOWEST_RATING);
        rating_save(request->store, game, (int)side, before[side], after);
    }
}

static const char *add_change(struct request *request, const char *changes, const struct seat *seat,
                              int64_t rating, int64_t change)
{
    return markup_join(request->scratch, changes, ", ",
                       say(request, SAY_RATING_CHANGE, seat_name(request, seat),
                           decimal(request, rating), signed_decimal(request, change)));
}

const char *unrate_game(struct request *request, struct game *game)
{
    const char *changes = NULL;
    for (enum colour side = WHITE; side <= BLACK; side++) {
        const struct seat *seat = &game->seats[side];
        if (!seat->rating_after)
            continue;
        struct rating now = rating_of(request->store, seat->person.id), without = now;
        without.value = fmax(now.value - (seat->rating_after - seat->rating_before), LOWEST_RATING);
        if (--without.games <= 0)
            without = NEWCOMER;
        rating_revoke(request->store, game, (int)side, without);
        changes = add_change(request, changes, seat, lround(without.value),
                             lround(without.value) - lround(now.value));
    }
    return changes ? say(request, SAY_RATINGS_TAKEN_BACK, changes)
                   : say(request, SAY_RATINGS_UNTOUCHED);
}

const char *rating_news(struct request *request, const struct game *game,
                        const struct record *record)
{
    if (!could_be_rated(game))
        return NULL;
    if (game->terms.is_casual)
        return say(request, SAY_CASUAL);
    if (!is_rated(game, record))
        return say(request,
                   record_starts_normally(record) ? SAY_UNRATED_TOO_SHORT : SAY_UNRATED_SET_UP);
    const char *changes = NULL;
    for (const struct seat *seat = game->seats; seat < game->seats + 2; seat++)
        if (seat->rating_after)
            changes = add_change(request, changes, seat, seat->rating_after,
                                 seat->rating_after - seat->rating_before);
    return changes ? say(request, SAY_RATINGS, changes) : NULL;
}

const char *rating_text(struct request *request, struct rating rating)
{
    return scratch_printf(request->scratch, "%ld%s", lround(rating.value),
                          rating.deviation > SURE_DEVIATION ? "?" : "");
}
