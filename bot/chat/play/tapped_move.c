#include "bot/chat/play/tapped_move.h"

#include "bot/chat/game/game_clock.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/turn_timer.h"
#include "bot/chat/play/move.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_buttons.h"
#include "bot/chat/view/board_reply.h"
#include "bot/chat/view/inline_buttons.h"
#include "bot/chat/view/keypad.h"
#include "rules/uci.h"

/* A new picture costs a group too much of its allowance. */
static void show_pick(struct request *request, const struct match *match,
                      const struct reader *reader, const char *choices)
{
    const char *picked = request->action.squares;
    bitboard selected = *picked ? square_bit(square_read(picked)) : 0;
    if (*picked && chat_is_inline(&request->chat))
        choices = markup_join(request->scratch, choices, "", inline_buttons(request, &match->game));
    if (request->chat.is_group || reader->wants_no_pictures || !request->event.message)
        replace_buttons(request, request->event.message, NULL, choices);
    else
        board_redraw(request, match, selected, destinations_from(&match->record.now, selected),
                     choices);
    if (selected && seconds_to_wait(request) > 0) /* so that one can be typed meanwhile */
        request->notice = move_labels(request->scratch, reader, &match->record.now, selected);
}

/* The buttons for the second tap may have to wait their turn, and start the clock again when they
 * arrive. Only once a move, or tapping about would keep it still. */
static void hold_clock(struct request *request, const struct game *game)
{
    if (!game_clock_is_unbroken(request, game) ||
        !traits_of(request->venue, &request->chat).has_buttons ||
        chat_for_turn(request, &game->seats[game_turn(game)]) != request->chat.id ||
        turn_timer_was_over(request, game))
        return;
    game_clock_stop(request, game);
    turn_timer_renew(request, game);
}

void command_pick(struct request *request, struct match *match)
{
    const char *picked = request->action.squares, *message = request->event.message;
    struct reader reader = reader_of(request, request->person.id);
    struct subject subject = message_subject(request->store, request->chat.id, message);
    const char *choices = *picked ? keypad_choices(request, match, &reader, picked)
                                  : board_buttons(request, match, &request->chat, &reader);
    struct move move;
    bool is_move = uci_read(&match->record.now, picked, &move);
    /* A message has no subject until we have heard that it was sent. */
    if ((!is_move && !choices) || subject.challenge ||
        (subject.game && subject.game != match->game.id && !chat_is_inline(&request->chat))) {
        refuse(request, say(request, SAY_BAD_BUTTON));
    } else if (is_move) {
        outbox_drop_edits(request->store, request->chat.id, message);
        make_move(request, match, move);
    } else if (!subject.game || message_select(request->store, request->chat.id, message, picked)) {
        if (subject.game == match->game.id)
            hold_clock(request, &match->game);
        show_pick(request, match, &reader, choices);
    } else {
        refuse(request, say(request, *picked ? SAY_ALREADY_PICKED : SAY_PICK_A_PIECE));
    }
}
