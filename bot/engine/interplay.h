/* bot/engine/interplay.h - what the evaluation's terms are worth together, beyond their sum.
 * Each side has a few themes, which the tuner finds. A use of a term adds to the themes of its own
 * side and to those of the other. Like the pressure on a king, a theme scores by its square.
 *     tapered lead = interplay_score(&white.stirs, &black.stirs); */
#ifndef BOT_ENGINE_INTERPLAY_H
#define BOT_ENGINE_INTERPLAY_H

#include "bot/engine/arithmetic.h"
#include "bot/engine/weights.h"

enum { THEMES = 8, THEME_UNIT = 1024, STRONGEST_THEME = 2 * THEME_UNIT };

/* Our themes, then theirs. A vector, so that a term adds to all of them at once. */
typedef int16_t stirs __attribute__((vector_size(2 * THEMES * sizeof(int16_t)), aligned(2)));

/* tests/bench/tune_interplay.c writes these into interplay.c, and must run again whenever
 * enum weight changes. */
extern const stirs stirs_by_weight[WEIGHT_COUNT];
extern const tapered theme_values[THEMES]; /* at a strength of THEME_UNIT */

/* White's score less Black's. */
static inline tapered interplay_score(const stirs *white, const stirs *black)
{
    int middle = 0, end = 0;
    for (int theme = 0; theme < THEMES; theme++) {
        int whites = clamp((*white)[theme] + (*black)[THEMES + theme], 0, STRONGEST_THEME);
        int blacks = clamp((*black)[theme] + (*white)[THEMES + theme], 0, STRONGEST_THEME);
        int lead = (whites * whites - blacks * blacks) / THEME_UNIT;
        middle += lead * tapered_middle(theme_values[theme]);
        end += lead * tapered_end(theme_values[theme]);
    }
    return TAPER(middle / THEME_UNIT, end / THEME_UNIT);
}

#endif
