/* rules/encoding.h - a text file's bytes as UTF-8, however it was saved. */
#ifndef RULES_ENCODING_H
#define RULES_ENCODING_H

#include <stddef.h>

/* Reads UTF-16 (by its byte order mark or its zero bytes) and UTF-8; a byte that fits neither is
 * Latin-1. Byte order marks are dropped, every line ends in "\n", and a NUL or no-break space
 * becomes a space. The caller frees the result. Aborts if memory runs out. */
char *encoding_to_utf8(const void *bytes, size_t size);

#endif
