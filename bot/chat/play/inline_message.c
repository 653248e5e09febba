#include "bot/chat/play/inline_message.h"

#include "bot/chat/core/button.h"
#include "bot/chat/game/game_clock.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/presence.h"
#include "bot/chat/game/turn_timer.h"
#include "bot/chat/view/board_reply.h"
#include "store/schedule.h"

static const char *bot_name(struct request *request)
{
    const char *name = platform_of(request->venue, &request->chat)->inline_name;
    return name ? name : "@";
}

/* The old message keeps a way back, so that nobody can take the board out of the other's sight. */
static void bring_here(struct request *request, struct game *game)
{
    struct chat old = chat_get(request->store, game->seats[WHITE].chat);
    chat_hand_over(request->store, game->id, old.id, request->chat.id);
    game->seats[WHITE].chat = game->seats[BLACK].chat = request->chat.id;
    if (!old.has_bot) {
        game_clock_stop(request, game);
        turn_timer_renew(request, game);
    }
    if (old.game_last_shown == game->id)
        post(request, &(struct reply){.kind = REPLY_MESSAGE,
                                      .chat = old.id,
                                      .prompt = say(request, SAY_INLINE_MOVED),
                                      .choices = with_button(
                                          request, NULL, SAY_BUTTON_SHOW_HERE,
                                          (struct action){DO_STATUS, .stamp.game = game->id})});
}

static bool is_on_message(enum verb verb)
{
    return verb == DO_PICK || verb == DO_DRAW || verb == DO_STOP || verb == DO_REMATCH ||
           verb == DO_STATUS || verb == DO_TAKEBACK || verb == DO_ABORT;
}

bool inline_admits(struct request *request, struct action action)
{
    struct game game;
    int64_t shown = request->chat.game_last_shown;
    if (!is_on_message(action.verb) || action.game ||
        !game_get(request->store, action.stamp.game, &game) || !game_is_inline(request, &game))
        return !refuse_if(request, say(request, SAY_BAD_BUTTON));
    bool is_here = game_is_played_in(&game, request->chat.id);
    if (!game_has_player(&game, request->person.id))
        refuse(request,
               say(request, SAY_INLINE_NOT_YOUR_GAME, seat_name(request, &game.seats[WHITE]),
                   seat_name(request, &game.seats[BLACK]), bot_name(request)));
    else if (!request->chat.has_bot)
        refuse(request, say(request, SAY_INLINE_LOST, bot_name(request)));
    else if ((shown && shown != game.id) || (!is_here && action.verb != DO_STATUS))
        refuse(request, say(request, SAY_STALE_BUTTON));
    if (request->notice)
        return false;
    if (!is_here)
        bring_here(request, &game);
    presence_note(request, &game, game.seats[WHITE].person.id == request->person.id ? WHITE : BLACK,
                  true);
    return true;
}

void inline_message_lost(struct request *request)
{
    struct game game;
    struct match match;
    if (!request->chat.has_bot)
        return;
    request->chat.has_bot = false;
    if (!game_get(request->store, request->chat.game_last_shown, &game) ||
        !game_is_played_in(&game, request->chat.id) || !match_load(request, &game, &match))
        return;
    game_clock_stop(request, &game);
    turn_timer_renew(request, &game);
    schedule_remove(request->store, (struct appointment){DUE_TURN_IS_UNSEEN, game.id, 0});
    for (enum colour side = WHITE; side <= BLACK; side++)
        board_show_privately(request, &match, side,
                             game.result ? NULL : say(request, SAY_INLINE_LOST, bot_name(request)));
    match_free(&match);
}

void inline_turn_is_unseen(struct request *request, int64_t id)
{
    struct game game;
    struct match match;
    if (!game_get(request->store, id, &game) || game.result || !match_load(request, &game, &match))
        return;
    board_call_to_move(request, &match);
    match_free(&match);
}
