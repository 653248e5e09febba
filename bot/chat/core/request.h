/* bot/chat/core/request.h - one event being handled, and the ways to answer it. */
#ifndef BOT_CHAT_CORE_REQUEST_H
#define BOT_CHAT_CORE_REQUEST_H

#include "bot/base/markup.h"
#include "bot/chat/dispatch/chat.h"
#include "bot/chat/text/phrases.h"
#include "store/chats.h"
#include "store/inbox.h"
#include "store/messages.h"
#include "store/people.h"

enum { MAX_QUOTED = 40 };

/* What a command is about, where a button, an answer or a reply tells us. Any part may be 0. */
struct stamp {
    int64_t game;
    int64_t revision; /* the game's, when the button or question was made */
    int64_t challenge;
};

/* For a deadline, only the first four are set. */
struct request {
    const struct venue *venue;
    struct store *store;
    int64_t now;
    struct scratch *scratch;

    struct event event;     /* with its text and names cleaned */
    const char *whole_text; /* as it came, with its lines: never to be shown */
    struct chat chat;
    struct person person; /* the sender; id 0 until they first use the bot */
    struct stamp stamp;
    int64_t question;      /* the one that the message replies to */
    const char *arguments; /* what follows the command's name */
    enum { NOT_YET_JUDGED, ADMIT_ALL, ADMIT_MOVES, ADMIT_NOTHING } admission; /* see limits.h */
    const char *notice; /* for whoever pressed the button */
};

struct request request_for_nobody(const struct venue *venue, int64_t now, struct scratch *scratch);

/* As if whoever the job is for had just asked again, where they did before. */
struct request request_for_job(const struct venue *venue, const struct job *job, int64_t now,
                               struct scratch *scratch);

/* A phrase as markup that lives as long as the request. */
#define say(request, ...) phrase((request)->scratch, __VA_ARGS__)

/* A number in decimal, for a phrase. */
const char *decimal(struct request *request, int64_t number);
const char *signed_decimal(struct request *request, int64_t number); /* "+8" */

/* The start of what the sender typed, short enough to repeat in a phrase. */
const char *quoted(struct request *request, const char *text);

/* Whether the message can only be meant for the bot. In a group, the rest is overheard. */
bool request_is_addressed(const struct request *request);

/* What the chat's platform can do; nothing, if it is not being served. */
const struct traits *traits_of(const struct request *request, const struct chat *chat);

/* Queues a reply, unless the bot is not in its chat. */
void post(struct request *request, const struct reply *reply);

/* Queues a message to where the request came from: `reply` needs only its content. */
void respond_with(struct request *request, struct reply reply);
void respond(struct request *request, const char *text);

/* Says why nothing was done: to a presser alone, else as a response. */
void refuse(struct request *request, const char *text);

/* Takes the buttons off a message of ours; `message` may be NULL. */
void remove_buttons(struct request *request, int64_t chat, const char *message);

/* Gives a message of ours in this chat new buttons, and new `text` unless that is NULL. */
void replace_buttons(struct request *request, const char *message, const char *text,
                     const char *choices);

/* The data for a button that runs `command`, such as "accept", on what `stamp` names. */
const char *stamped(struct request *request, struct stamp stamp, const char *command);

/* The reverse: fills *stamp and returns the command; NULL if `data` is not of that form. */
const char *unstamp(const char *data, struct stamp *stamp);

/* Returns `choices` with such a button at the end of the last row. */
const char *with_button(struct request *request, const char *choices, enum phrase label,
                        struct stamp stamp, const char *command);

#endif
