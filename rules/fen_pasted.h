/* rules/fen_pasted.h - a FEN as people paste it, amid other words. Nothing here allocates.
 * It may have any dashes and quotes, underscores for spaces, a label such as "FEN:" or a link
 * around it, and EPD's operations after it. A castling right whose king or rook has left is
 * dropped. The counters are taken only as a pair, since a number alone may mean something else.
 *     struct pasted_fen fen;
 *     if (fen_find_pasted(text, &fen) && fen.error == FEN_OK) show(&fen.position); */
#ifndef RULES_FEN_PASTED_H
#define RULES_FEN_PASTED_H

#include "rules/fen.h"

enum { LONGEST_PASTED_FEN = 512 }; /* with its link and operations */

struct pasted_fen {
    const char *start, *end; /* in the text */
    enum fen_error error;
    struct position position; /* if there is no error */
};

/* False unless the first word of `text` looks like a board, however faulty. */
bool fen_read_pasted(const char *text, struct pasted_fen *out);

/* The same for the first word that does. */
bool fen_find_pasted(const char *text, struct pasted_fen *out);

/* Whether the first word of `text` is a web address. */
bool starts_with_link(const char *text);

#endif
