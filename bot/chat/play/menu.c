#include "bot/chat/play/menu.h"

#include "bot/chat/core/preferences.h"
#include "bot/chat/view/board_buttons.h"

void command_menu(struct request *request, struct match *match)
{
    struct reader reader = reader_of(request, request->person.id);
    if (request->chat.is_group)
        respond_with(request, (struct reply){.news = say(request, SAY_MENU),
                                             .game = match->game.id,
                                             .choices = board_menu(request, match, false),
                                             .tidying = TIDY_LATER});
    else
        replace_buttons(request, request->event.message, NULL,
                        request->action.choice == CHOSE_NO
                            ? board_buttons(request, match, &request->chat, &reader)
                            : board_menu(request, match, true));
}
