#include "bot/chat/core/admins_only.h"

#include "bot/base/text.h"
#include "bot/chat/core/quotas.h"

#include <string.h>

/* Sets these checks apart from those of settings. They wait in the outbox, so it never changes. */
#define MARK "command "

bool admins_only_is_in_group(struct request *request)
{
    if (!request->chat.is_group)
        refuse(request,
               say(request, SAY_FOR_GROUP_ADMINS, command_text(request, request->action.verb)));
    return request->chat.is_group;
}

/* The reply is paid for here, as the platform's answer is under no quota. */
void admins_only_ask(struct request *request, const char *words)
{
    if (quota_admit_response(request, false))
        post(request,
             &(struct reply){.kind = REPLY_ADMIN_CHECK,
                             .chat = request->chat.id,
                             .thread = request->event.thread,
                             .asker = request->person.address,
                             .news = scratch_join(request->scratch, MARK,
                                                  verb_name(request->action.verb), " ", words)});
}

enum verb admins_only_verb(struct request *request)
{
    const char *text = request->event.text;
    return text_starts_with(text, MARK)
               ? action_read_bare(request->scratch, text + strlen(MARK)).verb
               : DO_NOTHING;
}

bool admins_only_admits(struct request *request)
{
    const char *words = strchr(request->event.text + strlen(MARK), ' ');
    request->action = (struct action){admins_only_verb(request), .words = words ? words + 1 : ""};
    request->person.name = person_name(request->store, request->person.id);
    if (request->event.kind != EVENT_IS_ADMIN)
        respond(request,
                say(request, SAY_FOR_GROUP_ADMINS, command_text(request, request->action.verb)));
    return request->event.kind == EVENT_IS_ADMIN && request->person.name;
}
