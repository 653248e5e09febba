#include "bot/telegram/updates.h"

#include "bot/base/clock.h"
#include "bot/base/crash_guard.h"
#include "bot/base/text.h"
#include "bot/net/digest.h"
#include "bot/telegram/inline_query.h"
#include "bot/telegram/message.h"
#include "bot/telegram/privacy.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SAME_ADDING_MS = 10000, EDITABLE_S = 48 * 3600 };

/* Telegram tells a group's adding of the bot in both of these ways, in either order. Each names a
 * topic, which holds the time of a telling until its twin has come. */
static const char by_status[] = "added, by status", by_message[] = "added, by message";

struct decoder {
    struct telegram *telegram;
    struct scratch *scratch;
    struct event event; /* its chat and time are filled in before a handler runs */
};

static void emit(struct decoder *decoder, enum event_kind kind)
{
    decoder->event.kind = kind;
    inbox_add(decoder->telegram->platform.account.store, &decoder->event);
}

static void emit_move(struct decoder *decoder, const char *from, const char *to)
{
    privacy_note_moved(decoder->telegram, from, to);
    decoder->event.chat = from;
    decoder->event.text = to;
    emit(decoder, EVENT_CHAT_MOVED);
}

static void emit_leaving(struct decoder *decoder, const cJSON *user)
{
    decoder->event.sender = read_user(decoder->telegram, decoder->scratch, user);
    if (decoder->event.sender.kind == PROFILE_PERSON)
        emit(decoder, EVENT_PERSON_LEFT);
}

static void emit_added(struct decoder *decoder, const cJSON *telling, const char *way)
{
    struct account account = decoder->telegram->platform.account;
    struct event *event = &decoder->event;
    const char *other_way = way == by_status ? by_message : by_status;
    const char *told_at = account_get(account, other_way, event->chat);
    account_set(account, other_way, event->chat, NULL);
    if (told_at && llabs(strtoll(told_at, NULL, 10) - event->sent_at) <= SAME_ADDING_MS)
        return;
    if (event->in_group) {
        account_set(account, way, event->chat,
                    scratch_printf(decoder->scratch, "%" PRId64, event->sent_at));
        privacy_note_joined(decoder->telegram, event->chat);
    }
    event->sender = read_user(decoder->telegram, decoder->scratch, json_object(telling, "from"));
    emit(decoder, EVENT_BOT_ADDED);
}

static void emit_removed(struct decoder *decoder)
{
    account_set(decoder->telegram->platform.account, by_status, decoder->event.chat, NULL);
    account_set(decoder->telegram->platform.account, by_message, decoder->event.chat, NULL);
    emit(decoder, EVENT_BOT_REMOVED);
}

static bool lists_this_bot(struct telegram *telegram, struct scratch *scratch, const cJSON *message)
{
    const cJSON *user;
    cJSON_ArrayForEach(user, json_array(message, "new_chat_members"))
        if (read_user(telegram, scratch, user).kind == PROFILE_THIS_BOT)
            return true;
    return false;
}

static bool is_plain_talk(const cJSON *message)
{
    const char *text = json_text(message, "text");
    return text && !strpbrk(text, "/@") && !json_object(message, "reply_to_message") &&
           !json_int(message, "message_thread_id", 0);
}

static void on_message(struct decoder *decoder, const cJSON *message)
{
    const char *moved_to = json_int_text(decoder->scratch, message, "migrate_to_chat_id");
    const char *moved_from = json_int_text(decoder->scratch, message, "migrate_from_chat_id");
    if (moved_to)
        emit_move(decoder, decoder->event.chat, moved_to);
    else if (moved_from)
        emit_move(decoder, moved_from, decoder->event.chat);
    else if (json_object(message, "left_chat_member"))
        emit_leaving(decoder, json_object(message, "left_chat_member"));
    else if (lists_this_bot(decoder->telegram, decoder->scratch, message))
        emit_added(decoder, message, by_message);
    else if (read_message(decoder->telegram, decoder->scratch, message, &decoder->event))
        emit(decoder, json_object(message, "forward_origin") ? EVENT_FORWARD : EVENT_MESSAGE);
    if (decoder->event.in_group && is_plain_talk(message))
        privacy_note_overheard(decoder->telegram, decoder->event.chat);
}

/* A reaction can come as an edit. Its key shows that, unless the message is too old for one. */
static void on_edit(struct decoder *decoder, const cJSON *message)
{
    bool is_editable =
        json_int(message, "edit_date", 0) - json_int(message, "date", 0) <= EDITABLE_S;
    if (is_editable && !json_object(message, "forward_origin") &&
        read_message(decoder->telegram, decoder->scratch, message, &decoder->event))
        emit(decoder, EVENT_EDIT);
}

static void on_press(struct decoder *decoder, const cJSON *query)
{
    struct event *event = &decoder->event;
    read_place(decoder->telegram, decoder->scratch, json_object(query, "message"), event);
    event->sender = read_user(decoder->telegram, decoder->scratch, json_object(query, "from"));
    event->press = json_text(query, "id");
    event->text = json_text(query, "data");
    event->is_addressed = true;
    if (text_starts_with(event->chat, INLINE_PREFIX)) {
        event->message = "inline";
        inline_press_unseal(decoder->telegram, decoder->scratch, event);
    }
    if (event->press && event->sender.kind != PROFILE_NONE)
        emit(decoder, EVENT_PRESS);
}

static bool is_gone(const cJSON *member)
{
    return json_text_is(member, "status", "left") || json_text_is(member, "status", "kicked") ||
           (json_text_is(member, "status", "restricted") && !json_is_true(member, "is_member"));
}

static void on_member(struct decoder *decoder, const cJSON *change)
{
    const cJSON *member = json_object(change, "new_chat_member");
    if (is_gone(member))
        emit_leaving(decoder, json_object(member, "user"));
}

static void on_own_status(struct decoder *decoder, const cJSON *change)
{
    const cJSON *member = json_object(change, "new_chat_member");
    const char *chat = decoder->event.chat;
    if (!member)
        return;
    privacy_note_admin(decoder->telegram, chat, json_text_is(member, "status", "administrator"));
    if (is_gone(member))
        emit_removed(decoder);
    else if (is_gone(json_object(change, "old_chat_member")))
        emit_added(decoder, change, by_status);
}

static const struct {
    const char *name;
    const char *time; /* the field that says when; a press has none */
    void (*handle)(struct decoder *decoder, const cJSON *content);
} update_kinds[] = {{"message", "date", on_message},
                    {"edited_message", "edit_date", on_edit},
                    {"callback_query", NULL, on_press},
                    {"chat_member", "date", on_member},
                    {"my_chat_member", "date", on_own_status}};

enum { UPDATE_KINDS = sizeof update_kinds / sizeof *update_kinds };

/* What makes an update a repeat. Ids can start again lower, so one alone does not. A message is
 * known by its words, so that an edit which leaves them as they were is a repeat too. */
static const char *key_of(struct decoder *decoder, int64_t id, int kind, const cJSON *content,
                          const cJSON *holder)
{
    const char *words = json_text(content, json_text(content, "text") ? "text" : "caption");
    int64_t message = json_int(holder, "message_id", 0);
    const char *chat = decoder->event.chat;
    if (json_text(content, "id")) /* one message's presses differ in nothing else */
        chat = scratch_join(decoder->scratch, chat, " ", json_text(content, "id"));
    return digest_of(decoder->scratch, /* a private chat's id is its person's */
                     words && message
                         ? scratch_printf(decoder->scratch, "said %s %" PRId64 " %" PRId64 " %s",
                                          chat, message, json_int(content, "date", 0), words)
                         : scratch_printf(decoder->scratch, "%" PRId64 " %d %s %" PRId64, id, kind,
                                          chat, message));
}

static void decode(struct telegram *telegram, struct scratch *scratch, const cJSON *update,
                   int64_t id)
{
    const cJSON *query = json_object(update, "inline_query");
    if (query && crash_guard_enter("query", id))
        inline_query_answer(telegram, scratch, query);
    if (query)
        crash_guard_leave();
    for (int kind = 0; kind < UPDATE_KINDS; kind++) {
        const cJSON *content = json_object(update, update_kinds[kind].name);
        const cJSON *holder =
            json_object(content, "message") ? json_object(content, "message") : content;
        const cJSON *chat = json_object(holder, "chat");
        struct decoder decoder = {telegram,
                                  scratch,
                                  {.account = telegram->platform.account.id,
                                   .chat = json_int_text(scratch, chat, "id"),
                                   .in_group = !json_text_is(chat, "type", "private")}};
        if (!chat && update_kinds[kind].handle == on_press)
            decoder.event.chat = inline_press_chat(scratch, content);
        if (!decoder.event.chat || json_text_is(chat, "type", "channel"))
            continue;
        decoder.event.sent_at = json_time(content, update_kinds[kind].time, SECONDS(1));
        if (update_kinds[kind].handle == on_press) /* which has no time but that of its arrival */
            decoder.event.sent_at = clock_wall();
        const char *key = key_of(&decoder, id, kind, content, holder);
        if (inbox_first_sight(telegram->platform.account, key, NULL, clock_wall()) &&
            crash_guard_enter_named("update", key))
            update_kinds[kind].handle(&decoder, content);
        crash_guard_leave();
    }
}

cJSON *updates_request(struct telegram *telegram, int timeout_s)
{
    cJSON *parameters = cJSON_CreateObject();
    json_add_digits(parameters, "offset", account_get(telegram->platform.account, "cursor", ""));
    cJSON_AddNumberToObject(parameters, "timeout", timeout_s);
    cJSON *wanted = cJSON_AddArrayToObject(parameters, "allowed_updates");
    for (int kind = 0; kind < UPDATE_KINDS; kind++)
        cJSON_AddItemToArray(wanted, cJSON_CreateString(update_kinds[kind].name));
    cJSON_AddItemToArray(wanted, cJSON_CreateString("inline_query"));
    return parameters;
}

bool updates_add_the_bot(struct telegram *telegram, const cJSON *updates)
{
    struct scratch scratch = {0};
    bool is_added = false;
    const cJSON *update;
    cJSON_ArrayForEach(update, updates) {
        const cJSON *change = json_object(update, "my_chat_member");
        is_added |= lists_this_bot(telegram, &scratch, json_object(update, "message")) ||
                    (is_gone(json_object(change, "old_chat_member")) &&
                     !json_text_is(json_object(change, "chat"), "type", "private"));
    }
    scratch_free(&scratch);
    return is_added;
}

bool updates_ingest(struct telegram *telegram, const cJSON *updates)
{
    struct account account = telegram->platform.account;
    struct scratch scratch = {0};
    int64_t last = -1; /* the last received, not the highest ever */
    store_begin(account.store);
    const cJSON *update;
    cJSON_ArrayForEach(update, updates) {
        int64_t id = json_int(update, "update_id", -1);
        if (id >= 0)
            decode(telegram, &scratch, update, last = id);
    }
    if (last >= 0)
        account_set(account, "cursor", "", scratch_printf(&scratch, "%" PRId64, last + 1));
    scratch_free(&scratch);
    return store_commit(account.store);
}
