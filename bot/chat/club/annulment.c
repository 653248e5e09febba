#include "bot/chat/club/annulment.h"

#include "bot/chat/core/admins_only.h"
#include "bot/chat/view/board_reply.h"

#include <stdlib.h>

/* NULL, with the game, if it can be annulled here. */
static const char *objection(struct request *request, int64_t id, struct game *game)
{
    if (!game_get(request->store, id, game) || !game_is_played_in(game, request->chat.id))
        return say(request, SAY_NO_SUCH_GAME);
    if (game->tournament)
        return say(request, SAY_NOT_IN_TOURNAMENT_GAME);
    if (!kind_of(game)->is_played_here || game->seats[WHITE].chat != game->seats[BLACK].chat)
        return say(request, SAY_VOID_ONLY_OWN);
    if (game->result && outcome_of_game(game)->is_void)
        return say(request, SAY_COUNTS_FOR_NOBODY, seat_name(request, &game->seats[WHITE]),
                   seat_name(request, &game->seats[BLACK]));
    return NULL;
}

void command_void(struct request *request)
{
    int64_t id = request->action.game ? request->action.game : request->stamp.game;
    struct game game;
    if (!admins_only_is_in_group(request))
        return;
    if (!id || *request->action.words)
        refuse(request, say(request, SAY_DETAILS_VOID));
    else if (!refuse_if(request, objection(request, id, &game)))
        admins_only_ask(request, decimal(request, id));
}

void void_as_admin(struct request *request)
{
    struct game game;
    struct match match;
    if (refuse_if(request, objection(request, strtoll(request->action.words, NULL, 10), &game)) ||
        !match_load(request, &game, &match))
        return;
    const char *ratings = match_annul(request, &match);
    board_announce(
        request, &match,
        markup_join(request->scratch,
                    say(request, SAY_ANNULLED, request->person.name, decimal(request, game.id)),
                    " ", ratings),
        TELL_NOTHING);
    match_free(&match);
}
