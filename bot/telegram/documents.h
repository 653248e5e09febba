/* bot/telegram/documents.h - files that people send: noting one in an event, and fetching it.
 * The event's `file` is the declared size, a space and the file_id. */
#ifndef BOT_TELEGRAM_DOCUMENTS_H
#define BOT_TELEGRAM_DOCUMENTS_H

#include "bot/telegram/api.h"
#include "store/inbox.h"

/* Sets the event's `file` and `file_name`, if `message` has a document that is no animation. */
void document_note(struct scratch *scratch, const cJSON *message, struct event *event);

/* Carries out a REPLY_FETCH. */
void document_fetch(struct telegram *telegram, struct delivery *delivery);

#endif
