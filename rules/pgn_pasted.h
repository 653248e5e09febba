/* rules/pgn_pasted.h - games as people paste them into a chat: PGN, and much that only resembles
 * it. Moves are read as rules/typed.h reads them, and positions as rules/fen_pasted.h does. A
 * semicolon parts moves, unless the game goes on without the rest of its line. After a word that is
 * no move, the game goes on at the number of the move that is due. What was passed over is told.
 *     struct pgn_reader reader = pgn_open_pasted(text);
 *     for (struct pasted_game read; pgn_next_pasted(&reader, GERMAN, &read);
 *          record_free(&read.game.record)) ...
 *     pgn_close(&reader); */
#ifndef RULES_PGN_PASTED_H
#define RULES_PGN_PASTED_H

#include "rules/letters.h"
#include "rules/pgn.h"

struct pasted_game {
    struct pgn_game game;
    const char *start, *end; /* in the reader's text; the end is that of the last move or result */
    bool has_tags, has_bare_fen;
    char skipped[PGN_WORD_SIZE]; /* the start of the first text that may have been meant as moves */
    bool is_skipped_at_end;      /* that text follows `end` */
    enum language letters;       /* in which it was read */
    bool letters_clash;          /* the other letters make another game of it, and as well */
};

struct pgn_reader pgn_open_pasted(const char *text);

/* Each game is read in English letters or in the `own` ones, whichever suit it better.
 * False at the end of the text, with nothing to free. */
bool pgn_next_pasted(struct pgn_reader *reader, enum language own, struct pasted_game *out);

#endif
