#include "bot/chat/lobby/offer.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/game_clock.h"
#include "bot/chat/lobby/private_boards.h"
#include "bot/chat/view/board_reply.h"
#include "rules/fen.h"
#include "store/contacts.h"
#include "store/schedule.h"

#include <strings.h>

bool is_same_person(struct profile person, const char *address, const char *handle)
{
    return person.address && address
               ? text_equal(person.address, address)
               : person.handle && handle && strcasecmp(person.handle, handle) == 0;
}

struct challenge offer_from(struct request *request, const struct options *options)
{
    return (struct challenge){
        .chat = request->chat.id,
        .thread = request->event.thread,
        .challenger = request->person,
        .challenger_handle = request->event.sender.handle,
        .colour = options->colour,
        .terms = options->terms,
        .start_fen = fen_write_whole(&options->start, scratch_alloc(request->scratch, FEN_SIZE)),
        .lapses_at = request->now + HOURS(24)};
}

const char *offer_text(struct request *request, const struct challenge *challenge)
{
    const char *colours =
        challenge->colour == COLOUR_BY_LOT
            ? say(request, SAY_COLOURS_BY_LOT)
            : say(request, phrase_for(SAY_CHALLENGER_HAS_WHITE, (unsigned)challenge->colour),
                  challenge->challenger.name);
    const char *text =
        markup_join(request->scratch, colours, " ", caption_terms(request, challenge->terms));
    if (chat_can_carry(request, challenge->chat, challenge->terms))
        return text;
    return scratch_join(request->scratch, text, " ", say(request, SAY_GROUP_IS_FULL));
}

struct reply offer_reply(struct request *request, const struct challenge *challenge,
                         const char *text)
{
    struct stamp stamp = {.challenge = challenge->id};
    struct reply reply = {.kind = REPLY_MESSAGE, .news = text, .challenge = challenge->id};
    reply.choices =
        with_button(request, NULL, SAY_BUTTON_ACCEPT, (struct action){DO_ACCEPT, .stamp = stamp});
    reply.choices = with_button(request, reply.choices, SAY_BUTTON_DECLINE,
                                (struct action){DO_DECLINE, .stamp = stamp});
    return reply;
}

void offer_tell_other_chat(struct request *request, const struct challenge *challenge,
                           const char *text)
{
    bool is_at_home = challenge->chat == request->chat.id;
    if (challenge->target_chat && !challenge->is_hidden)
        post(request, &(struct reply){.kind = REPLY_MESSAGE,
                                      .chat = is_at_home ? challenge->target_chat : challenge->chat,
                                      .thread = is_at_home ? NULL : challenge->thread,
                                      .news = text});
}

const char *offer_own_name(struct request *request, struct terms terms)
{
    const char *alias = terms.is_among_strangers ? person_alias(request->store, request->person.id)
                                                 : request->person.name;
    return alias ? alias : phrase_plain(SAY_NAMELESS);
}

/* To someone who is blocked, the offer seems to have been taken. */
static const char *block_bars(struct request *request, const struct challenge *challenge)
{
    int64_t host = challenge->challenger.id, guest = request->person.id;
    if (!challenge->code && !challenge->target_chat)
        return NULL;
    if (contact_of(request->store, guest, host).is_blocked)
        return say(request, SAY_YOU_HAVE_BLOCKED);
    return contact_of(request->store, host, guest).is_blocked
               ? say(request, challenge->code ? SAY_BAD_CODE : SAY_CHALLENGE_CLOSED)
               : NULL;
}

void offer_accept(struct request *request, const struct challenge *challenge)
{
    if (refuse_if(request, block_bars(request, challenge)) ||
        refuse_if(request, quota_bars_game(request)))
        return;
    struct position start = position_start();
    if (fen_read(challenge->start_fen, &start) != FEN_OK)
        store_refuse(request->store, "a challenge has no legal position");
    if (challenge->chat == request->chat.id) /* the game is played where it was offered */
        request->event.thread = challenge->thread;
    enum colour side = settle_colour(challenge->colour);
    struct game game = {.terms = challenge->terms};
    game.seats[side] = (struct seat){
        .person = challenge->challenger, .chat = challenge->chat, .thread = challenge->thread};
    game.seats[opposite(side)] = seat_of_sender(request);
    if (!private_boards_settle(request, challenge, &game))
        return;
    struct record record = record_start(&start);
    struct match match = match_start(request, game, &record);
    board_announce(request, &match, caption_opening(request, &match), TELL_NOTHING);
    match_free(&match);
    offer_close(request, challenge);
}

void offer_close(struct request *request, const struct challenge *challenge)
{
    int64_t chat = challenge->target_chat ? challenge->target_chat : challenge->chat;
    challenge_remove(request->store, challenge->id);
    const char *message = message_of_challenge(request->store, chat, challenge->id);
    /* A press can arrive before the server has told us that its message was sent. */
    if (!message && request->event.kind == EVENT_PRESS && request->chat.id == chat &&
        request->stamp.challenge == challenge->id)
        message = request->event.message;
    remove_buttons(request, chat, message);
}

void offer_hide(struct request *request, const struct challenge *challenge)
{
    challenge_hide(request->store, challenge->id);
    remove_buttons(request, challenge->target_chat,
                   message_of_challenge(request->store, challenge->target_chat, challenge->id));
}

void offer_lapses(struct request *request, int64_t id)
{
    struct challenge challenge;
    if (!challenge_get(request->store, id, &challenge))
        return;
    /* An answer that was sent in time may be on its way. A code can be used on any platform. */
    int64_t account = challenge.code || challenge.target_chat
                          ? 0
                          : chat_get(request->store, challenge.chat).account;
    if (!venue_is_caught_up(request->venue, account)) {
        schedule_add(request->store,
                     (struct appointment){DUE_OFFER_LAPSES, id, request->now + SECONDS(2)});
        return;
    }
    post(request,
         &(struct reply){.kind = REPLY_MESSAGE,
                         .chat = challenge.chat,
                         .thread = challenge.thread,
                         .news = say(request,
                                     challenge.code ? SAY_INVITATION_LAPSED : SAY_CHALLENGE_LAPSED,
                                     challenge.challenger.name)});
    offer_close(request, &challenge);
}
