/* bot/chat/club/tournament/swiss.h - a Swiss round, as the cheapest matching of the players.
 * Always: no pair meets twice, nobody has a colour three times running or three times more than the
 * other, and nobody has two byes. A forfeited game counts as a meeting, but gives no colour.
 * Among the pairings that keep those rules it prefers, in this order:
 *     the bye for a low score, but not for a newcomer or someone who has won by forfeit;
 *     the least sum of squared differences in score;
 *     the colours that players are due;
 *     the top half of each score group against its bottom half.
 * This is not FIDE's Dutch system, and it does not look ahead to later rounds. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_SWISS_H
#define BOT_CHAT_CLUB_TOURNAMENT_SWISS_H

#include "bot/chat/club/tournament/round_pairing.h"

/* Pairs all who have not withdrawn. False if they are fewer than two, or the rules allow none. */
bool swiss_pair(const struct crosstable *table, struct round_pairing *out);

#endif
