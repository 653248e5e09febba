#include "bot/base/markup.h"
#include "bot/chat/coach/judgement.h"
#include "bot/chat/coach/review_plan.h"
#include "bot/chat/game/seats.h"
#include "bot/chat/text/phrases.h"
#include "bot/cli/cli.h"
#include "bot/service/child.h"
#include "bot/service/uci_client.h"
#include "rules/fen.h"
#include "rules/uci.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdio.h>

enum { PATIENCE_MS = 60000 };

/* The engine is a child, as it is the service's, so that both hear the same. */
static bool ask(struct child *engine, const char *question, struct uci_answer *answer)
{
    if (!child_send(engine, question))
        return false;
    while (!uci_listen(answer, &engine->output)) {
        int ready = poll(&(struct pollfd){.fd = engine->socket, .events = POLLIN}, 1, PATIENCE_MS);
        if (ready == 0 || (ready < 0 && errno != EINTR) || !child_read(engine))
            return false;
    }
    return answer->has_score;
}

static bool look_at(struct child *engine, struct scratch *scratch, const struct record *record,
                    struct review_step step, struct evaluation *out)
{
    struct position pos = record_position_at(record, step.ply);
    if (evaluation_of_ending(&pos, out))
        return true;
    char fen[FEN_SIZE], uci[UCI_SIZE];
    struct buffer moves = {0};
    for (int ply = 0; ply < step.ply; ply++) {
        buffer_add(&moves, ply > 0 ? " " : "");
        buffer_add(&moves, uci_write(record->moves[ply], uci));
    }
    struct scratch passing = {0};
    struct search search = {fen_write(&record->start, fen),
                            step.ply > 0 ? scratch_copy(&passing, moves.bytes, moves.size) : "",
                            MAX_LEVEL, .nodes = review_nodes(record->plies, step.look)};
    struct uci_answer answer = {0};
    bool is_well = ask(engine, uci_ask_own(&passing, &search), &answer);
    scratch_free(&passing);
    buffer_free(&moves);
    const char *sequel = uci_sequel(&answer);
    *out = (struct evaluation){calibrated_score(pos.turn == WHITE ? answer.score : -answer.score),
                               scratch_string(scratch, answer.move),
                               sequel ? scratch_string(scratch, sequel) : NULL, step.look};
    return is_well;
}

static bool evaluate(struct scratch *scratch, const struct record *record, struct evaluation *out)
{
    struct child engine = {0};
    struct evaluation_list so_far = {out, 0};
    bool is_well = child_start_self(&engine, "uci");
    for (struct review_step step;
         is_well && (step = review_next_step(record->plies, so_far)).ply >= 0;) {
        is_well = look_at(&engine, scratch, record, step, &out[step.ply]);
        so_far.count += step.ply == so_far.count;
    }
    child_stop(&engine);
    return is_well;
}

static void print_move(struct scratch *scratch, int number, const struct record *record,
                       const struct evaluation *evaluations, int ply)
{
    static const char *const grades[GRADE_COUNT] = {"ok", "inaccuracy", "mistake", "blunder"};
    struct judgement judgement = judge_move(record, evaluations, ply);
    const char *reason = phrases_spell(scratch, IN_ENGLISH, judgement_reason(scratch, &judgement));
    char played[UCI_SIZE];
    uci_write(record->moves[ply], played);
    /* Rounded down, so that the points never belong to a worse grade than the one printed. */
    printf("%d\t%d\t%s\t%s\t%.1f\t%s\t%s\n", number, ply + 1, played, grades[judgement.grade],
           floor(10 * judgement.loss) / 10, evaluations[ply].best ? evaluations[ply].best : played,
           reason ? markup_write(scratch, reason, &(struct markup_style){0}) : "");
}

static int review_game(int number, const struct pgn_game *game)
{
    const struct record *record = &game->record;
    struct scratch scratch = {0};
    struct evaluation *evaluations =
        scratch_alloc(&scratch, ((size_t)record->plies + 1) * sizeof *evaluations);
    bool is_well = record->plies == 0 || evaluate(&scratch, record, evaluations);
    for (int ply = 0; is_well && ply < record->plies; ply++)
        print_move(&scratch, number, record, evaluations, ply);
    fflush(stdout);
    scratch_free(&scratch);
    return is_well ? 0 : cli_fail("game %d: the engine did not start, or did not answer", number);
}

int cli_review(const struct call *call)
{
    return cli_each_game(call, review_game);
}
