#include "bot/chat/lobby/invitation.h"

#include "bot/base/random.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/lobby/direct_invitation.h"
#include "bot/chat/lobby/inline_offer.h"
#include "bot/chat/lobby/offer.h"
#include "store/contacts.h"

#include <ctype.h>
#include <string.h>

enum { CODE_LENGTH = 12 }; /* 60 bits */

/* People paste the whole link, add spaces and change the case. */
static const char *read_code(struct request *request, const char *text)
{
    const char *equals = strrchr(text, '=');
    char *code = scratch_string(request->scratch, equals ? equals : text), *end = code;
    for (const char *next = code; *next; next++)
        if (isalnum((unsigned char)*next))
            *end++ = (char)toupper((unsigned char)*next);
    *end = '\0';
    return code;
}

bool is_invitation_code(struct request *request, const char *text)
{
    return strlen(read_code(request, text)) == CODE_LENGTH;
}

/* The first word of a code's shape that follows `lead`; NULL if there is none. */
static const char *code_after(struct request *request, const char *lead)
{
    for (const char *rest = request->event.text; lead && (rest = strcasestr(rest, lead));) {
        size_t length = 0;
        for (rest += strlen(lead); isalnum((unsigned char)rest[length]);)
            length++;
        if (length == CODE_LENGTH)
            return scratch_copy(request->scratch, rest, length);
    }
    return NULL;
}

struct action invitation_action(struct request *request)
{
    const char *leads[] = {"/join ", "!join ",
                           platform_of(request->venue, &request->chat)->start_link};
    const char *code = NULL;
    for (size_t i = 0; !code && i < sizeof leads / sizeof *leads; i++)
        code = code_after(request, leads[i]);
    return code ? (struct action){DO_JOIN, .words = code} : (struct action){0};
}

void command_invite(struct request *request)
{
    struct options options;
    if (!options_read(request, AGAINST_GUEST, &options) ||
        refuse_if(request, quota_bars_offer(request)))
        return;
    struct person invited = invitation_guest(request, options.handle);
    if (contact_of(request->store, request->person.id, invited.id).is_blocked) {
        refuse(request, say(request, SAY_YOU_HAVE_BLOCKED));
        return;
    }
    struct challenge invitation = offer_from(request, &options);
    const char *code = invitation.code = random_word(request->scratch, CODE_LENGTH);
    bool is_delivered =
        invitation_deliver(request, &invitation, invited,
                           options.handle ? options.handle : request_mention(request).handle);
    if (!is_delivered)
        challenge_add(request->store, &invitation);

    const char *text = say(request, SAY_INVITATION, offer_text(request, &invitation), code);
    const char *guest = options.handle ? scratch_join(request->scratch, "@", options.handle)
                                       : mention_text(request);
    if (guest)
        text = markup_join(
            request->scratch,
            say(request, is_delivered ? SAY_INVITATION_SENT : SAY_INVITATION_FOR, guest), "\n",
            text);
    for (int i = 0; i < request->venue->platform_count; i++) {
        const struct traits *traits = request->venue->platforms[i].traits;
        const char *way = NULL;
        if (traits->start_link)
            way = say(request, SAY_INVITATION_BY_LINK, traits->name,
                      scratch_join(request->scratch, traits->start_link, code));
        else if (traits->address)
            way = say(request, SAY_INVITATION_BY_ADDRESS, traits->name, traits->address,
                      traits->command_prefix, code);
        text = markup_join(request->scratch, text, "\n", way);
    }
    respond_with(request, inline_way_in(request, (struct reply){.news = text}));
}

void command_join(struct request *request)
{
    const char *code = read_code(request, request->action.words);
    struct challenge_list found = challenges_with_code(request->store, code, request->sent_at);
    if (found.count == 0)
        refuse(request, say(request, *code ? SAY_BAD_CODE : SAY_JOIN_WITHOUT_CODE));
    else if (found.challenges->challenger.id == request->person.id)
        refuse(request, say(request, SAY_OWN_CODE));
    else
        offer_accept(request, found.challenges);
}
