#include "bot/chat/play/takeback.h"

#include "bot/chat/core/button.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/play/asking.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "store/conditionals.h"

/* The asker's last move, and any answer to it. */
static int plies_back(const struct match *match, enum colour asker)
{
    return match->record.now.turn == asker ? 2 : 1;
}

/* In the letters of that side's opponent, who has to judge it. */
static const char *last_move_of(struct request *request, const struct match *match,
                                enum colour side)
{
    int ply = match->record.plies - plies_back(match, side);
    struct position before = record_position_at(&match->record, ply);
    struct reader reader = reader_of(request, match->game.seats[opposite(side)].person.id);
    return move_numbered(request->scratch, &reader, &before, match->record.moves[ply]);
}

static void ask(struct request *request, struct match *match, enum colour side)
{
    struct game *game = &match->game;
    const struct seat *own = &game->seats[side], *other = &game->seats[opposite(side)];
    if (match->record.plies < plies_back(match, side)) {
        refuse(request, say(request, SAY_NOTHING_TO_UNDO));
        return;
    }
    if (own->takeback_at == game->revision) {
        refuse(request, say(request, own->wants_takeback ? SAY_TAKEBACK_STANDS
                                                         : SAY_TAKEBACK_ASKED_ALREADY));
        return;
    }
    game_set_takeback(request->store, game, (int)side, true);
    struct action answer = {DO_TAKEBACK, {game->id, game->revision, 0}, .choice = CHOSE_YES};
    struct reply reply = {
        .news = say(request, SAY_TAKEBACK_ASKED, seat_name(request, own),
                    last_move_of(request, match, side),
                    markup_mention(request->scratch, other->person.address, other->person.name)),
        .choices = with_button(request, NULL, SAY_BUTTON_ACCEPT, answer),
        .game = game->id};
    answer.choice = CHOSE_NO;
    reply.choices = with_button(request, reply.choices, SAY_BUTTON_DECLINE, answer);
    asking_tell_both(request, match, other, say(request, SAY_TAKEBACK_STANDS), reply);
}

/* In the owner's own chat, since the opponent must not learn that there were any. */
static void warn_of_lost_lines(struct request *request, const struct game *game, enum colour owner)
{
    int64_t own_chat = own_chat_of_seat(request, &game->seats[owner]);
    if (own_chat && conditionals_of(request->store, game->id, (int)owner).count > 0)
        post(request,
             &(struct reply){.kind = REPLY_MESSAGE,
                             .chat = own_chat,
                             .news = say(request, SAY_IF_DROPPED_BY_TAKEBACK,
                                         decimal(request, game->id),
                                         seat_name(request, &game->seats[opposite(owner)]))});
}

static void grant(struct request *request, struct match *match, enum colour asker)
{
    const char *move = last_move_of(request, match, asker);
    game_set_takeback(request->store, &match->game, (int)asker, false);
    for (enum colour side = WHITE; side <= BLACK; side++)
        warn_of_lost_lines(request, &match->game, side);
    match_take_back(request, match, plies_back(match, asker));
    game_mark_helped(request->store, &match->game);
    board_announce(request, match, say(request, SAY_TAKEN_BACK, move), TELL_NOTHING);
}

static void drop(struct request *request, struct match *match, enum colour asker, enum colour side)
{
    struct game *game = &match->game;
    const char *text = say(request, asker == side ? SAY_TAKEBACK_WITHDRAWN : SAY_TAKEBACK_DECLINED,
                           seat_name(request, &game->seats[side]));
    game_set_takeback(request->store, game, (int)asker, false);
    asking_tell_both(request, match, &game->seats[opposite(side)], text,
                     (struct reply){.news = text, .game = game->id});
}

void takeback_act(struct request *request, struct match *match)
{
    enum colour side;
    game_side_of_sender(request, &match->game, &side);
    enum answer_choice choice = request->action.choice;
    bool is_press = request->event.kind == EVENT_PRESS;
    bool is_asked = match->game.seats[opposite(side)].wants_takeback;
    if (!game_allows_takeback(&match->game))
        refuse(request, say(request, match->game.tournament ? SAY_NOT_IN_TOURNAMENT_GAME
                                                            : SAY_TAKEBACK_NEEDS_CASUAL));
    else if (choice == CHOSE_TO_WITHDRAW && match->game.seats[side].wants_takeback)
        drop(request, match, side, side);
    else if (is_asked && choice == CHOSE_NO)
        drop(request, match, opposite(side), side);
    else if (is_asked && choice != CHOSE_TO_WITHDRAW)
        grant(request, match, opposite(side));
    else if (choice)
        refuse(request,
               say(request, match->game.seats[side].wants_takeback ? SAY_TAKEBACK_STANDS
                                                                   : SAY_NO_TAKEBACK_ASKED));
    else
        ask(request, match, side);
    if (is_asked && is_press && choice)
        remove_buttons(request, request->chat.id, request->event.message);
}

void takeback_answer(struct request *request, enum answer_choice choice)
{
    struct match match;
    request->action = (struct action){DO_TAKEBACK, request->stamp, choice, .words = ""};
    if (which_game(request, NEEDS_UNDOABLE, &match)) {
        takeback_act(request, &match);
        match_free(&match);
    }
}

bool takeback_is_open(struct request *request, bool from_sender)
{
    struct game_list list = games_of_sender(request);
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        enum colour side;
        if ((!request->stamp.game || request->stamp.game == game->id) &&
            game_side_of_sender(request, game, &side) &&
            game->seats[from_sender ? side : opposite(side)].wants_takeback)
            return true;
    }
    return false;
}
