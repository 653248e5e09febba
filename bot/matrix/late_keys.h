/* bot/matrix/late_keys.h - messages whose key is so late that their room has gone on without them.
 * Each is kept for an hour, as ciphertext. At most 200 are kept, 20 of one sender and each of at
 * most 16 KiB; the oldest gives way. All of this belongs in the transaction of a /sync answer. */
#ifndef BOT_MATRIX_LATE_KEYS_H
#define BOT_MATRIX_LATE_KEYS_H

#include "bot/matrix/message_in.h"

void late_keys_keep(struct matrix *matrix, struct message_in message);

/* Reads those that new keys open, and drops the old. Call it after the answer's own messages: if
 * one was sent again, the newer is what its sender wants. */
void late_keys_retry(struct matrix *matrix, bool has_new_keys);

#endif
