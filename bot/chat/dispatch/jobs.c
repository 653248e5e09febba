#include "bot/chat/dispatch/jobs.h"

#include "bot/chat/club/gif.h"
#include "bot/chat/coach/explore_steps.h"
#include "bot/chat/coach/hint.h"
#include "bot/chat/coach/review.h"
#include "bot/chat/coach/review_plan.h"
#include "bot/chat/dispatch/listeners.h"
#include "bot/chat/play/computer.h"
#include "bot/chat/play/draw_offer.h"
#include "bot/chat/play/puzzle_attempt.h"
#include "rules/uci.h"

#include <string.h>

enum { ADVICE_NODES = 150000 };

static const char *first_words(struct scratch *scratch, const char *text, int count)
{
    const char *end = text;
    while (*end && count-- > 0)
        end += 1 + strcspn(end + 1, " ");
    return scratch_copy(scratch, text, (size_t)(end - text));
}

static bool find_game(struct store *store, const struct job *job, struct game *out)
{
    return game_get(store, job->game, out) && out->revision == job->revision;
}

bool chat_plan_search(const struct venue *venue, const struct job *job, struct scratch *scratch,
                      struct search *out)
{
    struct game game;
    if (job->kind == JOB_EXPLORE) {
        *out = (struct search){.level = MAX_LEVEL, .nodes = ADVICE_NODES};
        return explore_plan(venue->store, job, scratch, &out->start_fen, &out->moves);
    }
    if (!find_game(venue->store, job, &game))
        return false;
    *out = (struct search){game.start_fen, game_moves(venue->store, game.id), MAX_LEVEL, job->seed,
                           .nodes = ADVICE_NODES};
    if (job->kind == JOB_MOVE) {
        out->level = game.seats[game_turn(&game)].level;
        out->nodes = 0;
        out->wants_strongest = out->level == MAX_LEVEL;
    } else if (job->kind == JOB_REVIEW) {
        out->moves = first_words(scratch, out->moves, job->ply);
        out->nodes = review_nodes(game.plies, job->look);
        out->wants_strongest = true;
    } else if (job->kind == JOB_VERDICT) {
        out->moves = markup_join(scratch, *out->moves ? out->moves : NULL, " ", job->move);
        out->wants_strongest = true; /* its score is set against the review's */
    }
    return true;
}

enum progress { UNUSABLE, FINISHED, GOES_ON };

static enum progress act(struct request *request, struct match *match, const struct job *job,
                         const struct finding *finding)
{
    struct position searched =
        job->kind == JOB_REVIEW ? record_position_at(&match->record, job->ply) : match->record.now;
    struct move tried = NO_MOVE, found;
    if (job->kind == JOB_VERDICT && uci_read(&searched, job->move, &tried))
        position_play(&searched, tried);
    if (!uci_read(&searched, finding->move, &found) ||
        (!finding->has_score && job->kind != JOB_MOVE && job->kind != JOB_HINT))
        return UNUSABLE;
    int for_white = searched.turn == WHITE ? finding->score : -finding->score;
    if (job->kind == JOB_MOVE)
        computer_moves(request, match, found, finding->took_ms);
    else if (job->kind == JOB_HINT)
        hint_found(request, match, found);
    else if (job->kind == JOB_DRAW_OFFER)
        draw_consider(request, match, for_white);
    else if (job->kind == JOB_VERDICT)
        puzzle_judge(request, match, tried, for_white, finding->is_built_in);
    else if (review_continue(
                 request, match, job,
                 (struct evaluation){for_white, finding->move, finding->sequel, job->look},
                 finding->is_built_in))
        return GOES_ON;
    return FINISHED;
}

bool chat_handle_finding(const struct venue *venue, int64_t job_id, const struct finding *finding,
                         int64_t now)
{
    struct job job;
    if (!job_get(venue->store, job_id, &job))
        return true;
    struct scratch scratch = {0};
    struct request request = request_for_job(venue, &job, now, &scratch);
    struct game game;
    struct match match;
    enum progress progress = FINISHED;
    if (job.kind == JOB_EXPLORE) {
        const int *score = finding->has_score ? &finding->score : NULL;
        progress = explore_found(&request, &job, finding->move, score) ? FINISHED : UNUSABLE;
    } else if (find_game(venue->store, &job, &game) && match_load(&request, &game, &match)) {
        progress = act(&request, &match, &job, finding);
        match_free(&match);
        listeners_tell(&request);
    }
    if (progress == FINISHED)
        job_remove(venue->store, job.id);
    scratch_free(&scratch);
    return progress != UNUSABLE;
}

void chat_drop_job(const struct venue *venue, int64_t job_id, int64_t now)
{
    struct job job;
    if (!job_get(venue->store, job_id, &job))
        return;
    struct scratch scratch = {0};
    struct request request = request_for_job(venue, &job, now, &scratch);
    if (job.kind == JOB_DRAW_OFFER)
        draw_offer_dropped(&request, &job);
    respond(&request, say(&request, job.kind == JOB_MOVE && job.person ? SAY_COMPUTER_FAILED
                                                                       : SAY_JOB_FAILED));
    job_remove(venue->store, job.id);
    scratch_free(&scratch);
}

const char *chat_plan_animation(const struct venue *venue, const struct job *job,
                                struct scratch *scratch)
{
    struct request request = request_for_job(venue, job, 0, scratch);
    struct game game;
    struct match match;
    if (!game_get(venue->store, job->game, &game) || !match_load(&request, &game, &match))
        return NULL;
    const char *script = gif_script(&request, &match);
    match_free(&match);
    return script;
}

void chat_handle_animation(const struct venue *venue, int64_t job_id, const void *gif, size_t size,
                           int64_t now)
{
    struct job job;
    if (!job_get(venue->store, job_id, &job))
        return;
    struct scratch scratch = {0};
    struct request request = request_for_job(venue, &job, now, &scratch);
    gif_send(&request, job.game, gif, size);
    job_remove(venue->store, job.id);
    scratch_free(&scratch);
}
