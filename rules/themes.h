/* rules/themes.h - the tactical themes that a line of play shows, under Lichess's names.
 * Nothing here searches: a theme is read from the moves, which are taken to be good.
 *     if (motifs_of_line(&pos, line, count, NULL) & MOTIF_FORK) puts(motif_name(MOTIF_FORK)); */
#ifndef RULES_THEMES_H
#define RULES_THEMES_H

#include "rules/position.h"

/* These values are stored. */
enum motif {
    MOTIF_FORK = 1 << 0,
    MOTIF_PIN = 1 << 1, /* against the king */
    MOTIF_SKEWER = 1 << 2,
    MOTIF_DISCOVERED_ATTACK = 1 << 3,
    MOTIF_HANGING_PIECE = 1 << 4, /* the first move takes it; a pawn does not count */
    MOTIF_BACK_RANK_MATE = 1 << 5,
    MOTIF_MATE_IN_1 = 1 << 6,
    MOTIF_MATE_IN_2 = 1 << 7,
    MOTIF_MATE_IN_3 = 1 << 8,
};

enum { MOTIF_COUNT = 9, ALL_MOTIFS = (1 << MOTIF_COUNT) - 1 };

/* The set of motifs that the side to move at `start`, the solver, uses in `count` legal half-moves.
 * The line should end with the move that collects the gain: a fork is seen only if the solver
 * moves again, and a longer line shows motifs that are beside the point.
 * `earlier` is the position before the opponent's last move, or NULL. It tells taking back from
 * taking a hanging piece. */
unsigned motifs_of_line(const struct position *start, const struct move *line, int count,
                        const struct position *earlier);

/* The same for a puzzle in Lichess's form: the first of the UCI `moves` is the opponent's.
 * 0 if it cannot be played out. */
unsigned motifs_of_puzzle(const char *fen, const char *moves);

/* "discoveredAttack", for a single motif. */
const char *motif_name(enum motif motif);

/* The motifs among names that have spaces or commas between them, in any case. */
unsigned motifs_named(const char *names);

#endif
