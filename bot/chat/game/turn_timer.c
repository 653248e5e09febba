#include "bot/chat/game/turn_timer.h"

#include "bot/base/clock.h"
#include "bot/chat/game/game_clock.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/kinds.h"
#include "bot/chat/game/paused_turn.h"
#include "bot/chat/text/duration.h"
#include "store/clocks.h"
#include "store/vacations.h"

#define DAYS(count) HOURS(24 * (count))

bool turn_is_first_among_strangers(const struct game *game)
{
    return game->terms.is_among_strangers && game->plies < 2;
}

static struct terms terms_of_turn(const struct game *game)
{
    struct terms terms = game->terms;
    if (terms.clock_ms)
        terms.move_ms = 0;
    else if (turn_is_first_among_strangers(game))
        terms.move_ms = terms.move_ms ? earlier(terms.move_ms, DAYS(1)) : DAYS(1);
    return terms;
}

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
    else if (game->terms.clock_ms)
        timer_set(
            request->store,
            (struct timer){game->id, .is_last = true,
                           .left_ms = clock_left(request->store, game->id, (int)game_turn(game)) +
                                      grace_of_mover(request, game)},
            chat_for_turn(request, seat));
    else
        timer_set(request->store,
                  (struct timer){game->id, .left_ms = span_before_reminder(terms_of_turn(game))},
                  chat_for_turn(request, seat));
    if (turn_is_paused(request, game))
        vacation_hold_timer(request->store, game->id);
}

/* The clock moves a poll at a time, so a reminder can be late. That comes off the rest, up to half.
 */
int64_t turn_timer_extend(struct request *request, const struct game *game, struct timer first)
{
    int64_t span = span_after_reminder(terms_of_turn(game));
    if (terms_of_turn(game).move_ms)
        span = later(span + first.left_ms, span / 2);
    timer_set(
        request->store,
        (struct timer){game->id, .is_last = true, .left_ms = span + grace_of_mover(request, game)},
        chat_for_turn(request, &game->seats[game_turn(game)]));
    return span;
}

/* The timer's clock is never ahead of the wall's, so a doubt goes to the player. */
bool turn_timer_was_over(struct request *request, const struct game *game)
{
    if (game->terms.clock_ms)
        return game_clock_left(request, game, game_turn(game)) == 0;
    if (!terms_of_turn(game).move_ms || !platform_of(request->venue, &request->chat)->grace_ms)
        return false;
    struct timer timer = timer_of(request->store, game->id);
    int64_t grace = timer.is_last && timer.is_running ? grace_of_mover(request, game) : 0;
    return grace > 0 && grace - timer.left_ms > request->now - request->sent_at;
}

const char *time_left_text(struct request *request, const struct game *game)
{
    if (!terms_of_turn(game).move_ms)
        return NULL;
    struct timer timer = timer_of(request->store, game->id);
    int64_t left = timer.left_ms + (timer.is_last ? -grace_of_mover(request, game)
                                                  : span_after_reminder(terms_of_turn(game)));
    return duration_text(request->scratch, earlier(left, terms_of_turn(game).move_ms));
}
