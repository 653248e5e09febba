#include "bot/chat/lobby/direct_invitation.h"

#include "bot/base/clock.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/post.h"
#include "bot/chat/lobby/offer.h"
#include "store/contacts.h"

struct person invitation_guest(struct request *request, const char *handle)
{
    struct profile named = handle ? (struct profile){.handle = handle} : request_mention(request);
    int64_t account = request->chat.account;
    if (named.address)
        return (struct person){person_find(request->store, account, named.address), named.address,
                               named.name};
    return named.handle ? person_with_handle(request->store, account, named.handle)
                        : (struct person){0};
}

bool invitation_deliver(struct request *request, struct challenge *invitation, struct person guest,
                        const char *handle)
{
    if (!guest.id || guest.id == request->person.id)
        return false;
    struct chat chat = chat_get(request->store, private_chat_of(request->store, guest.id));
    if (!chat.has_bot)
        return false;
    struct contact sender = contact_open(request->store, guest.id, request->person.id);
    struct ration ration = {INVITATIONS_A_DAY, MOST_DIRECT_INVITATIONS, HOURS(24)};
    if (!contact_take_ration(request->store, sender.id, ration, request->now))
        return false;
    invitation->target_address = guest.address;
    invitation->target_handle = handle;
    invitation->target_chat = chat.id;
    invitation->is_hidden = sender.is_blocked;
    invitation->id = challenge_add(request->store, invitation);
    struct reply reply = offer_reply(
        request, invitation,
        say(request, SAY_INVITED, request->person.name, offer_text(request, invitation)));
    reply.chat = chat.id;
    reply.choices = with_labelled_button(request, reply.choices, phrase_plain(SAY_BUTTON_BLOCK),
                                         (struct action){DO_BLOCK, .number = sender.id}, true);
    if (!invitation->is_hidden)
        post(request, &reply);
    return true;
}
