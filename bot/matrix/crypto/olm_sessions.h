/* bot/matrix/crypto/olm_sessions.h - Olm sessions: the private channels between our device and each
 * other one. Whatever writes belongs in the caller's transaction, unless it says otherwise. */
#ifndef BOT_MATRIX_CRYPTO_OLM_SESSIONS_H
#define BOT_MATRIX_CRYPTO_OLM_SESSIONS_H

#include "bot/matrix/crypto/devices.h"

/* Decrypts a to-device event and checks who it is from and for. Returns {type, content}, or NULL.
 */
const cJSON *olm_sessions_receive(struct matrix *matrix, const cJSON *event);

bool olm_sessions_is_open(struct matrix *matrix, const struct device *device);

/* Adds the device to the body of a /keys/claim, which may be NULL, and returns it. */
cJSON *olm_sessions_claim(struct matrix *matrix, cJSON *claim, const struct device *device);

/* False for a device that had no key to give a moment ago. */
bool olm_sessions_is_worth_claiming(struct matrix *matrix, const struct device *device);

/* Opens a session with the device's key in the answer to a /keys/claim. False if there is no good
 * one. */
bool olm_sessions_open(struct matrix *matrix, const struct device *device, const cJSON *answer);

/* Encrypts an event for the device, and adds it to the body of a /sendToDevice. */
bool olm_sessions_send(struct matrix *matrix, const struct device *device, const char *type,
                       const cJSON *content, cJSON *body);

/* Opens a fresh session to a device whose message we could not decrypt, at most hourly, so that
 * its next one works. Commits by itself. */
void olm_sessions_tick(struct matrix *matrix);

#endif
