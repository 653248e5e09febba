#include "bot/chat/game/presence.h"

#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/seats.h"
#include "store/schedule.h"
#include "store/settings.h"

#include <stdlib.h>

enum { AT_BOARD_MS = 120000, PATIENCE_MS = 60000 };

static const char *const tap_settings[] = {"white_tapped", "black_tapped"};

void presence_note(struct request *request, const struct game *game, enum colour side,
                   bool is_at_board)
{
    chat_set_setting(request->store, game->seats[side].chat, tap_settings[side],
                     decimal(request, is_at_board ? request->now : 0));
}

static bool has_tapped(const struct request *request, const struct game *game, enum colour side,
                       int64_t within_ms)
{
    int64_t chat = game->seats[side].chat;
    const char *when = chat_setting(request->store, chat, tap_settings[side]);
    return when && llabs(request->now - strtoll(when, NULL, 10)) < within_ms &&
           chat_get(request->store, chat).has_bot;
}

bool presence_is_at_board(const struct request *request, const struct game *game, enum colour side)
{
    return has_tapped(request, game, side, AT_BOARD_MS);
}

static void call_later(struct request *request, const struct game *game)
{
    schedule_add(request->store,
                 (struct appointment){DUE_TURN_IS_UNSEEN, game->id, request->now + PATIENCE_MS});
}

/* So that /review in their own chat means this game, unless another is going on there. */
static void keep_in_mind(struct request *request, const struct game *game, enum colour side)
{
    struct chat own = chat_get(request->store, own_chat_of_seat(request, &game->seats[side]));
    struct game shown;
    if (!game_get(request->store, own.game_last_shown, &shown) || shown.result)
        chat_set_game_last_shown(request->store, own.id, game->id);
}

bool presence_wants_board(struct request *request, const struct game *game, enum colour side)
{
    bool is_concerned = game->result || side == game_turn(game);
    if (is_concerned)
        schedule_remove(request->store, (struct appointment){DUE_TURN_IS_UNSEEN, game->id, 0});
    if (!request->chat.is_group && game->seats[side].person.id == request->person.id) {
        presence_note(request, game, side, false);
        return true;
    }
    if (!is_concerned || !presence_is_at_board(request, game, side))
        return is_concerned;
    if (game->result)
        keep_in_mind(request, game, side);
    else
        call_later(request, game);
    return false;
}

bool presence_wants_call(struct request *request, const struct game *game)
{
    bool is_busy = has_tapped(request, game, game_turn(game), PATIENCE_MS);
    if (is_busy)
        call_later(request, game);
    return !is_busy;
}
