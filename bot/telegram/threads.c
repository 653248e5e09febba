#include "bot/telegram/threads.h"

#include "bot/base/buffer.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"

#include <string.h>

enum { MOST_POSTS = 500 };

static const char post_prefix[] = "post ";
static const char posts_in[] = "posts in", latest_topic_in[] = "latest topic in";

static const char *post_of(const char *thread)
{
    return thread && text_starts_with(thread, post_prefix) ? thread + strlen(post_prefix) : NULL;
}

bool thread_is_topic(const char *thread)
{
    return thread && !post_of(thread);
}

/* The list has a space on either side of each id, and the one that was last used comes first. */
static bool recall_post(struct account account, struct scratch *scratch, const char *chat,
                        const char *id, bool is_sure)
{
    const char *posts = account_get(account, posts_in, chat);
    const char *entry = scratch_printf(scratch, " %s ", id);
    const char *found = posts ? strstr(posts, entry) : NULL;
    if (found ? found == posts : !is_sure)
        return found;
    struct buffer list = {0};
    buffer_add(&list, entry);
    for (int count = 1; posts && posts[1] && count < MOST_POSTS;) {
        const char *end = strchr(posts + 1, ' ');
        if (end && posts != found) {
            buffer_add_bytes(&list, posts + 1, (size_t)(end - posts));
            count++;
        }
        posts = end;
    }
    account_set(account, posts_in, chat, buffer_finish(&list, scratch));
    return true;
}

void thread_read(struct telegram *telegram, struct scratch *scratch, const cJSON *message,
                 struct event *event)
{
    const char *id = json_int_text(scratch, message, "message_thread_id");
    if (json_is_true(message, "is_topic_message")) {
        event->thread = id;
        return;
    }
    const cJSON *post = json_is_true(message, "is_automatic_forward")
                            ? message
                            : json_object(message, "reply_to_message");
    bool is_sure = json_is_true(post, "is_automatic_forward");
    if (is_sure && !id)
        id = json_int_text(scratch, post, "message_id");
    if (id && recall_post(telegram->platform.account, scratch, event->chat, id, is_sure))
        event->thread = scratch_join(scratch, post_prefix, id);
}

void thread_note_spoken(struct telegram *telegram, const struct event *event)
{
    struct account account = telegram->platform.account;
    if (event->in_group && event->thread && !post_of(event->thread) &&
        !text_equal(account_get(account, latest_topic_in, event->chat), event->thread))
        account_set(account, latest_topic_in, event->chat, event->thread);
}

void thread_add_parameters(cJSON *parameters, const struct delivery *delivery)
{
    const char *post = post_of(delivery->thread);
    if (!post)
        json_add_digits(parameters, "message_thread_id", delivery->thread);
    if (!post && !delivery->target)
        return;
    cJSON *reply = cJSON_AddObjectToObject(parameters, "reply_parameters");
    json_add_digits(reply, "message_id", delivery->target ? delivery->target : post);
    if (!post || !delivery->target) /* only a reply keeps a message among the comments */
        cJSON_AddTrueToObject(reply, "allow_sending_without_reply");
}

bool thread_detour(struct telegram *telegram, struct delivery *delivery,
                   const struct answer *answer)
{
    if (post_of(delivery->thread) && delivery->target && answer_says(answer, "repl")) {
        delivery->target = NULL;
        return true;
    }
    if (!answer_says(answer, "thread not found") && !answer_says(answer, "TOPIC_CLOSED") &&
        !answer_says(answer, "TOPIC_DELETED"))
        return false;
    if (delivery->steps > 0)
        return false;
    if (delivery->thread) {
        delivery->thread = NULL;
    } else {
        delivery->thread =
            scratch_string(&delivery->scratch, account_get(telegram->platform.account,
                                                           latest_topic_in, delivery->chat));
        delivery->steps++;
        if (!delivery->thread)
            return false;
    }
    delivery->target = NULL; /* a reply would follow its original into the closed topic */
    if (delivery->is_board &&
        delivery->hint) { /* away from its game's topic, a bare move is talk */
        delivery->text = markup_join(&delivery->scratch, delivery->text, "\n", delivery->hint);
        delivery->hint = NULL;
    }
    return true;
}
