/* bot/chat/coach/judgement.h - what a review says of one move, in the chat and on the command line.
 * `evaluations` has one for each position of the record, the last included. */
#ifndef BOT_CHAT_COACH_JUDGEMENT_H
#define BOT_CHAT_COACH_JUDGEMENT_H

#include "bot/chat/coach/tactic.h"
#include "bot/chat/game/accuracy.h"
#include "store/scratch.h"

struct judgement {
    double loss; /* in points of winning chances */
    enum grade grade;
    bool misses_mate; /* a short one, which is an error whatever the loss */
    /* The opponent's answer, and the better move. Each has a kind only if it is a reason. */
    struct tactic allowed, missed;
};

struct judgement judge_move(const struct record *record, const struct evaluation *evaluations,
                            int ply);

static inline bool is_error(const struct judgement *judgement)
{
    return judgement->grade != GRADE_OK || judgement->misses_mate;
}

/* Why it is an error, in plain words; NULL if the lines show no reason. */
const char *judgement_reason(struct scratch *scratch, const struct judgement *judgement);

#endif
