/* bot/matrix/crypto/key_upload.h - publishing our keys: the device's, a stock of one-time keys and
 * a fallback key, and then those of cross-signing. */
#ifndef BOT_MATRIX_CRYPTO_KEY_UPLOAD_H
#define BOT_MATRIX_CRYPTO_KEY_UPLOAD_H

#include "bot/matrix/state.h"

/* Starts the next upload, if one is due. */
void key_upload_tick(struct matrix *matrix);

/* Notes from a /sync answer which keys have been used up. */
void key_upload_note_stock(struct matrix *matrix, const cJSON *sync);

#endif
