#include "bot/chat/coach/judgement.h"

#include "bot/chat/text/move_text.h"

enum { SHORT_MATE = 3 };

struct judgement judge_move(const struct record *record, const struct evaluation *evaluations,
                            int ply)
{
    struct line better = line_at(record, evaluations, ply);
    struct line answer = line_at(record, evaluations, ply + 1);
    struct judgement it = {.loss = loss_of(record, evaluations, ply),
                           .allowed = tactic_of(&answer, &better.start),
                           .missed = tactic_of(&better, NULL)};
    it.grade = grade_of(it.loss);
    /* Another way to mate may be as short as the engine's, unless that is a single move. */
    int after = evaluations[ply + 1].score * (better.start.turn == WHITE ? 1 : -1);
    it.misses_mate = it.missed.mate_in > 0 && it.missed.mate_in <= SHORT_MATE &&
                     better.moves[0].bits != record->moves[ply].bits &&
                     after < (it.missed.mate_in == 1 ? WON_SCORE : MATE_SCORE);
    /* Material is no reason if the other line comes to the same. */
    bool costs_material = it.allowed.gain + it.missed.gain > 0;
    if (it.grade == GRADE_OK || !(it.allowed.mate_in || costs_material))
        it.allowed.kind = TACTIC_NONE;
    bool is_outweighed = it.allowed.mate_in || it.allowed.gain >= it.missed.gain;
    if (!is_error(&it) ||
        (!it.missed.mate_in && (!costs_material || (it.allowed.kind && is_outweighed))))
        it.missed.kind = TACTIC_NONE;
    return it;
}

/* "queen and 2 × pawn"; NULL for none. */
static const char *piece_list(struct scratch *scratch, const int counts[PIECE_KINDS])
{
    const char *list = NULL;
    int left = 0;
    for (int piece = PAWN; piece < KING; piece++)
        left += counts[piece] > 0;
    for (int piece = QUEEN; piece >= PAWN; piece--) {
        if (counts[piece] == 0)
            continue;
        const char *times = counts[piece] > 1 ? scratch_printf(scratch, "%d ×", counts[piece]) : 0;
        list =
            list_add(scratch, list, markup_join(scratch, times, " ", piece_word((enum piece)piece)),
                     --left == 0, SAY_LIST_AND);
    }
    return list;
}

static const char *tactic_name(struct scratch *scratch, const struct tactic *tactic)
{
    static const enum phrase names[] = {[TACTIC_BACK_RANK] = SAY_A_BACK_RANK_MATE,
                                        [TACTIC_FORK] = SAY_A_FORK,
                                        [TACTIC_PIN] = SAY_A_PIN,
                                        [TACTIC_SKEWER] = SAY_A_SKEWER,
                                        [TACTIC_DISCOVERY] = SAY_A_DISCOVERED_ATTACK,
                                        [TACTIC_PROMOTION] = SAY_A_PROMOTION,
                                        [TACTIC_FREE_PIECE] = NO_PHRASE};
    if (tactic->kind == TACTIC_MATE)
        return phrase(scratch, SAY_A_MATE_IN, scratch_printf(scratch, "%d", tactic->mate_in));
    return names[tactic->kind] ? phrase_plain(names[tactic->kind]) : NULL;
}

struct wording {
    enum phrase free_piece, tactic, material, trade;
};

static const char *tell(struct scratch *scratch, const struct tactic *tactic, struct wording words)
{
    if (tactic->kind == TACTIC_NONE)
        return NULL;
    if (tactic->kind == TACTIC_FREE_PIECE)
        return phrase(scratch, words.free_piece,
                      pieces_in_words(scratch, &tactic->line.start,
                                      square_bit(move_to(tactic->line.moves[0])), SAY_THE_PAWN));
    const char *name = tactic_name(scratch, tactic);
    const char *means = name ? phrase(scratch, words.tactic, name) : NULL;
    const char *taken = piece_list(scratch, tactic->taken);
    const char *given = piece_list(scratch, tactic->given);
    if (!taken || tactic->kind == TACTIC_PROMOTION)
        return means;
    return markup_join(scratch, means, " ",
                       given ? phrase(scratch, words.trade, taken, given)
                             : phrase(scratch, words.material, taken));
}

const char *judgement_reason(struct scratch *scratch, const struct judgement *judgement)
{
    static const struct wording allows = {SAY_LEFT_HANGING, SAY_ALLOWS, SAY_LOSES_MATERIAL,
                                          SAY_LOSES_TRADE};
    static const struct wording misses = {SAY_MISSES_PIECE, SAY_MISSES, SAY_MISSES_MATERIAL,
                                          SAY_MISSES_TRADE};
    return markup_join(scratch, tell(scratch, &judgement->allowed, allows), " ",
                       tell(scratch, &judgement->missed, misses));
}
