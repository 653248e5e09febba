/* bot/engine/evaluate.h - what a position is worth without looking ahead.
 * The result is for the side to move, within SCORE_EVALUATION_LIMIT, and the same when the colours
 * are swapped. Mate, stalemate and repetition are the search's business.
 *     int score = evaluate(&pos, default_weights); */
#ifndef BOT_ENGINE_EVALUATE_H
#define BOT_ENGINE_EVALUATE_H

#include "bot/engine/weights.h"
#include "rules/position.h"

int evaluate(const struct position *pos, const struct tapered weights[WEIGHT_COUNT]);

#endif
