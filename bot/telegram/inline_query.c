#include "bot/telegram/inline_query.h"

#include "bot/base/choices.h"
#include "bot/base/clock.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/net/digest.h"
#include "bot/telegram/message.h"

#include <stdlib.h>
#include <string.h>

enum { SEAL_LENGTH = 8, QUERIES_A_MINUTE = 300, LONGEST_INLINE_ID = 256 };

static const char *seal_of(struct telegram *telegram, struct scratch *scratch, const char *content)
{
    const char *secret = strrchr(telegram->method_url, ':');
    return scratch_copy(scratch, digest_of(scratch, scratch_join(scratch, content, "\n", secret)),
                        SEAL_LENGTH);
}

/* "!", the seal, the sender's id in hex, the data, and as much of their name as there is room for.
 */
static const char *sealed(struct telegram *telegram, struct scratch *scratch,
                          const struct profile *sender, const char *data)
{
    enum { ROOM = MAX_CHOICE_DATA - 1 - SEAL_LENGTH };
    char *content = scratch_printf(scratch, "%llx %s %s", strtoull(sender->address, NULL, 10), data,
                                   text_clean(scratch, sender->name, ROOM));
    if (strlen(content) > ROOM) {
        size_t size = ROOM;
        while ((content[size] & 0xc0) == 0x80)
            size--;
        content[size] = '\0';
    }
    return scratch_join(scratch, "!", seal_of(telegram, scratch, content), content);
}

void inline_press_unseal(struct telegram *telegram, struct scratch *scratch, struct event *event)
{
    const char *text = event->text;
    if (!text || text[0] != '!' || strlen(text) <= 1 + SEAL_LENGTH)
        return;
    const char *content = text + 1 + SEAL_LENGTH, *data = strchr(content, ' ');
    if (!data || !text_starts_with(text + 1, seal_of(telegram, scratch, content)))
        return;
    size_t length = strcspn(++data, " ");
    event->text = scratch_copy(scratch, data, length);
    event->other =
        (struct profile){.kind = PROFILE_PERSON,
                         .address = scratch_printf(scratch, "%llu", strtoull(content, NULL, 16)),
                         .name = data + length};
}

const char *inline_press_chat(struct scratch *scratch, const cJSON *press)
{
    const char *id = json_text(press, "inline_message_id");
    return id && *id && strlen(id) <= LONGEST_INLINE_ID && json_text(press, "data")
               ? scratch_join(scratch, INLINE_PREFIX, id)
               : NULL;
}

/* Two people who share a slot start each other's minute anew, which only makes it more lenient. */
static bool admits(struct telegram *telegram, int64_t person)
{
    struct query_count *count = &telegram->query_counts[(uint64_t)person % QUERY_COUNTS];
    int64_t now = clock_steady();
    if (count->person != person || now - count->since >= MINUTES(1))
        *count = (struct query_count){person, now, 0};
    return count->queries++ < QUERIES_A_MINUTE;
}

static const char *plain(struct scratch *scratch, const char *markup)
{
    return markup_write(scratch, markup, &(struct markup_style){0});
}

static cJSON *article(struct scratch *scratch, const struct suggestion *suggestion, int index,
                      const char *data)
{
    cJSON *result = cJSON_CreateObject(), *row = cJSON_CreateArray();
    cJSON *button = cJSON_CreateObject();
    json_add_text(result, "type", "article");
    json_add_text(result, "id", scratch_printf(scratch, "%d", index));
    json_add_text(result, "title", plain(scratch, suggestion->title));
    json_add_text(result, "description", plain(scratch, suggestion->description));
    cJSON *content = cJSON_AddObjectToObject(result, "input_message_content");
    json_add_text(content, "message_text", plain(scratch, suggestion->text));
    cJSON_AddTrueToObject(cJSON_AddObjectToObject(content, "link_preview_options"), "is_disabled");
    json_add_text(button, "text", suggestion->label);
    json_add_text(button, "callback_data", data);
    cJSON_AddItemToArray(row, button);
    cJSON_AddItemToArray(
        cJSON_AddArrayToObject(cJSON_AddObjectToObject(result, "reply_markup"), "inline_keyboard"),
        row);
    return result;
}

/* The next keystroke brings a new query, so a failed answer is never repeated. */
static void on_answered(__attribute__((unused)) void *context,
                        __attribute__((unused)) const struct http_response *response)
{
}

void inline_query_answer(struct telegram *telegram, struct scratch *scratch, const cJSON *query)
{
    struct platform *platform = &telegram->platform;
    const cJSON *from = json_object(query, "from");
    struct event event = {.account = platform->account.id,
                          .text = json_text(query, "query"),
                          .sender = read_user(telegram, scratch, from)};
    if (!platform->suggest || !json_text(query, "id") || event.sender.kind != PROFILE_PERSON ||
        !admits(telegram, json_int(from, "id", 0)))
        return;
    if (!platform->traits.inline_name) /* it has been switched on since the start */
        platform->traits.inline_name = scratch_join(&telegram->scratch, "@", telegram->username);
    struct suggestions found = platform->suggest(platform->suggest_context, &event, scratch);
    cJSON *parameters = cJSON_CreateObject();
    json_add_text(parameters, "inline_query_id", json_text(query, "id"));
    cJSON_AddNumberToObject(parameters, "cache_time", 0);
    cJSON_AddTrueToObject(parameters, "is_personal");
    cJSON *results = cJSON_AddArrayToObject(parameters, "results");
    for (int i = 0; i < found.count; i++) {
        const struct suggestion *each = &found.each[i];
        cJSON_AddItemToArray(results, article(scratch, each, i,
                                              each->names_sender ? sealed(telegram, scratch,
                                                                          &event.sender, each->data)
                                                                 : each->data));
    }
    if (found.notice) {
        cJSON *button = cJSON_AddObjectToObject(parameters, "button");
        json_add_text(button, "text", plain(scratch, found.notice));
        json_add_text(button, "start_parameter", found.start_word);
    }
    telegram_call(telegram, "answerInlineQuery", parameters, on_answered, telegram);
}
