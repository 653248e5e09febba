/* bot/chat/game/puzzle_themes.h - the themes of the library's puzzles, and players' words for them.
 *     struct puzzle themed = puzzle_with_themes(scratch, puzzle);
 *     puzzle_save(store, &themed); */
#ifndef BOT_CHAT_GAME_PUZZLE_THEMES_H
#define BOT_CHAT_GAME_PUZZLE_THEMES_H

#include "rules/themes.h"
#include "store/library.h"
#include "store/scratch.h"

enum { LONGEST_THEMES = 400 };

/* With `themes` and `motifs` filled in. Names that it has are kept, up to LONGEST_THEMES bytes;
 * if it has none, they are found from its moves. */
struct puzzle puzzle_with_themes(struct scratch *scratch, struct puzzle puzzle);

/* Finds the themes of a few hundred puzzles that were stored without. True if it must be called
 * again to finish. */
bool puzzles_catch_up_on_themes(struct store *store);

/* The motifs that a player means by "fork" or "mate in 2", in any language; 0 for other text.
 * "mate" is several. */
unsigned motifs_typed(const char *text);

/* The reverse, as one word that is short enough for a button; NULL for none. */
const char *motifs_word(unsigned motifs);

/* "fork, mate in 2", for a phrase; NULL for none. */
const char *motifs_text(struct scratch *scratch, unsigned motifs);

#endif
