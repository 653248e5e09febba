#include "bot/chat/lobby/rematch.h"

#include "bot/base/text.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/which_player.h"
#include "bot/chat/lobby/inline_offer.h"
#include "bot/chat/lobby/offer.h"
#include "bot/chat/play/computer.h"
#include "store/contacts.h"

static void play_computer_again(struct request *request, const struct match *match,
                                enum colour side)
{
    request->action.game = match->game.id; /* for the answer, should another game be running */
    computer_start(request, &(struct options){.start = match->record.start,
                                              .level = NO_LEVEL,
                                              .colour = (int)side,
                                              .terms = match->game.terms});
}

static const struct challenge *find_challenge(struct challenge_list list, const struct person *from,
                                              const struct person *to)
{
    for (const struct challenge *each = list.challenges; each < list.challenges + list.count;
         each++)
        if (each->challenger.id == from->id && !challenge_is_proposal(each) &&
            text_equal(each->target_address, to->address))
            return each;
    return NULL;
}

static bool has_same_terms(const struct challenge *a, const struct challenge *b)
{
    return a->terms.is_fide == b->terms.is_fide && a->terms.move_ms == b->terms.move_ms &&
           a->terms.clock_ms == b->terms.clock_ms &&
           a->terms.increment_ms == b->terms.increment_ms &&
           a->terms.is_casual == b->terms.is_casual &&
           a->terms.is_among_strangers == b->terms.is_among_strangers &&
           text_equal(a->start_fen, b->start_fen) && a->colour == 1 - b->colour;
}

static void challenge_again(struct request *request, struct match *match, enum colour side,
                            const struct seat *opponent)
{
    struct challenge challenge = offer_from(request, &(struct options){.start = match->record.start,
                                                                       .colour = (int)side,
                                                                       .terms = match->game.terms});
    challenge.target_address = opponent->person.address;
    challenge.target_chat = opponent->chat == request->chat.id ? 0 : opponent->chat;
    challenge.challenger.name = offer_own_name(request, challenge.terms);
    if (challenge.terms.is_among_strangers)
        challenge.challenger_handle = NULL;
    challenge.is_hidden =
        challenge.target_chat &&
        contact_of(request->store, opponent->person.id, request->person.id).is_blocked;
    struct challenge_list open =
        challenges_open(request->store, request->chat.id, request->sent_at);
    const struct challenge *theirs = find_challenge(open, &opponent->person, &request->person);
    if (theirs && has_same_terms(theirs, &challenge)) {
        offer_accept(request, theirs);
        return;
    }
    if (find_challenge(open, &request->person, &opponent->person)) {
        refuse(request, say(request, SAY_REMATCH_STANDS, opponent->person.name));
        return;
    }
    /* Else one could fill another chat with challenges. */
    int own = (int)opposite(side);
    if (challenge.target_chat && match->game.seats[own].asked_rematch) {
        refuse(request, say(request, SAY_REMATCH_ASKED_ALREADY));
        return;
    }
    if (refuse_if(request, quota_bars_offer(request)))
        return;
    game_mark_rematch_asked(request->store, &match->game, own);
    challenge.id = challenge_add(request->store, &challenge);
    struct reply reply = offer_reply(
        request, &challenge,
        say(request, SAY_REMATCH, challenge.challenger.name,
            markup_mention(request->scratch, opponent->person.address, opponent->person.name),
            offer_text(request, &challenge)));
    if (!challenge.target_chat) {
        respond_with(request, reply);
        return;
    }
    reply.chat = opponent->chat;
    reply.thread = opponent->thread;
    if (challenge.terms.is_among_strangers)
        reply.choices =
            with_labelled_button(request, reply.choices, phrase_plain(SAY_BUTTON_BLOCK),
                                 (struct action){DO_BLOCK, .stamp.game = match->game.id}, true);
    if (!challenge.is_hidden)
        post(request, &reply);
    respond(request, say(request, SAY_REMATCH_STANDS, opponent->person.name));
}

void command_rematch(struct request *request, struct match *match)
{
    enum colour was;
    bool has_played = game_side_of_sender(request, &match->game, &was);
    const struct seat *opponent = &match->game.seats[opposite(was)];
    int64_t named = person_named(request);
    if (has_played && named && named != opponent->person.id)
        refuse(request, say(request, SAY_REMATCH_WITH_OTHER, seat_name(request, opponent)));
    else if (!has_played)
        refuse(request, say(request, SAY_NO_GAME_FOR_REMATCH));
    else if (game_is_inline(request, &match->game))
        inline_rematch(request, match);
    else if (opponent->is_computer)
        play_computer_again(request, match, opposite(was));
    else if (!opponent->person.id || !chat_get(request->store, opponent->chat).has_bot)
        refuse(request, say(request, SAY_OPPONENT_IS_GONE));
    else if (game_is_between_chats(&match->game) &&
             contact_of(request->store, request->person.id, opponent->person.id).is_blocked)
        refuse(request, say(request, SAY_YOU_HAVE_BLOCKED));
    else
        challenge_again(request, match, opposite(was), opponent);
}
