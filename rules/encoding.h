/* rules/encoding.h - a text file's bytes as UTF-8, however it was saved.
 * Unless its encoding is named, a file is UTF-16 if it starts with that byte order mark or with a
 * zero byte beside another. Otherwise each line is UTF-8 if it can be, and else Windows-1252, so
 * files of both kinds may have been joined.
 * Byte order marks are dropped, every line ends in "\n", and a NUL or no-break space becomes a
 * space. The caller frees each result. Aborts if memory runs out.
 *     struct encoding encoding = {0};
 *     char *text = encoding_to_utf8(&encoding, bytes, size);
 *     if (encoding.used_1252) warn("its letters may be wrong"); */
#ifndef RULES_ENCODING_H
#define RULES_ENCODING_H

#include <iconv.h>
#include <stdbool.h>
#include <stddef.h>

/* Of one file. Start it zeroed, but for the name. */
struct encoding {
    const char *name;   /* one that encoding_is_known; or NULL */
    bool used_1252;     /* for want of a name, on a line that is not plain ASCII */
    bool has_bad_bytes; /* which mean nothing in the encoding, and became U+FFFD */

    bool has_begun, is_after_cr;
    iconv_t converter; /* NULL until it is needed */
};

/* Whether it is among the names that `iconv -l` lists, in any case. */
bool encoding_is_known(const char *name);

/* A whole file. There is nothing to close afterwards. */
char *encoding_to_utf8(struct encoding *encoding, const void *bytes, size_t size);

/* The next part of a file that is too large to hold. Unless it is the last, an unfinished line or
 * character at its end may be left: *size is lowered to what was used, and the rest must begin the
 * next part. A part other than the last has at least 16 bytes. */
char *encoding_part_to_utf8(struct encoding *encoding, const void *bytes, size_t *size,
                            bool is_last);
void encoding_close(struct encoding *encoding);

#endif
