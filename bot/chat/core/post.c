#include "bot/chat/core/post.h"

#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/chat/core/reactions.h"
#include "bot/chat/core/topic.h"

/* The words come second, where a phone does not scroll them away. Neither has a prompt, so neither
 * gives way to a newer board, whose caption would hide the words again. */
static void queue_apart(struct request *request, const struct reply *reply)
{
    struct reply picture = *reply, words = *reply;
    picture.news = picture.prompt = picture.choices = picture.target = NULL;
    picture.asked_at = 0;
    outbox_add(request->store, &picture);

    words.news = markup_join(request->scratch, reply->news, "\n", reply->prompt);
    words.prompt = words.board = NULL;
    words.file = (struct file){0};
    words.tidying = reply->tidying == TIDY_NOTHING ? TIDY_NOTHING : TIDY_LATER;
    outbox_add(request->store, &words);
}

static bool can_be_done(const struct reply *reply, struct chat_traits traits)
{
    return reply->kind != REPLY_NEW_CHOICES ||
           (traits.edits_in_place &&
            (traits.has_buttons || reply->news || reply->prompt || reply->board));
}

static bool has_needed_caption(const struct reply *reply)
{
    return reply->kind == REPLY_MESSAGE && (reply->board || reply->file.bytes) &&
           (reply->news || reply->prompt) && !reply->picture_tells_all;
}

/* It is one message, which only a board or a board's buttons may replace. */
static bool fit_to_inline(struct request *request, struct reply *reply)
{
    reply->hint = NULL;
    reply->tidying = TIDY_NOTHING;
    if (reply->prompt || (reply->kind == REPLY_NEW_CHOICES && reply->choices))
        return true;
    if (reply->news && reply->chat == request->chat.id)
        request->notice = reply->news;
    return false;
}

void post(struct request *request, const struct reply *reply)
{
    struct chat chat = chat_get(request->store, reply->chat);
    struct chat_traits traits = traits_of(request->venue, &chat);
    if (!chat.has_bot || !can_be_done(reply, traits))
        return;
    struct reply worded = *reply;
    worded.asked_at = request->event.kind && (reply->news || reply->prompt) ? request->now : 0;
    if (chat_is_inline(&chat) && !fit_to_inline(request, &worded))
        return;
    if (reply->kind == REPLY_MESSAGE && topic_of(request, &chat, &worded.thread) &&
        !text_equal(worded.thread, reply->thread))
        worded.target = NULL; /* a reply would go to its target's topic */
    const char **texts[] = {&worded.news, &worded.prompt, &worded.hint, &worded.choices,
                            &worded.board};
    bool is_read = reply->kind == REPLY_MESSAGE || reply->kind == REPLY_NEW_CHOICES;
    const struct catalogue *language = is_read ? language_of_chat(request, &chat) : NULL;
    for (size_t i = 0; is_read && i < sizeof texts / sizeof *texts; i++)
        *texts[i] = phrases_spell(request->scratch, language, *texts[i]);
    if (traits.has_reactions && reply->kind == REPLY_MESSAGE)
        worded.choices = reactions_for(request, &worded);
    if (traits.hides_captions && has_needed_caption(reply))
        queue_apart(request, &worded);
    else
        outbox_add(request->store, &worded);
    request->has_answer |= chat.id == request->chat.id && (reply->news || reply->choices);
}

void remove_buttons(struct request *request, int64_t chat, const char *message)
{
    if (message)
        post(request, &(struct reply){.kind = REPLY_NEW_CHOICES, .chat = chat, .target = message});
}

void replace_buttons(struct request *request, const char *message, const char *text,
                     const char *choices)
{
    if (!message)
        return;
    outbox_drop_edits(request->store, request->chat.id, message);
    post(request, &(struct reply){.kind = REPLY_NEW_CHOICES,
                                  .chat = request->chat.id,
                                  .target = message,
                                  .news = text,
                                  .choices = choices});
}
