/* bot/net/digest.h - a stand-in for a key that would name a person, where it is only compared. */
#ifndef BOT_NET_DIGEST_H
#define BOT_NET_DIGEST_H

#include "store/scratch.h"

#include <stddef.h>

enum { DIGEST_SIZE = 33 };

/* The first 128 bits of the text's SHA-256, in hex. These are stored, so they never change. */
const char *digest_of(struct scratch *scratch, const char *text);

/* The same of any bytes. */
void digest_write(const void *bytes, size_t size, char out[DIGEST_SIZE]);

#endif
