#include "bot/base/text.h"
#include "tests/sim/clocks.h"
#include "tests/sim/hearing.h"
#include "tests/sim/servers.h"

#include <stdlib.h>
#include <string.h>

#define API "/_matrix/client/v3"

enum { MOST_EVENTS = 1000, MOST_REACTIONS = 4 };

/* A token is an index into the one list of all rooms' events. */
static struct state {
    struct event {
        const struct place *place;
        const cJSON *body;
        const char *transaction; /* of the bot's own */
        bool is_for_bot;
        struct custody custody;
    } events[MOST_EVENTS];
    int count;
    struct room {
        struct place *place;
        int invite, join; /* the bot's events; `join` only once the place has it */
    } rooms[MOST_PLACES];
    int timeline_limit, page_limit; /* a server may give less than it is asked for */
    int logouts;
} state;

static void begin(void)
{
    state = (struct state){.timeline_limit = one_in(2) ? 50 : 1 + roll(3)};
    state.page_limit = 1 + roll(10);
}

static const char *user_id(const struct place *place, int member)
{
    return scratch_printf(&world.scratch, "@%s:matrix.invalid", place->members[member]);
}

static const char *numbered(const char *prefix, int number)
{
    return scratch_printf(&world.scratch, "%s%d", prefix, number);
}

static struct event *add_event(const struct place *place, const char *sender, const char *type,
                               const char *state_key, const cJSON *content)
{
    if (state.count == MOST_EVENTS)
        abort();
    cJSON *body = json_build(&world.scratch, "{'event_id':%s,'sender':%s,'type':%s,'content':%j}",
                             numbered("$", state.count), sender, type, content);
    json_add_text(body, "state_key", state_key);
    if (clocks_are_in_play())
        cJSON_AddNumberToObject(body, "origin_server_ts", (double)clock_wall());
    state.events[state.count] = (struct event){place, body, .custody.posted_at = world.now};
    return &state.events[state.count++];
}

static int add_member(const struct place *place, const char *sender, const char *user,
                      const char *membership)
{
    add_event(place, sender, "m.room.member", user,
              json_build(&world.scratch, "{'membership':%s}", membership));
    return state.count - 1;
}

static void open_place(struct place *place)
{
    for (int member = 0; member < place->member_count; member++)
        add_member(place, user_id(place, member), user_id(place, member), "join");
    state.rooms[place->number] =
        (struct room){place, .invite = add_member(place, user_id(place, 0), MATRIX_USER, "invite")};
}

static const cJSON *relation_of(const struct event *event)
{
    return json_object(json_object(event->body, "content"), "m.relates_to");
}

static const struct event *target_of(const cJSON *relation)
{
    const char *id = json_text(relation, "event_id");
    long number = id ? strtol(id + 1, NULL, 10) : -1;
    return number >= 0 && number < state.count ? &state.events[number] : NULL;
}

/* The bot's reaction by which that member can accept; NULL if it has not come. */
static const struct event *acceptance_for(const struct place *place, int member)
{
    for (const struct event *event = state.events; event < state.events + state.count; event++) {
        const cJSON *relation = relation_of(event);
        if (event->place == place && json_text_is(relation, "key", "✅ Accept") &&
            strstr(json_print(&world.scratch, target_of(relation)->body), user_id(place, member)))
            return event;
    }
    return NULL;
}

static void react(const struct place *place, int member, const struct event *like)
{
    add_event(place, user_id(place, member), "m.reaction", NULL,
              json_object(like->body, "content"));
}

static void post(struct place *place, int member, const char *text)
{
    const struct event *offered =
        text_equal(text, "/accept") ? acceptance_for(place, member) : NULL;
    if (offered) {
        react(place, member, offered);
        state.events[state.count - 1].is_for_bot = true;
        if (one_in(2)) /* federation lets a second one through, which must not count */
            react(place, member, offered);
        return;
    }
    char *body = scratch_string(&world.scratch, text);
    if (body[0] == '/')
        body[0] = '!';
    add_event(place, user_id(place, member), "m.room.message", NULL,
              json_build(&world.scratch, "{'msgtype':'m.text','body':%s}", body))
        ->is_for_bot = true;
}

static int number_in(const struct exchange *exchange, const char *field, int otherwise)
{
    const char *digits = json_text(exchange->fields, field);
    return digits ? (int)strtol(digits, NULL, 10) : otherwise;
}

static void hand_out(cJSON *list, struct event *event)
{
    custody_serve(&event->custody);
    cJSON_AddItemToArray(list, cJSON_Duplicate(event->body, true));
}

static void add_timeline(cJSON *rooms, const struct room *room, int since)
{
    int from = room->join >= since ? 0 : since, start = state.count, taken = 0;
    bool is_limited = false;
    for (int i = state.count - 1; i >= from && !is_limited; i--) {
        if (state.events[i].place != room->place)
            continue;
        is_limited = taken++ == state.timeline_limit;
        start = is_limited ? start : i;
    }
    if (taken == 0)
        return;
    cJSON *entry = json_child(rooms, numbered("!", room->place->number)),
          *timeline = json_child(entry, "timeline");
    cJSON *changes = cJSON_AddArrayToObject(json_child(entry, "state"), "events");
    cJSON *events = cJSON_AddArrayToObject(timeline, "events");
    cJSON_AddBoolToObject(timeline, "limited", is_limited);
    json_add_text(timeline, "prev_batch", numbered("", start));
    for (int i = 0; i < state.count; i++) {
        struct event *event = &state.events[i];
        if (event->place != room->place)
            continue;
        bool is_repeat = i < from && !is_limited && event->is_for_bot &&
                         custody_may_repeat(&event->custody) && fault_strikes();
        totals.repeats += is_repeat;
        if (i >= start || is_repeat)
            hand_out(events, event);
        else if (i >= from && json_text(event->body, "state_key"))
            hand_out(changes, event);
    }
}

static void sync_rooms(struct exchange *exchange)
{
    int since = number_in(exchange, "since", 0);
    if (!exchange->held_until) {
        for (int i = 0; i < since; i++)
            if (state.events[i].is_for_bot)
                custody_confirm(&state.events[i].custody);
        exchange->held_until = world.now + number_in(exchange, "timeout", 0);
    }
    if (since == state.count && world.now < exchange->held_until)
        return;
    cJSON *answer =
        json_build(&exchange->scratch,
                   "{'next_batch':%s,'device_one_time_keys_count':{'signed_curve25519':50}}",
                   numbered("", state.count));
    for (const struct room *room = state.rooms; room < state.rooms + MOST_PLACES; room++) {
        if (room->place && room->place->has_bot)
            add_timeline(json_child(json_child(answer, "rooms"), "join"), room, since);
        else if (room->place && room->invite >= since)
            json_set(json_child(json_child(answer, "rooms"), "invite"),
                     numbered("!", room->place->number),
                     json_build(&exchange->scratch, "{'invite_state':{'events':[%j]}}",
                                state.events[room->invite].body));
    }
    exchange_answer(exchange, 200, answer);
}

static void page_through(struct exchange *exchange, const struct room *room)
{
    bool is_forward = json_text_is(exchange->fields, "dir", "f");
    int token = number_in(exchange, "from", 0),
        last = number_in(exchange, "to", is_forward ? state.count : 0);
    cJSON *page = json_build(&exchange->scratch, "{'start':%s}", numbered("", token));
    cJSON *chunk = cJSON_AddArrayToObject(page, "chunk");
    while ((is_forward ? token < last : token > last) &&
           cJSON_GetArraySize(chunk) < state.page_limit) {
        struct event *event = &state.events[is_forward ? token++ : --token];
        if (event->place == room->place)
            hand_out(chunk, event);
    }
    if (chunk->child)
        json_add_text(page, "end", numbered("", token));
    exchange_answer(exchange, 200, page);
}

static void check_reaction(const struct room *room, const cJSON *relation)
{
    const struct event *target = target_of(relation);
    int count = 0;
    if (!target || target->place != room->place || !target->transaction)
        fail("protocol", "a reaction to no message of the bot's");
    for (const struct event *event = state.events; event < state.events + state.count; event++) {
        const char *key = json_text(relation_of(event), "key");
        if (!event->transaction || !key || target_of(relation_of(event)) != target)
            continue;
        if (json_text_is(relation, "key", key) || ++count == MOST_REACTIONS)
            fail("once", "a reaction too many: %s", json_text(relation, "key"));
    }
}

static void send_event(struct exchange *exchange, const struct room *room, const char *type)
{
    const char *transaction = strrchr(exchange->path, '/') + 1;
    struct event *event = state.events;
    while (event < state.events + state.count && !text_equal(event->transaction, transaction))
        event++;
    if (event == state.events + state.count) {
        if (text_equal(type, "m.reaction"))
            check_reaction(room, json_object(exchange->fields, "m.relates_to"));
        add_event(room->place, MATRIX_USER, type, NULL, exchange->fields)->transaction =
            scratch_string(&world.scratch, transaction);
        const char *body = json_text(exchange->fields, "body");
        if (body && !json_text_is(exchange->fields, "filename", body))
            hear(room->place, body);
    }
    exchange_answer(
        exchange, 200,
        json_build(&exchange->scratch, "{'event_id':%s}", json_text(event->body, "event_id")));
}

static void serve_room(struct exchange *exchange, const char *id)
{
    char *action = NULL;
    long number = strtol(id, &action, 10);
    struct room *room = number >= 0 && number < MOST_PLACES ? &state.rooms[number] : NULL;
    if (!room || !room->place) {
        fail("protocol", "%s names no room", exchange->path);
    } else if (text_starts_with(exchange->path, API "/join/")) {
        if (!room->place->has_bot)
            room->join = add_member(room->place, MATRIX_USER, MATRIX_USER, "join");
        room->place->has_bot = true;
        exchange_answer(exchange, 200, json_build(&exchange->scratch, "{}"));
    } else if (text_equal(action, "/messages")) {
        page_through(exchange, room);
    } else if (text_starts_with(action, "/send/m.room.message/")) {
        send_event(exchange, room, "m.room.message");
    } else if (text_starts_with(action, "/event/%24")) {
        exchange_answer(exchange, 200,
                        state.events[strtol(action + strlen("/event/%24"), NULL, 10)].body);
    } else if (text_starts_with(action, "/typing/")) {
        exchange_answer(exchange, 200, json_build(&exchange->scratch, "{}"));
    } else if (text_starts_with(action, "/send/m.reaction/")) {
        send_event(exchange, room, "m.reaction");
    } else if (text_starts_with(action, "/redact/")) {
        send_event(exchange, room, "m.room.redaction");
    } else {
        fail("protocol", "the Matrix server does not know %s", exchange->path);
    }
}

static void serve(struct exchange *exchange)
{
    struct scratch *scratch = &exchange->scratch;
    const char *path = exchange->path, *room = strstr(path, "%21");
    const char *token = scratch_printf(scratch, "token-%d", state.logouts);
    if (text_equal(path, "/_matrix/client/versions"))
        exchange_answer(exchange, 200, json_build(scratch, "{'versions':['v1.11']}"));
    else if (text_equal(path, API "/login"))
        exchange_answer(exchange, 200,
                        json_build(scratch, "{'user_id':%s,'access_token':%s,'device_id':%s}",
                                   MATRIX_USER, token, json_text(exchange->fields, "device_id")));
    else if (!text_equal(exchange->bearer, token))
        exchange_answer(exchange, 401,
                        json_build(scratch, "{'errcode':'M_UNKNOWN_TOKEN','soft_logout':true}"));
    else if (text_equal(path, API "/sync"))
        sync_rooms(exchange);
    else if (text_equal(path, API "/keys/query")) /* another app's keys, which saves signing */
        exchange_answer(exchange, 200, json_build(scratch, "{'master_keys':{%s:{}}}", MATRIX_USER));
    else if (text_equal(path, API "/keys/upload"))
        exchange_answer(exchange, 200, json_build(scratch, "{}"));
    else if (text_equal(path, "/_matrix/media/v3/upload"))
        exchange_answer(exchange, 200,
                        json_build(scratch, "{'content_uri':'mxc://matrix.invalid/a'}"));
    else if (room)
        serve_room(exchange, room + strlen("%21"));
    else
        fail("protocol", "the Matrix server does not know %s", path);
}

static void throttle(struct exchange *exchange, int64_t seconds)
{
    exchange_answer(exchange, 429,
                    json_build(&exchange->scratch,
                               "{'errcode':'M_LIMIT_EXCEEDED','retry_after_ms':%d}",
                               SECONDS(seconds)));
}

static void expire_token(void)
{
    state.logouts++;
    trace("the Matrix access token expires");
}

/* Being let into a room is an event too. */
static int end(void)
{
    int count = 0;
    for (const struct event *event = state.events; event < state.events + state.count; event++) {
        if (event->is_for_bot && !event->custody.is_confirmed)
            fail("queues", "the Matrix cursor has not passed %s",
                 json_text(event->body, "event_id"));
        count += event->is_for_bot;
    }
    for (const struct room *room = state.rooms; room < state.rooms + MOST_PLACES; room++)
        count += room->place != NULL;
    return count;
}

const struct server matrix_server = {MATRIX_URL, API "/sync", begin,        open_place, post,
                                     serve,      throttle,    expire_token, end};
