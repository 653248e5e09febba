#include "bot/net/digest.h"

#include "rules/out_of_memory.h"

#include <openssl/sha.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void digest_write(const void *bytes, size_t size, char out[DIGEST_SIZE])
{
    unsigned char hash[SHA256_DIGEST_LENGTH];
    if (!SHA256(bytes, size, hash))
        out_of_memory();
    for (size_t i = 0; i < DIGEST_SIZE / 2; i++)
        snprintf(out + 2 * i, 3, "%02x", hash[i]);
}

const char *digest_of(struct scratch *scratch, const char *text)
{
    char *hex = scratch_alloc(scratch, DIGEST_SIZE);
    digest_write(text, strlen(text), hex);
    return hex;
}
