/* bot/chat/club/tournament/boards.h - where and when a round's games begin.
 * A player sits in their private chat if they can play there, and else in the group. A game that
 * needs the group waits its turn, so that the group's other answers get through. It is no game
 * until then, so nobody's time runs. */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_BOARDS_H
#define BOT_CHAT_CLUB_TOURNAMENT_BOARDS_H

#include "bot/chat/core/request.h"
#include "store/tournaments.h"

/* Settles the latest round's waiting boards that have lost a player. */
void boards_note_absences(struct request *request, const struct tournament *tournament);

/* Begins those that can begin now. True if others must wait for a later call. */
bool boards_begin(struct request *request, const struct tournament *tournament);

/* The request's chat is closed to `person`, or with 0 to everyone. If it is a private one, their
 * tournament games go on in the groups. */
void tournament_chat_closed(struct request *request, int64_t person);

#endif
