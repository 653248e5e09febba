#include "bot/base/text.h"
#include "tests/sim/clocks.h"
#include "tests/sim/hearing.h"
#include "tests/sim/inline_games.h"
#include "tests/sim/servers.h"
#include "tests/sim/tapping.h"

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
    int count, confirmed, queries;
    int first_of_series; /* since the ids last started again */
    bool reuses_ids;
    int64_t next_id, messages;
    int64_t last_offset, last_polled_at;
    struct place *places[MOST_PLACES];
} state;

static void begin(void)
{
    state = (struct state){.next_id = FIRST_ID};
}

void telegram_reuse_ids(void)
{
    state.reuses_ids = true;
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

static const cJSON *user_json(const struct place *place, int member)
{
    const char *name = place->members[member];
    const struct place *own = place->own_chats[member];
    return json_build(&world.scratch, "{'id':%d,'first_name':%s,'username':%s}",
                      own ? user_id(own, 0) : user_id(place, member), name, name);
}

static const cJSON *chat_json(const struct place *place)
{
    return json_build(&world.scratch, "{'id':%d,'type':%s}",
                      place->is_group ? -user_id(place, 0) : user_id(place, 0),
                      place->is_group ? "group" : "private");
}

static void add_update(const char *kind, const cJSON *content)
{
    if (state.count == MOST_UPDATES)
        abort();
    if (state.first_of_series == 0 && state.count > 0 && one_in(8)) /* as lapsed presses leave */
        state.next_id += MOST_UPDATES + OFFSET_SLACK;
    if (state.reuses_ids && state.confirmed == state.count) {
        state.next_id = state.next_id < FIRST_ID + MOST_UPDATES ? 2 * FIRST_ID : FIRST_ID;
        state.first_of_series = state.count;
    }
    int64_t id = state.next_id++;
    const cJSON *body = json_build(&world.scratch, "{'update_id':%d,%s:%j}", id, kind, content);
    state.updates[state.count++] = (struct update){id, body, {.posted_at = world.now}};
}

static void post(struct place *place, int member, const char *text)
{
    cJSON *message = json_build(&world.scratch, "{'message_id':%d,'from':%j,'chat':%j,'text':%s}",
                                ++state.messages, user_json(place, member), chat_json(place), text);
    int64_t date = clock_wall() / SECONDS(1);
    if (clocks_are_in_play())
        cJSON_AddNumberToObject(message, "date", (double)date);
    add_update("message", message);
}

/* An inline message's id, and that of any query for it, is its place's number. */
static const char *inline_id(const struct place *place)
{
    return scratch_printf(&world.scratch, "%d", place->number);
}

void telegram_press(struct place *place, int member, int64_t message, const char *data)
{
    cJSON *press = json_build(&world.scratch, "{'id':%s,'from':%j,'data':%s}",
                              scratch_printf(&world.scratch, "%d", state.count),
                              user_json(place, member), data);
    if (place->is_inline)
        json_add_text(press, "inline_message_id", inline_id(place));
    else
        json_set(
            press, "message",
            json_build(&world.scratch, "{'message_id':%d,'chat':%j}", message, chat_json(place)));
    add_update("callback_query", press);
}

void telegram_query(struct place *place, int member, const char *text)
{
    add_update("inline_query", json_build(&world.scratch, "{'id':%s,'from':%j,'query':%s}",
                                          inline_id(place), user_json(place, member), text));
    state.queries++;
}

static void succeed(struct exchange *exchange, const cJSON *result)
{
    exchange_answer(exchange, 200,
                    json_build(&exchange->scratch, "{'ok':true,'result':%j}", result));
}

/* A query need not be stored. */
static void confirm(struct update *update)
{
    if (!json_object(update->body, "inline_query"))
        custody_confirm(&update->custody);
}

static void get_updates(struct exchange *exchange)
{
    int limit = 100;
    if (!exchange->held_until) {
        int64_t offset = json_int(exchange->fields, "offset", 0);
        while (offset <= state.next_id + OFFSET_SLACK && state.confirmed < state.count &&
               state.updates[state.confirmed].id < offset)
            confirm(&state.updates[state.confirmed++]);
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

/* A form has only text. */
static int64_t number_in(const struct exchange *exchange, const char *name)
{
    const char *digits = json_text(exchange->fields, name);
    return digits ? strtoll(digits, NULL, 10) : json_int(exchange->fields, name, 0);
}

static const cJSON *markup_in(struct exchange *exchange)
{
    const char *text = json_text(exchange->fields, "reply_markup");
    return text ? json_read(&exchange->scratch, text)
                : json_object(exchange->fields, "reply_markup");
}

static const struct place *inline_place(const struct exchange *exchange, const char *name)
{
    int64_t number = number_in(exchange, name);
    if (number < 0 || number >= MOST_PLACES || !state.places[number] ||
        !state.places[number]->is_inline)
        fail("protocol", "an unknown %s", name);
    return state.places[number];
}

static void edit_message(struct exchange *exchange)
{
    const cJSON *fields = exchange->fields, *media = json_object(fields, "media");
    const char *refusal = NULL;
    if (json_text(fields, "inline_message_id"))
        refusal = inline_see_edit(
            inline_place(exchange, "inline_message_id"), json_text(media, "media"),
            media ? json_text(media, "caption") : json_text(fields, "text"), markup_in(exchange));
    else
        tapping_see(NULL, number_in(exchange, "message_id"), NULL, markup_in(exchange));
    if (refusal)
        exchange_answer(exchange, 400,
                        json_build(&exchange->scratch, "{'description':%s}", refusal));
    else
        succeed(exchange, json_keep(&exchange->scratch, cJSON_CreateTrue()));
}

static void answer_query(struct exchange *exchange)
{
    inline_see_results(inline_place(exchange, "inline_query_id"),
                       json_array(exchange->fields, "results"));
    succeed(exchange, json_keep(&exchange->scratch, cJSON_CreateTrue()));
}

static void upload_picture(struct exchange *exchange)
{
    const char *photo = json_text(exchange->fields, "photo");
    succeed(exchange, json_build(&exchange->scratch, "{'message_id':%d,'photo':[{'file_id':%s}]}",
                                 ++state.messages,
                                 text_starts_with(photo, "\x89PNG") ? BLANK_FILE_ID : photo));
}

static void send_message(struct exchange *exchange, const char *html)
{
    int64_t number = llabs(number_in(exchange, "chat_id")) / MOST_MEMBERS - 1;
    if (!html || number < 0 || number >= MOST_PLACES || !state.places[number] ||
        state.places[number]->is_inline)
        fail("protocol", "a message with no text, or to no chat");
    exchange->posted_in = state.places[number];
    hear(exchange->posted_in, without_tags(&exchange->scratch, html));
    tapping_see(exchange->posted_in, ++state.messages, html, markup_in(exchange));
    succeed(exchange, json_build(&exchange->scratch, "{'message_id':%d}", state.messages));
}

/* A group's first member is its admin. */
static void list_admins(struct exchange *exchange)
{
    succeed(exchange, json_array(json_build(&exchange->scratch, "{'all':[{'user':{'id':%d}}]}",
                                            (int64_t)llabs(number_in(exchange, "chat_id"))),
                                 "all"));
}

static void serve(struct exchange *exchange)
{
    const char *method = strrchr(exchange->path, '/') + 1;
    if (text_equal(method, "getUpdates"))
        get_updates(exchange);
    else if (text_equal(method, "sendMessage"))
        send_message(exchange, json_text(exchange->fields, "text"));
    else if (text_equal(method, "answerInlineQuery"))
        answer_query(exchange);
    else if (text_equal(method, "sendPhoto") &&
             json_text_is(exchange->fields, "chat_id", UPLOAD_CHAT))
        upload_picture(exchange);
    else if (text_equal(method, "sendPhoto"))
        send_message(exchange, json_text(exchange->fields, "caption"));
    else if (text_starts_with(method, "editMessage"))
        edit_message(exchange);
    else if (text_equal(method, "getChatAdministrators"))
        list_admins(exchange);
    else if (text_equal(method, "getMe"))
        succeed(exchange, json_build(&exchange->scratch,
                                     "{'id':7,'username':'bot','supports_inline_queries':true,"
                                     "'can_read_all_group_messages':true}"));
    else if (text_equal(method, "getMyDescription"))
        succeed(exchange, json_build(&exchange->scratch, "{'description':''}"));
    else if (text_equal(method, "getMyShortDescription"))
        succeed(exchange, json_build(&exchange->scratch, "{'short_description':''}"));
    else if (text_equal(method, "setMyCommands") || text_equal(method, "setMyDescription") ||
             text_equal(method, "setMyShortDescription") || text_equal(method, "sendChatAction") ||
             text_equal(method, "answerCallbackQuery") || text_equal(method, "deleteMessage") ||
             text_equal(method, "deleteMessages"))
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
    return state.count - state.queries;
}

const struct server telegram_server = {TELEGRAM_URL, "/bot" TELEGRAM_TOKEN "/getUpdates",
                                       begin,        open_place,
                                       post,         serve,
                                       throttle,     restart_ids,
                                       end};
