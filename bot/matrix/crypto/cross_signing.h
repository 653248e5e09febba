/* bot/matrix/crypto/cross_signing.h - vouching for our own device, without which strict apps hide
 * our messages and keep their keys from us. Nothing like it is asked of the players' devices. */
#ifndef BOT_MATRIX_CRYPTO_CROSS_SIGNING_H
#define BOT_MATRIX_CRYPTO_CROSS_SIGNING_H

#include "bot/matrix/state.h"

/* Makes the call that matrix->signing asks for, and ends matrix->keying with its answer. If
 * that asks for approval in a browser, the next step is due at matrix->approving.resume_at. */
void cross_signing_step(struct matrix *matrix);

/* Adds the signature of our self-signing key to our device's keys, and returns them. */
cJSON *cross_signing_vouch(struct matrix *matrix, cJSON *device_keys);

#endif
