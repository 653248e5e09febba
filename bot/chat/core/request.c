#include "bot/chat/core/request.h"

#include "bot/base/choices.h"
#include "bot/base/text.h"
#include "bot/chat/core/quotas.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct request request_for_nobody(const struct venue *venue, int64_t now, struct scratch *scratch)
{
    return (struct request){.venue = venue, .store = venue->store, .now = now, .scratch = scratch};
}

struct request request_for_job(const struct venue *venue, const struct job *job, int64_t now,
                               struct scratch *scratch)
{
    return (struct request){
        .venue = venue,
        .store = venue->store,
        .now = now,
        .scratch = scratch,
        .event = {.thread = job->thread},
        .chat = chat_get(venue->store, job->chat),
        .person = {.id = job->person, .name = person_name(venue->store, job->person)},
        .stamp = {.game = job->game},
        .arguments = ""};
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
    return text_clean(request->scratch, text, MAX_QUOTED);
}

bool request_is_addressed(const struct request *request)
{
    return !request->chat.is_group || request->event.is_addressed;
}

const struct traits *traits_of(const struct request *request, const struct chat *chat)
{
    static const struct traits none;
    for (int i = 0; i < request->venue->platform_count; i++)
        if (request->venue->platforms[i].account == chat->account)
            return request->venue->platforms[i].traits;
    return &none;
}

void post(struct request *request, const struct reply *reply)
{
    struct chat chat = chat_get(request->store, reply->chat);
    if (chat.has_bot &&
        (reply->kind != REPLY_NEW_CHOICES || traits_of(request, &chat)->has_buttons))
        outbox_add(request->store, reply);
}

void respond_with(struct request *request, struct reply reply)
{
    reply.kind = REPLY_MESSAGE;
    reply.chat = request->chat.id;
    reply.thread = request->event.thread;
    if (request->chat.is_group && request->event.kind != EVENT_PRESS)
        reply.target = request->event.message;
    if (limits_admit_response(request, reply.question))
        post(request, &reply);
}

void respond(struct request *request, const char *text)
{
    respond_with(request, (struct reply){.news = text, .game = request->stamp.game});
}

void refuse(struct request *request, const char *text)
{
    if (request->event.kind == EVENT_PRESS)
        request->notice = text;
    else
        respond(request, text);
}

void remove_buttons(struct request *request, int64_t chat, const char *message)
{
    if (message)
        post(request, &(struct reply){.kind = REPLY_NEW_CHOICES, .chat = chat, .target = message});
}

void replace_buttons(struct request *request, const char *message, const char *text,
                     const char *choices)
{
    if (!message)
        return;
    outbox_drop_edits(request->store, request->chat.id, message);
    post(request, &(struct reply){.kind = REPLY_NEW_CHOICES,
                                  .chat = request->chat.id,
                                  .target = message,
                                  .news = text,
                                  .choices = choices});
}

/* Buttons outlive releases, so this form never changes. */
const char *stamped(struct request *request, struct stamp stamp, const char *command)
{
    return scratch_printf(request->scratch, "%" PRId64 ".%" PRId64 ".%" PRId64 " %s", stamp.game,
                          stamp.revision, stamp.challenge, command);
}

const char *unstamp(const char *data, struct stamp *stamp)
{
    int64_t numbers[3];
    for (int i = 0; i < 3; i++) {
        size_t digits = strspn(data, "0123456789");
        if (digits == 0 || data[digits] != (i < 2 ? '.' : ' '))
            return NULL;
        numbers[i] = strtoll(data, NULL, 10);
        data += digits + 1;
    }
    *stamp = (struct stamp){numbers[0], numbers[1], numbers[2]};
    return data;
}

const char *with_button(struct request *request, const char *choices, enum phrase label,
                        struct stamp stamp, const char *command)
{
    return choices_add(
        request->scratch, choices,
        &(struct choice){.label = phrase_plain(label), .data = stamped(request, stamp, command)});
}
