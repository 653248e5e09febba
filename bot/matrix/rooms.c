#include "bot/matrix/rooms.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_ROTATION_MESSAGES = 100,
    DEFAULT_ROTATION_HOURS = 7 * 24,
    DEFAULT_STATE_LEVEL = 50,
    FIRST_VERSION_WITH_CREATORS = 12,
};

struct room room_load(struct matrix *matrix, const char *id)
{
    const cJSON *record = state_json(matrix, TOPIC_ROOM, id);
    return (struct room){.id = id,
                         .is_joined = json_int(record, "is_joined", 0),
                         .has_had_company = json_int(record, "has_had_company", 0),
                         .is_encrypted = json_int(record, "is_encrypted", 0),
                         .hides_from_invited = json_int(record, "hides_from_invited", 0),
                         .rotation_messages = json_int(record, "rotation_messages", 0),
                         .rotation_ms = json_int(record, "rotation_ms", 0),
                         .others = json_int(record, "others", 0),
                         .away = json_int(record, "away", 0),
                         .predecessor = json_text(record, "predecessor"),
                         .successor = json_text(record, "successor"),
                         .upgraded_by = json_text(record, "upgraded_by")};
}

void room_save(struct matrix *matrix, const struct room *room)
{
    const char *record = json_print(
        matrix->scratch,
        json_build(
            matrix->scratch,
            "{'has_had_company':%d,"
            "'is_joined':%d,'is_encrypted':%d,'hides_from_invited':%d,'rotation_messages':%d,"
            "'rotation_ms':%d,'others':%d,'away':%d,'predecessor':%s,'successor':%s,"
            "'upgraded_by':%s}",
            (int64_t)(room->has_had_company || room->others > 0), (int64_t)room->is_joined,
            (int64_t)room->is_encrypted, (int64_t)room->hides_from_invited, room->rotation_messages,
            room->rotation_ms, room->others, room->away, room->predecessor, room->successor,
            room->upgraded_by));
    if (!text_equal(record, state_text(matrix, TOPIC_ROOM, room->id)))
        state_set_text(matrix, TOPIC_ROOM, room->id, record);
}

bool room_is_deserted(const struct room *room)
{
    return room->others + room->away == 0;
}

void room_forget(struct matrix *matrix, const char *room)
{
    account_clear(matrix->platform.account, pair(matrix, TOPIC_MEMBERS, room));
    account_clear(matrix->platform.account, pair(matrix, TOPIC_FORGOTTEN, room));
    account_clear(matrix->platform.account, pair(matrix, TOPIC_ROOM_KEYS, room));
    account_clear(matrix->platform.account, pair(matrix, TOPIC_REACTIONS, room));
    state_set_text(matrix, TOPIC_OUTBOUND, room, NULL);
    state_set_text(matrix, TOPIC_SENDING, room, NULL);
    state_set_text(matrix, TOPIC_POWERS, room, NULL);
}

static const cJSON *member_record(struct matrix *matrix, const char *room, const char *user)
{
    const cJSON *record = state_json(matrix, pair(matrix, TOPIC_MEMBERS, room), user);
    return record || !user
               ? record
               : state_json(matrix, pair(matrix, TOPIC_FORGOTTEN, room), state_mark(matrix, user));
}

bool room_member_is_forgotten(struct matrix *matrix, const char *room, const char *user)
{
    return json_is_true(member_record(matrix, room, user), "is_forgotten");
}

void room_set_member(struct matrix *matrix, const char *room, const char *user,
                     const char *membership, const char *name)
{
    state_set_json(matrix, pair(matrix, TOPIC_FORGOTTEN, room), state_mark(matrix, user), NULL);
    state_set_json(
        matrix, pair(matrix, TOPIC_MEMBERS, room), user,
        membership ? json_build(matrix->scratch, "{'membership':%s,'name':%s}", membership, name)
                   : NULL);
}

const char *room_membership(struct matrix *matrix, const char *room, const char *user)
{
    return json_text(member_record(matrix, room, user), "membership");
}

struct entry_list room_members(struct matrix *matrix, const char *room)
{
    return account_list(matrix->platform.account, pair(matrix, TOPIC_MEMBERS, room));
}

static const char *apply_member(struct matrix *matrix, struct room *room, const char *user,
                                const cJSON *content)
{
    if (text_equal(user, matrix->user))
        return NULL;
    const char *before = room_membership(matrix, room->id, user),
               *now = json_text(content, "membership");
    bool is_member = text_equal(now, "join") || text_equal(now, "invite");
    room->others += is_member - (before != NULL);
    if (text_equal(before, now) && room_member_is_forgotten(matrix, room->id, user))
        return NULL; /* a new name or picture does not bring them back */
    room_set_member(matrix, room->id, user, is_member ? now : NULL,
                    json_text(content, "displayname"));
    if (!before || is_member)
        return NULL;
    state_set_text(matrix, TOPIC_OUTBOUND, room->id, NULL); /* they must not read what follows */
    return user;
}

static void keep_powers(struct matrix *matrix, const char *room, const char *part,
                        const cJSON *value)
{
    cJSON *record = state_json(matrix, TOPIC_POWERS, room);
    record = record ? record : json_build(matrix->scratch, "{}");
    json_set(record, part, value);
    state_set_json(matrix, TOPIC_POWERS, room, record);
}

/* From room version 12 on, its creators outrank everyone and are not listed with a level. */
static void keep_creators(struct matrix *matrix, const char *room, const cJSON *create)
{
    const cJSON *content = json_object(create, "content"), *other;
    const char *version = json_text(content, "room_version");
    if (!version || strtol(version, NULL, 10) < FIRST_VERSION_WITH_CREATORS)
        return;
    cJSON *creators = json_build(matrix->scratch, "{}");
    json_set_text(creators, json_text(create, "sender"), "");
    cJSON_ArrayForEach(other, json_array(content, "additional_creators"))
        json_set_text(creators, cJSON_GetStringValue(other), "");
    keep_powers(matrix, room, "creators", creators);
}

bool room_is_admin(struct matrix *matrix, const char *room, const char *user)
{
    const cJSON *record = state_json(matrix, TOPIC_POWERS, room),
                *levels = json_object(record, "levels");
    const cJSON *users = json_object(levels, "users"), *creators = json_object(record, "creators");
    const char *mark = state_mark(matrix, user);
    int64_t level =
        json_int(users, user, json_int(users, mark, json_int(levels, "users_default", 0)));
    return json_text(creators, user) || json_text(creators, mark) ||
           level >= json_int(levels, "state_default", DEFAULT_STATE_LEVEL);
}

const char *room_apply(struct matrix *matrix, struct room *room, const cJSON *event)
{
    const char *key = json_text(event, "state_key"), *type = json_text(event, "type");
    const cJSON *content = json_object(event, "content");
    if (key && text_equal(type, "m.room.member"))
        return apply_member(matrix, room, key, content);
    if (!text_equal(key, ""))
        return NULL;
    if (text_equal(type, "m.room.encryption")) {
        room->is_encrypted = true;
        room->rotation_messages =
            later(1, json_int(content, "rotation_period_msgs", DEFAULT_ROTATION_MESSAGES));
        room->rotation_ms = json_int(content, "rotation_period_ms", HOURS(DEFAULT_ROTATION_HOURS));
    } else if (text_equal(type, "m.room.history_visibility")) {
        room->hides_from_invited = json_text_is(content, "history_visibility", "joined");
    } else if (text_equal(type, "m.room.create")) {
        room->predecessor = json_text(json_object(content, "predecessor"), "room_id");
        keep_creators(matrix, room->id, event);
    } else if (text_equal(type, "m.room.power_levels")) {
        keep_powers(matrix, room->id, "levels", content);
    } else if (text_equal(type, "m.room.tombstone")) {
        room->successor = json_text(content, "replacement_room");
        room->upgraded_by = json_text(event, "sender");
    }
    return NULL;
}

struct profile room_profile(struct matrix *matrix, const char *room, const char *user)
{
    const char *name = json_text(member_record(matrix, room, user), "name");
    const char *local_part = user + (user[0] == '@');
    return (struct profile){
        .kind = text_equal(user, matrix->user) ? PROFILE_THIS_BOT : PROFILE_PERSON,
        .address = user,
        .name = name && *name
                    ? name
                    : scratch_copy(matrix->scratch, local_part, strcspn(local_part, ":"))};
}

struct event room_event(struct matrix *matrix, const struct room *room, enum event_kind kind,
                        const char *user)
{
    return (struct event){.account = matrix->platform.account.id,
                          .kind = kind,
                          .chat = room->id,
                          .in_group = room->others + room->away > 1,
                          .sender =
                              user ? room_profile(matrix, room->id, user) : (struct profile){0}};
}
