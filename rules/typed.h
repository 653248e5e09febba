/* rules/typed.h - a move as a person types it into a chat. Nothing here allocates. */
#ifndef RULES_TYPED_H
#define RULES_TYPED_H

#include "rules/pattern.h"

enum typed_verdict {
    TYPED_TALK,
    TYPED_MOVE,      /* fits.moves[0] is the move */
    TYPED_AMBIGUOUS, /* `fits` holds the choices */
    TYPED_ILLEGAL,   /* shaped like a move, but no legal move fits */
};

struct typed {
    enum typed_verdict verdict;
    struct move_list fits;
};

void typed_read(const struct position *pos, const char *text, struct typed *out);

#endif
