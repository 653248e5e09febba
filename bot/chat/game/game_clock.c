#include "bot/chat/game/game_clock.h"

#include "bot/base/clock.h"
#include "bot/chat/game/seats.h"
#include "store/clocks.h"
#include "store/timers.h"

/* A game is reckoned at 40 moves each, in all the time that they give. Each half-move costs a board
 * and a change of its buttons. A fifth of the chat's messages stay free for the rest. */
enum { USUAL_MOVES = 40, MESSAGES_A_PLY = 2, PERCENT_FOR_CLOCKS = 80 };

/* What the side had after that half-move, counted from 0. */
static int64_t left_after(struct request *request, const struct game *game, int ply)
{
    const int64_t *after = clocks_after_moves(request->store, game);
    return after && ply >= 0 && after[ply] != NOT_CLOCKED ? after[ply] : game->terms.clock_ms;
}

void game_clock_reset(struct request *request, const struct game *game)
{
    if (!game->terms.clock_ms)
        return;
    int side = (int)game_turn(game);
    clock_set_left(request->store, game->id, side, left_after(request, game, game->plies - 2));
    clock_set_left(request->store, game->id, !side, left_after(request, game, game->plies - 1));
}

int64_t grace_of_mover(struct request *request, const struct game *game)
{
    const struct seat *seat = &game->seats[game_turn(game)];
    struct chat chat = chat_get(request->store, seat->chat);
    const struct traits *traits = platform_of(request->venue, &chat);
    return traits->grace_ms ? traits->grace_ms(traits, seat->person.address) : 0;
}

/* The timer lags behind by the poll under way. The request's own way here is given back, but no
 * more of it than can have been charged: the rest was an outage. */
int64_t game_clock_left(struct request *request, const struct game *game, enum colour side)
{
    int64_t at_last_stop = clock_left(request->store, game->id, (int)side);
    struct timer timer = timer_of(request->store, game->id);
    if (side != game_turn(game) || !timer.game)
        return at_last_stop;
    int64_t grace = grace_of_mover(request, game), left = timer.left_ms - grace;
    if (timer.is_running) {
        struct chat chat = chat_get(request->store, game->seats[side].chat);
        int64_t lag = timer_lag_in(request->venue, &chat);
        left += earlier(request->now - request->sent_at, lag + LONGEST_POLL_MS + grace) - lag;
    }
    return later(0, earlier(left, at_last_stop));
}

void game_clock_stop(struct request *request, const struct game *game)
{
    if (!game->terms.clock_ms)
        return;
    enum colour side = game_turn(game);
    clock_set_left(request->store, game->id, (int)side, game_clock_left(request, game, side));
    timer_clear(request->store, game->id);
}

bool game_clock_is_unbroken(struct request *request, const struct game *game)
{
    return game->terms.clock_ms && clock_left(request->store, game->id, (int)game_turn(game)) ==
                                       left_after(request, game, game->plies - 2);
}

void game_clock_press(struct request *request, const struct game *game)
{
    if (!game->terms.clock_ms)
        return;
    int mover = (int)opposite(game_turn(game));
    int64_t left = clock_left(request->store, game->id, mover) + game->terms.increment_ms;
    clock_set_left(request->store, game->id, mover, left);
    clock_note_move(request->store, game, left);
}

void game_clock_spend(struct request *request, const struct game *game, int64_t ms)
{
    int side = (int)game_turn(game);
    if (game->terms.clock_ms)
        clock_set_left(request->store, game->id, side,
                       later(0, clock_left(request->store, game->id, side) - ms));
}

static int64_t messages_an_hour(struct terms terms)
{
    return HOURS(1) * USUAL_MOVES * MESSAGES_A_PLY /
           (terms.clock_ms + USUAL_MOVES * terms.increment_ms);
}

/* 0 if there is no limit, or no clock. */
static int64_t allowance_an_hour(struct request *request, int64_t id, struct terms terms)
{
    if (!terms.clock_ms || !request->venue->has_limits)
        return 0;
    struct chat chat = chat_get(request->store, id);
    return (int64_t)traits_of(request->venue, &chat).messages_a_minute * 60 * PERCENT_FOR_CLOCKS /
           100;
}

bool chat_can_carry_instead(struct request *request, int64_t chat, struct terms terms,
                            const struct game *replaced)
{
    int64_t allowed = allowance_an_hour(request, chat, terms);
    if (!allowed)
        return true;
    int count = 0;
    const struct terms *running = clocks_in_chat(request->store, chat, &count);
    int64_t messages = messages_an_hour(terms);
    for (int i = 0; i < count; i++)
        messages += messages_an_hour(running[i]);
    if (replaced && replaced->terms.clock_ms)
        messages -= messages_an_hour(replaced->terms);
    return messages <= allowed;
}

bool chat_can_carry(struct request *request, int64_t chat, struct terms terms)
{
    return chat_can_carry_instead(request, chat, terms, NULL);
}

int64_t clock_games_at_once(struct request *request, int64_t chat, struct terms terms)
{
    int64_t allowed = allowance_an_hour(request, chat, terms);
    return allowed ? allowed / messages_an_hour(terms) : 0;
}
