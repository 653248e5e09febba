/* bot/matrix/crypto/attachment.h - a file encrypted for a room, with AES-256-CTR from OpenSSL. */
#ifndef BOT_MATRIX_CRYPTO_ATTACHMENT_H
#define BOT_MATRIX_CRYPTO_ATTACHMENT_H

#include "bot/net/json.h"

struct attachment {
    const void *bytes; /* as many as the plain file has; NULL if OpenSSL failed */
    cJSON *file;       /* an event's "file", still without its "url" */
};

/* Under a fresh key. The result lives in `scratch`. */
struct attachment attachment_encrypt(struct scratch *scratch, const void *bytes, size_t size);

/* As many plain bytes, in `scratch`. NULL if `file` is malformed or its hash is of other bytes. */
const void *attachment_decrypt(struct scratch *scratch, const cJSON *file, const void *bytes,
                               size_t size);

#endif
