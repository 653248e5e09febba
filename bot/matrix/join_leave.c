#include "bot/matrix/join_leave.h"

#include "bot/base/allow.h"
#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/matrix/rooms.h"

/* The waits double from a second, so the last try comes after about a day and a half. */
enum { MOST_TRIES = 18 };

/* Its time tells an errand from one that replaced it while it ran. */
static void store_errand(struct matrix *matrix, const char *room, const char *action,
                         const char *via, int64_t tries, int64_t wait_ms)
{
    int64_t now = clock_wall();
    state_set_json(matrix, TOPIC_DOORS, room,
                   json_build(matrix->scratch,
                              "{'action':%s,'via':%s,'tries':%d,'set_at':%d,'due_at':%d}", action,
                              via, tries, now, now + wait_ms));
}

void doors_join(struct matrix *matrix, const char *room, const char *via)
{
    store_errand(matrix, room, "join", via, 0, 0);
}

void doors_leave(struct matrix *matrix, const char *room)
{
    store_errand(matrix, room, "leave", NULL, 0, 0);
}

static bool replaces_a_room_of_ours(struct matrix *matrix, const char *room)
{
    struct entry_list rooms = account_list(matrix->platform.account, TOPIC_ROOM);
    for (int i = 0; i < rooms.count; i++)
        if (text_equal(room_load(matrix, rooms.entries[i].key).successor, room))
            return true;
    return false;
}

void doors_answer_invite(struct matrix *matrix, const cJSON *invite)
{
    const char *room = invite->string, *inviter = NULL, *list = matrix->settings.allow;
    const cJSON *event;
    cJSON_ArrayForEach(event, json_array(json_object(invite, "invite_state"), "events"))
        if (json_text_is(event, "type", "m.room.member") &&
            json_text_is(event, "state_key", matrix->user))
            inviter = json_text(event, "sender");
    if (allow_person(list, inviter, NULL) || allow_chat(list, room) ||
        replaces_a_room_of_ours(matrix, room)) {
        doors_join(matrix, room, NULL);
        return;
    }
    log_info("Matrix: declining the invite from %s to %s, which CHATMATE_ALLOW does not list",
             inviter ? inviter : "someone", room);
    doors_leave(matrix, room);
}

static void on_tried(struct matrix *matrix, const struct response *response, void *context)
{
    const cJSON *tried = json_read(matrix->scratch, context),
                *errand = json_object(tried, "errand");
    const char *room = json_text(tried, "room"), *action = json_text(errand, "action");
    int64_t tries = json_int(errand, "tries", 0) + (response->wait_ms == 0);
    if (!response->is_ok)
        matrix_log_failure(pair(matrix, action, room), response);
    store_begin(matrix->store);
    if (cJSON_Compare(errand, state_json(matrix, TOPIC_DOORS, room), true)) {
        if (response->is_ok || response->is_final || tries >= MOST_TRIES)
            state_set_json(matrix, TOPIC_DOORS, room, NULL);
        else
            store_errand(matrix, room, action, json_text(errand, "via"), tries,
                         later(response->wait_ms, SECONDS(1) << tries >> 1));
    }
    errand_end(&matrix->joining, matrix_commit(matrix), 0);
}

static void try_door(struct matrix *matrix, const char *room, const cJSON *errand)
{
    const char *via = json_text(errand, "via"), *id = escaped(matrix, room);
    const char *path =
        scratch_printf(matrix->scratch,
                       json_text_is(errand, "action", "join") ? "/join/%s" : "/rooms/%s/leave", id);
    if (via) /* server_name is the older spelling */
        path = scratch_printf(matrix->scratch, "%s?via=%s&server_name=%s", path,
                              escaped(matrix, via), escaped(matrix, via));
    matrix_call_about(
        matrix, "POST", path, json_build(matrix->scratch, "{}"), on_tried,
        json_print(matrix->scratch,
                   json_build(matrix->scratch, "{'room':%s,'errand':%j}", room, errand)));
}

void doors_tick(struct matrix *matrix)
{
    int64_t *wake_at = &matrix->platform.wake_at;
    struct entry_list errands = account_list(matrix->platform.account, TOPIC_DOORS);
    for (int i = 0; i < errands.count; i++) {
        const cJSON *errand = json_read(matrix->scratch, errands.entries[i].value);
        int64_t wait = json_int(errand, "due_at", 0) - clock_wall();
        bool clock_went_back = clock_wall() < json_int(errand, "set_at", 0);
        if (wait > 0 && !clock_went_back)
            *wake_at = earlier(*wake_at, clock_steady() + wait);
        else if (errand_begin(&matrix->joining, wake_at))
            try_door(matrix, errands.entries[i].key, errand);
    }
}
