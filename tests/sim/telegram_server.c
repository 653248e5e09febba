#include "bot/base/text.h"
#include "tests/sim/hearing.h"
#include "tests/sim/servers.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_UPDATES = 400,
    FIRST_ID = 500000,
    OFFSET_SLACK = 10, /* an offset further than this past the next id is ignored */
    HASTY_POLL_MS = 500,
};

static struct state {
    struct update {
        int64_t id;
        const cJSON *body;
        struct custody custody;
    } updates[MOST_UPDATES];
    int count, confirmed;
    int first_of_series; /* since the ids last started again */
    int64_t next_id, messages;
    int64_t last_offset, last_polled_at;
    struct place *places[MOST_PLACES];
} state;

static void begin(void)
{
    state = (struct state){.next_id = FIRST_ID};
}

static void open_place(struct place *place)
{
    state.places[place->number] = place;
    place->has_bot = true;
}

static int64_t user_id(const struct place *place, int member)
{
    return (place->number + 1) * MOST_MEMBERS + member;
}

static void post(struct place *place, int member, const char *text)
{
    if (state.count == MOST_UPDATES)
        abort();
    if (state.first_of_series == 0 && state.count > 0 && one_in(8)) /* as lapsed presses leave */
        state.next_id += MOST_UPDATES + OFFSET_SLACK;
    const char *name = place->members[member];
    int64_t id = state.next_id++;
    const cJSON *body = json_build(
        &world.scratch,
        "{'update_id':%d,'message':{'message_id':%d,'from':{'id':%d,'first_name':%s,'username':%s},"
        "'chat':{'id':%d,'type':%s},'text':%s}}",
        id, ++state.messages, user_id(place, member), name, name,
        place->is_group ? -user_id(place, 0) : user_id(place, 0),
        place->is_group ? "group" : "private", text);
    state.updates[state.count++] = (struct update){id, body, {.posted_at = world.now}};
}

static void succeed(struct exchange *exchange, const cJSON *result)
{
    exchange_answer(exchange, 200,
                    json_build(&exchange->scratch, "{'ok':true,'result':%j}", result));
}

static void get_updates(struct exchange *exchange)
{
    int limit = 100;
    if (!exchange->held_until) {
        int64_t offset = json_int(exchange->fields, "offset", 0);
        while (offset <= state.next_id + OFFSET_SLACK && state.confirmed < state.count &&
               state.updates[state.confirmed].id < offset)
            custody_confirm(&state.updates[state.confirmed++].custody);
        if (offset == state.last_offset && world.now < state.last_polled_at + HASTY_POLL_MS)
            limit = 1;
        state.last_offset = offset;
        state.last_polled_at = world.now;
        exchange->held_until = world.now + SECONDS(json_int(exchange->fields, "timeout", 0));
    }
    if (state.confirmed == state.count && world.now < exchange->held_until)
        return;
    int first = state.confirmed;
    while (first > state.first_of_series && custody_may_repeat(&state.updates[first - 1].custody) &&
           fault_strikes())
        first--;
    totals.repeats += state.confirmed - first;
    cJSON *batch = json_keep(&exchange->scratch, cJSON_CreateArray());
    for (int i = first; i < state.count && i < state.confirmed + limit; i++) {
        custody_serve(&state.updates[i].custody);
        cJSON_AddItemToArray(batch, cJSON_Duplicate(state.updates[i].body, true));
    }
    succeed(exchange, batch);
}

static const char *without_tags(struct scratch *scratch, const char *html)
{
    char *text = scratch_string(scratch, html), *end = text;
    for (bool is_in_tag = false; *html; html++) {
        if (*html == '<' || *html == '>')
            is_in_tag = *html == '<';
        else if (!is_in_tag)
            *end++ = *html;
    }
    *end = '\0';
    return text;
}

static void send_message(struct exchange *exchange, const char *html)
{
    const char *digits = json_text(exchange->fields, "chat_id"); /* a form has only text */
    int64_t chat = digits ? strtoll(digits, NULL, 10) : json_int(exchange->fields, "chat_id", 0);
    int64_t number = llabs(chat) / MOST_MEMBERS - 1;
    if (!html || number < 0 || number >= MOST_PLACES || !state.places[number])
        fail("protocol", "a message with no text, or to no chat");
    exchange->posted_in = state.places[number];
    hear(exchange->posted_in, without_tags(&exchange->scratch, html));
    succeed(exchange, json_build(&exchange->scratch, "{'message_id':%d}", ++state.messages));
}

static void serve(struct exchange *exchange)
{
    const char *method = strrchr(exchange->path, '/') + 1;
    if (text_equal(method, "getUpdates"))
        get_updates(exchange);
    else if (text_equal(method, "sendMessage"))
        send_message(exchange, json_text(exchange->fields, "text"));
    else if (text_equal(method, "sendPhoto"))
        send_message(exchange, json_text(exchange->fields, "caption"));
    else if (text_equal(method, "getMe"))
        succeed(exchange,
                json_build(&exchange->scratch,
                           "{'id':7,'username':'bot','can_read_all_group_messages':true}"));
    else if (text_equal(method, "getMyDescription"))
        succeed(exchange, json_build(&exchange->scratch, "{'description':''}"));
    else if (text_equal(method, "getMyShortDescription"))
        succeed(exchange, json_build(&exchange->scratch, "{'short_description':''}"));
    else if (text_equal(method, "setMyCommands") || text_equal(method, "setMyDescription") ||
             text_equal(method, "setMyShortDescription") ||
             text_equal(method, "editMessageMedia") || text_equal(method, "deleteMessage") ||
             text_equal(method, "deleteMessages") || text_equal(method, "editMessageReplyMarkup"))
        succeed(exchange, json_keep(&exchange->scratch, cJSON_CreateTrue()));
    else
        fail("protocol", "the Telegram server does not know %s", method);
}

static void throttle(struct exchange *exchange, int64_t seconds)
{
    exchange_answer(exchange, 429,
                    json_build(&exchange->scratch,
                               "{'ok':false,'error_code':429,'description':'Too Many Requests',"
                               "'parameters':{'retry_after':%d}}",
                               seconds));
}

/* As after a quiet week. Where there is room, the ids are those that have been used before. */
static void restart_ids(void)
{
    if (state.count == 0 || state.confirmed < state.count)
        return;
    state.next_id = state.next_id > FIRST_ID + MOST_UPDATES + OFFSET_SLACK
                        ? FIRST_ID
                        : state.next_id - 2 * MOST_UPDATES;
    state.first_of_series = state.count;
    trace("Telegram's update ids start again lower");
}

static int end(void)
{
    if (state.confirmed < state.count)
        fail("queues", "Telegram still holds %d updates", state.count - state.confirmed);
    return state.count;
}

const struct server telegram_server = {TELEGRAM_URL, "/bot" TELEGRAM_TOKEN "/getUpdates",
                                       begin,        open_place,
                                       post,         serve,
                                       throttle,     restart_ids,
                                       end};
