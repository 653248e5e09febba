/* bot/service/delivery_record.h - what the end of a delivery means for the store. */
#ifndef BOT_SERVICE_DELIVERY_RECORD_H
#define BOT_SERVICE_DELIVERY_RECORD_H

#include "bot/base/platform.h"

/* Takes the reply out of the outbox unless it must be tried again, starts the timer that waited for
 * it, and puts what the delivery found out into the inbox. Within the caller's transaction. */
void delivery_record(const struct delivery *delivery, const struct reply *reply);

#endif
