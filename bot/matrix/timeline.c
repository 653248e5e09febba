#include "bot/matrix/timeline.h"

#include "bot/base/crash_guard.h"
#include "bot/base/text.h"
#include "bot/matrix/arrivals.h"
#include "bot/matrix/backfill.h"
#include "bot/matrix/departures.h"
#include "bot/matrix/join_leave.h"
#include "bot/matrix/sent_time.h"

#include <string.h>

static const cJSON *events_of(const cJSON *entry, const char *part)
{
    return json_array(json_object(entry, part), "events");
}

/* An upgrade counts only if each room names the other. */
static bool follow_upgrade(struct matrix *matrix, const struct room *old, const struct room *new)
{
    if (!text_equal(old->successor, new->id) || !text_equal(new->predecessor, old->id))
        return false;
    struct event event = room_event(matrix, old, EVENT_CHAT_MOVED, NULL);
    event.text = new->id;
    inbox_add(matrix->store, &event);
    return true;
}

static void on_tombstone(struct matrix *matrix, const struct room *room)
{
    struct room successor = room_load(matrix, room->successor);
    const char *colon = room->upgraded_by ? strchr(room->upgraded_by, ':') : NULL;
    if (successor.is_joined)
        follow_upgrade(matrix, room, &successor);
    else
        join_leave_plan_join(matrix, successor.id, colon ? colon + 1 : NULL);
}

/* As room_apply. */
static const char *apply(struct matrix *matrix, struct room *room, const cJSON *state)
{
    const char *id = json_text(state, "event_id");
    const char *leaver =
        !id || crash_guard_enter_named("event", id) ? room_apply(matrix, room, state) : NULL;
    crash_guard_leave();
    return leaver;
}

static void take_state(struct matrix *matrix, struct room *room, const cJSON *state)
{
    const char *old_successor = room->successor, *leaver = apply(matrix, room, state);
    if (leaver && !room->successor) /* else they have only moved on */
        departures_take(matrix, room, leaver, state);
    if (room->successor && !text_equal(room->successor, old_successor))
        on_tombstone(matrix, room);
}

static void take_events(struct matrix *matrix, struct room *room, const cJSON *events)
{
    const cJSON *event;
    cJSON_ArrayForEach(event, events) {
        departures_follow(matrix, room, event);
        if (json_text(event, "state_key"))
            take_state(matrix, room, event);
        else
            arrivals_take(matrix, room, event);
    }
}

/* When an event is made at the same moment as someone comes or goes, Synapse gives the members as
 * they were before, as the state of its timeline. Without a gap we have seen what is newer. */
static const cJSON *news_in_state(struct matrix *matrix, const cJSON *entry)
{
    const cJSON *first = cJSON_GetArrayItem(events_of(entry, "timeline"), 0), *event;
    if (json_is_true(json_object(entry, "timeline"), "limited") ||
        !is_same_server(json_text(first, "sender"), matrix->user))
        return events_of(entry, "state");
    cJSON *news = json_keep(matrix->scratch, cJSON_CreateArray());
    cJSON_ArrayForEach(event, events_of(entry, "state"))
        if (!json_text_is(event, "type", "m.room.member"))
            cJSON_AddItemToArray(news, cJSON_Duplicate(event, true));
    return news;
}

static void take_known_room(struct matrix *matrix, struct room *room, const cJSON *entry)
{
    take_events(matrix, room, backfill_events(entry));
    take_events(matrix, room, news_in_state(matrix, entry));
    take_events(matrix, room, events_of(entry, "timeline"));
}

static const char *state_name(struct matrix *matrix, const cJSON *event)
{
    const char *type = json_text(event, "type"), *key = json_text(event, "state_key");
    return type && key ? pair(matrix, type, key) : NULL;
}

/* Only how things stand now, for a leaving that was undone long ago must forfeit nothing. Returns
 * those who have left since an earlier stay of ours, each with the event that says so. */
static const cJSON *take_present_state(struct matrix *matrix, struct room *room, const cJSON *entry)
{
    cJSON *latest = json_build(matrix->scratch, "{}"), *leavers = json_build(matrix->scratch, "{}");
    const cJSON *event;
    cJSON_ArrayForEach(event, events_of(entry, "timeline"))
        if (state_name(matrix, event))
            json_set(latest, state_name(matrix, event), event);
    const cJSON *const parts[] = {events_of(entry, "state"), latest};
    for (int part = 0; part < 2; part++) {
        cJSON_ArrayForEach(event, parts[part]) {
            bool is_outdated =
                parts[part] != latest && json_object(latest, state_name(matrix, event));
            const char *leaver = is_outdated ? NULL : apply(matrix, room, event);
            if (leaver)
                json_set(leavers, leaver, event);
        }
    }
    return leavers;
}

/* Whether the event turns encryption on, as against setting it again. */
static bool begins_encryption(const cJSON *event)
{
    return json_text_is(event, "type", "m.room.encryption") &&
           json_text_is(event, "state_key", "") &&
           !json_object(json_object(event, "unsigned"), "prev_content");
}

/* The messages since our invite. Those from before the room was encrypted may be plaintext. */
static void take_stay(struct matrix *matrix, struct room room, const cJSON *entry,
                      bool was_encrypted)
{
    const cJSON *const parts[] = {backfill_events(entry), events_of(entry, "timeline")};
    const cJSON *start = backfill_start_of_stay(matrix, entry), *turn = NULL, *event;
    for (int part = 0; part < 2; part++)
        cJSON_ArrayForEach(event, parts[part])
            if (!was_encrypted && !turn && begins_encryption(event))
                turn = event;
    room.is_encrypted &= !turn;
    bool has_started = false;
    for (int part = 0; part < 2; part++) {
        cJSON_ArrayForEach(event, parts[part]) {
            has_started |= event == start;
            room.is_encrypted |= event == turn;
            if (has_started)
                arrivals_take(matrix, &room, event);
        }
    }
}

static void take_new_room(struct matrix *matrix, struct room *room, const cJSON *entry,
                          bool is_first)
{
    bool was_encrypted = room->is_encrypted;
    const cJSON *leavers = take_present_state(matrix, room, entry), *event;
    room->is_joined = true;
    if (is_first)
        return;
    const cJSON *start = backfill_start_of_stay(matrix, entry);
    struct room old = room_load(matrix, room->predecessor);
    if (room->has_had_company || !follow_upgrade(matrix, &old, room)) {
        struct event added = room_event(matrix, room, EVENT_BOT_ADDED, json_text(start, "sender"));
        added.is_addressed = true;
        added.sent_at = sent_time(matrix, start);
        inbox_add(matrix->store, &added);
    }
    cJSON_ArrayForEach(event, leavers)
        departures_take(matrix, room, event->string, event);
    take_stay(matrix, *room, entry, was_encrypted);
    if (room->successor) /* upgraded once more before we came */
        on_tombstone(matrix, room);
}

/* Whether its games have moved on to its successor, or are about to. */
static bool is_followed(struct matrix *matrix, const struct room *room)
{
    return room->successor && (room_load(matrix, room->successor).is_joined ||
                               state_text(matrix, TOPIC_JOIN_LEAVE, room->successor));
}

/* The last event in the entry's timeline about our own membership; NULL if there is none. */
static const cJSON *own_membership(struct matrix *matrix, const cJSON *entry)
{
    const cJSON *event, *last = NULL;
    cJSON_ArrayForEach(event, events_of(entry, "timeline"))
        if (json_text_is(event, "type", "m.room.member") &&
            json_text_is(event, "state_key", matrix->user))
            last = event;
    return last;
}

static void note_removal(struct matrix *matrix, struct room *room, const cJSON *entry)
{
    departures_flush(matrix, room);
    struct event removed = room_event(matrix, room, EVENT_BOT_REMOVED, NULL);
    removed.sent_at = sent_time(matrix, own_membership(matrix, entry));
    if (room->is_joined && !is_followed(matrix, room))
        inbox_add(matrix->store, &removed);
    room->is_joined = false;
    state_set_text(matrix, TOPIC_OUTBOUND, room->id, NULL); /* we will miss who leaves */
    if (room->others == 0) /* else an app may ask us back, and go on with the same keys */
        room_forget(matrix, room->id);
    room_save(matrix, room);
}

static void take_joined_rooms(struct matrix *matrix, const cJSON *entries, bool is_first)
{
    /* Known rooms first, so that a tombstone is read before the room that it leads to. */
    cJSON *done = json_build(matrix->scratch, "{}");
    for (int pass = 0; pass < 2; pass++) {
        const cJSON *entry;
        cJSON_ArrayForEach(entry, entries) {
            struct room room = room_load(matrix, entry->string);
            if (json_text(done, room.id) || (pass == 0 && !room.is_joined))
                continue;
            json_set_text(done, room.id, "");
            if (room.is_joined)
                take_known_room(matrix, &room, entry);
            else
                take_new_room(matrix, &room, entry, is_first);
            room_save(matrix, &room);
            /* An upgraded room may be empty only because nobody has come over yet. */
            if (room_is_deserted(&room) && !is_first && (room.has_had_company || !room.predecessor))
                join_leave_plan_leave(matrix, room.id);
        }
    }
}

void timeline_ingest(struct matrix *matrix, const cJSON *rooms, bool is_first)
{
    const cJSON *entry;
    cJSON_ArrayForEach(entry, json_object(rooms, "leave")) {
        struct room room = room_load(matrix, entry->string);
        if (!room.is_joined)
            continue;
        take_known_room(matrix, &room, entry);
        note_removal(matrix, &room, entry);
    }
    take_joined_rooms(matrix, json_object(rooms, "join"), is_first);
    cJSON_ArrayForEach(entry, json_object(rooms, "invite")) {
        struct room room = room_load(matrix, entry->string);
        if (room.is_joined) /* put out and asked back between two answers */
            note_removal(matrix, &room, entry);
        join_leave_answer_invite(matrix, entry);
    }
}
