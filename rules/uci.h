/* rules/uci.h - moves as programs write them: "e2e4", "e7e8q", and "e1g1" for castling. */
#ifndef RULES_UCI_H
#define RULES_UCI_H

#include "rules/record.h"

enum { UCI_SIZE = 6 };

/* True, with *out filled, only if `text` is exactly a legal move. */
bool uci_read(const struct position *pos, const char *text, struct move *out);

/* Returns `out`. */
const char *uci_write(struct move move, char out[UCI_SIZE]);

/* Plays moves that have spaces between them. False at the first that is not legal. */
bool uci_play_all(struct record *record, const char *moves);

#endif
