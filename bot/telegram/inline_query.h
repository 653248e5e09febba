/* bot/telegram/inline_query.h - answering inline queries, and reading presses on their results.
 * Nothing is stored for a query, so a result's button must itself say who sent the result. Anyone
 * can forge a press, so that data is sealed with the bot's token. */
#ifndef BOT_TELEGRAM_INLINE_QUERY_H
#define BOT_TELEGRAM_INLINE_QUERY_H

#include "bot/telegram/api.h"

/* Best effort, and apart from the queue. Past 300 a minute, a person's queries get no answer. */
void inline_query_answer(struct telegram *telegram, struct scratch *scratch, const cJSON *query);

/* The address of the inline message that was pressed; NULL for any other update. */
const char *inline_press_chat(struct scratch *scratch, const cJSON *press);

/* If the event's text is sealed, leaves the suggestion's data there, and its sender in `other`. */
void inline_press_unseal(struct telegram *telegram, struct scratch *scratch, struct event *event);

#endif
