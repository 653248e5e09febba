#include "bot/chat/lobby/challenge.h"

#include "bot/base/text.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/core/question.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/lobby/offer.h"
#include "bot/chat/lobby/proposal.h"
#include "bot/chat/lobby/seek.h"
#include "bot/chat/play/asking.h"
#include "bot/chat/play/computer.h"
#include "bot/chat/play/draw_offer.h"
#include "bot/chat/play/takeback.h"
#include "bot/chat/view/snapshot.h"

static bool is_open_to_all(const struct challenge *challenge)
{
    return !challenge->target_address && !challenge->target_handle && !challenge->code;
}

static bool is_from_sender(const struct request *request, const struct challenge *challenge)
{
    return challenge->challenger.id == request->person.id;
}

/* A handle only lets someone accept. From then on the seat belongs to their address. */
static bool names_sender(const struct request *request, const struct challenge *challenge)
{
    return (!challenge->target_chat || challenge->target_chat == request->chat.id) &&
           (is_same_person(request->event.sender, challenge->target_address,
                           challenge->target_handle) ||
            is_same_person(request->event.sender, challenge->second_address,
                           challenge->second_handle));
}

static bool is_for_anyone_else(const struct request *request, const struct challenge *challenge)
{
    return is_open_to_all(challenge) && !is_from_sender(request, challenge);
}

static struct challenge_list open_challenges(struct request *request)
{
    return challenges_open(request->store, request->chat.id, request->sent_at);
}

static void announce(struct request *request, const struct challenge *challenge,
                     const struct profile *target, const struct options *options)
{
    struct scratch *scratch = request->scratch;
    const char *name = request->person.name;
    const char *terms = offer_text(request, challenge);
    struct reply reply = offer_reply(
        request, challenge,
        is_open_to_all(challenge)
            ? say(request, SAY_CHALLENGE_OPEN, name, terms)
            : say(request, SAY_CHALLENGE_NAMED, name,
                  target->address ? markup_mention(scratch, target->address, target->name)
                                  : scratch_printf(scratch, "@%s", target->handle),
                  terms));
    if (options->has_own_start) {
        struct scene scene = scene_of_position(scratch, &options->start);
        scene.losses = (struct losses){0};
        scene.theme = reader_of(request, request->person.id).theme;
        reply.board = snapshot_write(scratch, &scene);
    }
    respond_with(request, reply);
}

static void issue(struct request *request, const struct profile *target,
                  const struct options *options)
{
    struct challenge challenge = offer_from(request, options);
    challenge.target_address = target->address;
    challenge.target_handle = target->handle;
    if (names_sender(request, &challenge)) {
        refuse(request, say(request, SAY_CHALLENGE_SELF));
        return;
    }
    if (refuse_if(request, quota_bars_offer(request)))
        return;
    struct challenge_list earlier_ones = open_challenges(request);
    challenge.id = challenge_add(request->store, &challenge);
    announce(request, &challenge, target, options);

    /* Challenging the same person again changes the terms; it does not pile up. */
    for (int i = 0; i < earlier_ones.count; i++) {
        const struct challenge *old = &earlier_ones.challenges[i];
        if (is_from_sender(request, old) && !challenge_is_proposal(old) &&
            ((is_open_to_all(old) && is_open_to_all(&challenge)) ||
             is_same_person(*target, old->target_address, old->target_handle)))
            offer_close(request, old);
    }
}

void command_challenge(struct request *request)
{
    struct profile target = request->event.other;
    struct options options;
    if (target.kind == PROFILE_THIS_BOT) {
        request->action.verb = DO_PLAY;
        command_play(request);
    } else if (!request->chat.is_group) {
        refuse(request, say(request, SAY_CHALLENGE_NEEDS_GROUP));
    } else if (options_read(request, AGAINST_PERSON, &options)) {
        if (options.handle)
            target = (struct profile){.kind = PROFILE_PERSON, .handle = options.handle};
        if (target.kind == PROFILE_OTHER_BOT)
            refuse(request, say(request, SAY_CHALLENGE_BOT));
        else if (target.kind == PROFILE_ANONYMOUS)
            refuse(request, say(request, SAY_CHALLENGE_ANONYMOUS));
        else
            issue(request, &target, &options);
    }
}

typedef bool challenge_test(const struct request *request, const struct challenge *challenge);

/* An invitation is answered by its code, unless it was taken to the sender. */
static bool needs_code(const struct request *request, const struct challenge *challenge)
{
    return challenge->code && !names_sender(request, challenge);
}

static bool is_stamped(const struct request *request, const struct challenge *challenge)
{
    return challenge->id == request->stamp.challenge && !needs_code(request, challenge);
}

/* Whom the command names, as against whom it merely replies to. */
static struct profile named_person(const struct request *request)
{
    if (request->action.words[0] == '@')
        return (struct profile){.kind = PROFILE_PERSON, .handle = request->action.words + 1};
    return request_mention(request);
}

static bool is_from_named(const struct request *request, const struct challenge *challenge)
{
    return (names_sender(request, challenge) || is_open_to_all(challenge)) &&
           is_same_person(named_person(request), challenge->challenger.address,
                          challenge->challenger_handle);
}

static bool is_own_to_named(const struct request *request, const struct challenge *challenge)
{
    return is_from_sender(request, challenge) &&
           is_same_person(named_person(request), challenge->target_address,
                          challenge->target_handle);
}

static bool is_from_someone_else(const struct request *request, const struct challenge *challenge)
{
    return !is_from_sender(request, challenge) && !challenge->code;
}

static struct challenge_list filter(struct request *request, challenge_test *test)
{
    struct challenge_list list = open_challenges(request);
    int kept = 0;
    for (int i = 0; i < list.count; i++)
        if (test(request, &list.challenges[i]))
            list.challenges[kept++] = list.challenges[i];
    list.count = kept;
    return list;
}

/* The challenge that the action means: the one pressed or replied to, else the one of `list`.
 * NULL after saying `if_none`, or asking which. */
static const struct challenge *pick(struct request *request, struct challenge_list list,
                                    enum phrase if_none)
{
    if (request->stamp.challenge) {
        list = filter(request, is_stamped);
        if_none = SAY_CHALLENGE_CLOSED;
    }
    if (list.count == 1)
        return list.challenges;
    if (list.count == 0) {
        refuse(request, say(request, if_none));
        return NULL;
    }
    struct answers answers = {0};
    for (int i = 0; i < list.count; i++) {
        const char *name = challenge_is_proposal(&list.challenges[i])
                               ? proposal_title(request, &list.challenges[i])
                               : list.challenges[i].challenger.name;
        answers_add(&answers, (struct answer){name,
                                              text_fold(request->scratch, name),
                                              {request->action.verb,
                                               .stamp.challenge = list.challenges[i].id}});
    }
    question_ask_which(request, SAY_WHICH_CHALLENGE, &answers);
    return NULL;
}

static const struct challenge *pick_to_answer(struct request *request)
{
    if (named_person(request).kind != PROFILE_NONE)
        return pick(request, filter(request, is_from_named), SAY_NO_CHALLENGE_FROM_THEM);
    struct challenge_list list = filter(request, names_sender);
    if (list.count == 0)
        list = filter(request, is_for_anyone_else);
    enum phrase if_none = filter(request, is_from_someone_else).count > 0
                              ? SAY_CHALLENGE_NOT_FOR_YOU
                          : filter(request, is_from_sender).count > 0 ? SAY_CHALLENGE_OWN
                                                                      : SAY_NO_CHALLENGE_FOR_YOU;
    return pick(request, list, if_none);
}

/* Unless it is plainly about a challenge, an answer goes to a draw offer or a takeback that waits
 * for it. A draw ends the game, so between those two there is no guessing. */
static bool is_about_game(struct request *request, challenge_test *rival, enum answer_choice choice)
{
    if (request->stamp.challenge || named_person(request).kind != PROFILE_NONE ||
        (!request->stamp.game && filter(request, rival).count > 0))
        return false;
    bool has_draw = draw_offer_is_open(request, rival == is_from_sender);
    bool has_takeback = takeback_is_open(request, rival == is_from_sender);
    if (has_draw && has_takeback && choice != CHOSE_TO_WITHDRAW)
        refuse(request, say(request, SAY_DRAW_OR_TAKEBACK));
    else if (has_draw)
        draw_answer(request, choice);
    else if (has_takeback)
        takeback_answer(request, choice);
    return has_draw || has_takeback;
}

void command_accept(struct request *request)
{
    if (is_about_game(request, names_sender, CHOSE_YES))
        return;
    const struct challenge *challenge = pick_to_answer(request);
    if (!challenge)
        return;
    if (challenge_is_proposal(challenge) && names_sender(request, challenge))
        proposal_accept(request, *challenge);
    else if (is_from_sender(request, challenge))
        refuse(request, say(request, SAY_CHALLENGE_OWN));
    else if (!is_open_to_all(challenge) && !names_sender(request, challenge))
        refuse(request, say(request, SAY_CHALLENGE_NOT_FOR_YOU));
    else
        offer_accept(request, challenge);
}

static void withdraw(struct request *request, const struct challenge *challenge)
{
    const char *text =
        say(request, challenge->code ? SAY_INVITATION_WITHDRAWN : SAY_CHALLENGE_WITHDRAWN,
            offer_own_name(request, challenge->terms));
    respond(request, text);
    offer_tell_other_chat(request, challenge, text);
    offer_close(request, challenge);
}

void command_decline(struct request *request)
{
    if (is_about_game(request, names_sender, CHOSE_NO))
        return;
    const struct challenge *challenge = pick_to_answer(request);
    if (!challenge)
        return;
    if (is_from_sender(request, challenge)) {
        withdraw(request, challenge);
    } else if (names_sender(request, challenge)) {
        const struct person *challenger = &challenge->challenger;
        const char *text =
            say(request, SAY_CHALLENGE_DECLINED, offer_own_name(request, challenge->terms),
                challenge->target_chat
                    ? challenger->name
                    : markup_mention(request->scratch, challenger->address, challenger->name));
        respond(request, text);
        offer_tell_other_chat(request, challenge, text);
        offer_close(request, challenge);
    } else {
        refuse(request, say(request, is_open_to_all(challenge) ? SAY_CHALLENGE_STAYS_OPEN
                                                               : SAY_CHALLENGE_NOT_FOR_YOU));
    }
}

void command_cancel(struct request *request)
{
    if (is_about_game(request, is_from_sender, CHOSE_TO_WITHDRAW))
        return;
    bool is_named = named_person(request).kind != PROFILE_NONE;
    struct challenge_list own = filter(request, is_named ? is_own_to_named : is_from_sender);
    /* Questions and offers both last a day, so the one that lapses later is the newer. */
    int64_t latest =
        own.count > 0 && !request->question ? own.challenges[own.count - 1].lapses_at : 0;
    int64_t seek = is_named || request->stamp.challenge ? 0 : seek_lapses_at(request);
    if (!is_named && !request->stamp.challenge &&
        questions_drop(request, request->question || seek < latest ? latest : seek)) {
        respond(request, say(request, SAY_QUESTION_DROPPED));
        return;
    }
    /* During a game, the plain word is as likely to be about a move. */
    if (request->event.text[0] != '/' && request->event.kind == EVENT_MESSAGE &&
        !request->stamp.challenge && !request->chat.is_group &&
        games_of_sender(request).count > 0) {
        refuse(request, say(request, SAY_CANCEL_WHAT));
        return;
    }
    if (seek && (own.count == 0 || seek >= own.challenges[own.count - 1].lapses_at)) {
        seek_withdraw(request);
        return;
    }
    if (own.count > 1) /* the latest; each /cancel takes back one more */
        own = (struct challenge_list){&own.challenges[own.count - 1], 1};
    const struct challenge *challenge =
        pick(request, own, is_named ? SAY_NO_CHALLENGE_TO_THEM : SAY_NO_CHALLENGE_OF_YOURS);
    if (challenge && is_from_sender(request, challenge))
        withdraw(request, challenge);
    else if (challenge)
        refuse(request, say(request, SAY_CHALLENGE_NOT_YOURS, challenge->challenger.name));
}

struct action challenge_plain_answer(struct request *request)
{
    const char *word = text_fold(request->scratch, request->event.text);
    bool is_reply = request->stamp.challenge;
    enum verb verb = DO_NOTHING;
    if (phrase_has_word(SAY_WORDS_ACCEPT, word) ||
        (is_reply && phrase_has_word(SAY_WORDS_YES, word)))
        verb = DO_ACCEPT;
    if (phrase_has_word(SAY_WORDS_DECLINE, word) ||
        (is_reply && phrase_has_word(SAY_WORDS_NO, word)))
        verb = DO_DECLINE;
    if (verb && (is_reply || filter(request, names_sender).count > 0))
        return (struct action){verb, request->stamp, .words = ""};
    enum answer_choice choice = asking_plain_choice(request);
    bool has_draw = choice && draw_offer_is_open(request, false);
    bool has_takeback = choice && takeback_is_open(request, false);
    if (has_draw && has_takeback)
        return (struct action){choice == CHOSE_YES ? DO_ACCEPT : DO_DECLINE, request->stamp,
                               .words = ""};
    return (struct action){has_draw       ? DO_DRAW
                           : has_takeback ? DO_TAKEBACK
                                          : DO_NOTHING,
                           request->stamp, choice, .words = ""};
}

void challenges_forget_sender(struct request *request)
{
    struct challenge_list list = open_challenges(request);
    for (int i = 0; i < list.count; i++)
        if (is_from_sender(request, &list.challenges[i]) ||
            names_sender(request, &list.challenges[i]))
            offer_close(request, &list.challenges[i]);
}

void challenges_close_all(struct request *request)
{
    struct challenge_list list = open_challenges(request);
    for (int i = 0; i < list.count; i++)
        offer_close(request, &list.challenges[i]);
}
