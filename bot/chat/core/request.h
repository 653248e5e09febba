/* bot/chat/core/request.h - one event, job result or appointment being handled. */
#ifndef BOT_CHAT_CORE_REQUEST_H
#define BOT_CHAT_CORE_REQUEST_H

#include "bot/base/markup.h"
#include "bot/chat/core/action.h"
#include "bot/chat/core/changes.h"
#include "bot/chat/core/venue.h"
#include "bot/chat/text/phrases.h"
#include "store/inbox.h"
#include "store/jobs.h"
#include "store/messages.h"
#include "store/people.h"

/* For an appointment, only the first five are set. */
struct request {
    const struct venue *venue;
    struct store *store;
    int64_t now;
    int64_t sent_at; /* never after `now`. Whether something came in time is judged by this */
    struct scratch *scratch;

    struct event event;     /* with its text and names cleaned */
    const char *whole_text; /* as it came, with its lines: never to be shown */
    struct chat chat;
    struct person person;   /* the sender; id 0 until they first use the bot */
    struct action action;   /* what is being done */
    struct stamp stamp;     /* what replies are about: the action's, then the game that was found */
    int64_t question;       /* the one that the message replies to */
    const char *stood_then; /* of a late message, else NULL; see dispatch/late.h */
    enum { NOT_YET_JUDGED, ADMIT_ALL, ADMIT_MOVES, ADMIT_NOTHING } admission; /* see quotas.h */

    const char *notice; /* for whoever pressed the button */
    bool has_answer;    /* something has been queued for this chat */
    struct changes changes;
};

struct request request_for_nobody(const struct venue *venue, int64_t now, struct scratch *scratch);

/* As if whoever the job is for had just asked again, where they did before. */
struct request request_for_job(const struct venue *venue, const struct job *job, int64_t now,
                               struct scratch *scratch);

/* A phrase that lives as long as the request. */
#define say(request, ...) phrase((request)->scratch, __VA_ARGS__)

/* A number in decimal, for a phrase. */
const char *decimal(struct request *request, int64_t number);
const char *signed_decimal(struct request *request, int64_t number); /* "+8" */

/* The start of what the sender typed, short enough to repeat in a phrase. */
const char *quoted(struct request *request, const char *text);

/* "/play", as the reader must type it. */
const char *command_text(struct request *request, enum verb verb);

/* Whom the platform found named in the text, as against merely replied to; else PROFILE_NONE. */
struct profile request_mention(const struct request *request);

/* That person as the sender would know them; NULL if there is none. */
const char *mention_text(struct request *request);

/* Whether the message can only be meant for the bot. In a group, the rest is overheard. */
bool request_is_addressed(const struct request *request);

#endif
