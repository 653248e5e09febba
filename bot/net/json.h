/* bot/net/json.h - reading JSON that we do not trust, on top of cJSON.
 * Getters match keys exactly, take NULL for the object, and treat a wrong type as absent. What they
 * return lives as long as the tree.
 *     cJSON *root = json_parse(body, size);
 *     const char *text = json_text(json_object(root, "message"), "text");
 *     cJSON_Delete(root); */
#ifndef BOT_NET_JSON_H
#define BOT_NET_JSON_H

#include "store/scratch.h"

#include <cjson/cJSON.h>
#include <stdbool.h>
#include <stdint.h>

/* NULL unless the whole text is one object. So that one odd event cannot spoil its batch, a lone
 * surrogate or a NUL in a string reads as U+FFFD, what is nested very deeply as null, and any other
 * member or element that cannot be parsed is left out. Any of that is logged. */
cJSON *json_parse(const char *text, size_t size);

const cJSON *json_object(const cJSON *object, const char *key);
const cJSON *json_array(const cJSON *object, const char *key);
const char *json_text(const cJSON *object, const char *key);
bool json_is_true(const cJSON *object, const char *key);
bool json_text_is(const cJSON *object, const char *key, const char *expected);

/* A whole number that a double holds exactly, so up to 2^53; else `otherwise`. */
int64_t json_int(const cJSON *object, const char *key, int64_t otherwise);

/* The same number in decimal; else NULL. */
const char *json_int_text(struct scratch *scratch, const cJSON *object, const char *key);

/* A time that is given in units of `unit_ms` since 1970, in milliseconds. 0 if it is no whole
 * number, or lies before 1970 or after the year 9999. */
int64_t json_time(const cJSON *object, const char *key, int64_t unit_ms);

/* These two add nothing for NULL. `digits` is a number that is already in decimal, which cJSON
 * would print as 1e+15 if it were large. */
void json_add_text(cJSON *object, const char *key, const char *text);
void json_add_digits(cJSON *object, const char *key, const char *digits);

/* Without spaces. */
char *json_print(struct scratch *scratch, const cJSON *item);

/* Has `scratch` delete the tree, which may be NULL. Returns it. */
cJSON *json_keep(struct scratch *scratch, cJSON *tree);

/* json_parse of a string that may be NULL, kept in `scratch`. */
cJSON *json_read(struct scratch *scratch, const char *text);

/* Builds an object, kept in `scratch`, from a pattern in which ' stands for ", %s for a string,
 * %d for an int64_t and %j for a tree. A NULL string or tree is null.
 *     json_build(scratch, "{'body':%s,%s:{'size':%d}}", text, key, size) */
cJSON *json_build(struct scratch *scratch, const char *pattern, ...);

/* Adds or replaces a member with a copy of `value`; NULL removes it. */
void json_set(cJSON *object, const char *key, const cJSON *value);
void json_set_text(cJSON *object, const char *key, const char *text);

/* The object under `key`, added if there is none. */
cJSON *json_child(cJSON *object, const char *key);

#endif
