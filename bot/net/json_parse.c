#include "bot/base/buffer.h"
#include "bot/base/log.h"
#include "bot/net/json.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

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

static void mend(struct buffer *out, const char *text, const char *end)
{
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
        if ((symbol == '{' || symbol == '[') && ++depth == MAX_DEPTH + 1)
            buffer_add(out, "null");
        if (depth <= MAX_DEPTH)
            buffer_add_char(out, symbol ? symbol : '?');
        depth -= symbol == '}' || symbol == ']';
    }
}

/* The comma or bracket that ends the element at `text`; NULL if there is none. */
static char *end_of_element(char *text)
{
    bool in_string = false;
    for (int depth = 0; *text; text++) {
        in_string ^= *text == '"';
        if (in_string)
            text += *text == '\\' && text[1];
        else if (depth == 0 && strchr(",]}", *text))
            return text;
        else
            depth += (*text == '[' || *text == '{') - (*text == ']' || *text == '}');
    }
    return NULL;
}

static cJSON *salvage(char *text);

static void salvage_into(cJSON *container, char *element)
{
    const char *rest = element;
    cJSON *key = cJSON_IsObject(container) ? cJSON_ParseWithOpts(element, &rest, false) : NULL;
    element += rest - element;
    element += strspn(element, BLANKS);
    if (cJSON_IsArray(container))
        cJSON_AddItemToArray(container, salvage(element));
    else if (key && cJSON_IsString(key) && *element == ':')
        cJSON_AddItemToObject(container, key->valuestring, salvage(element + 1));
    cJSON_Delete(key);
}

/* All of the text that cJSON takes, without the smallest parts that it does not. Cuts the text up.
 * NULL if the brackets do not close, as when a body is cut off. */
static cJSON *salvage(char *text)
{
    cJSON *whole = cJSON_ParseWithOpts(text, NULL, true);
    text += strspn(text, BLANKS);
    if (whole || (*text != '{' && *text != '['))
        return whole;
    cJSON *container = *text == '{' ? cJSON_CreateObject() : cJSON_CreateArray();
    for (char *end; (end = end_of_element(text + 1)); text = end) {
        bool is_last = *end != ',';
        *end = '\0';
        salvage_into(container, text + 1);
        if (is_last && !end[1 + strspn(end + 1, BLANKS)])
            return container;
        if (is_last)
            break;
    }
    cJSON_Delete(container);
    return NULL;
}

cJSON *json_parse(const char *text, size_t size)
{
    struct buffer mended = {0};
    mend(&mended, text, text + size);
    bool is_intact = mended.size == size && memcmp(buffer_text(&mended), text, size) == 0;
    cJSON *root = cJSON_ParseWithOpts(buffer_text(&mended), NULL, true);
    if (!root && mended.size > 0) {
        is_intact = false;
        root = salvage(mended.bytes);
    }
    buffer_free(&mended);
    if (!cJSON_IsObject(root)) {
        cJSON_Delete(root);
        return NULL;
    }
    if (!is_intact)
        log_warning("skipped a part of a server's JSON that cannot be parsed, and read the rest");
    return root;
}
