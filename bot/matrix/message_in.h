/* bot/matrix/message_in.h - one message or reaction into the inbox: decrypted and read, or else as
 * the reason why it was not. All of this belongs in the transaction of a /sync answer. */
#ifndef BOT_MATRIX_MESSAGE_IN_H
#define BOT_MATRIX_MESSAGE_IN_H

#include "bot/matrix/rooms.h"

struct message_in {
    const struct room *room;
    const cJSON *event; /* with an id and a sender */
    int64_t sent_at;
    bool is_late; /* it was held back, and its sender has had their complaint */
};

/* False, with nothing done, if its key has not come and still may. */
bool message_in_read(struct matrix *matrix, struct message_in message);

/* Marks its place in the order, and complains of it. */
void message_in_hold_back(struct matrix *matrix, struct message_in message);

/* For plaintext in an encrypted room, which any homeserver on its way could have written. If it
 * looks meant for us, its sender is told, once in three days. */
void message_in_refuse(struct matrix *matrix, struct message_in message);

#endif
