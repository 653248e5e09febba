#include "bot/chat/people/ids.h"

#include "bot/base/text.h"
#include "bot/chat/core/reply.h"

const char *ids_text(struct request *request)
{
    struct scratch *scratch = request->scratch;
    const struct profile *sender = &request->event.sender;
    const char *own =
        sender->kind == PROFILE_PERSON
            ? say(request, SAY_YOUR_ID, text_clean(scratch, sender->address, SIZE_MAX))
            : NULL;
    return markup_join(
        scratch, own, "\n",
        say(request, SAY_CHAT_ID, text_clean(scratch, request->chat.address, SIZE_MAX)));
}

void command_id(struct request *request)
{
    respond(request, ids_text(request));
}
