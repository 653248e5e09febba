/* bot/matrix/crypto/identity.h - the keys that the bot publishes: its device's, a stock of one-time
 * keys, and the cross-signing keys with which it vouches for its own device. */
#ifndef BOT_MATRIX_CRYPTO_IDENTITY_H
#define BOT_MATRIX_CRYPTO_IDENTITY_H

#include "bot/matrix/client.h"

/* Starts the next upload, if one is due. */
void identity_tick(struct matrix *matrix);

/* Notes from a /sync answer which keys have been used up. */
void identity_note_stock(struct matrix *matrix, const cJSON *sync);

/* Our public key for "curve25519" or "ed25519". */
const char *identity_key(struct matrix *matrix, const char *algorithm);

/* Our device's keys, signed by itself. */
cJSON *identity_device_keys(struct matrix *matrix);

#endif
