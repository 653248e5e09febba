/* tests/bench/tune.c - fits the evaluation's weights to samples, and prints a new weights.c.
 *     tune < samples.txt > weights.c
 * It starts from the engine's present weights, and lowers the squared error of the expected score
 * by Adam's method. Some samples are held out, to show whether the fit carries over.
 */
#include "bot/engine/evaluate.h"
#include "tests/bench/files.h"
#include "tests/bench/samples.h"

#include <string.h>

enum { MIDDLE, END, STAGES };
enum { EPOCHS = 25, BATCHES = 61, PER_LINE = 4 };

#define FIRST_STEP 1.0
/* Holds a weight near its start unless the samples have something to say about it. */
#define ANCHOR 4e-9

#define RUN(name) [name] = #name
static const char *const names[WEIGHT_COUNT] = {
    RUN(W_MATERIAL),

    RUN(W_BY_OUR_KING),
    RUN(W_BY_THEIR_KING),
    RUN(W_TEMPO),
    RUN(W_DOUBLED_PAWN),
    RUN(W_ISOLATED_PAWN),
    RUN(W_BACKWARD_PAWN),
    RUN(W_EXPOSED_PAWN),
    RUN(W_DEFENDED_PAWN),
    RUN(W_ABREAST_PAWN),
    RUN(W_PASSER),
    RUN(W_PASSER_FREE),
    RUN(W_PASSER_CLEAR),
    RUN(W_PASSER_ROOK_BEHIND),
    RUN(W_PASSER_OWN_KING),
    RUN(W_PASSER_ENEMY_KING),
    RUN(W_PASSER_DEFENDED),
    RUN(W_PASSER_FROM_EDGE),
    RUN(W_PASSER_UNSTOPPABLE),
    RUN(W_CANDIDATE),
    RUN(W_BLOCKED_PAWN),
    RUN(W_MOBILITY),
    RUN(W_FROM_OWN_KING),
    RUN(W_FROM_THEIR_KING),
    RUN(W_AGAINST_QUEEN),
    RUN(W_SECOND),
    RUN(W_WITH_PAWNS),
    RUN(W_OUTPOST),
    RUN(W_OUTPOST_IN_REACH),
    RUN(W_BISHOP_PAIR),
    RUN(W_BISHOP_OWN_PAWN),
    RUN(W_BISHOP_BLOCKED_PAWN),
    RUN(W_BISHOP_LONG_DIAGONAL),
    RUN(W_MINOR_BEHIND_PAWN),
    RUN(W_ROOK_OPEN_FILE),
    RUN(W_ROOK_HALF_OPEN_FILE),
    RUN(W_SPACE),
    RUN(W_THREAT_BY_PAWN),
    RUN(W_THREAT_BY_PAWN_PUSH),
    RUN(W_THREAT_BY_KING),
    RUN(W_THREAT_TO_UNDEFENDED),
    RUN(W_THREAT_BY_MINOR),
    RUN(W_THREAT_BY_ROOK),
    RUN(W_QUEEN_CHASE),
    RUN(W_CONTESTED_SQUARE),
    RUN(W_CASTLING_RIGHT),
    RUN(W_SHELTER),
    RUN(W_STORM),
    RUN(W_STORM_BLOCKED),
    RUN(W_KING_OPEN_FILE),
    RUN(W_KING_FRONT_PAWN),
    RUN(W_KING_FAR_FROM_PAWNS),
    RUN(W_FLANK_ATTACK),
    RUN(W_PIN),
    RUN(W_PRESSURE_ATTACK),
    RUN(W_PRESSURE_ATTACKER),
    RUN(W_PRESSURE_CHECK),
    RUN(W_PRESSURE_UNSAFE_CHECK),
    RUN(W_PRESSURE_WEAK_SQUARE),
    RUN(W_PRESSURE_OPEN_LINE),
    RUN(W_PRESSURE_FLANK_ATTACK),
    RUN(W_PRESSURE_FLANK_DEFENCE),
    RUN(W_PRESSURE_COVER),
    RUN(W_PRESSURE_GUARD),
    RUN(W_PRESSURE_FLIGHT),
    RUN(W_PRESSURE_OPEN_FILE),
    RUN(W_PRESSURE_TEMPO),
    RUN(W_PRESSURE_BASE),
    RUN(W_PRESSURE_NO_QUEEN),
};

struct vector {
    double at[WEIGHT_COUNT][STAGES];
};

/* The evaluation in real numbers, with what its derivatives need. */
struct model {
    double lead, scale;
    double shares[STAGES];
    double pressure_slopes[2][STAGES];
};

static struct model run_model(const struct vector *values, const struct sample *sample)
{
    struct model model = {.shares = {sample->middle, 1 - sample->middle}};
    double leads[STAGES] = {0}, pressures[2][STAGES] = {0};
    for (const struct use *use = sample->uses; use < sample->uses + sample->use_count; use++) {
        for (int stage = 0; stage < STAGES; stage++) {
            double value = values->at[use->weight][stage];
            if (use->weight < W_PRESSURE_ATTACK) {
                leads[stage] += value * (use->times[WHITE] - use->times[BLACK]);
            } else {
                pressures[WHITE][stage] += value * use->times[WHITE];
                pressures[BLACK][stage] += value * use->times[BLACK];
            }
        }
    }
    for (int stage = 0; stage < STAGES; stage++) {
        for (enum colour colour = WHITE; colour <= BLACK; colour++) {
            double pressure = fmin(fmax(pressures[colour][stage], 0), MAX_PRESSURE);
            double ratio = (colour == WHITE ? pressure : -pressure) / PRESSURE_DIVISOR;
            leads[stage] += ratio * pressure;
            model.pressure_slopes[colour][stage] = pressure < MAX_PRESSURE ? 2 * ratio : 0;
        }
        model.lead += leads[stage] * model.shares[stage];
    }
    model.scale = sample->scales[model.lead > 0 ? WHITE : BLACK];
    model.lead *= model.scale;
    return model;
}

static void add_gradient(const struct vector *values, const struct sample *sample, double share,
                         struct vector *gradient)
{
    struct model model = run_model(values, sample);
    double expected = expected_score(model.lead);
    double pull = share * sample->importance * (expected - sample->target) * expected *
                  (1 - expected) * model.scale / ODDS_SCALE;
    for (const struct use *use = sample->uses; use < sample->uses + sample->use_count; use++) {
        for (int stage = 0; stage < STAGES; stage++) {
            double slope = use->times[WHITE] - use->times[BLACK];
            if (use->weight >= W_PRESSURE_ATTACK)
                slope = use->times[WHITE] * model.pressure_slopes[WHITE][stage] +
                        use->times[BLACK] * model.pressure_slopes[BLACK][stage];
            gradient->at[use->weight][stage] += pull * slope * model.shares[stage];
        }
    }
}

static void report(const char *when, const struct vector *values, const struct samples *samples)
{
    double errors[2] = {0}, totals[2] = {0};
    for (size_t i = 0; i < samples->count; i++) {
        const struct sample *sample = &samples->all[i];
        double error = expected_score(run_model(values, sample).lead) - sample->target;
        errors[is_held_out(i)] += sample->importance * error * error;
        totals[is_held_out(i)] += sample->importance;
    }
    fprintf(stderr, "%s: %zu samples, mean squared error %.5f fitted, %.5f held out\n", when,
            samples->count, errors[0] / totals[0], errors[1] / totals[1]);
}

static void fit(struct vector *values, const struct samples *samples)
{
    struct vector start = *values, means = {0}, squares = {0};
    for (int step = 0; step < EPOCHS * BATCHES; step++) {
        struct vector gradient = {0};
        for (size_t i = (size_t)step % BATCHES; i < samples->count; i += BATCHES)
            if (!is_held_out(i))
                add_gradient(values, &samples->all[i], BATCHES / (double)samples->count, &gradient);

        double size = FIRST_STEP * (1 - (double)step / (EPOCHS * BATCHES));
        for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
            for (int stage = 0; stage < STAGES; stage++) {
                double *value = &values->at[weight][stage];
                double *mean = &means.at[weight][stage], *square = &squares.at[weight][stage];
                double slope =
                    gradient.at[weight][stage] + ANCHOR * (*value - start.at[weight][stage]);
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *value -= size * *mean / (sqrt(*square) + 1e-12);
            }
        }
    }
}

static void print_weights(const struct vector *values)
{
    puts("/* Written by tests/bench/tune.c; docs/contributors/computer.md says from what. */\n"
         "#include \"bot/engine/weights.h\"\n\n"
         "/* clang-format off */");
    printf("const tapered weights[WEIGHT_COUNT] = {");
    for (int weight = 0, column = 0; weight < WEIGHT_COUNT; weight++, column++) {
        if (names[weight]) {
            printf("\n    [%s] =%*s", names[weight], 23 - (int)strlen(names[weight]), "");
            column = 0;
        } else if (column % PER_LINE == 0) {
            printf("\n%31s", "");
        }
        printf(" TAPER(%ld, %ld),", lround(values->at[weight][MIDDLE]),
               lround(values->at[weight][END]));
    }
    puts("\n};\n/* clang-format on */");
}

int main(void)
{
    struct vector values;
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        values.at[weight][MIDDLE] = tapered_middle(weights[weight]);
        values.at[weight][END] = tapered_end(weights[weight]);
    }
    struct samples samples = {0};
    samples_read(&samples, stdin);
    for (size_t i = 0; i < samples.count; i++)
        if (fabs(run_model(&values, &samples.all[i]).lead - samples.all[i].evaluation) > 4)
            errx(1, "run_model no longer agrees with the engine's evaluation");

    report("before", &values, &samples);
    fit(&values, &samples);
    report("after", &values, &samples);
    print_weights(&values);
    samples_free(&samples);
    return 0;
}
