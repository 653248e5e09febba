/* bot/chat/club/tournament/ranking.h - a tournament's players from first to last: by points, then
 * the tie-break of its system, then the games between those still level.
 *     ranking_of(&table, ranks); the winners are those whose place is 1 */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_RANKING_H
#define BOT_CHAT_CLUB_TOURNAMENT_RANKING_H

#include "bot/chat/club/tournament/crosstable.h"

struct rank {
    int player;
    int place;    /* from 1; players whom nothing separates share one, in seeding order */
    int halves;   /* points, in halves */
    int quarters; /* Buchholz or Sonneborn-Berger, in quarters of a point */
};

/* Fills one rank for each player. */
void ranking_of(const struct crosstable *table, struct rank ranks[CROSSTABLE_MAX_PLAYERS]);

#endif
