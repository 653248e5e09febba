#include "bot/matrix/content.h"

#include "bot/base/buffer.h"
#include "bot/base/text.h"
#include "bot/matrix/media.h"
#include "bot/matrix/pills.h"

#include <string.h>

enum { LONGEST_READ = 65536 }; /* what a homeserver allows a whole event */

/* In a thread, a message that answers nothing still names the one before it, for older apps. */
static const char *answered_event(const cJSON *relation)
{
    return json_is_true(relation, "is_falling_back")
               ? NULL
               : json_text(json_object(relation, "m.in_reply_to"), "event_id");
}

void content_read_relation(struct matrix *matrix, const cJSON *relation, struct event *event)
{
    if (json_text_is(relation, "rel_type", "m.thread"))
        event->thread = json_text(relation, "event_id");
    const char *answered = answered_event(relation);
    event->reply_to =
        answered ? answered : event->thread; /* a thread on a board is about its game */
    const char *author = answered ? inbox_author(matrix->platform.account, answered) : NULL;
    if (text_equal(author, matrix->user))
        event->is_addressed = true;
    else if (author)
        event->other = room_profile(matrix, event->chat, author);
}

/* For a reply to a message older than our memory: the quote's "> <@id>", else the first mention. */
static const char *guess_author(struct matrix *matrix, const cJSON *content, const char *body)
{
    const char *id = text_starts_with(body, "> <@") ? body + strlen("> <") : NULL;
    if (id)
        return scratch_copy(matrix->scratch, id, strcspn(id, "> \n"));
    return cJSON_GetStringValue(
        cJSON_GetArrayItem(json_array(json_object(content, "m.mentions"), "user_ids"), 0));
}

static const char *without_quote(const char *body)
{
    while (text_starts_with(body, "> ") || text_starts_with(body, ">\n"))
        body += strcspn(body, "\n") + (strchr(body, '\n') != NULL);
    return body + strspn(body, "\n");
}

/* A plain body keeps its Markdown. Only the HTML tells a lone backtick from a piece of code. */
static const char *without_code_marks(struct scratch *scratch, const char *body, const char *html)
{
    const char *mark = html && strstr(html, "<code") && !strstr(body, "```") ? "`" : "```";
    struct buffer out = {0};
    bool is_inside = false;
    for (const char *next; (next = strstr(body, mark)); is_inside = !is_inside) {
        buffer_add_bytes(&out, body, (size_t)(next - body));
        body = next + strspn(next, "`");
        size_t language = strspn(body, "abcdefghijklmnopqrstuvwxyzPGN");
        if (!is_inside && body[language] == '\n')
            body += language;
    }
    buffer_add(&out, body);
    return buffer_finish(&out, scratch);
}

/* Any other type is an aside, or from one program to another. */
static bool is_said_by_a_person(const char *type)
{
    static const char *const types[] = {"m.text",  "m.file",  "m.image",
                                        "m.audio", "m.video", "m.location"};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (text_equal(type, types[i]))
            return true;
    return false;
}

bool content_read(struct matrix *matrix, const cJSON *content, const cJSON *relation,
                  struct event *event)
{
    if (json_text_is(relation, "rel_type", "m.replace")) {
        event->kind = EVENT_EDIT;
        content = json_object(content, "m.new_content");
    }
    content_read_relation(matrix, relation, event);
    const char *type = json_text(content, "msgtype"), *body = json_text(content, "body");
    const char *html = json_text(content, "formatted_body");
    if (text_equal(type, "m.key.verification.request")) {
        event->kind = EVENT_VERIFICATION;
        return json_text_is(content, "to", matrix->user);
    }
    if (!body || !is_said_by_a_person(type))
        return false;
    if (json_object(relation, "m.in_reply_to")) {
        const char *author = answered_event(relation) ? guess_author(matrix, content, body) : NULL;
        if (text_equal(author, matrix->user))
            event->is_addressed = true;
        else if (author && !event->is_addressed && event->other.kind == PROFILE_NONE)
            event->other = room_profile(matrix, event->chat, author);
        body = without_quote(body);
    }
    if (event->kind == EVENT_MESSAGE)
        media_note(matrix, content, event);
    if ((!text_equal(type, "m.text") && !event->file) || strlen(body) > LONGEST_READ)
        return !event->in_group && event->kind == EVENT_MESSAGE;
    if (event->file && text_equal(json_text(content, "body"), event->file_name)) /* no caption */
        body = "";
    pills_read(matrix, content, without_code_marks(matrix->scratch, body, html), event);
    bool is_command = event->text[0] == '/';
    if (is_command && !event->file && answered_event(relation))
        media_recall(matrix, answered_event(relation), event);
    return !event->file || is_command || event->is_addressed || !event->in_group;
}
