/* bot/service/courier.h - emptying the outbox through one platform.
 * Each chat's replies leave in order, one at a time, but a board that had to wait gives its place
 * to a newer one of its game. Chats share the account's allowance in turn (bot/service/lanes.h),
 * and one that is stuck holds up no other. Tidying gets only what is to spare. A reply leaves the
 * outbox only once it has been sent or refused for good, so a crash can repeat one but never loses
 * one. Each turn of the loop calls courier_record inside its transaction, then courier_settle if
 * that was committed, then courier_dispatch. */
#ifndef BOT_SERVICE_COURIER_H
#define BOT_SERVICE_COURIER_H

#include "bot/base/platform.h"
#include "render/picture.h"
#include "store/chats.h"
#include "store/vitals.h"

struct courier;

/* Borrows both. Without `is_paced`, only a server's own "retry after" slows it down. */
struct courier *courier_open(struct platform *platform, struct painter *painter, bool is_paced);
void courier_close(struct courier *courier);

/* Stores the outcomes of the deliveries that have ended. */
void courier_record(struct courier *courier);
void courier_settle(struct courier *courier);

/* Starts every delivery that may start. Returns when to call again, by clock_steady. */
int64_t courier_dispatch(struct courier *courier);

/* Takes in replies that are not yet committed. */
struct outlook courier_outlook(const struct courier *courier, const struct chat *chat);

/* Of the answers that have been sent since the caller last emptied it. */
struct reply_times *courier_reply_times(struct courier *courier);

/* To be called when queued replies have moved from one chat to another. */
void courier_rescan(struct courier *courier);

/* Whether nothing was waiting or on its way at the last dispatch. */
bool courier_is_idle(const struct courier *courier);

/* Whether a delivery is on its way, or has ended and is not yet recorded. */
bool courier_is_sending(const struct courier *courier);

#endif
