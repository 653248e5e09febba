#include "bot/chat/club/annulment.h"

#include "bot/chat/core/admins_only.h"
#include "bot/chat/view/board_reply.h"
#include "store/tournaments.h"

#include <stdlib.h>

/* Its boards may be in the players' private chats. */
static bool is_of_own_tournament(struct request *request, const struct game *game)
{
    struct tournament tournament;
    return game->tournament && tournament_get(request->store, game->tournament, &tournament) &&
           tournament.chat == request->chat.id;
}

static const char *called_off_text(struct request *request, const struct game *game)
{
    return say(request, SAY_COUNTS_FOR_NOBODY, seat_name(request, &game->seats[WHITE]),
               seat_name(request, &game->seats[BLACK]));
}

/* NULL, with the game, if it can be annulled here. */
static const char *objection(struct request *request, int64_t id, struct game *game)
{
    if (!game_get(request->store, id, game) ||
        !(game_is_played_in(game, request->chat.id) || is_of_own_tournament(request, game)))
        return say(request, SAY_NO_SUCH_GAME);
    if (!kind_of(game)->is_played_here ||
        (!game->tournament && game->seats[WHITE].chat != game->seats[BLACK].chat))
        return say(request, SAY_VOID_ONLY_OWN);
    if (game->result && outcome_of_game(game)->is_void)
        return called_off_text(request, game);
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
    const char *news = markup_join(
        request->scratch,
        say(request, SAY_ANNULLED, request->person.name, decimal(request, game.id)), " ", ratings);
    if (game.tournament)
        news = markup_join(request->scratch, news, " ", say(request, SAY_ANNULLED_IN_TOURNAMENT));
    board_announce(request, &match, news, TELL_NOTHING);
    if (!game_is_played_in(&game, request->chat.id))
        respond(request, markup_join(request->scratch, news, " ", called_off_text(request, &game)));
    match_free(&match);
}
