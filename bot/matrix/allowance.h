/* bot/matrix/allowance.h - a guess at how many more events the homeserver would take just now.
 * No server tells, so we reckon with Synapse's default until one takes more than that allows.
 * Replies never ask: they go until they are refused. Times are by clock_steady, and a zeroed struct
 * is a full allowance. */
#ifndef BOT_MATRIX_ALLOWANCE_H
#define BOT_MATRIX_ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>

struct allowance {
    int64_t full_at;      /* if nothing more is sent */
    int64_t closed_until; /* by the server's word */
    int64_t wary_until;   /* it has refused of late, so it has a limit, whatever else it takes */
    bool is_lifted;
};

/* How an event has fared: it was taken, or we are to wait that long, or neither. */
void allowance_note(struct allowance *allowance, bool was_taken, int64_t wait_ms, int64_t now);

/* From when that many events would still leave room for some boards. Without `is_paced`, only a
 * refusal makes us reckon with a limit. */
int64_t allowance_has_room_at(const struct allowance *allowance, int events, bool is_paced,
                              int64_t now);

#endif
