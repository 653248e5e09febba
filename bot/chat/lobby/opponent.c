#include "bot/chat/lobby/opponent.h"

#include "bot/chat/core/reply.h"
#include "bot/chat/lobby/challenge.h"
#include "bot/chat/lobby/invitation.h"
#include "bot/chat/play/computer.h"

#include <string.h>

void command_play_anyone(struct request *request)
{
    const char *words = request->action.words;
    if (!request_mention(request).kind && words[0] != '@' && !strstr(words, " @"))
        command_play(request);
    else if (request->action.game)
        respond(request, say(request, SAY_ONLY_COMPUTER_PLAYS_ON));
    else if (request->chat.is_group)
        command_challenge(request);
    else
        command_invite(request);
}
