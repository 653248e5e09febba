/* bot/engine/policy.h - how likely a person of some rating is to play each move.
 * A network with one hidden layer gives each move an appeal from its traits; the chances go by the
 * exponentials of the appeals. tests/bench/tune_policy.c fits it to people's games.
 *     struct instinct instinct = {.rating = 1200, .temperature = 100, .draws = 2};
 *     policy_shortlist(&game, &instinct, salt, &moves); */
#ifndef BOT_ENGINE_POLICY_H
#define BOT_ENGINE_POLICY_H

#include "bot/engine/traits.h"
#include "rules/moves.h"

enum { POLICY_UNITS = 32 };

/* The layout of policy.bin. */
struct policy {
    float inputs[TRAIT_LIMIT][POLICY_UNITS];
    float outputs[POLICY_UNITS];
};

/* Which moves come to a player's mind. */
struct instinct {
    int rating;
    int temperature; /* 100 draws as people choose; less favours the likely moves */
    int draws;       /* the same move may be drawn again; 0 for a player who weighs every move */
};

/* Also fills `units` with the hidden layer. */
static inline float policy_appeal(const struct policy *policy, const struct traits *traits,
                                  float units[restrict POLICY_UNITS])
{
    float appeal = 0;
    for (int unit = 0; unit < POLICY_UNITS; unit++)
        units[unit] = 0;
    for (int i = 0; i < traits->count; i++)
        for (int unit = 0; unit < POLICY_UNITS; unit++)
            units[unit] += policy->inputs[traits->numbers[i]][unit];
    for (int unit = 0; unit < POLICY_UNITS; unit++)
        units[unit] = units[unit] > 0 ? units[unit] : 0;
    for (int unit = 0; unit < POLICY_UNITS; unit++)
        appeal += units[unit] * policy->outputs[unit];
    return appeal;
}

/* Turns `count` appeals, at least one, into chances that add up to 1. */
void policy_chances(float *values, int count, int temperature);

/* Keeps those of `moves`, which are legal at the end of `game`, that the salt draws. */
void policy_shortlist(const struct record *game, const struct instinct *instinct, uint64_t salt,
                      struct move_list *moves);

#endif
