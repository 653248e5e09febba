#include "bot/chat/game/accuracy.h"

#include "bot/base/text.h"
#include "rules/ending.h"
#include "rules/moves.h"
#include "rules/uci.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { POOR_CHANCES = 25 };

/* Fitted to Stockfish's scores of the tuning games of `make bench-review`. */
enum { KNEE = 300, KNEE_CALIBRATED = 450, SCALES_MEET = 800 };

int calibrated_score(int built_in)
{
    int size = abs(built_in);
    if (size <= KNEE)
        size = size * KNEE_CALIBRATED / KNEE;
    else if (size < SCALES_MEET)
        size = KNEE_CALIBRATED +
               (size - KNEE) * (SCALES_MEET - KNEE_CALIBRATED) / (SCALES_MEET - KNEE);
    return built_in < 0 ? -size : size;
}

bool evaluation_of_ending(const struct position *pos, struct evaluation *out)
{
    enum ending ending = ending_of(pos);
    int mated = pos->turn == WHITE ? -WON_SCORE : WON_SCORE;
    *out = (struct evaluation){.score = ending == ENDING_CHECKMATE ? mated : 0};
    return ending != ENDING_NONE;
}

enum grade grade_of(double loss)
{
    return (enum grade)((loss >= INACCURACY) + (loss >= MISTAKE) + (loss >= BLUNDER));
}

double winning_chances(int score_for_white, enum colour side)
{
    double score = fmax(-1000, fmin(1000, side == WHITE ? score_for_white : -score_for_white));
    double chances = 100 / (1 + exp(-0.00368208 * score));
    return score_for_white == WON_SCORE || score_for_white == -WON_SCORE
               ? round(chances / 100) * 100
               : chances;
}

static enum colour mover_of(const struct record *record, int ply)
{
    return ply % 2 == 0 ? record->start.turn : opposite(record->start.turn);
}

/* The engine's own choice loses nothing, whatever it sees a move later. */
double loss_of(const struct record *record, const struct evaluation *evaluations, int ply)
{
    char played[UCI_SIZE];
    enum colour mover = mover_of(record, ply);
    const char *best = evaluations[ply].best;
    if (!best || text_equal(best, uci_write(record->moves[ply], played)))
        return 0;
    return fmax(0, winning_chances(evaluations[ply].score, mover) -
                       winning_chances(evaluations[ply + 1].score, mover));
}

int good_move_of(const struct record *record, const struct evaluation *evaluations,
                 enum colour side)
{
    int good = -1;
    double most = 0;
    for (int ply = record->start.turn != side; ply < record->plies; ply += 2) {
        char played[UCI_SIZE];
        const char *best = evaluations[ply].best;
        double punished = ply > 0 ? loss_of(record, evaluations, ply - 1) : 0;
        if (!best || !text_equal(best, uci_write(record->moves[ply], played)) || punished < most)
            continue;
        struct position pos = record_position_at(record, ply);
        if (moves_count_legal(&pos) > 1 &&
            winning_chances(evaluations[ply + 1].score, side) > POOR_CHANCES) {
            good = ply;
            most = punished;
        }
    }
    return good;
}

int decisive_move_of(const struct record *record, const struct evaluation *evaluations)
{
    enum colour loser = evaluations[record->plies].score > 0 ? BLACK : WHITE;
    int ply = record->plies;
    while (ply >= 0 && winning_chances(evaluations[ply].score, loser) <= POOR_CHANCES)
        ply--;
    return ply >= 0 && ply < record->plies && mover_of(record, ply) == loser &&
                   loss_of(record, evaluations, ply) >= MISTAKE
               ? ply
               : -1;
}

/* The harmonic mean keeps one blunder from vanishing among many easy moves. */
int accuracy_of(const struct record *record, const struct evaluation *evaluations, enum colour side)
{
    double sum = 0, inverses = 0;
    int count = 0;
    for (int ply = record->start.turn != side; ply < record->plies; ply += 2, count++) {
        double accuracy = 103.1668 * exp(-0.04354 * loss_of(record, evaluations, ply)) - 3.1669;
        sum += fmax(0, accuracy);
        inverses += 1 / fmax(10, accuracy);
    }
    return count > 0 ? (int)lround((sum / count + count / inverses) / 2) : -1;
}

struct slips slips_of(const struct record *record, const struct evaluation *evaluations,
                      unsigned sides, double least_loss)
{
    struct slips slips = {0};
    for (int ply = 0; ply < record->plies; ply++) {
        struct slip slip = {ply, loss_of(record, evaluations, ply)};
        if (!(sides >> mover_of(record, ply) & 1) || slip.loss < least_loss)
            continue;
        if (slips.count == MOST_SLIPS) {
            int least = 0;
            for (int i = 1; i < MOST_SLIPS; i++)
                least = slips.worst[i].loss <= slips.worst[least].loss ? i : least;
            if (slips.worst[least].loss >= slip.loss)
                continue;
            slips.count--;
            memmove(&slips.worst[least], &slips.worst[least + 1],
                    (size_t)(slips.count - least) * sizeof slip);
        }
        slips.worst[slips.count++] = slip;
    }
    return slips;
}
