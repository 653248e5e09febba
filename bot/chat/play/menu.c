#include "bot/chat/play/menu.h"

#include "bot/chat/core/preferences.h"
#include "bot/chat/view/board_buttons.h"

void command_menu(struct request *request, struct match *match)
{
    const char *message = request->event.message;
    bool is_closing = request->action.choice == CHOSE_NO;
    bool is_own_turn = match->game.seats[match->record.now.turn].person.id == request->person.id;
    if (request->chat.is_group && !is_own_turn && !is_closing) {
        respond_with(request, (struct reply){.news = say(request, SAY_MENU),
                                             .game = match->game.id,
                                             .choices = board_menu(request, match, false),
                                             .tidying = TIDY_LATER});
        return;
    }
    struct reader reader = reader_of(request, request->person.id);
    message_select(request->store, request->chat.id, message, "");
    replace_buttons(request, message, NULL,
                    is_closing ? board_buttons(request, match, &request->chat, &reader)
                               : board_menu(request, match, true));
}
