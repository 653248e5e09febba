#include "bot/chat/core/access.h"

#include "bot/base/allow.h"
#include "bot/base/text.h"
#include "store/bans.h"

#include <string.h>

enum { MOST_NAMED = 3, LONGEST_ENTRY = 255 };

enum access access_of(const struct venue *venue, const char *address, const char *handle,
                      int64_t chat)
{
    if (allow_by_name(venue->operators, address, handle))
        return ACCESS_GRANTED;
    if (is_banned(venue->store, address))
        return ACCESS_BANNED;
    if (allow_person(venue->allow, address, handle))
        return ACCESS_GRANTED;
    int count = 0;
    const char **addresses = chat_addresses(venue->store, chat, &count);
    while (count-- > 0)
        if (allow_chat(venue->allow, addresses[count]))
            return ACCESS_GRANTED;
    return ACCESS_UNLISTED;
}

enum access access_of_sender(const struct request *request, int64_t chat)
{
    const struct profile *sender = &request->event.sender;
    return access_of(request->venue, sender->address, sender->handle, chat);
}

bool sender_is_operator(const struct request *request)
{
    const struct profile *sender = &request->event.sender;
    return sender->kind == PROFILE_PERSON &&
           allow_by_name(request->venue->operators, sender->address, sender->handle);
}

static bool has_person(struct acquaintance_list list, int64_t person)
{
    for (int i = 0; i < list.count; i++)
        if (list.each[i].person.id == person)
            return true;
    return false;
}

struct acquaintance_list known_operators(const struct request *request)
{
    const struct venue *venue = request->venue;
    struct acquaintance_list list = {
        scratch_alloc(request->scratch, MOST_OPERATORS * sizeof *list.each), 0};
    const char *rest = venue->operators;
    for (const char *entry; (entry = allow_next_entry(request->scratch, &rest));) {
        for (int i = 0; i < venue->platform_count && list.count < MOST_OPERATORS; i++) {
            struct acquaintance found =
                acquaintance_named(venue->store, venue->platforms[i].account, entry);
            if (found.person.id && !has_person(list, found.person.id))
                list.each[list.count++] = found;
        }
    }
    return list;
}

/* A bare number helps nobody to find its owner, so that needs what we know of them. */
static const char *contact_for(struct request *request, const char *entry)
{
    if (entry[0] == '@')
        return text_clean(request->scratch, entry, LONGEST_ENTRY);
    for (int i = 0; i < request->venue->platform_count; i++) {
        int64_t account = request->venue->platforms[i].account;
        struct acquaintance known = acquaintance_named(request->store, account, entry);
        if (known.handle)
            return scratch_join(request->scratch, "@", known.handle);
        if (known.person.id)
            return account == request->event.account
                       ? markup_mention(request->scratch, entry, known.person.name)
                       : known.person.name;
    }
    return NULL;
}

/* Those whose ids have a server, as on Matrix, or else the others. */
static const char *contacts(struct request *request, bool with_server)
{
    const char *rest = request->venue->operators, *text = NULL;
    int count = 0;
    for (const char *entry;
         count < MOST_NAMED && (entry = allow_next_entry(request->scratch, &rest));) {
        const char *contact =
            (strchr(entry, ':') != NULL) == with_server ? contact_for(request, entry) : NULL;
        if (contact && !(text && strstr(text, contact))) {
            text = markup_join(request->scratch, text, ", ", contact);
            count++;
        }
    }
    return text;
}

const char *with_whom_to_ask(struct request *request, const char *refusal)
{
    const char *address = request->event.sender.address;
    bool has_server = address && strchr(address, ':');
    const char *names = contacts(request, has_server);
    names = names ? names : contacts(request, !has_server);
    return markup_join(request->scratch, refusal, "\n",
                       names ? say(request, SAY_ASK_OPERATOR, names) : NULL);
}

const char *access_refusal(struct request *request, enum access access)
{
    if (access == ACCESS_GRANTED)
        return NULL;
    const char *id = text_clean(request->scratch, request->event.sender.address, LONGEST_ENTRY);
    return with_whom_to_ask(request, access == ACCESS_BANNED ? say(request, SAY_BANNED)
                                                             : say(request, SAY_NOT_ALLOWED, id));
}
