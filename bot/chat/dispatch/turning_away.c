#include "bot/chat/dispatch/turning_away.h"

#include "bot/base/text.h"
#include "bot/chat/core/question.h"
#include "bot/chat/dispatch/command_table.h"
#include "bot/chat/dispatch/commands.h"
#include "bot/chat/dispatch/typed_command.h"
#include "bot/chat/people/ids.h"
#include "store/bans.h"

#include <string.h>

static enum verb typed_verb(struct request *request)
{
    const char *text = request->event.text;
    if (request->event.kind != EVENT_MESSAGE || text[0] != '/')
        return DO_NOTHING;
    const struct command *command = command_named(text_fold(
        request->scratch, scratch_copy(request->scratch, text + 1, strcspn(text + 1, " "))));
    return command ? command->verb : DO_NOTHING;
}

static const char *group_refusal(struct request *request, const char *group)
{
    return with_whom_to_ask(request, say(request, SAY_GROUP_NOT_ALLOWED,
                                         text_clean(request->scratch, group, SIZE_MAX)));
}

static void turn_away_unlisted(struct request *request)
{
    enum event_kind kind = request->event.kind;
    enum verb verb = typed_verb(request);
    bool is_called = kind == EVENT_BOT_ADDED || (verb && request->event.is_addressed);
    if (verb == DO_ID)
        respond(request, markup_join(request->scratch, ids_text(request), "\n",
                                     with_whom_to_ask(request, say(request, SAY_NOT_LISTED))));
    else if (kind == EVENT_PRESS || (kind == EVENT_MESSAGE && !request->chat.is_group))
        refuse(request, access_refusal(request, ACCESS_UNLISTED));
    else if (request->chat.is_group && request->venue->operators && is_called)
        respond(request, group_refusal(request, request->chat.address));
}

static void turn_away_banned(struct request *request)
{
    enum event_kind kind = request->event.kind;
    enum verb verb = typed_verb(request);
    if (kind != EVENT_MESSAGE && kind != EVENT_PRESS)
        return;
    const char *refusal = access_refusal(request, ACCESS_BANNED);
    if (request->chat.is_group) {
        if (kind == EVENT_PRESS ||
            (verb && ban_take_public_notice(request->store, request->event.sender.address)))
            refuse(request, refusal);
        return;
    }
    struct action answer = question_take_answer(request);
    if (answer.verb == DO_FORGETME) {
        command_perform(request, answer, BY_ANSWER);
    } else if (verb == DO_FORGETME) {
        respond(request, say(request, SAY_BAN_OUTLASTS));
        command_run(request, request->event.text + 1);
    } else {
        refuse(request, markup_join(request->scratch, verb == DO_ID ? ids_text(request) : NULL,
                                    "\n", refusal));
    }
}

void turn_away(struct request *request, enum access access)
{
    if (access == ACCESS_BANNED)
        turn_away_banned(request);
    else
        turn_away_unlisted(request);
}

const char *turn_away_invitation(const struct venue *venue, const char *self, const char *group,
                                 struct scratch *scratch)
{
    struct request request = request_for_nobody(venue, 0, scratch);
    request.event.sender.address = self; /* so that operators of that platform are named */
    return markup_write(scratch, phrases_spell(scratch, IN_ENGLISH, group_refusal(&request, group)),
                        &(struct markup_style){0});
}
