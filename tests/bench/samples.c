#include "tests/bench/samples.h"

#include "bot/engine/endgame.h"
#include "bot/engine/evaluate.h"
#include "bot/engine/exchange.h"
#include "bot/engine/tally.h"
#include "rules/fen.h"
#include "rules/moves.h"
#include "tests/bench/files.h"

#include <string.h>

int tally_counts[2][WEIGHT_COUNT];

static bool is_usable(const struct position *pos)
{
    struct move_list forcing;
    moves_forcing(pos, &forcing);
    for (int i = 0; i < forcing.count; i++)
        if (exchange_gain(pos, forcing.moves[i]) > 0)
            return false;
    return !position_checkers(pos) && !endgame_is_king_hunt(pos, WHITE) &&
           !endgame_is_king_hunt(pos, BLACK);
}

static struct sample reduce(const struct position *pos)
{
    memset(tally_counts, 0, sizeof tally_counts);
    struct sample sample = {.evaluation = (pos->turn == WHITE ? 1 : -1) * evaluate(pos),
                            .middle = (double)evaluate_phase(pos) / FULL_PHASE};
    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        sample.scales[colour] = (double)endgame_scale(pos, colour) / FULL_SCALE;

    struct use uses[WEIGHT_COUNT];
    for (int weight = 0; weight < WEIGHT_COUNT; weight++) {
        int white = tally_counts[WHITE][weight], black = tally_counts[BLACK][weight];
        if (white != 0 || black != 0)
            uses[sample.use_count++] =
                (struct use){(int16_t)weight, {(int8_t)white, (int8_t)black}};
    }
    sample.uses = must_resize(NULL, (size_t)sample.use_count + 1, sizeof *uses);
    memcpy(sample.uses, uses, (size_t)sample.use_count * sizeof *uses);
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

        struct sample sample = reduce(&pos);
        sample.target = expected_score(strtod(score, NULL));
        sample.importance = strtod(importance, NULL);
        if (samples->count == samples->capacity) {
            samples->capacity = 2 * samples->capacity + 1024;
            samples->all = must_resize(samples->all, samples->capacity, sizeof sample);
        }
        samples->all[samples->count++] = sample;
    }
}

void samples_free(struct samples *samples)
{
    for (size_t i = 0; i < samples->count; i++)
        free(samples->all[i].uses);
    free(samples->all);
}
