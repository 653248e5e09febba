#include "bot/engine/policy.h"

#include "bot/engine/handicap.h"

#include <assert.h>
#include <math.h>

__asm__(".pushsection .rodata\n"
        ".balign 64\n"
        ".globl learnt_policy, learnt_policy_end\n"
        ".hidden learnt_policy, learnt_policy_end\n"
        "learnt_policy: .incbin \"bot/engine/policy.bin\"\n"
        "learnt_policy_end:\n"
        ".popsection");
extern const struct policy learnt_policy;
extern const char learnt_policy_end[];

void policy_chances(float *values, int count, int temperature)
{
    float best = -INFINITY, sum = 0;
    for (int i = 0; i < count; i++)
        best = fmaxf(best, values[i]);
    for (int i = 0; i < count; i++)
        sum += values[i] = expf((values[i] - best) * 100 / (float)temperature);
    for (int i = 0; i < count; i++)
        values[i] /= sum;
}

static int draw(const float *chances, int count, uint64_t roll)
{
    float left = (float)(roll >> 40) / (1 << 24);
    int index = 0;
    for (; index < count - 1 && left >= chances[index]; index++)
        left -= chances[index];
    return index;
}

void policy_shortlist(const struct record *game, const struct instinct *instinct, uint64_t salt,
                      struct move_list *moves)
{
    assert((uintptr_t)learnt_policy_end - (uintptr_t)&learnt_policy == sizeof learnt_policy);
    int count = moves->count;
    if (instinct->draws == 0 || count < 2)
        return;
    struct scene scene = scene_of(game, instinct->rating);
    float chances[MAX_MOVES], units[POLICY_UNITS];
    for (int i = 0; i < count; i++) {
        struct traits traits;
        move_traits(&scene, moves->moves[i], &traits);
        chances[i] = policy_appeal(&learnt_policy, &traits, units);
    }
    policy_chances(chances, count, instinct->temperature);

    /* Fresh dice for a position that comes again, or the game would go round in circles. */
    salt ^= handicap_mix((uint64_t)game->now.move_number);
    bool drawn[MAX_MOVES] = {0};
    for (int i = 0; i < instinct->draws; i++)
        drawn[draw(chances, count, handicap_mix(salt + (uint64_t)i))] = true;
    moves->count = 0;
    for (int i = 0; i < count; i++)
        if (drawn[i])
            moves->moves[moves->count++] = moves->moves[i];
}
