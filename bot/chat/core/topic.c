#include "bot/chat/core/topic.h"

#include "bot/base/text.h"
#include "store/settings.h"

/* The value is the thread after a colon, or "any". */
#define SETTING "thread"

bool topic_of(const struct request *request, const struct chat *chat, const char **thread)
{
    const char *value = chat->is_group ? chat_setting(request->store, chat->id, SETTING) : NULL;
    if (!value || value[0] != ':')
        return false;
    *thread = value[1] ? value + 1 : NULL;
    return true;
}

void topic_confine(struct request *request, bool is_confined)
{
    const char *thread = request->event.thread;
    chat_set_setting(request->store, request->chat.id, SETTING,
                     is_confined ? scratch_join(request->scratch, ":", thread ? thread : "")
                                 : "any");
    if (is_confined)
        chat_gather_threads(request->store, request->chat.id, thread);
}

bool topic_excludes(const struct request *request)
{
    const char *thread;
    return topic_of(request, &request->chat, &thread) && !text_equal(thread, request->event.thread);
}
