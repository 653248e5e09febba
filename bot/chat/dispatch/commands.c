#include "bot/chat/dispatch/commands.h"

#include "bot/base/text.h"
#include "bot/chat/club/pasted.h"
#include "bot/chat/club/pgn_import.h"
#include "bot/chat/club/vote/vote_routing.h"
#include "bot/chat/coach/daily.h"
#include "bot/chat/coach/explore.h"
#include "bot/chat/core/access.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/dispatch/command_table.h"
#include "bot/chat/dispatch/late.h"

#include <string.h>

static bool may_come(const struct command *command, enum origin origin)
{
    return origin == BY_BUTTON ? command->flags & ON_BUTTONS
                               : origin == BY_ANSWER || !(command->flags & NOT_TYPED);
}

static int count_names(struct request *request)
{
    const char *words = request->action.words;
    int count = (request_mention(request).kind != PROFILE_NONE) + (words[0] == '@');
    for (; (words = strstr(words, " @")); words++)
        count++;
    return count;
}

/* Nothing that is typed after a command is passed over in silence. False if it cannot be done. */
static bool sift_arguments(struct request *request, const struct command *command)
{
    const char *words = request->action.words, *left_out = NULL;
    if (command->flags & TAKES_TEXT)
        return true;
    if (!(command->flags & TAKES_PERSON))
        left_out = mention_text(request);
    else if (refuse_if(request, count_names(request) > 1 ? say(request, SAY_ONE_NAME_ONLY) : NULL))
        return false;
    if (!(command->flags & TAKES_WORDS)) {
        size_t name = command->flags & TAKES_PERSON && words[0] == '@' ? strcspn(words, " ") : 0;
        left_out = markup_join(request->scratch, left_out, " ", words[name] ? words + name : NULL);
        request->action.words = scratch_copy(request->scratch, words, name);
    }
    note_left_out(request, left_out ? left_out : "");
    return true;
}

static void run(struct request *request, const struct command *command, enum origin origin)
{
    struct match match;
    bool only_looks = command->flags & FOR_ANYONE;
    if (command->flags & TAKES_PGN && origin == BY_TYPING && pasted_follows_command(request)) {
        struct action on_the_game = pgn_take(request, &request->action);
        if (on_the_game.verb)
            command_perform(request, on_the_game, BY_ANSWER);
    } else if ((origin == BY_TYPING && !sift_arguments(request, command)) ||
               explore_intercepts(request, origin == BY_TYPING) || vote_intercepts(request) ||
               daily_intercepts(request)) {
        return;
    } else if (command->need == NEEDS_NO_GAME) {
        if (only_looks || !late_refuse(request, NULL))
            command->run(request);
    } else if (which_game(request, command->need, &match)) {
        if (!vote_takes_over(request, &match) && (only_looks || !late_refuse(request, &match.game)))
            command->run_on_game(request, &match);
        match_free(&match);
    }
}

void command_perform(struct request *request, struct action action, enum origin origin)
{
    const struct command *command = command_for(action.verb);
    const struct profile *sender = &request->event.sender;
    request->action = action;
    request->stamp = action.stamp;
    if (!command || !may_come(command, origin) ||
        (command->flags & FOR_OPERATORS &&
         (request->chat.is_group || !sender_is_operator(request)))) {
        refuse(request, say(request, SAY_BAD_BUTTON));
        return;
    }
    if (sender->kind != PROFILE_PERSON && !(command->flags & FOR_ANYONE)) {
        refuse(request, say(request, SAY_ANONYMOUS));
        return;
    }
    bool has_names = request->event.kind == EVENT_MESSAGE || request->event.kind == EVENT_PRESS;
    if (sender->kind == PROFILE_PERSON && has_names)
        request->person.id = person_save(request->store, request->event.account, sender->address,
                                         sender->name, sender->handle, sender->language);
    if (request->person.id && has_names && !request->chat.is_group &&
        !text_equal(request->chat.address, sender->address))
        chat_set_owner(request->store, request->chat.id, request->person.id);
    if (quota_admit(request, command->need == NEEDS_OWN_TURN ||
                                 command->need == NEEDS_OWN_CERTAIN || command->verb == DO_VOTE))
        run(request, command, origin);
}
