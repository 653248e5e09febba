#include "bot/chat/play/abort.h"

#include "bot/chat/view/board_reply.h"

void command_abort(struct request *request, struct match *match)
{
    enum colour side;
    game_side_of_sender(request, &match->game, &side);
    if (!game_can_be_aborted(request, &match->game)) {
        refuse(request, say(request, match->game.tournament ? SAY_NOT_IN_TOURNAMENT_GAME
                                                            : SAY_TOO_LATE_TO_ABORT));
        return;
    }
    match_abort(request, match);
    board_announce(request, match,
                   say(request, SAY_ABORTED, seat_name(request, &match->game.seats[side])),
                   TELL_NOTHING);
}
