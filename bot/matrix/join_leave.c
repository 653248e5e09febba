#include "bot/matrix/join_leave.h"

#include "bot/base/allow.h"
#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/matrix/client.h"
#include "bot/matrix/rooms.h"

/* The waits double from a second, so the last try comes after about a day and a half. */
enum { MOST_TRIES = 18 };

/* Another server may send an invite before it has stored it, and until then refuses the join or
 * does not know the room. These tries take about two minutes. */
enum { MOST_REFUSED_JOINS = 8 };

/* Its time tells a plan from one that replaced it while it ran. */
static void store_plan(struct matrix *matrix, const char *room, const char *action, const char *via,
                       int64_t tries, int64_t wait_ms)
{
    int64_t now = clock_wall();
    state_set_json(matrix, TOPIC_JOIN_LEAVE, room,
                   json_build(matrix->scratch,
                              "{'action':%s,'via':%s,'tries':%d,'set_at':%d,'due_at':%d}", action,
                              via, tries, now, now + wait_ms));
}

void join_leave_plan_join(struct matrix *matrix, const char *room, const char *via)
{
    store_plan(matrix, room, "join", via, 0, 0);
}

void join_leave_plan_leave(struct matrix *matrix, const char *room)
{
    store_plan(matrix, room, "leave", NULL, 0, 0);
}

static bool replaces_a_room_of_ours(struct matrix *matrix, const char *room)
{
    struct entry_list rooms = account_list(matrix->platform.account, TOPIC_ROOM);
    for (int i = 0; i < rooms.count; i++)
        if (text_equal(room_load(matrix, rooms.entries[i].key).successor, room))
            return true;
    return false;
}

void join_leave_answer_invite(struct matrix *matrix, const cJSON *invite)
{
    const char *room = invite->string, *inviter = NULL, *list = matrix->settings.allow;
    const cJSON *event;
    cJSON_ArrayForEach(event, json_array(json_object(invite, "invite_state"), "events"))
        if (json_text_is(event, "type", "m.room.member") &&
            json_text_is(event, "state_key", matrix->user))
            inviter = json_text(event, "sender");
    if (allow_person(list, inviter, NULL) || allow_chat(list, room) ||
        allow_by_name(matrix->settings.operators, inviter, NULL) ||
        replaces_a_room_of_ours(matrix, room)) {
        join_leave_plan_join(matrix, room, NULL);
        return;
    }
    log_info("Matrix: declining the invite from %s to %s, which CHATMATE_ALLOW does not list",
             inviter ? inviter : "someone", room);
    store_plan(matrix, room, "decline", NULL, 0, 0);
}

/* A join with `via` follows an upgrade and has no invite, so its refusal is what it seems. */
static bool is_over(const cJSON *plan, const struct response *response, int64_t tries)
{
    bool may_be_early = json_text_is(plan, "action", "join") && !json_text(plan, "via") &&
                        (response->status == 403 || response->status == 404);
    if (response->is_final)
        return !may_be_early || tries >= MOST_REFUSED_JOINS;
    return response->is_ok || tries >= MOST_TRIES;
}

static void on_tried(struct matrix *matrix, const struct response *response, void *context)
{
    const cJSON *tried = json_read(matrix->scratch, context), *plan = json_object(tried, "plan");
    const char *room = json_text(tried, "room"), *action = json_text(plan, "action");
    int64_t tries = json_int(plan, "tries", 0) + (response->wait_ms == 0);
    if (!response->is_ok)
        matrix_log_failure(pair(matrix, action, room), response);
    store_begin(matrix->store);
    if (cJSON_Compare(plan, state_json(matrix, TOPIC_JOIN_LEAVE, room), true)) {
        if (is_over(plan, response, tries))
            state_set_json(matrix, TOPIC_JOIN_LEAVE, room, NULL);
        else
            store_plan(matrix, room, action, json_text(plan, "via"), tries,
                       later(response->wait_ms, SECONDS(1) << tries >> 1));
    }
    retry_loop_end(&matrix->joining, matrix_commit(matrix), 0);
}

static void try_plan(struct matrix *matrix, const char *room, const cJSON *plan)
{
    const char *via = json_text(plan, "via"), *id = escaped(matrix, room);
    const char *path = scratch_printf(
        matrix->scratch, json_text_is(plan, "action", "join") ? "/join/%s" : "/rooms/%s/leave", id);
    if (via) /* server_name is the older spelling */
        path = scratch_printf(matrix->scratch, "%s?via=%s&server_name=%s", path,
                              escaped(matrix, via), escaped(matrix, via));
    const struct platform *platform = &matrix->platform;
    const char *reason = json_text_is(plan, "action", "decline") && platform->explain_refusal
                             ? platform->explain_refusal(platform->suggest_context, matrix->user,
                                                         room, matrix->scratch)
                             : NULL;
    matrix_call_about(matrix, "POST", path, json_build(matrix->scratch, "{'reason':%s}", reason),
                      on_tried,
                      json_print(matrix->scratch,
                                 json_build(matrix->scratch, "{'room':%s,'plan':%j}", room, plan)));
}

void join_leave_tick(struct matrix *matrix)
{
    int64_t *wake_at = &matrix->platform.wake_at;
    struct entry_list plans = account_list(matrix->platform.account, TOPIC_JOIN_LEAVE);
    for (int i = 0; i < plans.count; i++) {
        const cJSON *plan = json_read(matrix->scratch, plans.entries[i].value);
        int64_t wait = json_int(plan, "due_at", 0) - clock_wall();
        bool clock_went_back = clock_wall() < json_int(plan, "set_at", 0);
        if (wait > 0 && !clock_went_back)
            *wake_at = earlier(*wake_at, clock_steady() + wait);
        else if (retry_loop_begin(&matrix->joining, wake_at))
            try_plan(matrix, plans.entries[i].key, plan);
    }
}
