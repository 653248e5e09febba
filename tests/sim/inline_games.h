/* tests/sim/inline_games.h - games in an inline message, from the query to the result.
 * The message is told again with every edit, so it is judged by what it shows: never less of the
 * game than before, and always a board that fits its words. A picture's file id is its FEN. */
#ifndef TESTS_SIM_INLINE_GAMES_H
#define TESTS_SIM_INLINE_GAMES_H

#include "tests/sim/players.h"

#define BLANK_FILE_ID "blank"

/* An answer can be lost, so the host types the query again at `table->asks_again_at`. */
void inline_ask(struct table *table, const struct player *host);

/* The host sends the first of the first results that come. */
void inline_see_results(const struct place *place, const cJSON *results);

/* Returns the words of Telegram's refusal, or NULL. `file_id` is NULL for an edit of text. */
const char *inline_see_edit(const struct place *place, const char *file_id, const char *html,
                            const cJSON *markup);

#endif
