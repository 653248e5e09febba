/* bot/chat/club/vote/vote_turn.h - one turn of the group: it waits for a first vote, which opens
 * the window; when that closes, the move with the most votes is played.
 * The board shows the first vote at once and later ones at ever longer gaps, so that a turn costs a
 * few messages however many vote. */
#ifndef BOT_CHAT_CLUB_VOTE_VOTE_TURN_H
#define BOT_CHAT_CLUB_VOTE_VOTE_TURN_H

#include "bot/chat/game/match.h"

/* Listens to all changes: begins the group's turn, and clears up after the game. */
void vote_follows_game(struct request *request, const struct game *game);

/* Makes a legal move the sender's vote. The game must be waiting for the group. */
void vote_count(struct request *request, const struct match *match, struct move move);

/* The sender has left the request's chat, and their vote goes with them. */
void vote_withdraw(struct request *request);

/* The two appointments of a game. */
void vote_closes(struct request *request, int64_t game);
void vote_redraw_is_due(struct request *request, int64_t game);

#endif
