/* bot/chat/club/tournament/round_pairing.h - the boards of one round, as indices of players. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_ROUND_PAIRING_H
#define BOT_CHAT_CLUB_TOURNAMENT_ROUND_PAIRING_H

#include "bot/chat/club/tournament/crosstable.h"

enum { NO_BYE = -1 };

struct paired_board {
    int white, black;
};

struct round_pairing {
    int board_count;
    struct paired_board boards[CROSSTABLE_MAX_PLAYERS / 2]; /* the top board first */
    int bye;                                                /* a player, or NO_BYE */
};

#endif
