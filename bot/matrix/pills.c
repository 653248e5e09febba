#include "bot/matrix/pills.h"

#include "bot/base/buffer.h"
#include "bot/base/command_mark.h"
#include "bot/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Past these limits it is a pasted game, and to look for people in it would only cost time. */
enum { MOST_TYPED_IDS = 3, LAST_TYPED_ID_AT = 1024, LONGEST_HTML = 8192 };

struct reading {
    struct matrix *matrix;
    struct event *event;
    bool has_other;
};

/* `before` is the message up to a mention, or all of it. */
static bool takes_another(const struct reading *reading, const char *before)
{
    const char *command = before + strspn(before, " \n:,");
    return !reading->has_other ||
           (!reading->event->second.kind &&
            command_names_two(command_heard(reading->matrix->scratch, command, "!/", false)));
}

/* Returns whether the mention is now accounted for, and so leaves the text. */
static bool mention(struct reading *reading, const char *user, const char *before,
                    bool is_first_word)
{
    struct event *event = reading->event;
    struct profile profile = room_profile(reading->matrix, event->chat, user);
    bool is_us = profile.kind == PROFILE_THIS_BOT;
    event->is_addressed |= is_us;
    if (is_us && is_first_word)
        return true;
    if (is_first_word || !takes_another(reading, before)) /* "Bo: e4" is said to Bo */
        return false;
    *(reading->has_other ? &event->second : &event->other) = profile;
    reading->has_other = true;
    return true;
}

static const char *percent_decoded(struct scratch *scratch, const char *text, size_t length)
{
    struct buffer out = {0};
    for (size_t i = 0; i < length; i++) {
        bool is_escape = text[i] == '%' && i + 2 < length && isxdigit((unsigned char)text[i + 1]) &&
                         isxdigit((unsigned char)text[i + 2]);
        if (is_escape)
            buffer_add_char(&out, (char)strtol((char[]){text[i + 1], text[i + 2], '\0'}, NULL, 16));
        else
            buffer_add_char(&out, text[i]);
        i += is_escape ? 2 : 0;
    }
    return buffer_finish(&out, scratch);
}

static bool is_user_id(const char *text)
{
    const char *colon = strchr(text, ':');
    for (const char *next = text; *next; next++)
        if (!isgraph((unsigned char)*next))
            return false;
    return text[0] == '@' && colon && colon[1];
}

/* The user that an <a> tag links to; else NULL. */
static const char *linked_user(struct scratch *scratch, const char *tag)
{
    static const char *const forms[][2] = {{"https://matrix.to/#/", ""}, {"matrix:u/", "@"}};
    for (size_t i = 0; text_starts_with(tag, "<a ") && i < sizeof forms / sizeof *forms; i++) {
        const char *link = strstr(tag, forms[i][0]);
        if (!link)
            continue;
        link += strlen(forms[i][0]);
        const char *user = scratch_printf(scratch, "%s%s", forms[i][1],
                                          percent_decoded(scratch, link, strcspn(link, "\"'?> ")));
        return is_user_id(user) ? user : NULL;
    }
    return NULL;
}

static size_t add_html_character(struct buffer *out, const char *html)
{
    static const char *const entities[][2] = {{"&amp;", "&"},   {"&lt;", "<"},  {"&gt;", ">"},
                                              {"&quot;", "\""}, {"&#39;", "'"}, {"&nbsp;", " "}};
    for (size_t i = 0; i < sizeof entities / sizeof *entities; i++) {
        if (text_starts_with(html, entities[i][0])) {
            buffer_add(out, entities[i][1]);
            return strlen(entities[i][0]);
        }
    }
    buffer_add_char(out, *html);
    return 1;
}

/* NULL if it has no pill. */
static const char *read_html(struct reading *reading, const char *html)
{
    struct scratch *scratch = reading->matrix->scratch;
    const char *quote_end =
        text_starts_with(html, "<mx-reply>") ? strstr(html, "</mx-reply>") : NULL;
    struct buffer out = {0};
    bool has_pill = false;
    for (html = quote_end ? quote_end : html; *html;) {
        const char *end = *html == '<' ? strchr(html, '>') : NULL;
        if (!end) {
            html += add_html_character(&out, html);
            continue;
        }
        const char *user = linked_user(scratch, scratch_copy(scratch, html, (size_t)(end - html)));
        const char *closing = user ? strstr(end, "</a>") : NULL;
        bool is_first_word = !*first_visible(buffer_text(&out));
        buffer_add(&out,
                   text_starts_with(html, "<br") || text_starts_with(html, "<pre") ? "\n" : "");
        has_pill |= closing != NULL;
        html =
            closing && mention(reading, user, buffer_text(&out), is_first_word) ? closing : end + 1;
    }
    const char *text = buffer_finish(&out, scratch);
    return has_pill ? text : NULL;
}

static const char *without(struct scratch *scratch, const char *text, const char *start,
                           size_t length)
{
    return scratch_printf(scratch, "%.*s%s", (int)(start - text), text, start + length);
}

/* Some apps list the person in m.mentions, and write only their name. */
static const char *read_listed(struct reading *reading, const char *text, const cJSON *users)
{
    const cJSON *user;
    cJSON_ArrayForEach(user, users) {
        const char *id = cJSON_GetStringValue(user), *first_space = strchr(text, ' ');
        if (!id || !is_user_id(id) || strstr(text, id))
            continue;
        const char *name = room_profile(reading->matrix, reading->event->chat, id).name;
        const char *found = text_starts_with(text, name) ? text
                            : first_space                ? strstr(first_space, name)
                                                         : NULL;
        size_t length = strlen(name);
        if (found && found > text && found[-1] == '@') {
            found--;
            length++;
        }
        if (found && (found == text || found[-1] == ' ') &&
            !isalnum((unsigned char)found[length]) && mention(reading, id, text, found == text))
            text = without(reading->matrix->scratch, text, found, length);
    }
    return text;
}

/* "@bo" is the one member so named, else that name on the sender's server. */
static const char *complete_id(struct reading *reading, const char *word)
{
    struct matrix *matrix = reading->matrix;
    const char *room = reading->event->chat, *found = NULL,
               *server = strchr(reading->event->sender.address, ':');
    struct entry_list members = room_members(matrix, room);
    int matches = 0;
    for (int i = 0; i < members.count; i++) {
        const char *id = members.entries[i].key;
        if ((strncasecmp(id, word, strlen(word)) == 0 && id[strlen(word)] == ':') ||
            strcasecmp(room_profile(matrix, room, id).name, word + 1) == 0) {
            found = id;
            matches++;
        }
    }
    return matches == 1 ? found
                        : scratch_printf(matrix->scratch, "%s%s", word, server ? server : "");
}

static const char *read_typed(struct reading *reading, const char *text, int most)
{
    struct scratch *scratch = reading->matrix->scratch;
    for (const char *at = strchr(text, '@'); at && at - text <= LAST_TYPED_ID_AT && most > 0;
         at = strchr(at + 1, '@')) {
        if (at > text && at[-1] != ' ')
            continue;
        size_t length = strcspn(at, " \n");
        const char *id = scratch_copy(scratch, at, length - (strchr(":,", at[length - 1]) != NULL));
        if (!strchr(id, ':') && id[1] && strchr("!/", text[0]) && takes_another(reading, text))
            id = complete_id(reading, id);
        if (is_user_id(id) && mention(reading, id, text, at == text))
            return read_typed(reading, without(scratch, text, at, length), most - 1);
    }
    return text;
}

void pills_read(struct matrix *matrix, const cJSON *content, const char *body, struct event *event)
{
    struct reading reading = {matrix, event, false};
    const char *heard = command_heard(matrix->scratch, body, "!/", !event->in_group);
    if (command_keeps_mentions(heard)) {
        event->text = heard;
        return;
    }
    const char *html = json_text(content, "formatted_body");
    const char *text = html && strlen(html) <= LONGEST_HTML ? read_html(&reading, html) : NULL;
    if (!text)
        text =
            read_listed(&reading, body, json_array(json_object(content, "m.mentions"), "user_ids"));
    text = command_heard(matrix->scratch, text, "!/", !event->in_group);
    text = read_typed(&reading, text, MOST_TYPED_IDS);
    text += strspn(text, event->is_addressed ? " \n:," : " \n");
    text = command_heard(matrix->scratch, text, "!/", !event->in_group);
    if (text[0] == '/' && isalpha((unsigned char)text[1]))
        event->text = text;
    else /* "e4 @Bo" is talk, and stays whole */
        event->text = reading.has_other && event->other.kind != PROFILE_THIS_BOT ? body : text;
}
