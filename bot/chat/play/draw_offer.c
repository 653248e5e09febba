#include "bot/chat/play/draw_offer.h"

#include "bot/base/text.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/question.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/view/board_reply.h"

#include <string.h>

/* The computer plays on while it is not worse, until the game is this old; then unless it is
 * better. */
enum { MATURE_MOVE = 30, CLEAR_ADVANTAGE = 100, SLIGHT_ADVANTAGE = 30 };

static void agree(struct request *request, struct match *match, const struct seat *accepter)
{
    match_finish(request, match, BY_AGREEMENT, DRAWN);
    board_announce(request, match, say(request, SAY_DRAW_ACCEPTED, seat_name(request, accepter)),
                   TELL_NOTHING);
}

/* `there` is for the chat of the seat `other`, and does for both if they share one. */
static void tell_both(struct request *request, const struct match *match, const struct seat *other,
                      const char *here, struct reply there)
{
    if (game_is_inline(request, &match->game)) { /* its board shows an offer that stands */
        respond(request, here);
        board_tell_inline(request, match, (enum colour)(other - match->game.seats),
                          there.choices ? NULL : there.news, there);
        return;
    }
    if (other->chat == request->chat.id) {
        respond_with(request, there);
        return;
    }
    respond(request, here);
    there.kind = REPLY_MESSAGE;
    there.chat = other->chat;
    there.thread = other->thread;
    post(request, &there);
}

static const char *mention(struct request *request, const struct seat *seat)
{
    return markup_mention(request->scratch, seat->person.address, seat->person.name);
}

static void offer(struct request *request, struct match *match, enum colour side)
{
    struct game *game = &match->game;
    const struct seat *other = &game->seats[opposite(side)];
    if (game_awaits_computer(&match->game)) {
        refuse(request, say(request, SAY_COMPUTER_THINKING));
        return;
    }
    if (game->seats[side].offers_draw || game->seats[side].offered_at == game->revision) {
        refuse(request, say(request, game->seats[side].offers_draw ? SAY_DRAW_STANDS
                                                                   : SAY_DRAW_OFFERED_ALREADY));
        return;
    }
    game_set_offer(request->store, game, (int)side, true);
    if (other->is_computer) {
        struct job job = match_job(request, match, JOB_DRAW_OFFER);
        game_set_offer(request->store, game, (int)side, false);
        job_add(request->store, &job);
        return;
    }
    /* The buttons name this offer, so they cannot take a later one. */
    struct action answer = {DO_DRAW, .stamp.game = game->id, .choice = CHOSE_YES,
                            .number = game->revision};
    struct reply reply = {.news =
                              say(request, SAY_DRAW_OFFER, seat_name(request, &game->seats[side]),
                                  mention(request, other)),
                          .game = game->id};
    reply.choices = with_button(request, NULL, SAY_BUTTON_ACCEPT, answer);
    answer.choice = CHOSE_NO;
    reply.choices = with_button(request, reply.choices, SAY_BUTTON_DECLINE, answer);
    tell_both(request, match, other, say(request, SAY_DRAW_STANDS), reply);
}

static void close_offer(struct request *request, struct match *match, enum colour maker,
                        const struct seat *other, enum phrase news)
{
    enum colour side;
    game_side_of_sender(request, &match->game, &side);
    const char *text = say(request, news, seat_name(request, &match->game.seats[side]));
    game_set_offer(request->store, &match->game, (int)maker, false);
    tell_both(request, match, other, text, (struct reply){.news = text, .game = match->game.id});
}

static void act(struct request *request, struct match *match)
{
    enum colour side;
    game_side_of_sender(request, &match->game, &side);
    const struct seat *own = &match->game.seats[side], *other = &match->game.seats[opposite(side)];
    enum answer_choice choice = request->action.choice;
    bool is_press =
        choice && request->event.kind == EVENT_PRESS && !is_answer_data(request->event.text);
    bool is_on_offer =
        other->offers_draw && (!is_press || request->action.number == other->offered_at);
    if (!match->game.terms.is_fide)
        refuse(request, say(request, SAY_NO_DRAW_OFFERS));
    else if (choice == CHOSE_TO_WITHDRAW && own->offers_draw)
        close_offer(request, match, side, other, SAY_DRAW_WITHDRAWN);
    else if (is_on_offer && choice == CHOSE_NO)
        close_offer(request, match, opposite(side), other, SAY_DRAW_DECLINED);
    else if (is_on_offer && (choice == CHOSE_YES || (!choice && !*request->action.words)))
        agree(request, match, own);
    else if (choice)
        refuse(request, say(request, SAY_NO_DRAW_ON_OFFER));
    else if (is_on_offer)
        refuse(request, say(request, SAY_DRAW_ON_OFFER, seat_name(request, other)));
    else
        offer(request, match, side);
    if (is_on_offer && is_press && (choice == CHOSE_YES || choice == CHOSE_NO))
        remove_buttons(request, request->chat.id, request->event.message);
}

static enum answer_choice choice_named(const char *word)
{
    if (phrase_has_word(SAY_WORDS_ACCEPT, word) || phrase_has_word(SAY_WORDS_YES, word))
        return CHOSE_YES;
    if (phrase_has_word(SAY_WORDS_DECLINE, word) || phrase_has_word(SAY_WORDS_NO, word))
        return CHOSE_NO;
    if (phrase_has_word(SAY_WORDS_CANCEL, word))
        return CHOSE_TO_WITHDRAW;
    return CHOSE_NOTHING;
}

void command_draw(struct request *request)
{
    struct match match;
    const char *words = request->action.words;
    if (!request->action.choice) {
        /* The whole comes first, as Persian and Hindi put their "not" after "accepted". */
        size_t length = choice_named(words) ? strlen(words) : strcspn(words, " ");
        request->action.choice = choice_named(scratch_copy(request->scratch, words, length));
        bool is_read = request->action.choice || phrase_has_word(SAY_WORDS_OFFER, words);
        note_left_out(request, is_read ? words + length : words);
    }
    if (which_game(request, NEEDS_DRAWABLE, &match)) {
        act(request, &match);
        match_free(&match);
    }
}

void draw_answer(struct request *request, enum answer_choice choice)
{
    request->action = (struct action){DO_DRAW, request->stamp, choice, .words = ""};
    command_draw(request);
}

bool draw_offer_is_open(struct request *request, bool from_sender)
{
    struct game_list list = games_of_sender(request);
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        enum colour side;
        game_side_of_sender(request, game, &side);
        if (game->seats[from_sender ? side : opposite(side)].offers_draw &&
            (!request->stamp.game || request->stamp.game == game->id))
            return true;
    }
    return false;
}

/* Amid a group's talk, a "yes" counts only as a reply. */
enum answer_choice draw_plain_answer(struct request *request)
{
    const char *word = text_fold(request->scratch, request->event.text);
    enum answer_choice choice = CHOSE_NOTHING;
    bool is_addressed = request_is_addressed(request) && !request->question;
    if (phrase_has_word(SAY_WORDS_ACCEPT, word) ||
        (is_addressed && phrase_has_word(SAY_WORDS_FIRM_YES, word)))
        choice = CHOSE_YES;
    if (phrase_has_word(SAY_WORDS_DECLINE, word) ||
        (is_addressed && phrase_has_word(SAY_WORDS_NO, word)))
        choice = CHOSE_NO;
    return choice && draw_offer_is_open(request, false) ? choice : CHOSE_NOTHING;
}

void draw_consider(struct request *request, struct match *match, int score)
{
    enum colour computer = opposite(match->record.now.turn);
    int advantage = computer == WHITE ? score : -score;
    if (advantage <
        (match->record.now.move_number < MATURE_MOVE ? -CLEAR_ADVANTAGE : SLIGHT_ADVANTAGE))
        agree(request, match, &match->game.seats[computer]);
    else
        respond(request,
                say(request, SAY_DRAW_DECLINED, seat_name(request, &match->game.seats[computer])));
}

void draw_offer_dropped(struct request *request, const struct job *job)
{
    game_forget_offers(request->store, job->game);
}
