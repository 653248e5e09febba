#include "bot/net/url.h"

#include "bot/base/buffer.h"

#include <ctype.h>
#include <string.h>

const char *url_escape(struct scratch *scratch, const char *text, const char *kept)
{
    static const char digits[] = "0123456789ABCDEF";
    struct buffer out = {0};
    for (const unsigned char *next = (const unsigned char *)text; next && *next; next++) {
        if (isalnum(*next) || strchr("-._~", *next) || strchr(kept, *next))
            buffer_add_bytes(&out, next, 1);
        else
            buffer_add_bytes(&out, (char[]){'%', digits[*next >> 4], digits[*next & 15]}, 3);
    }
    return buffer_finish(&out, scratch);
}
