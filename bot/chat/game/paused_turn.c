#include "bot/chat/game/paused_turn.h"

#include "bot/base/clock.h"
#include "bot/chat/game/kinds.h"
#include "bot/chat/text/duration.h"
#include "store/vacations.h"

bool game_can_pause(const struct game *game)
{
    return !game->result && kind_of(game)->has_deadlines && !game->terms.clock_ms &&
           !game->tournament;
}

int64_t pause_left(const struct request *request, const struct game *game, enum colour side)
{
    int64_t person = game->seats[side].person.id;
    int64_t end = person && game_can_pause(game) ? vacation_end(request->store, person) : 0;
    return end ? later(end - request->now, 1) : 0;
}

bool turn_is_paused(const struct request *request, const struct game *game)
{
    return pause_left(request, game, game_turn(game)) > 0;
}

const char *pause_text(struct request *request, const struct game *game, enum colour side)
{
    int64_t left = pause_left(request, game, side);
    return left ? say(request, SAY_ON_VACATION, seat_name(request, &game->seats[side]),
                      duration_text(request->scratch, left))
                : NULL;
}
