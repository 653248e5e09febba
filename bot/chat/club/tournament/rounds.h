/* bot/chat/club/tournament/rounds.h - a tournament's course, from its start to its winner.
 * Whatever may move it on only books an appointment. That looks at what is stored and does what is
 * then due, so it can come at any time and any number of times. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_ROUNDS_H
#define BOT_CHAT_CLUB_TOURNAMENT_ROUNDS_H

#include "bot/chat/core/request.h"
#include "store/tournaments.h"

/* For a sender who may. Games that have begun outlive a cancellation. */
void rounds_start(struct request *request, struct tournament *tournament);
void rounds_cancel(struct request *request, struct tournament *tournament);

/* Makes the appointment, DUE_TOURNAMENT, and keeps it. */
void rounds_book(struct request *request, int64_t id);
void tournament_is_due(struct request *request, int64_t id);

/* Listens to the ends of games. Whoever ran out of time without a move is withdrawn. */
void tournament_hears_result(struct request *request, const struct game *game);

/* A tournament rests while the bot is out of its group. This is for the request's chat. */
void tournament_resume(struct request *request);

#endif
