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
};

struct timer_list {
    struct timer *timers;
    int count;
};

/* Replaces the game's timer. To be called before the reply that is to start it is queued. */
void timer_set(struct store *store, struct timer timer, int64_t chat);
void timer_clear(struct store *store, int64_t game);

/* Zeroed if the game has none. */
struct timer timer_of(struct store *store, int64_t game);

/* For a reply that has been delivered. The account's clock is `lag_ms` behind. */
void timer_start(struct store *store, const struct reply *reply, int64_t lag_ms);

/* Stops the chat's timers where they are, until a reply starts each again. */
void timers_pause(struct store *store, int64_t chat);

/* Moves the account's clock on, and returns the timers that have then run out. A last one is
 * returned only by the call after that: a poll's answer can be slow to arrive, so a move that was
 * made in time may be in the next. */
struct timer_list timers_advance(struct store *store, int64_t account, int64_t ms);

/* A timer that is not running. */
struct stall {
    int64_t game, chat;
    int hours;
};

struct stall_list {
    struct stall *stalls;
    int count;
};

/* Counts one more hour for each, and returns them. */
struct stall_list timers_stalled_an_hour(struct store *store);

#endif
