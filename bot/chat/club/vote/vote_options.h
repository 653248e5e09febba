/* bot/chat/club/vote/vote_options.h - the words after /vote, in any order and case: a level, the
 * group's colour, and how long each window stays open, from a minute to a day. */
#ifndef BOT_CHAT_CLUB_VOTE_VOTE_OPTIONS_H
#define BOT_CHAT_CLUB_VOTE_VOTE_OPTIONS_H

#include "bot/base/clock.h"
#include "bot/chat/core/request.h"

#define USUAL_WINDOW_MS MINUTES(10)

struct vote_options {
    int level;
    int colour; /* or COLOUR_BY_LOT */
    int64_t window_ms;
};

/* False after telling the sender what is wrong. */
bool vote_options_read(struct request *request, struct vote_options *out);

#endif
