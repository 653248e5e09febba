/* bot/matrix/crypto/secrets.h - the key file: the one secret that is kept apart from the database.
 * It holds four random keys, and is made with mode 0600 on first use. */
#ifndef BOT_MATRIX_CRYPTO_SECRETS_H
#define BOT_MATRIX_CRYPTO_SECRETS_H

#include <stdbool.h>
#include <stdint.h>

enum { SECRET_SIZE = 32 };

struct secrets {
    uint8_t pickle_key[SECRET_SIZE]; /* encrypts the device's keys in the database */
    uint8_t master[SECRET_SIZE], self_signing[SECRET_SIZE], user_signing[SECRET_SIZE]; /* seeds */
};

/* False after logging why not. A file of the wrong size is left as it is. */
bool secrets_load(const char *path, struct secrets *out);

#endif
