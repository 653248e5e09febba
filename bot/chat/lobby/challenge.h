/* bot/chat/lobby/challenge.h - challenges between the people of a group.
 * Withdrawing and closing cover invitations too. */
#ifndef BOT_CHAT_LOBBY_CHALLENGE_H
#define BOT_CHAT_LOBBY_CHALLENGE_H

#include "bot/chat/core/request.h"

void command_challenge(struct request *request);
void command_accept(struct request *request);
void command_decline(struct request *request);
void command_cancel(struct request *request);

/* What a plain "accept", or a "yes" in reply to a challenge, a draw offer or a takeback, stands
 * for; else an action that does nothing. */
struct action challenge_plain_answer(struct request *request);

/* Closes this chat's challenges from and to a sender who has left. */
void challenges_forget_sender(struct request *request);

/* Those of the request's chat. */
void challenges_close_all(struct request *request);

#endif
