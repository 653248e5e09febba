/* bot/chat/game/opening_typed.h - a built-in opening by its name as people type it, in any
 * language: "najdorf", "the Sicilian defence", "сицилианская". The order of the words and their
 * endings do not matter, and words such as "defence" only settle a tie. */
#ifndef BOT_CHAT_GAME_OPENING_TYPED_H
#define BOT_CHAT_GAME_OPENING_TYPED_H

#include "bot/chat/game/opening_table.h"

/* The main line of the opening named by the longest start of `text`, of at most ten words; NULL if
 * there is none. `text` is from text_clean. With a result, *end is the next word, or the end. */
const struct known_opening *opening_typed(struct scratch *scratch, const char *text,
                                          const char **end);

#endif
