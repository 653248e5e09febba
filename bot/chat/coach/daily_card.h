/* bot/chat/coach/daily_card.h - choosing the day's puzzle, and showing it with nothing given away.
 * It is the same in every chat, and changes at midnight, UTC. */
#ifndef BOT_CHAT_COACH_DAILY_CARD_H
#define BOT_CHAT_COACH_DAILY_CARD_H

#include "bot/base/clock.h"
#include "bot/chat/core/request.h"
#include "rules/moves.h"
#include "store/dailies.h"

#define DAY_MS HOURS(24)

/* What comes before a card's code in a link that sends /start. */
#define DAILY_LINK_WORD "daily-"

int64_t daily_today(const struct request *request);

/* Chooses today's, unless that has been done. False if there are no puzzles. */
bool daily_choose(struct request *request);

/* Today's in the request's chat, made if need be; zeroed if there are no puzzles. */
struct daily_card daily_card_today(struct request *request);

struct daily_position {
    struct position before, now;
    struct move last, solution; /* the solution's first move */
    bool is_one_move;
    int rating;
};

/* If the day has no sound puzzle, fails the store's step and returns false. */
bool daily_position(struct request *request, int64_t day, struct daily_position *out);

/* Says where to solve it, with a button that leads there. */
struct reply daily_directions(struct request *request, const struct daily_card *card);

/* The board, the directions and who has solved it, for the request's person and chat. */
void daily_card_show(struct request *request, const struct daily_card *card);

#endif
