/* bot/telegram/api.h - calling the Bot API, and the state that the files of this folder share.
 * The token is part of every URL, so no URL is ever logged. */
#ifndef BOT_TELEGRAM_API_H
#define BOT_TELEGRAM_API_H

#include "bot/base/platform.h"
#include "bot/net/http.h"
#include "bot/net/json.h"
#include "bot/net/recent_ids.h"
#include "bot/net/retry_loop.h"

#define MENTION_URL "tg://user?id="

enum { MAX_TEXT_UNITS = 4096, MAX_CAPTION_UNITS = 1024 };

/* How far menus.c has come. */
struct publishing {
    struct menus menus;
    struct retry_loop calls;
    int part, place;
    bool may_write;         /* the description at this place has been read, and is ours to change */
    bool default_is_theirs; /* the operator wrote this part's default description */
    int64_t next_round_at;
};

enum { QUERY_COUNTS = 256 };

struct telegram {
    struct platform platform;
    struct http *http;
    struct scratch scratch; /* for what lasts as long as the platform */
    const char *method_url; /* a method's name goes after it */
    const char *file_url;   /* a file's path goes after it */

    /* From getMe. */
    const char *bot_id, *username;
    bool privacy_is_off;

    struct retry_loop polling;
    bool is_caught_up;     /* until then a poll does not wait, so that its answer tells at once */
    int64_t refused_until; /* by clock_steady: the end of patience with a run of 401s; else 0 */
    cJSON *held_updates;   /* an answer to getUpdates that waits for getMe */
    struct publishing publishing;
    struct upload_chats *upload_chats;

    struct query_count {
        int64_t person, since;
        int queries;
    } query_counts[QUERY_COUNTS];

    struct recent_ids failed_fetches;
    struct recent_ids unanswered;  /* a mark for each try that may have arrived */
    struct recent_ids files_ahead; /* sent, while the words that were too long for them are not */
    struct recent_ids parts_ahead; /* a mark for each part of a long text that has been sent */
};

/* Any response, however broken. */
struct answer {
    int status; /* 0 if none came */
    bool is_ok;
    bool is_logged_out; /* a 401, or a 400 that says so; it is no verdict on this request */
    cJSON *root;        /* the caller deletes it */
    const cJSON *result;
    const char *description; /* never NULL; lives as long as root and the response */
    int64_t retry_after_ms;  /* above 0 for a 429 */
};

/* These two take `parameters` over. */
void telegram_call(struct telegram *telegram, const char *method, cJSON *parameters,
                   http_callback *done, void *context);
void telegram_upload(struct telegram *telegram, const char *method, cJSON *parameters,
                     const struct http_part *file, http_callback *done, void *context);

/* The parts of an upload, which borrow from `parameters` and `file`. */
const struct http_part *telegram_form(struct scratch *scratch, const cJSON *parameters,
                                      const struct http_part *file, int *count);

/* Adds a message's text or caption, with its parse mode. */
void telegram_add_html(cJSON *parameters, const char *html, bool is_caption);

struct answer telegram_answer(const struct http_response *response);

/* Whether the description holds `words`, in any case. */
bool answer_says(const struct answer *answer, const char *words);

/* Whether it is the API's own refusal of this very request, which repeating will not cure. */
bool answer_is_final(const struct answer *answer);

/* Sets the outcome of a delivery whose call failed, and for which there is no other way. */
void answer_end_delivery(const struct answer *answer, struct delivery *delivery);

#endif
