/* bot/chat/text/duration.h - lengths of time and dates, as people type and read them. */
#ifndef BOT_CHAT_TEXT_DURATION_H
#define BOT_CHAT_TEXT_DURATION_H

#include "bot/chat/text/phrases.h"

/* "10m", "2 hours", "1d"; -1 if the folded text is not of that form. */
int64_t duration_read(const char *text);

/* "1 day", "2 hours 30 minutes": at most two units, rounded down to at least a minute. */
const char *duration_text(struct scratch *scratch, int64_t ms);

/* Year, month and day of a wall time, in UTC. */
const char *date_text(struct scratch *scratch, int64_t time, char separator);

#endif
