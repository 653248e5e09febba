/* bot/chat/core/quotas.h - what one person may cost, so that they cannot slow the others.
 * All are far above real play, and apply only where the venue has limits. */
#ifndef BOT_CHAT_CORE_QUOTAS_H
#define BOT_CHAT_CORE_QUOTAS_H

#include "bot/chat/core/request.h"

enum {
    COMMANDS_A_MINUTE = 120,
    GROUP_REPLIES_A_MINUTE = 15, /* Telegram lets a whole group have 20 */
    DEEPEST_QUEUE = 200,         /* of replies for one chat */
    MOST_LIVE_GAMES = 100,
    MOST_CHALLENGES = 20,
};

/* Counts the request, once. False if nothing may be done for it; the sender is told so once a
 * minute. Past the limits on replies, a move is still played, though it gets no other answer than a
 * question. */
bool quota_admit(struct request *request, bool is_move);

/* The same for a response, which counts too. */
bool quota_admit_response(struct request *request, bool is_question);

/* Counts heavy work as that many more commands. */
void quota_charge(struct request *request, int commands);

/* Why the sender may not have one more; NULL if they may. */
const char *quota_bars_game(struct request *request);
const char *quota_bars_offer(struct request *request);

#endif
