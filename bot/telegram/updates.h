/* bot/telegram/updates.h - from Telegram's updates to events in the inbox. */
#ifndef BOT_TELEGRAM_UPDATES_H
#define BOT_TELEGRAM_UPDATES_H

#include "bot/telegram/api.h"

/* The parameters for the next getUpdates, with the stored cursor. */
cJSON *updates_request(struct telegram *telegram, int timeout_s);

/* Whether one of them adds the bot to a group. */
bool updates_add_the_bot(struct telegram *telegram, const cJSON *updates);

/* Queues the whole batch and moves the cursor past it, or does neither and returns false. Updates
 * that are repeated, broken or not for us are passed over. */
bool updates_ingest(struct telegram *telegram, const cJSON *updates);

#endif
