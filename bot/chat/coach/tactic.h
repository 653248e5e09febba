/* bot/chat/coach/tactic.h - what an engine's line wins, and how. Only what happens in the line's
 * own moves counts, so a player who follows them sees it. Nothing here searches or allocates. */
#ifndef BOT_CHAT_COACH_TACTIC_H
#define BOT_CHAT_COACH_TACTIC_H

#include "rules/record.h"
#include "store/analysis.h"

struct line {
    struct position start;
    struct move moves[LONGEST_LINE];
    int count;
};

enum tactic_kind {
    TACTIC_NONE,
    TACTIC_MATE,
    TACTIC_BACK_RANK,
    TACTIC_FORK,
    TACTIC_PIN,
    TACTIC_SKEWER,
    TACTIC_DISCOVERY,
    TACTIC_PROMOTION,
    TACTIC_MATERIAL,
    TACTIC_FREE_PIECE, /* the first move takes it */
};

/* For the side that begins the line. */
struct tactic {
    enum tactic_kind kind;
    struct line line; /* cut where the point is made */
    int mate_in;      /* moves; 0 if it does not mate */
    int gain;         /* in pawns, once the captures have ended; it may be negative */
    /* How many of each piece the cut line takes and gives, even trades left out. */
    int taken[PIECE_KINDS], given[PIECE_KINDS];
};

/* The engine's line from a position of the record, as far as it is legal. Where only the best move
 * was kept, it goes on while the game itself followed the engine. */
struct line line_at(const struct record *record, const struct evaluation *evaluations, int ply);

/* With `earlier`, the position before the move that the line answers, material is counted from
 * there, so that taking back wins nothing. It may be NULL. */
struct tactic tactic_of(const struct line *line, const struct position *earlier);

#endif
