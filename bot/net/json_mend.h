/* bot/net/json_mend.h - rewriting a server's JSON so that cJSON takes it, for json_parse.
 * cJSON refuses a whole text for one odd part, even of valid JSON, such as a lone surrogate.
 * A server would then send the same batch for ever. */
#ifndef BOT_NET_JSON_MEND_H
#define BOT_NET_JSON_MEND_H

#include "bot/base/buffer.h"

/* Adds the text to `out`, with U+FFFD for a lone surrogate or a NUL in a string, and null for what
 * is nested past 64 levels. `drops_members`, which is slow, also leaves out each innermost member
 * or element that cJSON refuses. Brackets that do not close stay open. */
void json_mend(struct buffer *out, const char *text, size_t size, bool drops_members);

#endif
