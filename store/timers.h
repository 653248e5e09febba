/* store/timers.h - the time left to the player whom a game waits for.
 * Each account has a clock of its own, which stands still unless the service moves it on. A timer
 * is set when a turn begins, and starts when the next reply about its game reaches that player's
 * chat. */
#ifndef STORE_TIMERS_H
#define STORE_TIMERS_H

#include "store/outbox.h"

struct timer {
    int64_t game;
    bool is_last;    /* the reminder has been given */
    int64_t left_ms; /* below 0 if it is overdue */
    bool is_running; /* these two are only read */
    int hours_stopped;
};

/* Replaces the game's timer. To be called before the reply that is to start it is queued. */
void timer_set(struct store *store, struct timer timer, int64_t chat);
void timer_clear(struct store *store, int64_t game);

/* Zeroed if the game has none. */
struct timer timer_of(struct store *store, int64_t game);

/* For a reply that has been delivered, or new buttons on a message about the game. The account's
 * clock is `lag_ms` behind. */
void timer_start(struct store *store, const struct reply *reply, int64_t lag_ms);

/* Stops the chat's timers where they are, until a reply starts each again. */
void timers_pause(struct store *store, int64_t chat);

/* Moves the account's clock on, and schedules DUE_TIME_IS_UP for the timers that have then run out.
 * A last one waits for the call after that: a poll's answer can be slow to arrive, so a move that
 * was made in time may be in the next. */
void timers_advance(struct store *store, int64_t account, int64_t ms);

/* Counts one more hour for each timer that is not running, and schedules DUE_TURN_STALLS for it. */
void timers_count_stalled_hour(struct store *store);

#endif
