/* bot/chat/dispatch/plain_words.h - a command said in plain words, in any language. */
#ifndef BOT_CHAT_DISPATCH_PLAIN_WORDS_H
#define BOT_CHAT_DISPATCH_PLAIN_WORDS_H

#include "bot/chat/core/request.h"

/* What "undo please", "level 3" or "play as black" asks for; else an action that does nothing.
 * None ends a game without a question. */
struct action plain_words_action(struct request *request, const char *text);

#endif
