#include "bot/setup/pasted.h"

#include "bot/base/text.h"

#include <ctype.h>
#include <string.h>

/* Telegram's secrets have 35 characters today. This is enough to tell one from a time of day. */
enum { SHORTEST_SECRET = 16 };

#define SECRET_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"

static const char *const wrappings[] = {" ", "\t",     "\r",     "\n",     "\"",     "'",     "`",
                                        "<", ">",      "«",      "»",      "“",      "”",     "‘",
                                        "’", "\u00a0", "\u200b", "\u200e", "\u200f", "\ufeff"};

static char *unwrap(char *text)
{
    for (size_t i = 0; i < sizeof wrappings / sizeof *wrappings;) {
        size_t length = strlen(text), size = strlen(wrappings[i]);
        if (text_starts_with(text, wrappings[i]))
            text += size;
        else if (length >= size && strcmp(text + length - size, wrappings[i]) == 0)
            text[length - size] = '\0';
        i = strlen(text) == length ? i + 1 : 0;
    }
    return text;
}

const char *pasted_value(struct scratch *scratch, const char *text)
{
    char *value = unwrap(scratch_string(scratch, text)), *equals = strchr(value, '=');
    bool is_setting =
        text_starts_with(value, "CHATMATE_") || text_starts_with(value, "export CHATMATE_");
    return is_setting && equals ? unwrap(equals + 1) : value;
}

const char *pasted_token(struct scratch *scratch, const char *text, const char **problem)
{
    const char *token = NULL;
    *problem = strchr(text, ':') ? "There is no whole token in that. One looks like "
                                   "123456789:AAE..., with 35 characters after the colon."
                                 : "That has no colon, so it is a name or only a part of the "
                                   "token. One looks like 123456789:AAE...";
    for (const char *colon = strchr(text, ':'); colon; colon = strchr(colon + 1, ':')) {
        const char *start = colon;
        while (start > text && isdigit((unsigned char)start[-1]))
            start--;
        size_t length = strspn(colon + 1, SECRET_LETTERS);
        if (start == colon || length < SHORTEST_SECRET)
            continue;
        const char *found = scratch_copy(scratch, start, (size_t)(colon + 1 - start) + length);
        if (colon[1 + length] == ':' && isdigit((unsigned char)colon[length])) {
            *problem = "That looks like a token pasted twice. Paste it once, and press Enter.";
            return NULL;
        }
        if (token && !text_equal(token, found)) {
            *problem = "That holds several tokens. Paste only the one for this bot.";
            return NULL;
        }
        token = found;
    }
    return token;
}

const char *pasted_matrix_id(struct scratch *scratch, const char *text)
{
    const char *id = pasted_value(scratch, text), *link = strstr(id, "matrix.to/#/");
    if (link) {
        id = link + strlen("matrix.to/#/");
        id = scratch_copy(scratch, id, strcspn(id, "?"));
    }
    return *id && *id != '@' ? scratch_join(scratch, "@", id) : id;
}
