/* bot/matrix/crypto/identity.h - our own device's keys, which are kept in its Olm account. */
#ifndef BOT_MATRIX_CRYPTO_IDENTITY_H
#define BOT_MATRIX_CRYPTO_IDENTITY_H

#include "bot/matrix/state.h"

/* The account's pickle. */
const char *identity_account(struct matrix *matrix);

/* In the caller's transaction, which fails if `account` is NULL. */
void identity_save_account(struct matrix *matrix, const char *account);

/* Adds our device's signature to the object, and returns it. */
cJSON *identity_sign(struct matrix *matrix, cJSON *object);

/* Our public key for "curve25519" or "ed25519". */
const char *identity_key(struct matrix *matrix, const char *algorithm);

/* Our device's keys, signed by itself. */
cJSON *identity_device_keys(struct matrix *matrix);

#endif
