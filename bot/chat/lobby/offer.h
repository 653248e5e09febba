/* bot/chat/lobby/offer.h - what challenges and invitations share: a game on offer, and its start.
 */
#ifndef BOT_CHAT_LOBBY_OFFER_H
#define BOT_CHAT_LOBBY_OFFER_H

#include "bot/chat/play/game_options.h"

/* An offer from the sender, in this chat, that lapses in a day. Not yet stored. */
struct challenge offer_from(struct request *request, const struct options *options);

/* By address where both have one, else by handle. */
bool is_same_person(struct profile person, const char *address, const char *handle);

/* The sender's name, as the other side of a game on those terms may see it. */
const char *offer_own_name(struct request *request, struct terms terms);

/* The colours, the rules and the time. */
const char *offer_text(struct request *request, const struct challenge *challenge);

/* A message with the buttons that answer a stored offer. It has no chat yet. */
struct reply offer_reply(struct request *request, const struct challenge *challenge,
                         const char *text);

/* For an offer between two chats, sends `text` to the one that the request is not from. */
void offer_tell_other_chat(struct request *request, const struct challenge *challenge,
                           const char *text);

/* Starts the game with the sender seated in this chat, and closes the offer. */
void offer_accept(struct request *request, const struct challenge *challenge);

/* Takes an offer between two chats out of its target's sight. */
void offer_hide(struct request *request, const struct challenge *challenge);

/* Removes the offer and its buttons. */
void offer_close(struct request *request, const struct challenge *challenge);

/* The same when its day is over, with a word to its chat. */
void offer_lapses(struct request *request, int64_t id);

#endif
