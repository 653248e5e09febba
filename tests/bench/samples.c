#include "tests/bench/samples.h"

#include "bot/engine/endgame.h"
#include "bot/engine/evaluate.h"
#include "bot/engine/tally.h"
#include "rules/fen.h"
#include "tests/bench/files.h"

#include <string.h>

int tally_counts[2][WEIGHT_COUNT];

static bool is_usable(const struct position *pos)
{
    return !position_checkers(pos) && !endgame_is_king_hunt(pos, WHITE) &&
           !endgame_is_king_hunt(pos, BLACK);
}

static struct sample reduce(const struct position *pos, bool omits_placement)
{
    memset(tally_counts, 0, sizeof tally_counts);
    struct sample sample = {.evaluation = (pos->turn == WHITE ? 1 : -1) * evaluate(pos),
                            .turn = pos->turn,
                            .middle = (float)evaluate_phase(pos) / FULL_PHASE};
    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        sample.scales[colour] = (float)endgame_scale(pos, colour) / FULL_SCALE;

    struct use uses[WEIGHT_COUNT];
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        if (omits_placement && weight == W_BY_OUR_KING)
            weight = W_TEMPO;
        int white = tally_counts[WHITE][weight], black = tally_counts[BLACK][weight];
        uses[sample.use_count] = (struct use){(int16_t)weight, {(int8_t)white, (int8_t)black}};
        sample.use_count += (white | black) != 0;
    }
    size_t uses_size = (size_t)sample.use_count * sizeof *uses;
    size_t men_size = (size_t)count_squares(occupied_squares(pos)) * sizeof *sample.men;
    sample.uses = memcpy(must_resize(NULL, 1, uses_size + men_size), uses, uses_size);
    sample.men = (struct man *)(sample.uses + sample.use_count);
    FOR_EACH_SQUARE(square, occupied_squares(pos))
        sample.men[sample.man_count++] =
            (struct man){{(int16_t)row_of_man(pos, square, WHITE, view_of(pos, WHITE)),
                          (int16_t)row_of_man(pos, square, BLACK, view_of(pos, BLACK))}};
    return sample;
}

void samples_read(struct samples *samples, FILE *input)
{
    char line[2 * FEN_SIZE];
    for (int number = 1; fgets(line, sizeof line, input); number++) {
        char *rest = line;
        const char *fen = strsep(&rest, ";"), *score = strsep(&rest, ";"), *importance = rest;
        struct position pos;
        if (!importance || fen_read(fen, &pos) != FEN_OK)
            errx(1, "line %d is not a sample", number);
        if (!is_usable(&pos))
            continue;

        struct sample sample = reduce(&pos, samples->omits_placement);
        sample.target = (float)expected_score(strtod(score, NULL));
        sample.importance = strtof(importance, NULL);
        if (samples->count == samples->capacity) {
            samples->capacity = 2 * samples->capacity + 1024;
            samples->all = must_resize(samples->all, samples->capacity, sizeof sample);
        }
        samples->all[samples->count++] = sample;
    }
    if (samples->count == 0)
        errx(2, "there are no samples on standard input");
}

void samples_free(struct samples *samples)
{
    for (size_t i = 0; i < samples->count; i++)
        free(samples->all[i].uses);
    free(samples->all);
}
