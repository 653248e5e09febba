/* bot/matrix/crypto/signatures.h - signed JSON objects. */
#ifndef BOT_MATRIX_CRYPTO_SIGNATURES_H
#define BOT_MATRIX_CRYPTO_SIGNATURES_H

#include "bot/matrix/crypto/libolm.h"
#include "bot/net/json.h"

/* What a signature covers: the object without "signatures" and "unsigned", with sorted keys. */
const char *signed_text(struct scratch *scratch, const cJSON *object);

void signature_add(struct scratch *scratch, cJSON *object, const char *user, const char *key_id,
                   const char *signature);

bool signature_holds(struct libolm libolm, const cJSON *object, const char *user,
                     const char *key_id, const char *public_key);

/* The name under which a key is listed, such as "ed25519:DEVICE". */
const char *key_name(struct scratch *scratch, const char *algorithm, const char *key_id);

#endif
