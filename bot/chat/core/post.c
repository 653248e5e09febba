#include "bot/chat/core/post.h"

#include "bot/base/text.h"
#include "bot/chat/core/topic.h"

void post(struct request *request, const struct reply *reply)
{
    struct chat chat = chat_get(request->store, reply->chat);
    if (!chat.has_bot ||
        (reply->kind == REPLY_NEW_CHOICES && !traits_of(request->venue, &chat).edits_in_place))
        return;
    struct reply worded = *reply;
    if (reply->kind == REPLY_MESSAGE && topic_of(request, &chat, &worded.thread) &&
        !text_equal(worded.thread, reply->thread))
        worded.target = NULL; /* a reply would go to its target's topic */
    const char **texts[] = {&worded.news, &worded.prompt, &worded.hint, &worded.choices,
                            &worded.board};
    bool is_read = reply->kind == REPLY_MESSAGE || reply->kind == REPLY_NEW_CHOICES;
    const struct catalogue *language = is_read ? language_of_chat(request, &chat) : NULL;
    for (size_t i = 0; is_read && i < sizeof texts / sizeof *texts; i++)
        *texts[i] = phrases_spell(request->scratch, language, *texts[i]);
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
