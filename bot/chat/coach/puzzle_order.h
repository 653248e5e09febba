/* bot/chat/coach/puzzle_order.h - the words after /puzzle: how hard, and on what theme. */
#ifndef BOT_CHAT_COACH_PUZZLE_ORDER_H
#define BOT_CHAT_COACH_PUZZLE_ORDER_H

#include "bot/chat/core/request.h"

struct puzzle_order {
    int rating;      /* the sender's own, if they asked for none */
    unsigned motifs; /* any one of these will do; 0 for any puzzle */
};

/* Reads the action's words, in any order and language. Returns a refusal, or NULL. */
const char *puzzle_order_read(struct request *request, struct puzzle_order *out);

#endif
