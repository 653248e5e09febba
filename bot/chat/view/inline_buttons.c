#include "bot/chat/view/inline_buttons.h"

#include "bot/base/choices.h"
#include "bot/chat/core/button.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/kinds.h"

static const char *draw_buttons(struct request *request, const struct game *game)
{
    struct action action = {DO_DRAW, .stamp.game = game->id};
    const struct seat *maker = &game->seats[game->seats[BLACK].offers_draw];
    if (!maker->offers_draw)
        return game->terms.is_fide ? with_button(request, NULL, SAY_BUTTON_OFFER_DRAW, action)
                                   : NULL;
    action.number = maker->offered_at;
    action.choice = CHOSE_YES;
    const char *choices = with_button(request, NULL, SAY_BUTTON_ACCEPT, action);
    action.choice = CHOSE_NO;
    return with_button(request, choices, SAY_BUTTON_DECLINE, action);
}

/* A row of their own, as a draw may be on offer too. */
static const char *second_thoughts(struct request *request, const struct game *game)
{
    struct action action = {DO_TAKEBACK, .stamp = {game->id, game->revision, 0}};
    if (game->result)
        return NULL;
    const char *choices = game_can_be_aborted(request, game)
                              ? with_button(request, NULL, SAY_BUTTON_ABORT,
                                            (struct action){DO_ABORT, .stamp = action.stamp})
                              : NULL;
    if (!game_allows_takeback(game) || game->plies == 0)
        return choices;
    if (!game->seats[WHITE].wants_takeback && !game->seats[BLACK].wants_takeback)
        return with_button(request, choices, SAY_BUTTON_TAKEBACK, action);
    action.choice = CHOSE_YES;
    choices = with_button(request, choices, SAY_BUTTON_ALLOW_TAKEBACK, action);
    action.choice = CHOSE_NO;
    return with_button(request, choices, SAY_BUTTON_KEEP_PLAYING, action);
}

const char *inline_buttons(struct request *request, const struct game *game)
{
    struct scratch *scratch = request->scratch;
    struct chat chat = chat_get(request->store, game->seats[WHITE].chat);
    const struct traits *traits = platform_of(request->venue, &chat);
    const char *number = decimal(request, game->id);
    const char *choices =
        game->result
            ? with_button(request, NULL, SAY_BUTTON_REMATCH,
                          (struct action){DO_REMATCH, .stamp.game = game->id})
            : with_button(request, draw_buttons(request, game), SAY_BUTTON_GIVE_UP,
                          (struct action){DO_STOP, .stamp = {game->id, game->revision, 0}});
    choices = markup_join(scratch, second_thoughts(request, game), "", choices);
    if (traits->inline_name)
        choices = choices_add(scratch, choices,
                              &(struct choice){phrase_plain(SAY_BUTTON_BRING_DOWN),
                                               scratch_join(scratch, CHOICE_QUERY_HERE "#", number),
                                               game->terms.is_fide});
    bool has_use = game->result ? game->plies > 0
                                : !own_chat_of_seat(request, &game->seats[WHITE]) ||
                                      !own_chat_of_seat(request, &game->seats[BLACK]);
    if (!has_use || !traits->start_link)
        return choices;
    return choices_add(
        scratch, choices,
        &(struct choice){phrase_plain(game->result ? SAY_BUTTON_REVIEW : SAY_BUTTON_NOTIFY_ME),
                         scratch_join(scratch, traits->start_link, "game-", number), false});
}
