/* store/messages.h - which game or challenge each message that we sent was about. */
#ifndef STORE_MESSAGES_H
#define STORE_MESSAGES_H

#include "store/outbox.h"

struct subject {
    int64_t game, challenge, question;
};

/* Takes `reply` out of the outbox and remembers its subject under `address`, which is NULL if it
 * made no new message. Queues the tidying of the boards that it replaces. */
void message_sent(struct store *store, const struct reply *reply, const char *address, int64_t now);

/* The address of the board that a TIDY_IN_PLACE is to change; NULL if there is none. */
const char *message_card(struct store *store, int64_t chat, int64_t game);

/* As message_sent, for a reply that has changed it. */
void message_card_changed(struct store *store, const struct reply *reply, const char *card);

/* It could not be changed, so the reply is to make a new one. */
void message_card_lost(struct store *store, int64_t chat, const char *card);

/* Zeroed for a message that is not ours or was about neither. */
struct subject message_subject(struct store *store, int64_t chat, const char *address);

/* The address of the message that announced a challenge; NULL if it has not been sent. */
const char *message_of_challenge(struct store *store, int64_t chat, int64_t challenge);

/* Notes what has been picked on a message's buttons. False if that is what it had already. */
bool message_select(struct store *store, int64_t chat, const char *address, const char *selection);

#endif
