#include "bot/net/json.h"

#include "bot/base/buffer.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/net/json_mend.h"
#include "rules/out_of_memory.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

cJSON *json_parse(const char *text, size_t size)
{
    cJSON *root = NULL;
    for (int try = 0; try < 2 && !root; try++) {
        struct buffer mended = {0};
        json_mend(&mended, text, size, try > 0);
        root = cJSON_ParseWithOpts(buffer_text(&mended), NULL, true);
        if (cJSON_IsObject(root) &&
            (mended.size != size || memcmp(buffer_text(&mended), text, size) != 0))
            log_warning(
                "skipped a part of a server's JSON that cannot be parsed, and read the rest");
        buffer_free(&mended);
    }
    if (cJSON_IsObject(root))
        return root;
    cJSON_Delete(root);
    return NULL;
}

static const cJSON *member(const cJSON *object, const char *key)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

const cJSON *json_object(const cJSON *object, const char *key)
{
    const cJSON *item = member(object, key);
    return cJSON_IsObject(item) ? item : NULL;
}

const cJSON *json_array(const cJSON *object, const char *key)
{
    const cJSON *item = member(object, key);
    return cJSON_IsArray(item) ? item : NULL;
}

const char *json_text(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(member(object, key));
}

bool json_is_true(const cJSON *object, const char *key)
{
    return cJSON_IsTrue(member(object, key));
}

bool json_text_is(const cJSON *object, const char *key, const char *expected)
{
    return expected && text_equal(json_text(object, key), expected);
}

int64_t json_int(const cJSON *object, const char *key, int64_t otherwise)
{
    double value = cJSON_GetNumberValue(member(object, key)); /* NaN if it is no number */
    return fabs(value) <= 0x1p53 && value == trunc(value) ? (int64_t)value : otherwise;
}

const char *json_int_text(struct scratch *scratch, const cJSON *object, const char *key)
{
    int64_t value = json_int(object, key, INT64_MIN);
    return value == INT64_MIN ? NULL : scratch_printf(scratch, "%" PRId64, value);
}

int64_t json_time(const cJSON *object, const char *key, int64_t unit_ms)
{
    const int64_t year_10000_ms = INT64_C(253402300800000);
    int64_t value = json_int(object, key, 0);
    return value > 0 && value < year_10000_ms / unit_ms ? value * unit_ms : 0;
}

void json_add_text(cJSON *object, const char *key, const char *text)
{
    if (text)
        cJSON_AddStringToObject(object, key, text);
}

void json_add_digits(cJSON *object, const char *key, const char *digits)
{
    if (digits)
        cJSON_AddRawToObject(object, key, digits);
}

char *json_print(struct scratch *scratch, const cJSON *item)
{
    char *printed = cJSON_PrintUnformatted(item);
    if (!printed)
        out_of_memory();
    char *text = scratch_string(scratch, printed);
    cJSON_free(printed);
    return text;
}

static void delete_tree(void *tree)
{
    cJSON_Delete(tree);
}

cJSON *json_keep(struct scratch *scratch, cJSON *tree)
{
    return scratch_adopt(scratch, tree, delete_tree);
}

cJSON *json_read(struct scratch *scratch, const char *text)
{
    return text ? json_keep(scratch, json_parse(text, strlen(text))) : NULL;
}

cJSON *json_build(struct scratch *scratch, const char *pattern, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    for (; *pattern; pattern++) {
        if (*pattern != '%') {
            buffer_add_bytes(&text, *pattern == '\'' ? "\"" : pattern, 1);
        } else if (*++pattern == 'd') {
            buffer_add(&text, scratch_printf(scratch, "%" PRId64, va_arg(arguments, int64_t)));
        } else {
            const cJSON *item =
                *pattern == 'j'
                    ? va_arg(arguments, const cJSON *)
                    : json_keep(scratch, cJSON_CreateString(va_arg(arguments, const char *)));
            buffer_add(&text, item ? json_print(scratch, item) : "null");
        }
    }
    va_end(arguments);
    return json_read(scratch, buffer_finish(&text, scratch));
}

static void replace_member(cJSON *object, const char *key, cJSON *item)
{
    cJSON_DeleteItemFromObjectCaseSensitive(object, key);
    if (!cJSON_AddItemToObject(object, key, item))
        cJSON_Delete(item);
}

void json_set(cJSON *object, const char *key, const cJSON *value)
{
    replace_member(object, key, cJSON_Duplicate(value, true));
}

void json_set_text(cJSON *object, const char *key, const char *text)
{
    replace_member(object, key, cJSON_CreateString(text));
}

cJSON *json_child(cJSON *object, const char *key)
{
    if (!json_object(object, key))
        replace_member(object, key, cJSON_CreateObject());
    return cJSON_GetObjectItemCaseSensitive(object, key);
}
