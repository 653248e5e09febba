#include "bot/chat/lobby/proposal.h"

#include "bot/base/text.h"
#include "bot/base/text_key.h"
#include "bot/chat/core/admins_only.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/lobby/offer.h"

#include <string.h>

/* During the admin check, the people are kept as "ADDRESS|HANDLE|NAME|", before the options. */
#define BAR "|"

static const char *with_field(struct request *request, const char *text, const char *field)
{
    char *plain = scratch_string(request->scratch, field ? field : "");
    for (char *bar = plain; (bar = strstr(bar, BAR));)
        *bar = ' ';
    return scratch_join(request->scratch, text, plain, BAR);
}

static const char *take_field(char **rest)
{
    const char *field = strsep(rest, BAR);
    return field && *field ? field : NULL;
}

/* Takes the names out of the action's words. Returns how many there are, and gives the first two.
 */
static int take_people(struct request *request, struct profile people[2])
{
    const struct event *event = &request->event;
    people[0] = event->second.kind ? event->other : request_mention(request);
    people[1] = event->second;
    int count = (people[0].kind != PROFILE_NONE) + (people[1].kind != PROFILE_NONE);
    char *rest = text_with_ascii_digits(scratch_string(request->scratch, request->action.words));
    const char *options = NULL;
    for (char *word; (word = strtok_r(rest, " ", &rest));) {
        word[strcspn(word, ",")] = '\0';
        if (word[0] != '@' || !word[1])
            options = markup_join(request->scratch, options, " ", *word ? word : NULL);
        else if (count++ < 2)
            people[count - 1] =
                (struct profile){.kind = PROFILE_PERSON,
                                 .handle = text_clean(request->scratch, word + 1, MAX_QUOTED)};
    }
    request->action.words = options ? options : "";
    return count;
}

void command_pair(struct request *request)
{
    struct profile people[2];
    struct options options;
    if (!admins_only_is_in_group(request))
        return;
    if (take_people(request, people) != 2 || people[0].kind != PROFILE_PERSON ||
        people[1].kind != PROFILE_PERSON ||
        is_same_person(people[0], people[1].address, people[1].handle)) {
        refuse(request, say(request, SAY_DETAILS_PAIR));
        return;
    }
    if (!options_read(request, AGAINST_PAIRED, &options))
        return;
    const char *fields = "";
    for (const struct profile *each = people; each < people + 2; each++) {
        fields = with_field(request, fields, each->address);
        fields = with_field(request, fields, each->handle);
        fields = with_field(request, fields, each->name);
    }
    admins_only_ask(request, scratch_join(request->scratch, fields, request->action.words));
}

static const char *name_of(struct request *request, struct profile person)
{
    if (!person.address)
        return scratch_join(request->scratch, "@", person.handle ? person.handle : "");
    const char *name =
        person.name ? person.name
                    : person_name(request->store, person_find(request->store, request->chat.account,
                                                              person.address));
    return name ? name : person.address;
}

static const char *call(struct request *request, struct profile person)
{
    const char *name = name_of(request, person);
    return person.address ? markup_mention(request->scratch, person.address, name) : name;
}

static struct profile first_of(const struct challenge *proposal)
{
    return (struct profile){.address = proposal->target_address, .handle = proposal->target_handle};
}

static struct profile second_of(const struct challenge *proposal)
{
    return (struct profile){.address = proposal->second_address, .handle = proposal->second_handle};
}

static bool is_to(const struct challenge *proposal, struct profile person)
{
    return is_same_person(person, proposal->target_address, proposal->target_handle) ||
           is_same_person(person, proposal->second_address, proposal->second_handle);
}

void pair_as_admin(struct request *request)
{
    struct profile people[2] = {{0}};
    char *rest = scratch_string(request->scratch, request->action.words);
    for (struct profile *each = people; each < people + 2; each++) {
        each->address = take_field(&rest);
        each->handle = take_field(&rest);
        each->name = take_field(&rest);
    }
    request->action.words = rest ? rest : "";
    struct options options;
    if (!options_read(request, AGAINST_PAIRED, &options) ||
        refuse_if(request, quota_bars_offer(request)))
        return;
    /* Pairing the same two again changes the terms; it does not pile up. */
    struct challenge_list open = challenges_open(request->store, request->chat.id, request->now);
    for (const struct challenge *old = open.challenges; old < open.challenges + open.count; old++)
        if (is_to(old, people[0]) && is_to(old, people[1]))
            offer_close(request, old);

    struct challenge proposal = offer_from(request, &options);
    proposal.target_address = people[0].address;
    proposal.target_handle = people[0].handle;
    proposal.second_address = people[1].address;
    proposal.second_handle = people[1].handle;
    proposal.id = challenge_add(request->store, &proposal);
    proposal.challenger.name = name_of(request, people[0]); /* whose colour is stated */
    const char *terms = offer_text(request, &proposal);
    if (options.has_own_start)
        terms =
            markup_join(request->scratch, terms, "\n", say(request, SAY_FEN, proposal.start_fen));
    respond_with(request,
                 offer_reply(request, &proposal,
                             say(request, SAY_PAIR_PROPOSED, request->person.name,
                                 call(request, people[0]), call(request, people[1]), terms)));
}

void proposal_accept(struct request *request, struct challenge proposal)
{
    if (refuse_if(request, quota_bars_game(request)))
        return;
    bool is_first =
        is_same_person(request->event.sender, proposal.target_address, proposal.target_handle);
    struct profile other = is_first ? second_of(&proposal) : first_of(&proposal);
    proposal.challenger = request->person;
    proposal.challenger_handle = request->event.sender.handle;
    proposal.target_address = other.address;
    proposal.target_handle = other.handle;
    proposal.second_address = proposal.second_handle = NULL;
    if (!is_first && proposal.colour != COLOUR_BY_LOT)
        proposal.colour = (int)opposite((enum colour)proposal.colour);
    challenge_readdress(request->store, &proposal);
    respond(request, say(request, SAY_PAIR_HALF_ACCEPTED, request->person.name));
}

const char *proposal_title(struct request *request, const struct challenge *proposal)
{
    return say(request, SAY_PAIRING, name_of(request, first_of(proposal)),
               name_of(request, second_of(proposal)));
}
