#include "bot/service/delivery_record.h"

#include "bot/base/clock.h"
#include "rules/encoding.h"
#include "store/inbox.h"
#include "store/messages.h"
#include "store/timers.h"

#include <stdlib.h>

static struct event event_about(const struct delivery *delivery, enum event_kind kind)
{
    return (struct event){.account = delivery->platform->account.id,
                          .kind = kind,
                          .chat = delivery->chat,
                          .in_group = delivery->in_group,
                          .text = delivery->address};
}

static void answer_asker(struct store *store, const struct delivery *delivery)
{
    enum delivery_outcome outcome = delivery->outcome;
    struct event event =
        event_about(delivery, outcome == DELIVERY_IS_ADMIN ? EVENT_IS_ADMIN : EVENT_IS_NO_ADMIN);
    char *content = NULL;
    event.thread = delivery->thread;
    event.sender = (struct profile){.kind = PROFILE_PERSON, .address = delivery->asker};
    event.text = delivery->text;
    if (delivery->kind == REPLY_FETCH) {
        struct encoding encoding = {0};
        event.file = delivery->text;
        event.text = content =
            encoding_to_utf8(&encoding, delivery->file.bytes, delivery->file.size);
        if (outcome == DELIVERY_FETCHED)
            event.kind = encoding.used_1252 ? EVENT_FILE_READ_AS_1252 : EVENT_FILE_READ;
        else
            event.kind = outcome == DELIVERY_TOO_LARGE ? EVENT_FILE_TOO_LARGE : EVENT_FILE_LOST;
    }
    inbox_add(store, &event);
    free(content);
}

void delivery_record(const struct delivery *delivery, const struct reply *reply)
{
    struct store *store = delivery->platform->account.store;
    enum delivery_outcome outcome = delivery->outcome;
    bool changes_card = reply->kind == REPLY_MESSAGE && delivery->kind == REPLY_NEW_CHOICES;
    bool is_over = outcome != DELIVERY_RETRY && outcome != DELIVERY_CHAT_MOVED;
    if (outcome == DELIVERY_SENT && changes_card)
        message_card_changed(store, reply, delivery->target);
    else if (outcome == DELIVERY_REFUSED && changes_card)
        message_card_lost(store, reply->chat, delivery->target);
    else if (is_over && delivery->target_count > 0)
        outbox_remove_deletions(store, reply->chat, reply->id);
    else if (outcome == DELIVERY_SENT)
        message_sent(store, reply, delivery->address, clock_wall());
    else if (is_over)
        outbox_remove(store, reply->id);
    /* A picture's words may still be to come. A clock that waits for buttons waits no longer. */
    if ((outcome == DELIVERY_SENT && delivery->text) ||
        (is_over && reply->kind == REPLY_NEW_CHOICES))
        timer_start(store, reply, listening_time_pending_ms(&delivery->platform->listening));
    if (outcome == DELIVERY_CHAT_CLOSED || outcome == DELIVERY_CHAT_MOVED) {
        struct event event = event_about(
            delivery, outcome == DELIVERY_CHAT_CLOSED ? EVENT_BOT_REMOVED : EVENT_CHAT_MOVED);
        inbox_add(store, &event);
    } else if (delivery->asker && outcome != DELIVERY_RETRY) {
        answer_asker(store, delivery);
    }
}
