/* bot/chat/club/tournament/bulletin.h - what a tournament tells its group. Each is one message,
 * even for 64 players. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_BULLETIN_H
#define BOT_CHAT_CLUB_TOURNAMENT_BULLETIN_H

#include "bot/chat/core/request.h"
#include "store/tournaments.h"

/* Answers the sender with the card that takes entries. After a press it changes in place, and
 * `news` is the notice. Else it replaces the card before. Without news it lists everyone. */
void bulletin_entries(struct request *request, const struct tournament *tournament,
                      const char *news);

/* Takes the card's buttons off. */
void bulletin_close_entries(struct request *request, const struct tournament *tournament);

/* The latest round's pairings, with its results so far, and `remark` unless that is NULL. */
struct reply bulletin_round(struct request *request, const struct tournament *tournament,
                            const char *remark);

struct reply bulletin_winner(struct request *request, const struct tournament *tournament,
                             bool is_cut_short);

/* Queues a message for the tournament's group and topic. */
void bulletin_post(struct request *request, const struct tournament *tournament,
                   struct reply reply);

/* "Tournament: round 2 of 5" */
const char *bulletin_heading(struct request *request, const struct tournament *tournament);

/* A name, cut to fit a list. */
const char *bulletin_name(struct request *request, const char *name);

#endif
