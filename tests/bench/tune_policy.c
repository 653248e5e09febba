/* tests/bench/tune_policy.c - fits the policy to the moves that people chose.
 *     tune_policy STEPS < games.tsv > policy.bin
 * Each step takes one position, and lowers the cross-entropy of the person's move by AdaGrad. The
 * dice are fixed, so the same games give the same weights. Progress goes to standard error. */
#include "bot/engine/handicap.h"
#include "bot/engine/policy.h"
#include "tests/bench/files.h"
#include "tests/bench/people.h"

#include <math.h>

enum { REPORT_STEPS = 200000 };
static const float RATE = 0.1F;

/* `slopes` is zero between steps. `squares` sums the squares of all earlier slopes. */
static struct policy weights, slopes, squares;

struct choice {
    int game, ply;
};

static float small_random(uint64_t *dice, float size)
{
    *dice = handicap_mix(*dice);
    return size * ((float)(*dice >> 40) / (1 << 23) - 1);
}

static void start_weights(void)
{
    uint64_t dice = 0;
    for (int unit = 0; unit < POLICY_UNITS; unit++) {
        weights.outputs[unit] = unit % 2 ? 0.3F : -0.3F;
        for (int trait = 0; trait < TRAIT_LIMIT; trait++)
            weights.inputs[trait][unit] = small_random(&dice, 0.04F);
    }
}

static void descend(float *restrict row, float *restrict slope, float *restrict square, float rate)
{
    for (int unit = 0; unit < POLICY_UNITS; unit++) {
        square[unit] += slope[unit] * slope[unit];
        row[unit] -= rate * slope[unit] / sqrtf(square[unit] + 0.1F);
        slope[unit] = 0;
    }
}

static void add_slopes(const struct traits *traits, const float *units, float error)
{
    float back[POLICY_UNITS];
    for (int unit = 0; unit < POLICY_UNITS; unit++) {
        slopes.outputs[unit] += error * units[unit];
        back[unit] = units[unit] > 0 ? error * weights.outputs[unit] : 0;
    }
    for (int i = 0; i < traits->count; i++)
        for (int unit = 0; unit < POLICY_UNITS; unit++)
            slopes.inputs[traits->numbers[i]][unit] += back[unit];
}

/* Returns the chance that the person's move had before this step. */
static float learn(const struct human_game *game, int ply, float rate)
{
    static struct traits traits[MAX_MOVES];
    static float units[MAX_MOVES][POLICY_UNITS], chances[MAX_MOVES];
    struct record record = people_game_at(game, ply);
    struct scene scene = scene_of(&record, game->ratings[record.now.turn]);
    struct move_list legal;
    moves_legal(&record.now, &legal);
    int played = 0;
    for (int i = 0; i < legal.count; i++) {
        move_traits(&scene, legal.moves[i], &traits[i]);
        chances[i] = policy_appeal(&weights, &traits[i], units[i]);
        if (move_equal(legal.moves[i], game->record.moves[ply]))
            played = i;
    }
    policy_chances(chances, legal.count, 100);

    bool touched[TRAIT_LIMIT] = {0};
    for (int i = 0; i < legal.count; i++) {
        add_slopes(&traits[i], units[i], chances[i] - (float)(i == played));
        for (int k = 0; k < traits[i].count; k++)
            touched[traits[i].numbers[k]] = true;
    }
    for (int trait = 0; trait < TRAIT_LIMIT; trait++)
        if (touched[trait])
            descend(weights.inputs[trait], slopes.inputs[trait], squares.inputs[trait], rate);
    descend(weights.outputs, slopes.outputs, squares.outputs, rate);
    return chances[played];
}

static struct choice *shuffled_choices(const struct human_game *games, int count, size_t *total)
{
    struct choice *choices = NULL;
    *total = 0;
    for (int game = 0; game < count; game++) {
        int plies = games[game].record.plies;
        choices = must_resize(choices, *total + (size_t)plies + 1, sizeof *choices);
        for (int ply = 0; ply < plies; ply++) {
            size_t other = handicap_mix(*total) % (*total + 1);
            choices[*total] = (struct choice){game, ply};
            choices[(*total)++] = choices[other];
            choices[other] = (struct choice){game, ply};
        }
    }
    if (*total == 0)
        errx(2, "the games have no moves");
    return choices;
}

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(2, "usage: tune_policy STEPS < GAMES > POLICY");
    int steps = must_be_count(argv[1]), count;
    struct human_game *games = people_read(FOR_TRAINING, &count);
    size_t total;
    struct choice *choices = shuffled_choices(games, count, &total);
    fprintf(stderr, "%d games, %zu positions\n", count, total);

    start_weights();
    double sum = 0;
    for (int step = 1; step <= steps; step++) {
        struct choice choice = choices[(size_t)step % total];
        float rate = RATE * fminf(1, 3 * (1 - (float)step / (float)steps));
        sum += learn(&games[choice.game], choice.ply, rate);
        if (step % REPORT_STEPS == 0) {
            fprintf(stderr, "step %d: the move played had %.1f%%\n", step,
                    100 * sum / REPORT_STEPS);
            sum = 0;
        }
    }
    free(choices);
    people_free(games, count);
    if (fwrite(&weights, sizeof weights, 1, stdout) != 1 || fflush(stdout) != 0)
        err(1, "standard output");
    return 0;
}
