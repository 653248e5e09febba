#include "bot/chat/coach/undo.h"

#include "bot/chat/game/which_game.h"
#include "bot/chat/play/asking.h"
#include "bot/chat/play/takeback.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"

void command_undo(struct request *request, struct match *match)
{
    int plies = game_awaits_computer(&match->game) ? 1 : 2;
    if (!kind_of(&match->game)->allows_undo || match->record.plies < plies) {
        refuse(request, say(request, SAY_NOTHING_TO_UNDO));
        return;
    }
    struct move own = match->record.moves[match->record.plies - plies];
    struct reader reader = reader_of(request, request->person.id);
    match_take_back(request, match, plies);
    game_mark_helped(request->store, &match->game);
    board_announce(request, match,
                   say(request, SAY_TAKEN_BACK,
                       move_numbered(request->scratch, &reader, &match->record.now, own)),
                   TELL_NOTHING);
}

void command_takeback(struct request *request)
{
    struct match match;
    asking_read_choice(request);
    if (!which_game(request, NEEDS_UNDOABLE, &match))
        return;
    if (game_is_between_people(&match.game))
        takeback_act(request, &match);
    else if (request->action.choice)
        refuse(request, say(request, SAY_NO_TAKEBACK_ASKED));
    else
        command_undo(request, &match);
    match_free(&match);
}
