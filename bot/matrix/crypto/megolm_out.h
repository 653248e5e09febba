/* bot/matrix/crypto/megolm_out.h - Megolm outwards: our key for a room, who has it, and when it is
 * replaced. A key is replaced after the room's count of messages or its time, and when a member or
 * a device goes. Whatever writes belongs in the caller's transaction. */
#ifndef BOT_MATRIX_CRYPTO_MEGOLM_OUT_H
#define BOT_MATRIX_CRYPTO_MEGOLM_OUT_H

#include "bot/matrix/crypto/devices.h"
#include "bot/matrix/rooms.h"

/* The body of a /keys/query for the members whose devices may have changed; NULL if none. */
cJSON *megolm_out_query(struct matrix *matrix, const struct room *room);

/* The body of a /keys/claim for the devices that we have no Olm session with; NULL if none. */
cJSON *megolm_out_claim(struct matrix *matrix, const struct room *room);

/* Opens Olm sessions with the answer to it. */
void megolm_out_take_claim(struct matrix *matrix, const struct room *room, const cJSON *answer);

/* Whether the next megolm_out_share would make a new key. */
bool megolm_out_is_due(struct matrix *matrix, const struct room *room);

/* Puts the user's devices under marks among the key's holders, and must precede erasing their
 * devices. If the key and those devices do not agree, the key is dropped. */
void megolm_out_forget(struct matrix *matrix, const char *room, const char *user);

/* Replaces the key if it is due. Returns {txn, body} for a /sendToDevice that gives it to the
 * devices that lack it, the same until megolm_out_shared; NULL if all that we can reach have it. */
const cJSON *megolm_out_share(struct matrix *matrix, const struct room *room);
void megolm_out_shared(struct matrix *matrix, const struct room *room);

/* The content of an m.room.encrypted event, after megolm_out_share has returned NULL. */
cJSON *megolm_out_encrypt(struct matrix *matrix, const struct room *room, const cJSON *content);

#endif
