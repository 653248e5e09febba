#include "bot/chat/play/tapped_move.h"

#include "bot/chat/play/move.h"
#include "bot/chat/view/keypad.h"
#include "rules/uci.h"

void command_pick(struct request *request, struct match *match)
{
    const char *picked = request->action.squares, *message = request->event.message;
    struct reader reader = reader_of(request, request->person.id);
    struct subject subject = message_subject(request->store, request->chat.id, message);
    const char *choices = keypad_choices(request, match, &reader, picked);
    struct move move;
    bool is_move = uci_read(&match->record.now, picked, &move);
    /* A message has no subject until we have heard that it was sent. */
    if ((!is_move && !choices) || subject.challenge ||
        (subject.game && subject.game != match->game.id)) {
        refuse(request, say(request, SAY_BAD_BUTTON));
    } else if (is_move) {
        outbox_drop_edits(request->store, request->chat.id, message);
        make_move(request, match, move);
    } else if (!subject.game || message_select(request->store, request->chat.id, message, picked)) {
        replace_buttons(request, message, NULL, choices);
    } else {
        refuse(request, say(request, *picked ? SAY_ALREADY_PICKED : SAY_PICK_A_PIECE));
    }
}
