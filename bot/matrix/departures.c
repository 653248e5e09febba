#include "bot/matrix/departures.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/matrix/arrivals.h"
#include "bot/matrix/join_leave.h"
#include "bot/matrix/sent_time.h"

#include <stdlib.h>

enum { TIME_TO_RETURN_MS = 60000 };

struct absence {
    const char *key, *room, *user;
    int64_t sent_at, arrived_at;
};

struct absences {
    struct absence *each;
    int count;
};

/* In the order of their leaving, since the first of two opponents to go is the one who forfeits. */
static struct absences absences_in(struct matrix *matrix, const char *room)
{
    struct entry_list list = account_list(matrix->platform.account, TOPIC_AWAY);
    struct absences found = {
        scratch_alloc(matrix->scratch, (size_t)list.count * sizeof *found.each), 0};
    for (int i = 0; i < list.count; i++) {
        const cJSON *record = json_read(matrix->scratch, list.entries[i].value);
        if (!room || json_text_is(record, "room", room))
            found.each[found.count++] = (struct absence){
                list.entries[i].key, json_text(record, "room"), json_text(record, "user"),
                json_int(record, "sent_at", 0), json_int(record, "at", 0)};
    }
    return found;
}

static void forget(struct matrix *matrix, struct room *room, const struct absence *absence)
{
    state_set_json(matrix, TOPIC_AWAY, absence->key, NULL);
    room->away--;
}

static void report(struct matrix *matrix, struct room *room, const struct absence *absence)
{
    forget(matrix, room, absence);
    arrivals_take_leaving(matrix, room, absence->user, absence->sent_at);
}

void departures_take(struct matrix *matrix, struct room *room, const char *user, const cJSON *event)
{
    if (!json_text_is(event, "sender", user)) {
        arrivals_take_leaving(matrix, room, user, sent_time(matrix, event));
        return;
    }
    state_append(matrix, TOPIC_AWAY,
                 json_build(matrix->scratch, "{'room':%s,'user':%s,'sent_at':%d,'at':%d}", room->id,
                            user, sent_time(matrix, event), sent_time_arrival(matrix, event)));
    room->away++;
}

void departures_follow(struct matrix *matrix, struct room *room, const cJSON *event)
{
    if (room->away == 0)
        return;
    const char *membership = json_text_is(event, "type", "m.room.member")
                                 ? json_text(json_object(event, "content"), "membership")
                                 : NULL;
    struct absences away = absences_in(matrix, room->id);
    for (const struct absence *absence = away.each; absence < away.each + away.count; absence++) {
        bool is_about_them = json_text_is(event, "state_key", absence->user);
        bool is_over = absence->sent_at &&
                       is_same_server(json_text(event, "sender"), absence->user) &&
                       sent_time(matrix, event) - absence->sent_at > TIME_TO_RETURN_MS;
        if (is_over || (is_about_them && text_equal(membership, "ban")))
            report(matrix, room, absence);
        else if (is_about_them && text_equal(membership, "join"))
            forget(matrix, room, absence);
    }
}

void departures_flush(struct matrix *matrix, struct room *room)
{
    struct absences away = absences_in(matrix, room->id);
    for (int i = 0; i < away.count; i++)
        report(matrix, room, &away.each[i]);
}

/* If the clock is set far back, the minute is over too, or it would last until the clock is up. */
static int64_t time_left(const struct absence *absence, int64_t now)
{
    int64_t passed = now - absence->arrived_at;
    return llabs(passed) >= TIME_TO_RETURN_MS ? 0 : TIME_TO_RETURN_MS - passed;
}

void departures_settle(struct matrix *matrix, int64_t heard_until)
{
    struct absences away = absences_in(matrix, NULL);
    for (const struct absence *absence = away.each; absence < away.each + away.count; absence++) {
        if (time_left(absence, heard_until) > 0 || time_left(absence, clock_wall()) > 0)
            continue;
        struct room room = room_load(matrix, absence->room);
        report(matrix, &room, absence);
        room_save(matrix, &room);
        if (room_is_deserted(&room))
            join_leave_plan_leave(matrix, room.id);
    }
}

int64_t departures_wait_ms(struct matrix *matrix)
{
    int64_t wait = NEVER;
    struct absences away = absences_in(matrix, NULL);
    for (int i = 0; i < away.count; i++)
        wait = earlier(wait, time_left(&away.each[i], clock_wall()));
    return wait;
}
