#include "bot/matrix/message_in.h"

#include "bot/base/clock.h"
#include "bot/base/crash_guard.h"
#include "bot/base/log.h"
#include "bot/matrix/content.h"
#include "bot/matrix/crypto/megolm_in.h"
#include "bot/matrix/reactions.h"
#include "bot/net/digest.h"

#include <inttypes.h>

/* Shorter than the wait for a key, so a message that is sent again gets a complaint of its own. */
enum { BURST_MS = 10000 };

static struct event event_for(struct matrix *matrix, struct message_in message,
                              enum event_kind kind)
{
    struct event event = room_event(matrix, message.room, kind, json_text(message.event, "sender"));
    event.message = json_text(message.event, "event_id");
    event.sent_at = message.sent_at;
    return event;
}

/* The same, with what its outer content says that it answers. */
static struct event event_about(struct matrix *matrix, struct message_in message,
                                enum event_kind kind)
{
    struct event event = event_for(matrix, message, kind);
    content_read_relation(
        matrix, json_object(json_object(message.event, "content"), "m.relates_to"), &event);
    return event;
}

/* For that sender in that room, as far as the store remembers. */
static bool is_first_time(struct matrix *matrix, const struct event *event, const char *what)
{
    const char *key =
        scratch_printf(matrix->scratch, "%s %s %s", what, event->chat, event->sender.address);
    return inbox_first_sight(matrix->platform.account, digest_of(matrix->scratch, key), NULL,
                             clock_wall());
}

static bool is_likely_for_us(struct matrix *matrix, const struct event *event)
{
    return !event->in_group || event->is_addressed ||
           inbox_is_playing(matrix->platform.account, event->chat, event->sender.address, NULL);
}

/* In a group most messages are talk. A player hears once of each burst, and a bystander only the
 * first time, in case it was a command. */
static void complain(struct matrix *matrix, struct message_in message)
{
    struct event event = event_about(matrix, message, EVENT_UNREADABLE);
    log_warning("Matrix: cannot decrypt %s from %s", event.message, event.sender.address);
    const char *burst =
        scratch_printf(matrix->scratch, "unreadable %" PRId64, clock_wall() / BURST_MS);
    if (!event.in_group ||
        is_first_time(matrix, &event, is_likely_for_us(matrix, &event) ? burst : "unreadable"))
        inbox_add(matrix->store, &event);
}

static bool read_content(struct matrix *matrix, const cJSON *sealed, const cJSON *plain,
                         struct event *event)
{
    const cJSON *outer = json_object(sealed, "content"), *content = json_object(plain, "content");
    const cJSON *relation =
        json_object(json_object(outer, "m.relates_to") ? outer : content, "m.relates_to");
    if (json_text_is(plain, "type", "m.reaction"))
        return reactions_read(matrix, relation, event);
    return json_text_is(plain, "type", "m.room.message") &&
           content_read(matrix, content, relation, event);
}

static bool open_and_read(struct matrix *matrix, struct message_in message)
{
    const cJSON *plain = message.event;
    enum opening opening = json_text_is(message.event, "type", "m.room.encrypted")
                               ? megolm_in_open(matrix, message.room->id, message.event, &plain)
                               : OPENED;
    struct event event = event_for(matrix, message, EVENT_MESSAGE);
    if (opening == REPLAYED) {
        log_warning("Matrix: %s from %s is a replay, and is ignored", event.message,
                    event.sender.address);
    } else if (opening == HOPELESS && !message.is_late) {
        complain(matrix, message);
    } else if (opening == OPENED && read_content(matrix, message.event, plain, &event)) {
        if (message.is_late && event.kind == EVENT_MESSAGE)
            event.kind = EVENT_LATE_MESSAGE;
        inbox_add(matrix->store, &event);
    }
    return opening != NO_KEY;
}

bool message_in_read(struct matrix *matrix, struct message_in message)
{
    const char *id = json_text(message.event, "event_id");
    bool is_done = !id || !crash_guard_enter_named("event", id) || open_and_read(matrix, message);
    crash_guard_leave();
    return is_done;
}

void message_in_hold_back(struct matrix *matrix, struct message_in message)
{
    struct event place = event_about(matrix, message, EVENT_HELD_BACK);
    inbox_add(matrix->store, &place);
    complain(matrix, message);
}

void message_in_refuse(struct matrix *matrix, struct message_in message)
{
    struct event read = event_for(matrix, message, EVENT_MESSAGE);
    bool is_for_us = crash_guard_enter_named("event", read.message) &&
                     read_content(matrix, message.event, message.event, &read) &&
                     (is_likely_for_us(matrix, &read) || (read.text && read.text[0] == '/'));
    crash_guard_leave();
    struct event refusal = event_about(matrix, message, EVENT_UNENCRYPTED);
    if (!is_for_us || !is_first_time(matrix, &refusal, "unencrypted"))
        return;
    log_warning("Matrix: refusing plaintext from %s in the encrypted room %s", read.sender.address,
                read.chat);
    inbox_add(matrix->store, &refusal);
}
