#include "bot/base/text.h"
#include "bot/matrix/crypto/attachment.h"
#include "rules/fen.h"
#include "tests/sim/clocks.h"
#include "tests/sim/devices.h"
#include "tests/sim/hearing.h"
#include "tests/sim/servers.h"

#include <stdlib.h>
#include <string.h>

#define API "/_matrix/client/v3"
#define MEDIA "mxc://matrix.invalid/"

enum { MOST_EVENTS = 1000, MOST_REACTIONS = 4 };

/* A token is an index into the one list of all rooms' events. */
static struct state {
    struct event {
        const struct place *place; /* NULL if it is to the bot's device */
        const cJSON *body, *plain; /* the second is its content as the players read it */
        const cJSON *held_key;     /* its room key, until that is sent */
        const char *transaction;   /* of the bot's own */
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
    enum secrecy secrecy;
    int complaints; /* of the bot's, that it cannot decrypt */
    struct upload {
        const char *bytes;
        size_t size;
    } uploads[MOST_EVENTS];
    int upload_count;
} state;

static void begin(void)
{
    state = (struct state){.timeline_limit = one_in(2) ? 50 : 1 + roll(3)};
    state.page_limit = 1 + roll(10);
}

void matrix_encrypt_rooms(enum secrecy secrecy)
{
    state.secrecy = secrecy;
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
    state.events[state.count] =
        (struct event){place, body, json_object(body, "content"), .custody.posted_at = world.now};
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
    place->has_late_keys = state.secrecy == KEYS_LATE && place->is_group;
    if (state.secrecy != IN_THE_CLEAR)
        add_event(place, user_id(place, 0), "m.room.encryption", "",
                  json_build(&world.scratch,
                             "{'algorithm':'m.megolm.v1.aes-sha2','rotation_period_msgs':%d}",
                             between(3, 12)));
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
            strstr(json_print(&world.scratch, target_of(relation)->plain), user_id(place, member)))
            return event;
    }
    return NULL;
}

static void react(const struct place *place, int member, const struct event *like)
{
    add_event(place, user_id(place, member), "m.reaction", NULL,
              json_object(like->body, "content"));
}

static void send_key(const char *user, const cJSON *room_key)
{
    add_event(NULL, user, "m.room.encrypted", NULL, device_share(user, room_key));
}

/* For the messages before that one. */
static void send_held_keys(int end)
{
    for (struct event *event = state.events; event < state.events + end; event++) {
        if (event->held_key)
            send_key(json_text(event->body, "sender"), event->held_key);
        event->held_key = NULL;
    }
}

static struct event *add_sealed(const struct place *place, const char *user, const cJSON *content)
{
    const cJSON *key = NULL;
    const cJSON *sealed = device_seal(user, numbered("!", place->number), content, &key);
    bool is_held = state.secrecy == KEYS_OVERDUE || state.secrecy == KEYS_LATE;
    if (key && !is_held)
        send_key(user, key);
    struct event *event = add_event(place, user, "m.room.encrypted", NULL, sealed);
    event->held_key = is_held ? key : NULL;
    totals.late_keys += event->held_key != NULL;
    totals.sealed++;
    return event;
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
    const char *user = user_id(place, member);
    const cJSON *content = json_build(&world.scratch, "{'msgtype':'m.text','body':%s}", body);
    struct event *event = state.secrecy == IN_THE_CLEAR
                              ? add_event(place, user, "m.room.message", NULL, content)
                              : add_sealed(place, user, content);
    event->is_for_bot = true;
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
            if (state.events[i].is_for_bot || !state.events[i].place)
                custody_confirm(&state.events[i].custody);
        if (state.secrecy == KEYS_LATE)
            send_held_keys(since);
        exchange->held_until = world.now + number_in(exchange, "timeout", 0);
    }
    if (since == state.count && world.now < exchange->held_until)
        return;
    cJSON *answer =
        json_build(&exchange->scratch,
                   "{'next_batch':%s,'device_one_time_keys_count':{'signed_curve25519':%d}}",
                   numbered("", state.count), (int64_t)devices_bot_keys_left());
    cJSON *to_device = cJSON_AddArrayToObject(json_child(answer, "to_device"), "events");
    for (int i = since; i < state.count; i++)
        if (!state.events[i].place)
            hand_out(to_device, &state.events[i]);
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

static void check_sealed_picture(const cJSON *content)
{
    const cJSON *file = json_object(content, "file");
    const char *url = json_text(file, "url");
    if (!url)
        fail("secrecy", "a picture in the clear");
    const struct upload *upload = &state.uploads[strtol(url + strlen(MEDIA), NULL, 10)];
    const char *plain = attachment_decrypt(&world.scratch, file, upload->bytes, upload->size);
    if (!plain || fen_read(scratch_copy(&world.scratch, plain, upload->size),
                           &(struct position){0}) != FEN_OK)
        fail("secrecy", "%s does not decrypt to a picture", url);
}

/* Apps do not encrypt reactions, so the bot's may go as they are. */
static const cJSON *read_as_members(const struct place *place, const char *type,
                                    const cJSON *content)
{
    bool is_sealed = text_equal(type, "m.room.encrypted");
    if (state.secrecy == IN_THE_CLEAR ? is_sealed : text_equal(type, "m.room.message"))
        fail("secrecy", "an event of the type %s in chat %d", type, place->number);
    if (!is_sealed)
        return content;
    static const char *const envelope[] = {"algorithm",  "session_id", "ciphertext",
                                           "sender_key", "device_id",  "m.relates_to"};
    int known = 0;
    for (int i = 0; i < COUNT(envelope); i++)
        known += cJSON_HasObjectItem(content, envelope[i]);
    if (known < cJSON_GetArraySize(content))
        fail("secrecy", "more than an envelope is in the clear: %s",
             json_print(&world.scratch, content));
    const cJSON *plain = NULL;
    for (int member = 0; member < place->member_count; member++)
        plain = device_open(user_id(place, member), numbered("!", place->number), content);
    if (json_text_is(plain, "msgtype", "m.image"))
        check_sealed_picture(plain);
    totals.sealed++;
    return plain;
}

static void take_complaint(void)
{
    bool is_due = false;
    for (int i = 0; i < state.count; i++)
        is_due |= state.secrecy == KEYS_OVERDUE && state.events[i].held_key;
    if (!is_due)
        fail("secrecy", "the bot cannot decrypt a message whose key it was given");
    trace("the bot says that it cannot decrypt a message, and is sent its key");
    state.complaints++;
    send_held_keys(state.count);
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
        event->plain = read_as_members(room->place, type, event->plain);
        const char *body = json_text(event->plain, "body");
        if (body && strstr(body, "t decrypt a message from you"))
            take_complaint();
        else if (body && !json_text_is(event->plain, "filename", body))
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
    } else if (text_starts_with(action, "/send/m.room.encrypted/")) {
        send_event(exchange, room, "m.room.encrypted");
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

static void take_upload(struct exchange *exchange)
{
    if (state.upload_count == MOST_EVENTS)
        abort();
    const char *bytes = scratch_copy(&world.scratch, exchange->file, exchange->file_size);
    if (state.secrecy != IN_THE_CLEAR && fen_read(bytes, &(struct position){0}) == FEN_OK)
        fail("secrecy", "a picture was uploaded in the clear");
    state.uploads[state.upload_count] = (struct upload){bytes, exchange->file_size};
    exchange_answer(exchange, 200,
                    json_build(&exchange->scratch, "{'content_uri':%s}",
                               numbered(MEDIA, state.upload_count++)));
}

static void serve_devices(struct exchange *exchange)
{
    const char *path = exchange->path;
    const cJSON *answer = json_build(&exchange->scratch, "{}");
    if (text_equal(path, API "/keys/query"))
        answer = devices_query(exchange->fields);
    else if (text_equal(path, API "/keys/claim"))
        answer = devices_claim(exchange->fields);
    else if (text_equal(path, API "/keys/upload"))
        devices_take_upload(exchange->fields);
    else if (text_starts_with(path, API "/sendToDevice/m.room.encrypted/"))
        devices_receive(strrchr(path, '/') + 1, exchange->fields);
    else
        fail("protocol", "the Matrix server does not know %s", path);
    exchange_answer(exchange, 200, answer);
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
    else if (text_starts_with(path, API "/keys/") || text_starts_with(path, API "/sendToDevice/"))
        serve_devices(exchange);
    else if (text_equal(path, "/_matrix/media/v3/upload"))
        take_upload(exchange);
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

/* Being let into a room is an event too, and an overdue key makes two more. */
static int end(void)
{
    int count = 2 * state.complaints;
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
