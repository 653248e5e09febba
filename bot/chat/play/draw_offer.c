#include "bot/chat/play/draw_offer.h"

#include "bot/base/text.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/view/board_reply.h"

#include <stdlib.h>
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
static void tell_both(struct request *request, const struct seat *other, const char *here,
                      struct reply there)
{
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
    if (match_awaits_computer(match)) {
        refuse(request, say(request, SAY_COMPUTER_THINKING));
        return;
    }
    if (game->seats[side].offers_draw || game->seats[side].offered_at == game->revision) {
        refuse(request, say(request, game->seats[side].offers_draw ? SAY_DRAW_STANDS
                                                                   : SAY_DRAW_OFFERED_ALREADY));
        return;
    }
    game_set_offer(request->store, game, (int)side, true);
    if (other->level > 0) {
        struct job job = match_job(request, match, JOB_DRAW_OFFER);
        game_set_offer(request->store, game, (int)side, false);
        job_add(request->store, &job);
        return;
    }
    /* The buttons name this offer, so they cannot take a later one. */
    struct stamp stamp = {.game = game->id};
    const char *number = decimal(request, game->revision);
    struct reply reply = {
        .news = say(request, SAY_DRAW_OFFER, request->person.name, mention(request, other)),
        .game = game->id};
    reply.choices = with_button(request, NULL, SAY_BUTTON_ACCEPT, stamp,
                                markup_join(request->scratch, "draw accept", " ", number));
    reply.choices = with_button(request, reply.choices, SAY_BUTTON_DECLINE, stamp,
                                markup_join(request->scratch, "draw decline", " ", number));
    tell_both(request, other, say(request, SAY_DRAW_STANDS), reply);
}

static void close_offer(struct request *request, struct match *match, enum colour maker,
                        const struct seat *other, enum phrase news)
{
    const char *text = say(request, news, request->person.name);
    game_set_offer(request->store, &match->game, (int)maker, false);
    tell_both(request, other, text, (struct reply){.news = text, .game = match->game.id});
}

void command_draw(struct request *request, struct match *match)
{
    enum colour side;
    game_side_of_sender(request, &match->game, &side);
    const struct seat *own = &match->game.seats[side], *other = &match->game.seats[opposite(side)];
    char *number = text_fold(request->scratch, request->arguments);
    const char *word = strsep(&number, " ");
    bool is_yes = is_one_of(word, phrase_plain(SAY_WORDS_ACCEPT)) ||
                  is_one_of(word, phrase_plain(SAY_WORDS_YES));
    bool is_no = is_one_of(word, phrase_plain(SAY_WORDS_DECLINE)) ||
                 is_one_of(word, phrase_plain(SAY_WORDS_NO));
    bool is_press = request->event.kind == EVENT_PRESS;
    bool is_on_offer = other->offers_draw &&
                       (!is_press || (number && strtoll(number, NULL, 10) == other->offered_at));
    if (!match->game.terms.is_fide)
        refuse(request, say(request, SAY_NO_DRAW_OFFERS));
    else if (is_one_of(word, "cancel") && own->offers_draw)
        close_offer(request, match, side, other, SAY_DRAW_WITHDRAWN);
    else if (is_on_offer && is_no)
        close_offer(request, match, opposite(side), other, SAY_DRAW_DECLINED);
    else if (is_on_offer && (is_yes || !*word))
        agree(request, match, own);
    else if (is_yes || is_no || is_press || is_one_of(word, "cancel"))
        refuse(request, say(request, SAY_NO_DRAW_ON_OFFER));
    else if (is_on_offer)
        refuse(request, say(request, SAY_DRAW_ON_OFFER, seat_name(request, other)));
    else
        offer(request, match, side);
    if (is_on_offer && is_press && (is_yes || is_no))
        remove_buttons(request, request->chat.id, request->event.message);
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
const char *draw_plain_answer(struct request *request)
{
    const char *word = text_fold(request->scratch, request->event.text), *command = NULL;
    bool is_addressed = request_is_addressed(request) && !request->question;
    if (is_one_of(word, phrase_plain(SAY_WORDS_ACCEPT)) || (is_addressed && is_one_of(word, "yes")))
        command = "draw accept";
    if (is_one_of(word, phrase_plain(SAY_WORDS_DECLINE)) ||
        (is_addressed && is_one_of(word, phrase_plain(SAY_WORDS_NO))))
        command = "draw decline";
    return command && draw_offer_is_open(request, false) ? command : NULL;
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
