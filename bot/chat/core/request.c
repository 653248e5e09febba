#include "bot/chat/core/request.h"

#include "bot/base/text.h"

#include <inttypes.h>
#include <string.h>

struct request request_for_nobody(const struct venue *venue, int64_t now, struct scratch *scratch)
{
    return (struct request){.venue = venue,
                            .store = venue->store,
                            .now = now,
                            .sent_at = now,
                            .scratch = scratch,
                            .action = {.squares = "", .words = ""}};
}

struct request request_for_job(const struct venue *venue, const struct job *job, int64_t now,
                               struct scratch *scratch)
{
    struct request request = request_for_nobody(venue, now, scratch);
    request.event.thread = job->thread;
    request.chat = chat_get(venue->store, job->chat);
    request.person =
        (struct person){.id = job->person, .name = person_name(venue->store, job->person)};
    request.stamp.game = job->game;
    return request;
}

const char *decimal(struct request *request, int64_t number)
{
    return scratch_printf(request->scratch, "%" PRId64, number);
}

const char *signed_decimal(struct request *request, int64_t number)
{
    return scratch_printf(request->scratch, "%+" PRId64, number);
}

const char *quoted(struct request *request, const char *text)
{
    const char *start = text_clean(request->scratch, text, MAX_QUOTED);
    bool is_cut = strlen(text_clean(request->scratch, text, MAX_QUOTED + 2)) > strlen(start);
    return is_cut ? scratch_join(request->scratch, start, "…") : start;
}

bool request_is_addressed(const struct request *request)
{
    return !request->chat.is_group || request->event.is_addressed;
}

const char *command_text(struct request *request, enum verb verb)
{
    return scratch_join(request->scratch, MARK_COMMAND, verb_name(verb));
}

struct profile request_mention(const struct request *request)
{
    const struct event *event = &request->event;
    bool is_named = event->other.kind == PROFILE_PERSON || event->other.kind == PROFILE_OTHER_BOT;
    return is_named && (!event->reply_to || !event->other.address) ? event->other
                                                                   : (struct profile){0};
}

const char *mention_text(struct request *request)
{
    struct profile named = request_mention(request);
    if (!named.kind)
        return NULL;
    return named.address ? named.name : scratch_join(request->scratch, "@", named.name);
}
