/* bot/chat/game/accuracy.h - what a game's evaluations say about its moves.
 * Winning chances and a move's accuracy follow the formulas of https://lichess.org/page/accuracy.
 */
#ifndef BOT_CHAT_GAME_ACCURACY_H
#define BOT_CHAT_GAME_ACCURACY_H

#include "rules/record.h"
#include "store/analysis.h"

/* What a move may cost its player in winning chances, in points of 100, before it is each of these.
 */
enum { NOTICEABLE_LOSS = 1, INACCURACY = 5, MISTAKE = 10, BLUNDER = 15 };

/* A score beyond any material. */
enum { WON_SCORE = 10000 };

enum { MOST_SLIPS = 3 };

struct slip {
    int ply; /* half-moves before it */
    double loss;
};

struct slips {
    struct slip worst[MOST_SLIPS];
    int count;
};

/* From 0 to 100. */
double winning_chances(int score_for_white, enum colour side);

/* In these two, `evaluations` has one for each position of the record, the last included. */

/* From 0 to 100; -1 if that side made no move. */
int accuracy_of(const struct record *record, const struct evaluation *evaluations,
                enum colour side);

/* The moves that lost most, in the order of play. `sides` has a bit for each colour to count. */
struct slips slips_of(const struct record *record, const struct evaluation *evaluations,
                      unsigned sides, double least_loss);

#endif
