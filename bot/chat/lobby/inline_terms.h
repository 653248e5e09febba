/* bot/chat/lobby/inline_terms.h - a challenge's options, short enough for its Join button.
 * The form is a letter for the colour, a capital under fide; the minutes a move, in hex; a clock,
 * as "=a+5" for 10+5; ",ru"; "@handle"; and "/" with the position, packed. All but the letter may
 * be missing. Buttons outlive releases, so it never changes. */
#ifndef BOT_CHAT_LOBBY_INLINE_TERMS_H
#define BOT_CHAT_LOBBY_INLINE_TERMS_H

#include "bot/chat/play/game_options.h"

/* NULL if they do not fit MAX_SUGGESTION_DATA. The language is left out if only that does not. */
const char *inline_terms_write(struct scratch *scratch, const struct options *options,
                               const struct catalogue *language);

/* False for text of any other form. *language is a code, or NULL. */
bool inline_terms_read(struct scratch *scratch, const char *text, struct options *out,
                       const char **language);

#endif
