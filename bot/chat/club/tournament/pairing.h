/* bot/chat/club/tournament/pairing.h - who plays whom in the next round.
 * The same table always gives the same pairing. Nothing here changes the table or keeps memory.
 *     if (pairing_next(&table, &pairing) == PAIRING_OK) start pairing.boards[0..board_count) */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_PAIRING_H
#define BOT_CHAT_CLUB_TOURNAMENT_PAIRING_H

#include "bot/chat/club/tournament/crosstable.h"
#include "bot/chat/club/tournament/round_pairing.h"

enum pairing_result {
    PAIRING_OK,         /* the only result that fills *out */
    PAIRING_COMPLETE,   /* every round has been paired */
    PAIRING_IMPOSSIBLE, /* a Swiss: fewer than two are left, or no pairing keeps the rules */
};

/* Pairs round number table->round_count, counting from 0.
 * A round robin follows FIDE's Berger tables and so names withdrawn players too: their games are
 * the caller's to forfeit. A Swiss leaves them out. */
enum pairing_result pairing_next(const struct crosstable *table, struct round_pairing *out);

#endif
