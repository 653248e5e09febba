/* bot/chat/text/move_text.h - moves and pieces as a player reads or hears them. None of it has
 * styles.
 */
#ifndef BOT_CHAT_TEXT_MOVE_TEXT_H
#define BOT_CHAT_TEXT_MOVE_TEXT_H

#include "bot/base/markup.h"
#include "bot/chat/text/phrases.h"
#include "bot/chat/text/reader.h"

/* "Sf3", in the reader's letters. */
const char *move_notation(struct scratch *scratch, const struct reader *reader,
                          const struct position *pos, struct move move);

/* "1. Sf3" */
const char *move_numbered(struct scratch *scratch, const struct reader *reader,
                          const struct position *pos, struct move move);

/* "knight takes pawn on e5, check". Typed back in, it is the same move. */
const char *move_words(struct scratch *scratch, const struct position *pos, struct move move);

/* The same with the colour in front, as a sentence. */
const char *move_sentence(struct scratch *scratch, const struct position *pos, struct move move);

/* For a list or a button: in words if the reader wants that, else in notation. */
const char *move_label(struct scratch *scratch, const struct reader *reader,
                       const struct position *pos, struct move move);

/* The labels of the legal moves from those squares, in order of destination; NULL if there are
 * none. */
const char *move_labels(struct scratch *scratch, const struct reader *reader,
                        const struct position *pos, bitboard from);

/* The legal moves from those squares, in that order. */
void moves_from(const struct position *pos, bitboard from, struct move_list *out);

/* The squares that those moves go to, for a picture's dots. */
bitboard destinations_from(const struct position *pos, bitboard from);

/* With SAY_THE_PAWN "the bishop on b4 and the knight on f3", and with SAY_YOUR_PAWN "your bishop on
 * b4 ...". */
const char *pieces_in_words(struct scratch *scratch, const struct position *pos, bitboard squares,
                            enum phrase each);

/* Adds to "a, b and c", where `conjunction` is SAY_LIST_AND or SAY_LIST_OR. `list` may be NULL. */
const char *list_add(struct scratch *scratch, const char *list, const char *item, bool is_last,
                     enum phrase conjunction);

/* For a scene's piece_letters. */
const char *diagram_letters(struct scratch *scratch, enum language letters);

const char *figurine(enum colour colour, enum piece piece);

#endif
