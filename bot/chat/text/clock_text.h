/* bot/chat/text/clock_text.h - a game's clock, as people type and read it. */
#ifndef BOT_CHAT_TEXT_CLOCK_TEXT_H
#define BOT_CHAT_TEXT_CLOCK_TEXT_H

#include "store/games.h"
#include "store/scratch.h"

/* What may stand between a clock's two numbers. */
#define CLOCK_SIGNS "+|"

/* "10+5", "10 | 5", "10min+5s", in any script's digits, or "blitz". False if the folded text is
 * none of these. Else sets the two fields of the clock, which need not be an allowed one. */
bool clock_read(struct scratch *scratch, const char *text, struct terms *out);

/* From 5 to 90 minutes, plus up to 30 seconds. */
bool clock_is_allowed(struct terms terms);

/* "9:58", "1:30:00". Rounded up, so that only a fallen flag reads "0:00". */
const char *clock_face(struct scratch *scratch, int64_t ms);

#endif
