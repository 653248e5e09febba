#include "bot/chat/core/reply.h"

#include "bot/chat/core/preferences.h"
#include "bot/chat/core/quotas.h"

void respond_with(struct request *request, struct reply reply)
{
    reply.kind = REPLY_MESSAGE;
    reply.chat = request->chat.id;
    reply.thread = request->event.thread;
    if (request->chat.is_group && request->event.kind != EVENT_PRESS)
        reply.target = request->event.message;
    if (reply.board && reader_of(request, request->person.id).wants_no_pictures)
        reply.board = NULL;
    if (quota_admit_response(request, reply.question))
        post(request, &reply);
}

void respond(struct request *request, const char *text)
{
    respond_with(request, (struct reply){.news = text, .game = request->stamp.game});
}

void refuse(struct request *request, const char *text)
{
    /* A reaction cannot be answered in private, and a group is spared what its bystanders tap. */
    if (request->event.kind == EVENT_PRESS &&
        (request->chat.is_group || !traits_of(request->venue, &request->chat).has_reactions))
        request->notice = text;
    else
        respond(request, text);
}

bool refuse_if(struct request *request, const char *objection)
{
    if (objection)
        refuse(request, objection);
    return objection;
}

void note_left_out(struct request *request, const char *typed)
{
    if (*typed)
        respond(request, say(request, SAY_LEFT_OUT, quoted(request, typed),
                             command_text(request, request->action.verb)));
}

int64_t seconds_to_wait(const struct request *request)
{
    enum { NOTICEABLE_MS = 1200 };
    int64_t wait_ms = request->has_answer ? outlook_of(request->venue, &request->chat).wait_ms : 0;
    return wait_ms > NOTICEABLE_MS ? (wait_ms + 999) / 1000 : 0;
}
