#include "bot/chat/people/talk.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/question.h"
#include "bot/chat/game/seats.h"
#include "bot/chat/people/partner.h"
#include "bot/chat/view/talk_buttons.h"
#include "store/contacts.h"

#include <string.h>

/* An action's text would take "#1" for a game, so while a question is open this stands for "#". */
#define HASH_IN_WAITING "\006"

static const char *swapped(struct request *request, const char *text, char from, char to)
{
    char *copy = scratch_string(request->scratch, text);
    for (char *next = copy; (next = strchr(next, from));)
        *next++ = to;
    return copy;
}

static void ask_to_whom(struct request *request, struct game_list list)
{
    struct answers answers = {0};
    const char *words = swapped(request, request->action.words, '#', *HASH_IN_WAITING);
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        const char *name = partner_in(request, game)->person.name;
        answers_add(&answers, (struct answer){name,
                                              text_fold(request->scratch, name),
                                              {DO_SAY, .stamp.game = game->id, .words = words}});
    }
    question_ask_which(request, SAY_WHICH_GAME, &answers);
}

/* NULL after saying that there is none, or asking which. Words never go to someone by a guess. */
static const struct game *game_to_talk_in(struct request *request)
{
    struct game_list list = games_with_partners(request);
    request->stamp.game = list.count == 1 ? list.games->id : 0;
    if (list.count == 0)
        refuse(request, say(request, SAY_NO_PARTNER));
    else if (list.count > 1)
        ask_to_whom(request, list);
    return list.count == 1 ? list.games : NULL;
}

static bool is_within_rations(struct request *request, const struct game *game, int64_t contact)
{
    struct ration minute = {TALK_A_MINUTE, SAYINGS_A_MINUTE, MINUTES(1)},
                  day = {TALK_A_DAY,
                         game->terms.is_among_strangers ? SAYINGS_A_DAY_TO_STRANGER : SAYINGS_A_DAY,
                         HOURS(24)};
    return contact_take_ration(request->store, contact, minute, request->sent_at) &&
           contact_take_ration(request->store, contact, day, request->sent_at);
}

static void deliver(struct request *request, const struct game *game, const struct chat *chat,
                    const char *words)
{
    enum colour side;
    game_side_of_sender(request, game, &side);
    struct reply reply = {.kind = REPLY_MESSAGE,
                          .chat = chat->id,
                          .thread = game->seats[opposite(side)].thread,
                          .game = game->id,
                          .news = say(request, SAY_SAID, game->seats[side].person.name, words)};
    if (traits_of(request->venue, chat).has_buttons) {
        reply.choices = with_button(request, NULL, SAY_BUTTON_SAY,
                                    (struct action){DO_SAY, .stamp.game = game->id});
    } else {
        reply.news = markup_join(request->scratch, reply.news, "\n", say(request, SAY_SAID_TIP));
    }
    reply.choices = with_mute_and_block(request, reply.choices, game);
    post(request, &reply);
}

static void pass_on(struct request *request, const struct game *game, const char *words)
{
    const struct seat *partner = partner_in(request, game);
    struct chat chat = chat_get(request->store, partner->chat);
    struct contact sender = contact_open(request->store, partner->person.id, request->person.id);
    if (contact_of(request->store, request->person.id, partner->person.id).is_blocked) {
        refuse(request, say(request, SAY_YOU_HAVE_BLOCKED));
    } else if (!chat.has_bot) {
        refuse(request, say(request, SAY_OPPONENT_IS_GONE));
    } else if (!is_within_rations(request, game, sender.id)) {
        refuse(request, say(request, SAY_TOO_MUCH_TALK));
    } else {
        if (!sender.is_muted && !sender.is_blocked)
            deliver(request, game, &chat, words);
        const char *receipt = say(request, SAY_SENT_TO, partner->person.name);
        if (request->event.kind == EVENT_PRESS)
            request->notice = receipt;
        else
            respond(request, receipt);
    }
}

static void offer_phrases(struct request *request, const struct game *game)
{
    const char *text =
        say(request, game->terms.is_among_strangers ? SAY_ONLY_SET_PHRASES : SAY_SAY_WHAT);
    bool has_buttons = traits_of(request->venue, &request->chat).has_buttons;
    for (enum set_phrase which = GOOD_LUCK; !has_buttons && which < SET_PHRASE_END; which++)
        text = markup_join(request->scratch, text, "\n",
                           say(request, SAY_SET_PHRASE_LINE, phrase_plain(set_phrase_text(which))));
    respond_with(request,
                 (struct reply){.news = text,
                                .game = game->id,
                                .choices = with_mute_and_block(
                                    request, with_set_phrases(request, NULL, game), game)});
}

static enum set_phrase set_phrase_typed(const char *words)
{
    for (enum set_phrase which = GOOD_LUCK; which < SET_PHRASE_END; which++)
        if (phrase_has_word(set_phrase_text(which), words))
            return which;
    return NO_SET_PHRASE;
}

/* Only a first word can name the game. */
static void take_game_number(struct request *request)
{
    const char *words = request->action.words;
    size_t length = strcspn(words, " ");
    struct action first = {.words = scratch_copy(request->scratch, words, length)};
    action_take_game_number(request->scratch, &first);
    if (first.game) {
        request->action.game = first.game;
        request->action.words = words + length + (words[length] == ' ');
    }
}

void command_say(struct request *request)
{
    take_game_number(request);
    const char *words = swapped(request, request->action.words, *HASH_IN_WAITING, '#');
    if (text_units(words) > LONGEST_SAYING) {
        refuse(request, say(request, SAY_SAYING_TOO_LONG, decimal(request, LONGEST_SAYING)));
        return;
    }
    const struct game *game = game_to_talk_in(request);
    if (!game)
        return;
    enum set_phrase which = set_phrase_typed(words);
    if (*words && !game->terms.is_among_strangers)
        pass_on(request, game, words);
    else if (which)
        pass_on(request, game, phrase_plain(set_phrase_text(which)));
    else
        offer_phrases(request, game);
}

void command_phrase(struct request *request)
{
    int64_t which = request->action.number;
    if (which <= NO_SET_PHRASE || which >= SET_PHRASE_END || !request->stamp.game) {
        refuse(request, say(request, SAY_BAD_BUTTON));
        return;
    }
    const struct game *game = game_to_talk_in(request);
    if (game)
        pass_on(request, game, phrase_plain(set_phrase_text((enum set_phrase)which)));
}

const char *talk_tip(struct request *request)
{
    struct game game;
    int64_t id = request->stamp.game ? request->stamp.game : request->chat.game_last_shown;
    return game_get(request->store, id, &game) && partner_in(request, &game)
               ? say(request, SAY_NOT_PASSED_ON)
               : NULL;
}
