/* bot/chat/view/talk_buttons.h - the set phrases, and the buttons that send or stop them. */
#ifndef BOT_CHAT_VIEW_TALK_BUTTONS_H
#define BOT_CHAT_VIEW_TALK_BUTTONS_H

#include "bot/chat/core/request.h"

/* These numbers are in buttons. */
enum set_phrase { NO_SET_PHRASE, GOOD_LUCK, NICE_MOVE, THANK_YOU, GOOD_GAME, SET_PHRASE_END };

enum phrase set_phrase_text(enum set_phrase which);

/* Each returns `choices`, which may be NULL, with more rows. */
const char *with_set_phrases(struct request *request, const char *choices, const struct game *game);
const char *with_mute_and_block(struct request *request, const char *choices,
                                const struct game *game);

/* For the first boards and the last of a game between strangers. Others get nothing. */
const char *with_courtesies(struct request *request, const char *choices, const struct game *game);

#endif
