#include "bot/chat/game/which_player.h"

#include "bot/chat/core/reply.h"
#include "store/contacts.h"
#include "store/ratings.h"

static int64_t person_at(struct request *request, const char *address)
{
    int64_t id = person_find(request->store, request->event.account, address);
    return id == request->person.id || tallies_of(request->store, id, request->chat.id).count > 0
               ? id
               : NOBODY_KNOWN;
}

/* A guess at a stranger's handle or full name must not be confirmed. */
static int64_t unless_stranger(struct request *request, int64_t id)
{
    return !request->chat.is_group && contact_of(request->store, request->person.id, id).is_stranger
               ? NOBODY_KNOWN
               : id;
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
        return unless_stranger(request, person_at(request, other->address));
    if (!*name && !(name = other->handle))
        return 0;
    struct contact_list known = contacts_called(request->store, request->person.id, name, 1);
    if (!request->chat.is_group && known.count > 0 && known.contacts->is_stranger)
        return known.contacts->other;
    int64_t id = person_called(request->store, name, request->chat.id,
                               request->chat.is_group ? 0 : request->person.id);
    return id ? unless_stranger(request, id) : NOBODY_KNOWN;
}
