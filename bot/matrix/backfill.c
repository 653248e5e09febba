#include "bot/matrix/backfill.h"

#include "bot/base/text.h"
#include "bot/matrix/client.h"
#include "bot/matrix/rooms.h"

enum { MOST_PAGES_BACK = 10 };

/* Our own notes in the room's entry: {events, from, pages, is_whole}. */
#define NOTES "chatmate.gap"

const cJSON *backfill_events(const cJSON *room)
{
    return json_array(json_object(room, NOTES), "events");
}

struct stay {
    const cJSON *start;
    const char *membership; /* ours, as the events are read in order */
    bool is_certain;        /* nothing older can change the start */
};

static void follow(struct matrix *matrix, struct stay *stay, const cJSON *events)
{
    const cJSON *event;
    cJSON_ArrayForEach(event, events) {
        if (!json_text_is(event, "type", "m.room.member") ||
            !json_text_is(event, "state_key", matrix->user))
            continue;
        const char *now = json_text(json_object(event, "content"), "membership");
        const char *before =
            json_text(json_object(json_object(event, "unsigned"), "prev_content"), "membership");
        before = stay->membership ? stay->membership : before;
        if (text_equal(now, "invite")) {
            stay->start = event;
            stay->is_certain = true;
        } else if (text_equal(now, "join") && !text_equal(before, "join") &&
                   !text_equal(stay->membership, "invite")) {
            stay->start = event;
            stay->is_certain = stay->membership;
        }
        stay->membership = now;
    }
}

static struct stay find_stay(struct matrix *matrix, const cJSON *room)
{
    struct stay stay = {0};
    follow(matrix, &stay, backfill_events(room));
    follow(matrix, &stay, json_array(json_object(room, "timeline"), "events"));
    return stay;
}

const cJSON *backfill_start_of_stay(struct matrix *matrix, const cJSON *room)
{
    return find_stay(matrix, room).start;
}

const char *backfill_next_page(struct matrix *matrix, const cJSON *room)
{
    const cJSON *timeline = json_object(room, "timeline"), *notes = json_object(room, NOTES);
    const char *cursor = state_text(matrix, TOPIC_CURSOR, ""), *from = json_text(notes, "from");
    const char *timeline_start = json_text(timeline, "prev_batch");
    if (!cursor || !timeline_start || !json_is_true(timeline, "limited") ||
        json_text(notes, "is_whole"))
        return NULL;
    const char *path = scratch_printf(matrix->scratch, "/rooms/%s/messages?limit=100",
                                      escaped(matrix, room->string));
    if (room_load(matrix, room->string).is_joined)
        return scratch_printf(matrix->scratch, "%s&dir=f&from=%s&to=%s", path,
                              escaped(matrix, from ? from : cursor),
                              escaped(matrix, timeline_start));
    if (find_stay(matrix, room).is_certain || json_int(notes, "pages", 0) >= MOST_PAGES_BACK)
        return NULL;
    return scratch_printf(matrix->scratch, "%s&dir=b&from=%s", path,
                          escaped(matrix, from ? from : timeline_start));
}

void backfill_add_page(struct matrix *matrix, cJSON *room, const cJSON *page)
{
    cJSON *notes = json_child(room, NOTES);
    cJSON *fetched =
        json_keep(matrix->scratch, cJSON_DetachItemFromObjectCaseSensitive(notes, "events"));
    cJSON *events = cJSON_AddArrayToObject(notes, "events");
    const cJSON *chunk = json_array(page, "chunk"), *event;
    bool goes_forward = room_load(matrix, room->string).is_joined;
    for (int i = cJSON_GetArraySize(chunk) - 1; !goes_forward && i >= 0; i--)
        cJSON_AddItemToArray(events, cJSON_Duplicate(cJSON_GetArrayItem(chunk, i), true));
    while (fetched && fetched->child)
        cJSON_AddItemToArray(events, cJSON_DetachItemViaPointer(fetched, fetched->child));
    if (goes_forward)
        cJSON_ArrayForEach(event, chunk)
            cJSON_AddItemToArray(events, cJSON_Duplicate(event, true));

    const char *end = json_text(page, "end");
    if (!end || json_text_is(notes, "from", end) || json_text_is(page, "start", end))
        json_set_text(notes, "is_whole", "");
    json_set_text(notes, "from", end);
    json_set(
        notes, "pages",
        json_keep(matrix->scratch, cJSON_CreateNumber((double)json_int(notes, "pages", 0) + 1)));
}
