/* bot/chat/people/membership.h - people and the bot coming and going, and chats that move. */
#ifndef BOT_CHAT_PEOPLE_MEMBERSHIP_H
#define BOT_CHAT_PEOPLE_MEMBERSHIP_H

#include "bot/chat/core/request.h"

/* The sender forfeits their games in this chat. */
void person_left(struct request *request);

/* Games in a group wait for the return. In a private chat, the person has left. */
void bot_removed(struct request *request);

/* Shows each of the chat's with that news. Returns how many there are. */
int show_live_games(struct request *request, enum phrase news);

/* Shows the games that have been waiting. False if there are none. */
bool bot_is_back(struct request *request);

/* The same, or else greets a group, or a person who invited us. */
void bot_added(struct request *request);

/* Carries the games over to the address in the text of the event. Harmless if repeated. */
void chat_moved(struct request *request);

#endif
