#include "bot/matrix/late_keys.h"

#include "bot/base/clock.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_MS = 3600000, MOST_KEPT = 200, MOST_OF_A_SENDER = 20, LARGEST_KEPT = 16384 };

static void make_room(struct matrix *matrix, const char *sender)
{
    struct entry_list kept = account_list(matrix->platform.account, TOPIC_LATE);
    int oldest = 0, own = 0;
    for (int i = kept.count - 1; i >= 0; i--) {
        const cJSON *record = json_read(matrix->scratch, kept.entries[i].value);
        if (json_text_is(json_object(record, "event"), "sender", sender) &&
            ++own == MOST_OF_A_SENDER)
            oldest = i;
    }
    if (own >= MOST_OF_A_SENDER || kept.count >= MOST_KEPT)
        state_set_json(matrix, TOPIC_LATE, kept.entries[oldest].key, NULL);
}

void late_keys_keep(struct matrix *matrix, struct message_in message)
{
    message_in_hold_back(matrix, message);
    if (strlen(json_print(matrix->scratch, message.event)) > LARGEST_KEPT)
        return;
    make_room(matrix, json_text(message.event, "sender"));
    state_append(matrix, TOPIC_LATE,
                 json_build(matrix->scratch, "{'room':%s,'at':%d,'sent_at':%d,'event':%j}",
                            message.room->id, clock_wall(), message.sent_at, message.event));
}

static bool is_old(const cJSON *record)
{
    return llabs(clock_wall() - json_int(record, "at", 0)) >= KEPT_MS;
}

static bool read_again(struct matrix *matrix, const cJSON *record)
{
    struct room room = room_load(matrix, json_text(record, "room"));
    return !room.is_joined ||
           message_in_read(matrix, (struct message_in){&room, json_object(record, "event"),
                                                       json_int(record, "sent_at", 0), true});
}

void late_keys_retry(struct matrix *matrix, bool has_new_keys)
{
    struct entry_list kept = account_list(matrix->platform.account, TOPIC_LATE);
    for (int i = 0; i < kept.count; i++) {
        const cJSON *record = json_read(matrix->scratch, kept.entries[i].value);
        if (is_old(record) || (has_new_keys && read_again(matrix, record)))
            state_set_json(matrix, TOPIC_LATE, kept.entries[i].key, NULL);
        else if (!has_new_keys)
            return; /* the rest are younger */
    }
}
