#include "bot/chat/core/button.h"

#include "bot/base/choices.h"

const char *with_labelled_button(struct request *request, const char *choices, const char *label,
                                 struct action action, bool starts_row)
{
    return choices_add(request->scratch, choices,
                       &(struct choice){label, action_write(request->scratch, action), starts_row});
}

const char *with_button(struct request *request, const char *choices, enum phrase label,
                        struct action action)
{
    return with_labelled_button(request, choices, phrase_plain(label), action, false);
}

const char *with_game_button(struct request *request, const char *choices, const struct game *game,
                             const char *label)
{
    return with_labelled_button(request, choices,
                                say(request, SAY_BUTTON_GAME, decimal(request, game->id), label),
                                (struct action){DO_STATUS, .stamp.game = game->id}, true);
}
