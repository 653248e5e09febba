#include "bot/chat/people/blocking.h"

#include "bot/chat/core/button.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/lobby/offer.h"
#include "bot/chat/people/partner.h"
#include "store/contacts.h"
#include "store/schedule.h"
#include "store/seeks.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LISTED = 20 };

static const struct bar {
    enum verb verb, undoing;
    bool is_block, is_set;
    enum phrase done, undo_label, if_nobody;
} bars[] = {
    {DO_MUTE, DO_UNMUTE, false, true, SAY_MUTED, SAY_BUTTON_UNMUTE, SAY_NO_PARTNER},
    {DO_BLOCK, DO_UNBLOCK, true, true, SAY_BLOCKED, SAY_BUTTON_UNBLOCK, SAY_NO_PARTNER},
    {DO_UNMUTE, DO_MUTE, false, false, SAY_UNMUTED, SAY_BUTTON_MUTE, SAY_NOBODY_MUTED},
    {DO_UNBLOCK, DO_BLOCK, true, false, SAY_UNBLOCKED, SAY_BUTTON_BLOCK, SAY_NOBODY_BLOCKED},
};

static struct contact_list empty_list(struct request *request)
{
    return (struct contact_list){
        scratch_alloc(request->scratch, MOST_LISTED * sizeof(struct contact)), 0};
}

static void add(struct contact_list *list, struct contact contact)
{
    for (int i = 0; i < list->count; i++)
        if (list->contacts[i].id == contact.id)
            return;
    if (contact.id && list->count < MOST_LISTED)
        list->contacts[list->count++] = contact;
}

/* Whom the message replied to is about; else those who wait for an answer here, and opponents. */
static struct contact_list people_at_hand(struct request *request)
{
    struct contact_list list = empty_list(request);
    struct stamp stamp = request->stamp;
    int64_t person = request->person.id;
    struct challenge_list offers = challenges_open(request->store, request->chat.id, request->now);
    for (int i = 0; !stamp.game && !request->action.game && i < offers.count; i++) {
        const struct challenge *offer = &offers.challenges[i];
        if (offer->target_chat == request->chat.id && offer->challenger.id != person &&
            (!stamp.challenge || stamp.challenge == offer->id))
            add(&list, contact_open(request->store, person, offer->challenger.id));
    }
    struct game_list games = stamp.challenge ? (struct game_list){0} : games_with_partners(request);
    for (int i = 0; i < games.count; i++)
        add(&list,
            contact_open(request->store, person, partner_in(request, &games.games[i])->person.id));
    return list;
}

static struct contact_list people_meant(struct request *request, const struct bar *bar)
{
    const char *words = request->action.words;
    struct profile named = request_mention(request);
    int64_t person = request->person.id, number = request->action.number;
    if (*words && !words[strspn(words, "0123456789")])
        number = strtoll(words, NULL, 10);
    struct contact_list at_hand = people_at_hand(request); /* first, as it makes them contacts */
    struct contact_list list = empty_list(request);
    if (number) {
        add(&list, contact_numbered(request->store, person, number));
        return list;
    }
    if (named.address) { /* a guess at who a stranger is must not be confirmed */
        struct contact contact =
            contact_of(request->store, person,
                       person_find(request->store, request->chat.account, named.address));
        if (!contact.is_stranger)
            add(&list, contact);
        return list;
    }
    const char *name = named.handle ? named.handle : words;
    if (*name)
        return contacts_called(request->store, person, name + (*name == '@'), MOST_LISTED);
    return bar->is_set || request->action.game || (request->stamp.game && at_hand.count > 0)
               ? at_hand
               : contacts_barred(request->store, person, bar->is_block, MOST_LISTED);
}

static void ask_whom(struct request *request, const struct bar *bar, struct contact_list list)
{
    struct reply reply = {.news = say(request, SAY_WHOM)};
    for (const struct contact *each = list.contacts; each < list.contacts + list.count; each++) {
        reply.news = markup_join(request->scratch, reply.news, "\n",
                                 say(request, SAY_WHOM_LINE, command_text(request, bar->verb),
                                     decimal(request, each->id), each->name));
        reply.choices = with_labelled_button(request, reply.choices, each->name,
                                             (struct action){bar->verb, .number = each->id}, true);
    }
    respond_with(request, reply);
}

static bool is_offer_to(struct request *request, const struct challenge *offer, int64_t person)
{
    return offer->target_chat &&
           person_find(request->store, chat_get(request->store, offer->target_chat).account,
                       offer->target_address) == person;
}

/* Their offers stay open in their own eyes, and lapse as if ignored. */
static void end_offers(struct request *request, const struct contact *contact)
{
    struct challenge_list theirs = challenges_from(request->store, contact->other),
                          own = challenges_from(request->store, contact->person);
    for (int i = 0; i < theirs.count; i++)
        if (is_offer_to(request, &theirs.challenges[i], contact->person))
            offer_hide(request, &theirs.challenges[i]);
    for (int i = 0; i < own.count; i++)
        if (is_offer_to(request, &own.challenges[i], contact->other))
            offer_close(request, &own.challenges[i]);
}

static void apply(struct request *request, const struct bar *bar, struct contact contact)
{
    struct seek seek;
    if (contact.is_blocked && bar->verb == DO_UNMUTE) {
        refuse(request, say(request, SAY_YOU_HAVE_BLOCKED));
        return;
    }
    contact.is_blocked = bar->is_block ? bar->is_set : contact.is_blocked;
    contact.is_muted = bar->is_set;
    contact_save(request->store, &contact);
    if (bar->verb == DO_BLOCK)
        end_offers(request, &contact);
    if (bar->verb == DO_UNBLOCK && seek_of(request->store, contact.person, &seek))
        schedule_add(request->store, (struct appointment){DUE_SEEK, contact.person, AT_ONCE});
    respond_with(request, (struct reply){.news = say(request, bar->done, contact.name),
                                         .choices = with_button(
                                             request, NULL, bar->undo_label,
                                             (struct action){bar->undoing, .number = contact.id})});
}

void command_bar(struct request *request)
{
    const struct bar *bar = bars;
    while (bar < bars + sizeof bars / sizeof *bars - 1 && bar->verb != request->action.verb)
        bar++;
    struct contact_list list = people_meant(request, bar);
    bool is_named = *request->action.words || request_mention(request).kind;
    request->stamp = (struct stamp){0};
    if (list.count == 0)
        refuse(request, say(request, is_named ? SAY_NO_SUCH_CONTACT : bar->if_nobody));
    else if (list.count > 1)
        ask_whom(request, bar, list);
    else
        apply(request, bar, *list.contacts);
}
