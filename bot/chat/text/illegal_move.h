/* bot/chat/text/illegal_move.h - telling a player why a move is not legal. */
#ifndef BOT_CHAT_TEXT_ILLEGAL_MOVE_H
#define BOT_CHAT_TEXT_ILLEGAL_MOVE_H

#include "bot/chat/text/move_text.h"
#include "rules/reason.h"

struct explanation {
    const char *text;                  /* markup */
    bitboard selected, culprits, dots; /* for the picture */
    bool names_check;
};

/* `typed` is the player's own text, cleaned; `said` is what it said. */
struct explanation illegal_move_explain(struct scratch *scratch, const struct reader *reader,
                                        const struct position *pos, const char *typed,
                                        const struct saying *said);

#endif
