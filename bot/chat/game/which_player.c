#include "bot/chat/game/which_player.h"

#include "bot/chat/core/reply.h"
#include "store/ratings.h"

static int64_t person_at(struct request *request, const char *address)
{
    int64_t id = person_find(request->store, request->event.account, address);
    return id == request->person.id || tallies_of(request->store, id, request->chat.id).count > 0
               ? id
               : NOBODY_KNOWN;
}

int64_t person_named(struct request *request)
{
    const struct profile *other = &request->event.other;
    const char *name = request->action.words + (request->action.words[0] == '@');
    if (request_mention(request).kind) {
        note_left_out(request, request->action.words);
        name = "";
    }
    if (!*name && other->kind == PROFILE_PERSON && other->address)
        return person_at(request, other->address);
    if (!*name && !(name = other->handle))
        return 0;
    int64_t id = person_called(request->store, name, request->chat.id,
                               request->chat.is_group ? 0 : request->person.id);
    return id ? id : NOBODY_KNOWN;
}
