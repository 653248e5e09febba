#include "bot/chat/coach/review_plan.h"

#include "bot/chat/game/accuracy.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* A game's positions each have a share of this, so that a long game takes little longer. */
    SHARED_NODES = 3200000,
    SMALLEST_SHARE = 15000,
    LARGEST_SHARE = 120000,
    /* In tenths of a share. */
    ONLY_COST = 10,
    FIRST_COST = 4,
    SECOND_COST = 30,
    MOST_MEAN_COST = 19,
    /* In points of winning chances. A short search tends to see too little of a loss. */
    QUIET_SWING = 3,
    MOST_DOUBTFUL_SWING = BLUNDER - 1,
};

int review_nodes(int plies, enum look look)
{
    int share = SHARED_NODES / (plies + 1);
    share = share < SMALLEST_SHARE ? SMALLEST_SHARE : share > LARGEST_SHARE ? LARGEST_SHARE : share;
    return share / 10 *
           (look == LOOK_FIRST    ? FIRST_COST
            : look == LOOK_SECOND ? SECOND_COST
                                  : ONLY_COST);
}

static bool looks_once(struct evaluation_list so_far)
{
    return so_far.count > 0 && so_far.plies[0].look == LOOK_ONLY;
}

static int cost_of(struct evaluation_list so_far)
{
    int cost = so_far.count * FIRST_COST;
    for (int ply = 0; ply < so_far.count; ply++)
        cost += so_far.plies[ply].look == LOOK_SECOND ? SECOND_COST : 0;
    return cost;
}

static bool is_open_to_doubt(const struct evaluation *evaluation)
{
    return evaluation->look == LOOK_FIRST && abs(evaluation->score) < MATE_SCORE;
}

/* A swing in the mover's favour counts too: it shows that one of the two scores is wrong. */
static int most_doubtful(struct evaluation_list all)
{
    int chosen = -1;
    double nearest = INFINITY;
    for (int ply = 0; ply + 1 < all.count; ply++) {
        const struct evaluation *before = &all.plies[ply], *after = before + 1;
        double swing =
            fabs(winning_chances(before->score, WHITE) - winning_chances(after->score, WHITE));
        if (swing <= QUIET_SWING || !(is_open_to_doubt(before) || is_open_to_doubt(after)))
            continue;
        double distance = fabs(log(swing / MOST_DOUBTFUL_SWING));
        if (distance < nearest) {
            nearest = distance;
            chosen = is_open_to_doubt(before) ? ply : ply + 1;
        }
    }
    return chosen;
}

struct review_step review_next_step(int plies, struct evaluation_list so_far)
{
    if (so_far.count <= plies)
        return (struct review_step){so_far.count, looks_once(so_far) ? LOOK_ONLY : LOOK_FIRST};
    bool can_afford = cost_of(so_far) + SECOND_COST <= so_far.count * MOST_MEAN_COST;
    return (struct review_step){can_afford ? most_doubtful(so_far) : -1, LOOK_SECOND};
}

int review_percent_done(int plies, struct evaluation_list so_far)
{
    return looks_once(so_far) ? 100 * (so_far.count - 1) / plies
                              : 100 * cost_of(so_far) / ((plies + 1) * MOST_MEAN_COST);
}
