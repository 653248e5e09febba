/* tests/bench/tune_network.c - fits the network to the error that the weights leave in samples.
 *     tune_network EPOCHS [START.bin] < samples.txt > network.bin
 * It starts from an earlier network, or else from seeded noise, and lowers the squared error by
 * Adam's method. Some samples are held out, to show whether the fit carries over. */
#include "bot/engine/arithmetic.h"
#include "tests/bench/files.h"
#include "tests/bench/samples.h"

enum { BATCH = 4096, WARM_UP_STEPS = 300, CACHE_LINE = 64 };

#define FIRST_STEP 0.002F
#define WORTH_UNIT 200.0F /* hundredths of a pawn; it makes the worths as small as the rest */
#define LIMIT 2.0F        /* of any number */
/* How fast numbers shrink when the samples have nothing to say, for each unit of a step. */
#define MAN_DECAY 0.2F
#define OTHER_DECAY 0.1F

/* struct network, with a full theme as 1. */
union table {
    struct {
        _Alignas(CACHE_LINE) float by_man[MAN_ROWS][THEMES];
        float at_start[THEMES];
        float middle_worths[2][THEMES], end_worths[2][THEMES];
        float by_term[WEIGHT_COUNT][2][STIRRED_THEMES];
    };
    float all[sizeof(struct network) / sizeof(int16_t)];
};
enum { NUMBERS = sizeof(union table) / sizeof(float) };
_Static_assert(NUMBERS == sizeof(struct network) / sizeof(int16_t), "the layouts are alike");

static union table model, gradient, means, squares;
static union table units, strides, decays; /* a stride scales a number's steps */

typedef float stirring __attribute__((vector_size(STIRRED_THEMES * sizeof(float)), may_alias));

static stirring *stirring_at(float *themes)
{
    return (stirring *)themes;
}

/* In vectors, because the compiler would turn two plain loops inside out. */
static void add_row(float *restrict sums, float *restrict row)
{
#pragma GCC unroll 8
    for (int i = 0; i < THEMES; i += STIRRED_THEMES)
        *stirring_at(sums + i) += *stirring_at(row + i);
}

/* By colour, from 0 to 1. */
static void find_themes(const struct sample *sample, float themes[2][THEMES])
{
    stirring own[2] = {0}, others[2] = {0};
    for (const struct use *use = sample->uses; use < sample->uses + sample->use_count; use++)
        for (int colour = 0; colour < 2; colour++) {
            float times = use->times[colour];
            own[colour] += *stirring_at(model.by_term[use->weight][0]) * times;
            others[!colour] += *stirring_at(model.by_term[use->weight][1]) * times;
        }
    for (int colour = 0; colour < 2; colour++) {
        _Alignas(CACHE_LINE) float sums[THEMES] = {0};
        add_row(sums, model.at_start);
        for (const struct man *man = sample->men; man < sample->men + sample->man_count; man++)
            add_row(sums, model.by_man[man->rows[colour]]);
        *stirring_at(sums) += own[colour] + others[colour];
        for (int i = 0; i < THEMES; i++)
            themes[colour][i] = fminf(fmaxf(sums[i], 0), 1);
    }
}

static float worth_of(const struct sample *sample, int side, int theme)
{
    return model.middle_worths[side][theme] * sample->middle +
           model.end_worths[side][theme] * (1 - sample->middle);
}

/* The share of the network's lead for the side to move that ends up in White's score. */
static float share_of(const struct sample *sample)
{
    float scale = sample->scales[sample->evaluation > 0 ? WHITE : BLACK];
    return sample->turn == WHITE ? scale : -scale;
}

static float expectation(const struct sample *sample, float themes[2][THEMES])
{
    float lead = 0;
    for (int colour = 0; colour < 2; colour++)
        for (int i = 0; i < THEMES; i++)
            lead += themes[colour][i] * themes[colour][i] *
                    worth_of(sample, colour != (int)sample->turn, i);
    return (float)expected_score((float)sample->evaluation + WORTH_UNIT * share_of(sample) * lead);
}

static void add_gradient(const struct sample *sample)
{
    _Alignas(CACHE_LINE) float themes[2][THEMES], slopes[THEMES];
    find_themes(sample, themes);
    float expected = expectation(sample, themes);
    /* With a floor, so that it can still learn where it is certain and wrong. */
    float pull = sample->importance * (expected - sample->target) *
                 (expected * (1 - expected) + 0.01F) * share_of(sample);

    stirring stirred[2];
    for (int colour = 0; colour < 2; colour++) {
        int side = colour != (int)sample->turn;
        for (int i = 0; i < THEMES; i++) {
            float theme = themes[colour][i];
            gradient.middle_worths[side][i] += pull * theme * theme * sample->middle;
            gradient.end_worths[side][i] += pull * theme * theme * (1 - sample->middle);
            slopes[i] = pull * 2 * (theme < 1 ? theme : 0) * worth_of(sample, side, i);
            gradient.at_start[i] += slopes[i];
        }
        for (const struct man *man = sample->men; man < sample->men + sample->man_count; man++)
            add_row(gradient.by_man[man->rows[colour]], slopes);
        stirred[colour] = *stirring_at(slopes);
    }
    for (const struct use *use = sample->uses; use < sample->uses + sample->use_count; use++) {
        float whites = use->times[WHITE], blacks = use->times[BLACK];
        float(*row)[STIRRED_THEMES] = gradient.by_term[use->weight];
        *stirring_at(row[0]) += stirred[WHITE] * whites + stirred[BLACK] * blacks;
        *stirring_at(row[1]) += stirred[WHITE] * blacks + stirred[BLACK] * whites;
    }
}

/* For the `size` bytes of the model from `first` on. */
static void describe(const float *first, size_t size, float unit, float stride, float decay)
{
    size_t from = (size_t)(first - model.all);
    for (size_t i = from; i < from + size / sizeof(float); i++) {
        units.all[i] = unit;
        strides.all[i] = stride;
        decays.all[i] = decay;
    }
}

static void describe_model(const struct samples *samples)
{
    describe(model.by_man[0], sizeof model.by_man, FULL_THEME, 1, MAN_DECAY);
    describe(model.at_start, sizeof model.at_start, FULL_THEME, 1, 0);
    describe(model.middle_worths[0], sizeof model.middle_worths, WORTH_UNIT, 1, OTHER_DECAY);
    describe(model.end_worths[0], sizeof model.end_worths, WORTH_UNIT, 1, OTHER_DECAY);

    /* A term that is used many times over takes smaller steps. */
    double sums[WEIGHT_COUNT] = {0}, counts[WEIGHT_COUNT] = {0};
    for (const struct sample *sample = samples->all; sample < samples->all + samples->count;
         sample++)
        for (const struct use *use = sample->uses; use < sample->uses + sample->use_count; use++) {
            sums[use->weight] += use->times[0] * use->times[0] + use->times[1] * use->times[1];
            counts[use->weight] += 2;
        }
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        double stride = counts[weight] > 0 ? 1 / sqrt(fmax(1, sums[weight] / counts[weight])) : 0;
        describe(model.by_term[weight][0], sizeof model.by_term[weight], FULL_THEME, (float)stride,
                 OTHER_DECAY);
    }
}

static void start_from_noise(void)
{
    for (int i = 0; i < NUMBERS; i++)
        model.all[i] = strides.all[i] * (float)(drand48() - 0.5) / 20;
    for (int i = 0; i < THEMES; i++)
        model.at_start[i] = 0.25F; /* so that every theme starts alive */
}

static void read_model(const char *path)
{
    static int16_t numbers[NUMBERS + 1];
    FILE *file = must_open(path);
    if (fread(numbers, sizeof *numbers, NUMBERS + 1, file) != NUMBERS)
        errx(1, "%s has another size than struct network; start without it", path);
    fclose(file);
    for (int i = 0; i < NUMBERS; i++)
        model.all[i] = (float)numbers[i] / units.all[i];
}

static void write_model(void)
{
    static int16_t numbers[NUMBERS];
    for (int i = 0; i < NUMBERS; i++)
        numbers[i] = (int16_t)lroundf(model.all[i] * units.all[i]);
    if (fwrite(numbers, sizeof numbers, 1, stdout) != 1 || fflush(stdout) != 0)
        err(1, "standard output");
}

static void take_step(float size)
{
    for (int i = 0; i < NUMBERS; i++) {
        float slope = gradient.all[i];
        gradient.all[i] = 0;
        means.all[i] += 0.1F * (slope - means.all[i]);
        squares.all[i] += 0.002F * (slope * slope - squares.all[i]);
        float fall = strides.all[i] * means.all[i] / sqrtf(squares.all[i] + 1e-7F) +
                     decays.all[i] * model.all[i];
        model.all[i] = fminf(fmaxf(model.all[i] - size * fall, -LIMIT), LIMIT);
    }
}

static void prefetch(const struct sample *sample)
{
    const char *end = (const char *)(sample->men + sample->man_count);
    for (const char *byte = (const char *)sample->uses; byte < end; byte += CACHE_LINE)
        __builtin_prefetch(byte);
}

static void fit(const struct samples *samples, int epochs)
{
    static struct sample batch[BATCH]; /* gathered first, so that the waits for memory overlap */
    const size_t steps = (size_t)epochs * samples->count / BATCH;
    for (size_t step = 0; step < steps; step++) {
        for (int i = 0; i < BATCH;) {
            size_t index = (size_t)lrand48() % samples->count;
            if (!is_held_out(index))
                batch[i++] = samples->all[index];
        }
        for (int i = 0; i < BATCH; i++) {
            prefetch(&batch[smaller(i + 2, BATCH - 1)]);
            add_gradient(&batch[i]);
        }
        take_step(FIRST_STEP * fminf(1, (float)(step + 1) / WARM_UP_STEPS) *
                  (1 - (float)step / (float)steps));
    }
}

static void report(const char *when, const struct samples *samples)
{
    double with = 0, without = 0, total = 0;
    for (size_t i = 0; i < samples->count; i++)
        if (is_held_out(i)) {
            const struct sample *sample = &samples->all[i];
            float themes[2][THEMES];
            find_themes(sample, themes);
            with += sample->importance * pow(expectation(sample, themes) - sample->target, 2);
            without +=
                sample->importance * pow(expected_score(sample->evaluation) - sample->target, 2);
            total += sample->importance;
        }
    fprintf(stderr, "%s: %zu samples, mean squared error %.5f held out, %.5f without a network\n",
            when, samples->count, with / total, without / total);
}

int main(int argc, char **argv)
{
    if (argc != 2 && argc != 3)
        errx(2, "usage: tune_network EPOCHS [START.bin] < SAMPLES > network.bin");
    int epochs = must_be_count(argv[1]);
    struct samples samples = {.omits_placement = true};
    samples_read(&samples, stdin);
    describe_model(&samples);
    if (argc == 3)
        read_model(argv[2]);
    else
        start_from_noise();
    report("before", &samples);
    fit(&samples, epochs);
    report("after", &samples);
    write_model();
    samples_free(&samples);
    return 0;
}
