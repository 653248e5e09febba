#include "bot/telegram/message.h"

#include "bot/base/buffer.h"
#include "bot/base/command_mark.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/telegram/documents.h"
#include "bot/telegram/threads.h"

#include <ctype.h>
#include <string.h>

struct profile read_user(const struct telegram *telegram, struct scratch *scratch,
                         const cJSON *user)
{
    struct profile profile = {.address = json_int_text(scratch, user, "id"),
                              .name = markup_join(scratch, json_text(user, "first_name"), " ",
                                                  json_text(user, "last_name")),
                              .handle = json_text(user, "username")};
    if (!profile.address)
        return (struct profile){.kind = PROFILE_NONE};
    const char *tag = json_text(user, "language_code");
    profile.language = tag ? platform_language(scratch, tag, strlen(tag)) : NULL;
    profile.kind = text_equal(profile.address, telegram->bot_id) ? PROFILE_THIS_BOT
                   : json_is_true(user, "is_bot")                ? PROFILE_OTHER_BOT
                                                                 : PROFILE_PERSON;
    return profile;
}

/* With a sender_chat, `from` is a placeholder that many people share. */
static struct profile read_author(const struct telegram *telegram, struct scratch *scratch,
                                  const cJSON *message)
{
    if (json_object(message, "sender_chat"))
        return (struct profile){.kind = PROFILE_ANONYMOUS};
    return read_user(telegram, scratch, json_object(message, "from"));
}

void read_place(struct telegram *telegram, struct scratch *scratch, const cJSON *message,
                struct event *event)
{
    event->message = json_int_text(scratch, message, "message_id");
    thread_read(telegram, scratch, message, event);
}

static void read_reply(const struct telegram *telegram, struct scratch *scratch,
                       const cJSON *message, struct event *event)
{
    const cJSON *original = json_object(message, "reply_to_message");
    const char *address = json_int_text(scratch, original, "message_id");
    /* In a topic, a message that replies to nothing seems to reply to the topic's opening, and a
     * comment to its channel's post. */
    if (!address || json_is_true(original, "is_automatic_forward") ||
        json_object(original, "forum_topic_created") || text_equal(address, event->thread))
        return;
    struct profile author = read_author(telegram, scratch, original);
    event->reply_to = address;
    if (author.kind == PROFILE_THIS_BOT)
        event->is_addressed = true;
    else
        event->other = author;
}

static bool is_our_name(const struct telegram *telegram, const char *name)
{
    return strcasecmp(name, telegram->username) == 0;
}

static const char *as_heard(struct scratch *scratch, const char *text, const struct event *event)
{
    return command_heard(scratch, text, "/", !event->in_group);
}

/* Copies the text without the bot's name and the people that it is about, who go into the event.
 * NULL if it is a command for another bot. */
static const char *read_entities(const struct telegram *telegram, struct scratch *scratch,
                                 const char *text, const cJSON *entities, struct event *event)
{
    struct buffer kept = {0};
    const char *rest = text, *first = first_visible(text);
    const char *heard = as_heard(scratch, text, event);
    bool is_command = heard[0] == '/', keeps_mentions = command_keeps_mentions(heard);
    bool is_for_another = false;
    int mentions = 0, most_mentions = command_names_two(heard) ? 2 : 1;
    const cJSON *entity;
    cJSON_ArrayForEach(entity, entities) {
        const char *start = text_after_units(text, (size_t)json_int(entity, "offset", -1));
        const char *end = text_after_units(start, (size_t)json_int(entity, "length", 0));
        const char *at = memchr(start, '@', (size_t)(end - start));
        const char *name = at ? scratch_copy(scratch, at + 1, (size_t)(end - at - 1)) : NULL;
        bool is_quoted = start > text && start[-1] == '"';                 /* a name in a PGN tag */
        bool has_server = end[0] == ':' && isalnum((unsigned char)end[1]); /* a Matrix id */
        bool is_handle =
            name && !is_quoted && !has_server && json_text_is(entity, "type", "mention");
        if (start < rest || (keeps_mentions && start != first))
            continue;
        if (name && start == first && json_text_is(entity, "type", "bot_command")) {
            is_for_another = !is_our_name(telegram, name);
            event->is_addressed = true;
            start = at;
        } else if (is_handle && is_our_name(telegram, name)) {
            event->is_addressed = true;
            if (start != first && mentions == 0)
                event->other = (struct profile){.kind = PROFILE_THIS_BOT};
        } else if (is_command && mentions < most_mentions &&
                   (is_handle || json_text_is(entity, "type", "text_mention"))) {
            *(mentions++ ? &event->second : &event->other) =
                is_handle ? (struct profile){.kind = PROFILE_PERSON, .handle = name}
                          : read_user(telegram, scratch, json_object(entity, "user"));
        } else {
            continue;
        }
        buffer_add_bytes(&kept, rest, (size_t)(start - rest));
        rest = end;
    }
    buffer_add(&kept, rest);
    const char *result = buffer_finish(&kept, scratch);
    return is_for_another ? NULL : as_heard(scratch, result, event);
}

/* Something that a person sent, as against a notice that a message was pinned or the like. */
static bool is_attachment(const cJSON *message)
{
    static const char *const kinds[] = {"photo",      "sticker", "voice",   "video",
                                        "video_note", "audio",   "document"};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (cJSON_GetObjectItemCaseSensitive(message, kinds[i]))
            return true;
    return false;
}

/* A comment is about its post only if that is a game. */
static bool means_original(const cJSON *original, const struct event *event)
{
    const char *name = json_text(json_object(original, "document"), "file_name");
    const char *ending = name ? strrchr(name, '.') : NULL;
    return event->reply_to || (json_is_true(original, "is_automatic_forward") && ending &&
                               strcasecmp(ending, ".pgn") == 0);
}

bool read_message(struct telegram *telegram, struct scratch *scratch, const cJSON *message,
                  struct event *event)
{
    read_place(telegram, scratch, message, event);
    event->sender = read_author(telegram, scratch, message);
    if ((event->sender.kind != PROFILE_PERSON && event->sender.kind != PROFILE_ANONYMOUS) ||
        json_is_true(message, "is_automatic_forward") ||
        read_user(telegram, scratch, json_object(message, "via_bot")).kind == PROFILE_THIS_BOT)
        return false;
    read_reply(telegram, scratch, message, event);
    document_note(scratch, message, event);

    const char *text = json_text(message, "text"), *caption = json_text(message, "caption");
    if (json_object(message, "forward_origin")) {
        event->text = text ? text : caption;
        return !event->in_group;
    }
    if (text)
        event->text =
            read_entities(telegram, scratch, text, json_array(message, "entities"), event);
    else if (event->file || (caption && as_heard(scratch, caption, event)[0] == '/'))
        event->text = read_entities(telegram, scratch, caption ? caption : "",
                                    json_array(message, "caption_entities"), event);
    else
        return !event->in_group && is_attachment(message);
    if (!event->text)
        return false;
    bool is_command = event->text[strspn(event->text, " ")] == '/';
    const cJSON *original = json_object(message, "reply_to_message");
    if (is_command && !event->file && means_original(original, event))
        document_note(scratch, original, event);
    if (is_command || event->is_addressed)
        thread_note_spoken(telegram, event);
    return text || is_command || event->is_addressed || !event->in_group;
}
