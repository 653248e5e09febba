#include "bot/chat/game/inline_game.h"

bool game_is_inline(const struct request *request, const struct game *game)
{
    int64_t id = game->seats[WHITE].chat;
    if (id != game->seats[BLACK].chat || game->seats[WHITE].is_computer ||
        game->seats[BLACK].is_computer)
        return false;
    struct chat chat = id == request->chat.id ? request->chat : chat_get(request->store, id);
    return chat_is_inline(&chat);
}

int64_t own_chat_of_seat(const struct request *request, const struct seat *seat)
{
    struct chat own = chat_get(request->store, private_chat_of(request->store, seat->person.id));
    return own.has_bot ? own.id : 0;
}

struct game game_seen_from(const struct request *request, const struct game *game, int64_t chat)
{
    struct game seen = *game;
    if (game->seats[WHITE].chat != chat && game_is_inline(request, game))
        for (struct seat *seat = seen.seats; seat < seen.seats + 2; seat++)
            if (chat && own_chat_of_seat(request, seat) == chat)
                seat->chat = chat;
    return seen;
}

int64_t chat_for_turn(const struct request *request, const struct seat *seat)
{
    if (seat->chat == request->chat.id && request->chat.has_bot)
        return seat->chat;
    struct chat chat = chat_get(request->store, seat->chat);
    int64_t own = chat_is_inline(&chat) && !chat.has_bot ? own_chat_of_seat(request, seat) : 0;
    return own ? own : seat->chat;
}
