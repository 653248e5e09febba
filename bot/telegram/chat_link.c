#include "bot/telegram/chat_link.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ID_DIGITS = 16, MOST_LINK_DIGITS = 13 };

#define CHANNEL_IDS_BEGIN INT64_C(-1000000000000)

const char *chat_id_read(struct scratch *scratch, const char *text)
{
    const char *link = strcasestr(text, "t.me/c/");
    const char *digits = link ? link + strlen("t.me/c/") : text + (*text == '-');
    size_t count = strspn(digits, "0123456789");
    if (count == 0 || *digits == '0' || count > (link ? MOST_LINK_DIGITS : MOST_ID_DIGITS) ||
        (digits[count] && !(link && digits[count] == '/')))
        return NULL;
    return link ? scratch_printf(scratch, "%" PRId64,
                                 CHANNEL_IDS_BEGIN - (int64_t)strtoll(digits, NULL, 10))
                : scratch_string(scratch, text);
}
