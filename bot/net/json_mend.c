#include "bot/net/json_mend.h"

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 64, ESCAPE_SIZE = 6 };

/* The UTF-16 unit of a \uXXXX escape; -1 for any other text. */
static long escaped_unit(const char *text, const char *end)
{
    char digits[5] = {0};
    if (end - text < ESCAPE_SIZE || text[0] != '\\' || text[1] != 'u')
        return -1;
    memcpy(digits, text + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

/* Copies one piece of a string's inside, mended; returns how many bytes it read. */
static size_t mend_character(struct buffer *out, const char *text, const char *end)
{
    size_t size = *text == '\\' && end - text > 1 ? 2 : 1;
    bool is_bad = *text == '\0';
    if (size == 2 && text[1] == 'u') {
        long unit = escaped_unit(text, end);
        bool is_pair = unit >> 10 == 0xd800 >> 10 &&
                       escaped_unit(text + ESCAPE_SIZE, end) >> 10 == 0xdc00 >> 10;
        size = unit < 0 ? 2 : is_pair ? 2 * ESCAPE_SIZE : ESCAPE_SIZE;
        is_bad = unit <= 0 || (!is_pair && unit >= 0xd800 && unit <= 0xdfff);
    }
    if (out && is_bad)
        buffer_add(out, "\\ufffd");
    else if (out)
        buffer_add_bytes(out, text, size);
    return size;
}

/* How many bytes of a string's inside need no second look. */
static size_t plain_run(const char *text, const char *end)
{
    const char *next = text;
    while (next < end && *next && *next != '"' && *next != '\\')
        next++;
    return (size_t)(next - text);
}

/* Places in the output, of a bracket that is still open and of the member that is being copied. */
struct level {
    size_t bracket, member;
};

/* Takes the member out again, with the comma before it, unless cJSON reads it. */
static void drop_if_broken(struct buffer *out, struct level level)
{
    struct scratch scratch = {0};
    char *member = out->bytes + level.member;
    cJSON *alone = cJSON_ParseWithOpts(
        scratch_printf(&scratch, out->bytes[level.bracket] == '{' ? "{%s}" : "[%s]",
                       member + (*member == ',')),
        NULL, true);
    if (!alone || !alone->child) {
        *member = '\0';
        out->size = level.member;
    }
    cJSON_Delete(alone);
    scratch_free(&scratch);
}

void json_mend(struct buffer *out, const char *text, size_t size, bool drops_members)
{
    const char *end = text + size;
    struct level levels[MAX_DEPTH] = {0};
    long depth = 0;
    bool in_string = false;
    while (text < end) {
        size_t plain = in_string && depth <= MAX_DEPTH ? plain_run(text, end) : 0;
        if (plain > 0) {
            buffer_add_bytes(out, text, plain);
            text += plain;
            continue;
        }
        if (in_string && *text != '"') {
            text += mend_character(depth <= MAX_DEPTH ? out : NULL, text, end);
            continue;
        }
        char symbol = *text++;
        in_string ^= symbol == '"';
        bool opens = symbol == '{' || symbol == '[', closes = symbol == '}' || symbol == ']';
        if (opens && ++depth == MAX_DEPTH + 1)
            buffer_add(out, "null");
        struct level *level =
            drops_members && depth > 0 && depth <= MAX_DEPTH ? &levels[depth - 1] : NULL;
        if (level && opens) {
            *level = (struct level){out->size, out->size + 1};
        } else if (level && (closes || symbol == ',')) {
            drop_if_broken(out, *level);
            level->member = out->size;
            if (closes) /* with the wrong bracket, all inside would be lost */
                symbol = out->bytes[level->bracket] == '{' ? '}' : ']';
            else if (level->member == level->bracket + 1)
                continue; /* no comma before the first that is kept */
        }
        if (depth <= MAX_DEPTH)
            buffer_add_char(out, symbol ? symbol : '?');
        depth -= closes;
    }
}
