/* bot/chat/club/tournament/results.h - a stored tournament as a crosstable.
 *     struct crosstable *table = crosstable_load(request, &tournament); */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_RESULTS_H
#define BOT_CHAT_CLUB_TOURNAMENT_RESULTS_H

#include "bot/chat/club/tournament/crosstable.h"
#include "bot/chat/core/request.h"
#include "store/tournaments.h"

/* For one that has started. Player i is entrant number i + 1, and the names are in words, in the
 * language of the tournament's group. It lives as long as the request. */
struct crosstable *crosstable_load(struct request *request, const struct tournament *tournament);

/* What the board has brought White. A game that is given up or lost on time before both have moved
 * counts as not played. */
enum cell_outcome board_outcome(const struct tournament_board *board);

/* Whether its game has yet to begin. */
bool board_is_waiting(const struct tournament_board *board);

/* Whether the game was lost on time by someone who had not moved, and on which side. */
bool has_no_show(const struct game *game, enum colour *side);

#endif
