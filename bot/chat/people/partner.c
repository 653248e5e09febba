#include "bot/chat/people/partner.h"

#include "bot/chat/game/which_game.h"

enum { GAMES_LOOKED_BACK = 20 };

const struct seat *partner_in(const struct request *request, const struct game *game)
{
    enum colour side;
    return game_side_of_sender(request, game, &side) && game_is_between_chats(game)
               ? &game->seats[opposite(side)]
               : NULL;
}

/* Of two games with one person, that between strangers sets the rules. */
static void add(struct request *request, struct game_list *list, const struct game *game)
{
    const struct seat *partner = partner_in(request, game);
    if (!partner)
        return;
    for (struct game *listed = list->games; listed < list->games + list->count; listed++) {
        if (partner_in(request, listed)->person.id != partner->person.id)
            continue;
        if (game->terms.is_among_strangers && !game->result)
            *listed = *game;
        return;
    }
    list->games[list->count++] = *game;
}

struct game_list games_with_partners(struct request *request)
{
    struct game_list live = games_of_sender(request);
    struct game_list list = {
        scratch_alloc(request->scratch, (size_t)(live.count + 1) * sizeof *list.games), 0};
    int64_t meant = request->action.game ? request->action.game : request->stamp.game;
    struct game game;
    for (int i = 0; !meant && i < live.count; i++)
        add(request, &list, &live.games[i]);
    if (game_get(request->store, meant ? meant : request->chat.game_last_shown, &game))
        add(request, &list, &game);
    if (meant || list.count > 0)
        return list;
    struct game_list finished =
        games_finished(request->store, request->person.id, request->chat.id, GAMES_LOOKED_BACK);
    for (int i = 0; list.count == 0 && i < finished.count; i++)
        add(request, &list, &finished.games[i]);
    return list;
}
