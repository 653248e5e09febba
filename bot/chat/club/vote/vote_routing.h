/* bot/chat/club/vote/vote_routing.h - which messages are meant for the group's game.
 * Those that name it, reply to it or are pressed under it; and, in its thread, those of people who
 * have no game of their own in the group. Whoever has one is asked, where a move could be either.
 */
#ifndef BOT_CHAT_CLUB_VOTE_VOTE_ROUTING_H
#define BOT_CHAT_CLUB_VOTE_VOTE_ROUTING_H

#include "bot/chat/game/match.h"

/* For text that bare_move has passed over: a vote if it is plainly a move, and answers nobody. */
struct action vote_overheard(struct request *request, struct action passed_over);

/* For an edited message that would have been a vote: says that it is none. */
void vote_notice_edit(struct request *request);

/* Sees every action before a game is chosen for it. True if it has dealt with it. */
bool vote_intercepts(struct request *request);

/* The same once the game has been chosen, for what its own board and its rematch do differently. */
bool vote_takes_over(struct request *request, const struct match *match);

#endif
