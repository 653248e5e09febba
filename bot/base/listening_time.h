/* bot/base/listening_time.h - how long the bot has been hearing a platform, which is all the time
 * that its players can be charged. Time counts only between two polls that both worked, and only
 * once all that was said in it has been stored. A zeroed struct has heard nothing. */
#ifndef BOT_BASE_LISTENING_TIME_H
#define BOT_BASE_LISTENING_TIME_H

#include <stdbool.h>
#include <stdint.h>

/* No long poll lasts longer, so a wider gap means that the process was stopped. */
enum { LONGEST_POLL_MS = 65000 };

struct listening_time {
    int64_t heard_at;   /* by clock_steady; 0 before the first poll, and after one that failed */
    int64_t unread_ms;  /* heard, but with a backlog still at the server */
    bool has_more;      /* the latest poll left some there */
    int64_t counted_ms; /* for the service to take */
};

/* A poll's answer has been committed. `has_more` says that the server may have kept some back. */
void listening_time_heard(struct listening_time *listening, bool has_more);

/* A poll has failed, or its answer could not be stored. */
void listening_time_lost(struct listening_time *listening);

/* The time up to now that is, or may yet be, counted, and has not been taken. */
int64_t listening_time_pending_ms(const struct listening_time *listening);

/* Whether the latest poll worked, and was lately. */
bool listening_time_is_hearing(const struct listening_time *listening);

/* Whether the latest poll worked, was lately, and left nothing at the server. */
bool listening_time_is_caught_up(const struct listening_time *listening);

#endif
