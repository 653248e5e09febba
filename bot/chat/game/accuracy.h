/* bot/chat/game/accuracy.h - what a game's evaluations say about its moves.
 * Winning chances and a move's accuracy follow the formulas of https://lichess.org/page/accuracy.
 */
#ifndef BOT_CHAT_GAME_ACCURACY_H
#define BOT_CHAT_GAME_ACCURACY_H

#include "rules/record.h"
#include "store/analysis.h"

/* What a move may cost its player in winning chances, in points of 100, before it is each of these.
 */
enum { INACCURACY = 5, MISTAKE = 10, BLUNDER = 15 };

enum grade { GRADE_OK, GRADE_INACCURACY, GRADE_MISTAKE, GRADE_BLUNDER, GRADE_COUNT };

/* Scores beyond any material: of a mate to come, and of one on the board. */
enum { MATE_SCORE = 9000, WON_SCORE = 10000 };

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

enum grade grade_of(double loss);

/* The formulas are made for Stockfish's scores. The built-in engine's are smaller for the same
 * lead, until it is overwhelming. */
int calibrated_score(int built_in);

/* True, with *out filled, if the game is over in that position, which then needs no engine. */
bool evaluation_of_ending(const struct position *pos, struct evaluation *out);

/* From here on, `evaluations` has one for each position of the record, the last included. */

/* The points of winning chances that a move cost. */
double loss_of(const struct record *record, const struct evaluation *evaluations, int ply);

/* The ply of the engine's choice that punished the worst error, else of its last; -1 if none. */
int good_move_of(const struct record *record, const struct evaluation *evaluations,
                 enum colour side);

/* The ply of the mistake after which its player's chances stayed poor to the end; -1 if none. */
int decisive_move_of(const struct record *record, const struct evaluation *evaluations);

/* From 0 to 100; -1 if that side made no move. */
int accuracy_of(const struct record *record, const struct evaluation *evaluations,
                enum colour side);

/* The moves that lost most, in the order of play. `sides` has a bit for each colour to count. */
struct slips slips_of(const struct record *record, const struct evaluation *evaluations,
                      unsigned sides, double least_loss);

#endif
