#include "tests/bench/difficulty.h"

#include "bot/engine/exchange.h"
#include "bot/engine/handicap.h"
#include "bot/engine/policy.h"
#include "rules/ending.h"
#include "rules/themes.h"

#include <assert.h>
#include <math.h>

enum { MIDDLE_RATING = 1400, RATING_SCALE = 500, STEPS = 1500000 };

#define FIRST_PACE 0.004
#define WEIGHT_DECAY 0.001

extern const struct policy learnt_policy;

static void note(struct clues *clues, double value)
{
    assert(clues->count < CLUE_LIMIT);
    clues->values[clues->count++] = value;
}

/* How unlikely a player of that rating is to choose the move, as a logarithm. */
static double surprise(const struct record *game, struct move move, int rating)
{
    struct move_list legal;
    struct scene scene = scene_of(game, rating);
    float chances[MAX_MOVES], units[POLICY_UNITS];
    int chosen = 0;
    moves_legal(&game->now, &legal);
    for (int i = 0; i < legal.count; i++) {
        struct traits traits;
        move_traits(&scene, legal.moves[i], &traits);
        chances[i] = policy_appeal(&learnt_policy, &traits, units);
        chosen = move_equal(legal.moves[i], move) ? i : chosen;
    }
    policy_chances(chances, legal.count, 100);
    return -log(chances[chosen] + 1e-4);
}

static void note_surprises(struct clues *clues, const struct record *puzzle, int rating)
{
    struct record game = record_start(&puzzle->start);
    double first = 0, most = 0, sums[2] = {0};
    for (int ply = 0; ply < puzzle->plies; ply++) {
        double value = surprise(&game, puzzle->moves[ply], rating);
        if (ply == 0)
            note(clues, value / 4);
        else
            sums[ply % 2] += value;
        first = ply == 1 ? value : first;
        most = ply % 2 ? fmax(most, value) : most;
        record_play(&game, puzzle->moves[ply]);
    }
    record_free(&game);
    note(clues, first / 2);
    note(clues, most / 2);
    note(clues, log1p(sums[0]));
    note(clues, log1p(sums[1]));
}

static void note_move(struct clues *clues, const struct record *puzzle, int ply)
{
    struct position pos = record_position_at(puzzle, ply),
                    next = record_position_at(puzzle, ply + 1);
    struct move move = puzzle->moves[ply];
    int from = move_from(move), to = move_to(move);
    note(clues, position_checkers(&pos) != 0);
    note(clues, position_checkers(&next) != 0);
    note(clues, exchange_first_gain(&pos, move) / 500.0);
    note(clues, exchange_gain(&pos, move) / 500.0);
    note(clues, to == move_to(puzzle->moves[ply - 1]));
    note(clues, exchange_value(piece_on(&pos, from)) / 500.0);
    note(clues, relative_rank(pos.turn, rank_of(to)) / 4.0);
    note(clues, relative_rank(pos.turn, rank_of(from)) / 4.0);
    note(clues, file_of(from) == file_of(to));
    note(clues, moves_count_legal(&pos) / 30.0);
    note(clues, log1p(moves_count_legal(&next)) / 2);
}

struct clues clues_of(const struct record *puzzle)
{
    struct clues clues = {0};
    struct position start = record_position_at(puzzle, 1);
    struct move_list captures;
    moves_forcing(&start, &captures);
    unsigned motifs = motifs_of_line(&start, puzzle->moves + 1, puzzle->plies - 1, &puzzle->start);
    note(&clues, 1);
    note(&clues, log(puzzle->plies / 2.0));
    note(&clues, ending_of(&puzzle->now) == ENDING_CHECKMATE);
    note(&clues, count_squares(occupied_squares(&start)) / 16.0);
    note(&clues, count_squares(start.by_piece[QUEEN]) / 2.0);
    note(&clues, captures.count / 4.0);
    for (int i = 0; i < MOTIF_COUNT; i++)
        note(&clues, motifs >> i & 1);
    note_move(&clues, puzzle, 1);
    note_move(&clues, puzzle, puzzle->plies - 1);
    note_surprises(&clues, puzzle, 900);
    note_surprises(&clues, puzzle, 1900);
    return clues;
}

static double output_of(const struct difficulty *model, const struct clues *clues,
                        double units[DIFFICULTY_UNITS])
{
    double output = 0;
    for (int unit = 0; unit < DIFFICULTY_UNITS; unit++) {
        double sum = 0;
        for (int i = 0; i < clues->count; i++)
            sum += model->inputs[unit][i] * clues->values[i];
        units[unit] = fmax(sum, 0);
        output += units[unit] * model->outputs[unit];
    }
    return output;
}

double difficulty_rating(const struct difficulty *model, const struct clues *clues)
{
    double units[DIFFICULTY_UNITS];
    return MIDDLE_RATING + RATING_SCALE * output_of(model, clues, units);
}

static void learn(struct difficulty *model, const struct example *example, double pace)
{
    const struct clues *clues = &example->clues;
    double units[DIFFICULTY_UNITS];
    double error =
        output_of(model, clues, units) - (example->rating - MIDDLE_RATING) / RATING_SCALE;
    for (int unit = 0; unit < DIFFICULTY_UNITS; unit++) {
        double *inputs = model->inputs[unit], *output = &model->outputs[unit];
        for (int i = 0; units[unit] > 0 && i < clues->count; i++)
            inputs[i] -= pace * (error * *output * clues->values[i] + WEIGHT_DECAY * inputs[i]);
        *output -= pace * (error * units[unit] + WEIGHT_DECAY * *output);
    }
}

void difficulty_fit(struct difficulty *model, const struct example *examples, int count)
{
    uint64_t dice = 0;
    for (int unit = 0; unit < DIFFICULTY_UNITS; unit++) {
        model->outputs[unit] = unit % 2 ? 0.1 : -0.1;
        for (int i = 0; i < CLUE_LIMIT; i++)
            model->inputs[unit][i] = (double)(handicap_mix(++dice) % 1000) / 2500 - 0.2;
    }
    for (int step = 0; step < STEPS; step++)
        learn(model, &examples[handicap_mix(++dice) % (uint64_t)count],
              FIRST_PACE * (STEPS - step) / STEPS);
}
