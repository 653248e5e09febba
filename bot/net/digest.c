#include "bot/net/digest.h"

#include <openssl/sha.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_KEPT = 16 };

const char *digest_of(struct scratch *scratch, const char *text)
{
    unsigned char hash[SHA256_DIGEST_LENGTH];
    if (!SHA256((const unsigned char *)text, strlen(text), hash))
        abort();
    char *hex = scratch_alloc(scratch, 2 * (size_t)BYTES_KEPT + 1);
    for (size_t i = 0; i < BYTES_KEPT; i++)
        snprintf(hex + 2 * i, 3, "%02x", hash[i]);
    return hex;
}
