/* tests/bench/tune_interplay.c - fits the themes to the error that the weights leave in samples.
 *     tune_interplay < samples.txt > interplay.c
 * It starts afresh from seeded noise, and lowers the squared error by Adam's method. Every tenth
 * run of samples is held out, to show whether the fit carries over. */
#include "bot/engine/interplay.h"
#include "tests/bench/files.h"
#include "tests/bench/samples.h"

enum {
    EPOCHS = 5,
    BATCH = 2048,
    WARM_UP_STEPS = 200,
    VALUES = WEIGHT_COUNT,
    ROWS,
    PAWN_WORTH = 100,
    USES_PER_CACHE_LINE = 16
};

#define FIRST_STEP 0.003F
#define DECAY 3e-5F
#define CEILING ((float)STRONGEST_THEME / THEME_UNIT)

typedef float themes __attribute__((vector_size(THEMES * sizeof(float))));

/* A weight's row has what it adds to our themes and to theirs. Row VALUES has the themes' worth in
 * pawns, in the middlegame and the endgame. */
struct table {
    themes rows[ROWS][2];
};

static struct table model, gradient, means, squares;
static float strides[ROWS]; /* smaller for a weight that is used many times over; 0 to leave it */

/* Returns the error of the expected score. */
static float judge(const struct sample *sample, bool learns)
{
    const struct use *const end = sample->uses + sample->use_count;
    themes white = {0}, black = {0}, leads = {0};
    for (const struct use *use = sample->uses; use < end; use++) {
        const themes *row = model.rows[use->weight];
        float whites = use->times[WHITE], blacks = use->times[BLACK];
        white += row[0] * whites + row[1] * blacks;
        black += row[0] * blacks + row[1] * whites;
    }
    float middle = (float)sample->middle, lead = 0;
    themes worth = model.rows[VALUES][0] * middle + model.rows[VALUES][1] * (1 - middle);
    for (int i = 0; i < THEMES; i++) {
        float whites = white[i] > 0 ? white[i] : 0, blacks = black[i] > 0 ? black[i] : 0;
        white[i] = whites < CEILING ? 2 * whites : 0; /* from here on, the slopes */
        black[i] = blacks < CEILING ? -2 * blacks : 0;
        whites = whites < CEILING ? whites : CEILING;
        blacks = blacks < CEILING ? blacks : CEILING;
        leads[i] = whites * whites - blacks * blacks;
        lead += worth[i] * leads[i];
    }
    double scale = sample->scales[sample->evaluation > 0 ? WHITE : BLACK];
    double expected = expected_score(sample->evaluation + PAWN_WORTH * scale * lead);
    double error = expected - sample->target;
    if (!learns)
        return (float)error;

    float pull = (float)(sample->importance * error * expected * (1 - expected) * scale / BATCH);
    gradient.rows[VALUES][0] += leads * (pull * middle);
    gradient.rows[VALUES][1] += leads * (pull * (1 - middle));
    white *= worth * pull;
    black *= worth * pull;
    for (const struct use *use = sample->uses; use < end; use++) {
        float whites = use->times[WHITE], blacks = use->times[BLACK];
        gradient.rows[use->weight][0] += white * whites + black * blacks;
        gradient.rows[use->weight][1] += white * blacks + black * whites;
    }
    return (float)error;
}

static void start(const struct samples *samples)
{
    double sums[WEIGHT_COUNT] = {0}, counts[WEIGHT_COUNT] = {0};
    for (const struct sample *sample = samples->all; sample < samples->all + samples->count;
         sample++)
        for (const struct use *use = sample->uses; use < sample->uses + sample->use_count; use++) {
            sums[use->weight] +=
                (use->times[WHITE] * use->times[WHITE] + use->times[BLACK] * use->times[BLACK]) /
                2.0;
            counts[use->weight]++;
        }
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        bool is_placement = weight >= W_BY_OUR_KING && weight < W_TEMPO;
        if (counts[weight] > 0 && !is_placement)
            strides[weight] = (float)(1 / sqrt(fmax(1, sums[weight] / counts[weight])));
        for (int i = 0; i < 2 * THEMES; i++)
            model.rows[weight][i / THEMES][i % THEMES] =
                strides[weight] * (float)(drand48() - 0.5) / 10;
    }
    model.rows[W_PRESSURE_BASE][0] +=
        0.5F; /* it is always used once, so every theme starts alive */
    strides[VALUES] = 1;
    for (int i = 0; i < THEMES; i++)
        model.rows[VALUES][0][i] = model.rows[VALUES][1][i] = i % 2 ? 0.1F : -0.1F;
}

static void take_step(float size)
{
    for (int row = 0; row < ROWS; row++) {
        float decay = row == VALUES || row == W_PRESSURE_BASE ? 0 : DECAY;
        for (int half = 0; half < 2 && strides[row] > 0; half++) {
            themes *mean = &means.rows[row][half], *square = &squares.rows[row][half];
            themes slope = gradient.rows[row][half] + decay * model.rows[row][half];
            *mean += 0.1F * (slope - *mean);
            *square += 0.005F * (slope * slope - *square);
            for (int i = 0; i < THEMES; i++)
                model.rows[row][half][i] -=
                    size * strides[row] * (*mean)[i] / (sqrtf((*square)[i]) + 1e-7F);
        }
    }
    gradient = (struct table){0};
}

static void fit(const struct samples *samples)
{
    const size_t steps = EPOCHS * samples->count / BATCH;
    for (size_t step = 0; step < steps; step++) {
        struct sample batch[BATCH]; /* gathered first, so that the waits for memory overlap */
        for (int i = 0; i < BATCH;) {
            size_t index = (size_t)lrand48() % samples->count;
            if (!is_held_out(index))
                batch[i++] = samples->all[index];
        }
        for (int i = 0; i < BATCH; i++) {
            const struct sample *next = &batch[(i + 1) % BATCH];
            for (int use = 0; use < next->use_count; use += USES_PER_CACHE_LINE)
                __builtin_prefetch(next->uses + use);
            judge(&batch[i], true);
        }
        take_step(FIRST_STEP * fminf(1, (float)(step + 1) / WARM_UP_STEPS) *
                  (1 - (float)step / (float)steps));
    }
}

static void report(const char *when, const struct samples *samples)
{
    double errors = 0, total = 0;
    for (size_t i = 0; i < samples->count; i++)
        if (is_held_out(i)) {
            errors += samples->all[i].importance * pow(judge(&samples->all[i], false), 2);
            total += samples->all[i].importance;
        }
    fprintf(stderr, "%s: %zu samples, mean squared error %.5f held out\n", when, samples->count,
            errors / total);
}

static void print_model(void)
{
    puts("/* Written by tests/bench/tune_interplay.c; docs/computer.md says from what. */\n"
         "#include \"bot/engine/interplay.h\"\n\n"
         "/* clang-format off */\n"
         "const tapered theme_values[THEMES] = {");
    for (int i = 0; i < THEMES; i++)
        printf("    TAPER(%ld, %ld),\n", lroundf(PAWN_WORTH * model.rows[VALUES][0][i]),
               lroundf(PAWN_WORTH * model.rows[VALUES][1][i]));
    puts("};\n\nconst stirs stirs_by_weight[WEIGHT_COUNT] = {");
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        if (strides[weight] == 0)
            continue;
        printf("    [%d] = {", weight);
        for (int i = 0; i < 2 * THEMES; i++)
            printf("%s%ld", i ? ", " : "",
                   lroundf(THEME_UNIT * model.rows[weight][i / THEMES][i % THEMES]));
        puts("},");
    }
    puts("};\n/* clang-format on */");
}

int main(void)
{
    struct samples samples = {0};
    samples_read(&samples, stdin);
    if (samples.count == 0)
        errx(2, "usage: tune_interplay < SAMPLES > interplay.c");
    report("before", &samples);
    start(&samples);
    fit(&samples);
    report("after", &samples);
    print_model();
    samples_free(&samples);
    return 0;
}
