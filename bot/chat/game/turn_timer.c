#include "bot/chat/game/turn_timer.h"

#include "bot/base/clock.h"
#include "bot/chat/game/kinds.h"
#include "bot/chat/text/duration.h"

#define DAYS(count) HOURS(24 * (count))

static int64_t span_after_reminder(struct terms terms)
{
    return terms.move_ms ? earlier(terms.move_ms / 4, DAYS(1)) : DAYS(14);
}

static int64_t span_before_reminder(struct terms terms)
{
    return terms.move_ms ? terms.move_ms - span_after_reminder(terms) : DAYS(3);
}

void turn_timer_renew(struct request *request, const struct game *game)
{
    const struct seat *seat = &game->seats[game_turn(game)];
    if (game->result || !kind_of(game)->has_deadlines || !seat->person.id)
        timer_clear(request->store, game->id);
    else
        timer_set(request->store,
                  (struct timer){game->id, .left_ms = span_before_reminder(game->terms)},
                  seat->chat);
}

/* The clock moves a poll at a time, so a reminder can be late. That comes off the rest, up to half.
 */
int64_t turn_timer_extend(struct request *request, const struct game *game, struct timer first)
{
    int64_t span = span_after_reminder(game->terms);
    if (game->terms.move_ms)
        span = later(span + first.left_ms, span / 2);
    timer_set(request->store, (struct timer){game->id, .is_last = true, .left_ms = span},
              game->seats[game_turn(game)].chat);
    return span;
}

const char *time_left_text(struct request *request, const struct game *game)
{
    if (!game->terms.move_ms)
        return NULL;
    struct timer timer = timer_of(request->store, game->id);
    int64_t left = timer.left_ms + (timer.is_last ? 0 : span_after_reminder(game->terms));
    return duration_text(request->scratch, earlier(left, game->terms.move_ms));
}
