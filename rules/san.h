/* rules/san.h - moves as books and game records write them: "Nf3", "exd8=Q+", "O-O".
 * Nothing here allocates, keeps a pointer or changes the position.
 *     if (san_read(&pos, "Nf3", &move) == SAN_OK) position_play(&pos, move); */
#ifndef RULES_SAN_H
#define RULES_SAN_H

#include "rules/pattern.h"

enum { SAN_SIZE = 8 };

enum san_result {
    SAN_OK, /* the only result that fills *out */
    SAN_NOT_A_MOVE,
    SAN_ILLEGAL,   /* shaped like a move, but no legal move fits */
    SAN_AMBIGUOUS, /* several fit, and we never guess */
};

/* Also takes the long forms that records use ("Ng1-f3", "e7e8q") and "0-0", and ignores the marks
 * for capture, check and praise. Letter case matters. */
enum san_result san_read(const struct position *pos, const char *text, struct move *out);

/* The first half of san_read: false if `text` is not shaped like a move. */
bool san_parse(const char *text, struct pattern *out);

/* The shortest standard form of a legal move. Returns `out`. */
const char *san_write(const struct position *pos, struct move move, char out[SAN_SIZE]);

#endif
