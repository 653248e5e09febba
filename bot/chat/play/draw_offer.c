#include "bot/chat/play/draw_offer.h"

#include "bot/chat/core/button.h"
#include "bot/chat/core/question.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/play/asking.h"
#include "bot/chat/view/board_reply.h"

/* The computer plays on while it is not worse, until the game is this old; then unless it is
 * better. */
enum { MATURE_MOVE = 30, CLEAR_ADVANTAGE = 100, SLIGHT_ADVANTAGE = 30 };

static void agree(struct request *request, struct match *match, const struct seat *accepter)
{
    match_finish(request, match, BY_AGREEMENT, DRAWN);
    board_announce(request, match, say(request, SAY_DRAW_ACCEPTED, seat_name(request, accepter)),
                   TELL_NOTHING);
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
    asking_tell_both(request, match, other, say(request, SAY_DRAW_STANDS), reply);
}

static void close_offer(struct request *request, struct match *match, enum colour maker,
                        const struct seat *other, enum phrase news)
{
    enum colour side;
    game_side_of_sender(request, &match->game, &side);
    const char *text = say(request, news, seat_name(request, &match->game.seats[side]));
    game_set_offer(request->store, &match->game, (int)maker, false);
    asking_tell_both(request, match, other, text,
                     (struct reply){.news = text, .game = match->game.id});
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

void command_draw(struct request *request)
{
    struct match match;
    asking_read_choice(request);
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
