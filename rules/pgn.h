/* rules/pgn.h - reading games in Portable Game Notation, as sites and people write it.
 * Comments, variations, glyphs and prose between games are passed over. Tags and the result are
 * optional. A game that cannot be played is reported, and the next one is still read.
 *     struct pgn_reader reader = pgn_open(bytes, size);
 *     for (struct pgn_game game; pgn_next(&reader, &game); record_free(&game.record)) ...
 *     pgn_close(&reader); */
#ifndef RULES_PGN_H
#define RULES_PGN_H

#include "rules/pgn_game.h"

/* Copies the bytes, which may be in any encoding that rules/encoding.h reads. */
struct pgn_reader pgn_open(const void *bytes, size_t size);
void pgn_close(struct pgn_reader *reader);

/* Passes over one run of blanks, comment or line of prose between games, as pgn_next does with all.
 * False at a game, or at the end of the text. */
bool pgn_skip_remark(struct pgn_reader *reader);

/* False at the end of the text, with nothing to free. */
bool pgn_next(struct pgn_reader *reader, struct pgn_game *game);

#endif
