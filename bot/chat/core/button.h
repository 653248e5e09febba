/* bot/chat/core/button.h - buttons that perform an action.
 * Each function returns `choices`, which may be NULL, with one more button. */
#ifndef BOT_CHAT_CORE_BUTTON_H
#define BOT_CHAT_CORE_BUTTON_H

#include "bot/chat/core/request.h"

/* At the end of the last row. */
const char *with_button(struct request *request, const char *choices, enum phrase label,
                        struct action action);

const char *with_labelled_button(struct request *request, const char *choices, const char *label,
                                 struct action action, bool starts_row);

/* A row that shows the game. */
const char *with_game_button(struct request *request, const char *choices, const struct game *game,
                             const char *label);

#endif
