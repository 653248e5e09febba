#include "bot/chat/coach/review.h"

#include "bot/base/clock.h"
#include "bot/chat/coach/review_plan.h"
#include "bot/chat/coach/review_summary.h"
#include "bot/chat/core/button.h"
#include "bot/chat/game/fair_play.h"
#include "store/attempts.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_MS = 10000,
    REVIEWS_AT_ONCE = 2,  /* on the smallest machine */
    MOST_MATE_BOARDS = 3, /* besides the turning points */
    BOTH_SIDES = 1 << WHITE | 1 << BLACK,
};

/* For the sender, and the players who sit where the review is shown. Returns how many are the
 * sender's. */
static int keep_mistakes(struct request *request, const struct match *match,
                         const struct evaluation *evaluations)
{
    int own = 0;
    for (enum colour side = WHITE; side <= BLACK; side++) {
        const struct seat *seat = &match->game.seats[side];
        if (!seat_is_in(seat, request->chat.id) && seat->person.id != request->person.id)
            continue;
        struct slips slips = slips_of(&match->record, evaluations, 1U << side, MISTAKE);
        for (int i = 0; i < slips.count; i++)
            mistake_add(request->store, seat->person.id,
                        (struct mistake){match->game.id, slips.worst[i].ply});
        own += seat->person.id == request->person.id ? slips.count : 0;
    }
    return own;
}

static bool load_review(struct request *request, const struct match *match, struct review *out)
{
    struct evaluation_list list = evaluations_of(request->store, match->game.id);
    if (list.count != match->record.plies + 1) {
        store_refuse(request->store, "a game's evaluations do not fit its moves");
        return false;
    }
    struct judgement *judgements =
        scratch_alloc(request->scratch, (size_t)list.count * sizeof *judgements);
    for (int ply = 0; ply < match->record.plies; ply++)
        judgements[ply] = judge_move(&match->record, list.plies, ply);
    *out = (struct review){match, list.plies, judgements};
    return true;
}

static void send_review(struct request *request, const struct match *match)
{
    struct review review;
    if (!load_review(request, match, &review))
        return;
    struct slips turns = slips_of(&match->record, review.evaluations, BOTH_SIDES, INACCURACY);
    bool has_puzzles = keep_mistakes(request, match, review.evaluations) > 0;
    struct reply reply = review_summary(request, &review, &turns);
    for (int ply = 0, turn = 0, mates = 0; ply < match->record.plies; ply++) {
        bool is_turn = turn < turns.count && turns.worst[turn].ply == ply;
        if (!is_turn && !(review.judgements[ply].misses_mate && mates++ < MOST_MATE_BOARDS))
            continue;
        respond_with(request, reply);
        reply = review_board(request, &review, ply, is_turn ? ++turn : 0);
    }
    if (has_puzzles) {
        reply.news =
            markup_join(request->scratch, reply.news, "\n\n", say(request, SAY_MISTAKES_KEPT));
        reply.choices =
            with_labelled_button(request, reply.choices, phrase_plain(SAY_BUTTON_PRACTISE),
                                 (struct action){.verb = DO_PUZZLE}, true);
    }
    respond_with(request, reply);
}

/* "14", "14 black" or "black 14". A zeroed one asks for the whole review. */
struct wanted_move {
    long number;
    unsigned sides;
};

static struct wanted_move read_wanted_move(struct request *request)
{
    struct wanted_move wanted = {0};
    char *rest = scratch_string(request->scratch, request->action.words);
    for (const char *word; (word = strtok_r(rest, " .,", &rest));) {
        if (!word[strspn(word, "0123456789")])
            wanted.number = strtol(word, NULL, 10);
        for (enum colour side = WHITE; side <= BLACK; side++)
            if (phrase_has_word(phrase_for(SAY_WHITE, side), word))
                wanted.sides |= 1U << side;
    }
    wanted.sides = wanted.sides ? wanted.sides : BOTH_SIDES;
    return wanted;
}

static void send_errors(struct request *request, const struct match *match,
                        struct wanted_move wanted)
{
    struct review review;
    if (!load_review(request, match, &review))
        return;
    bool has_any = false;
    for (int ply = 0; ply < match->record.plies; ply++) {
        const struct position *pos = &review.judgements[ply].missed.line.start;
        if (pos->move_number == wanted.number && wanted.sides >> pos->turn & 1 &&
            is_error(&review.judgements[ply])) {
            respond_with(request, review_board(request, &review, ply, 0));
            has_any = true;
        }
    }
    if (!has_any)
        refuse(request, say(request, SAY_NO_ERROR_THERE, decimal(request, wanted.number)));
}

static struct review_step next_step(struct request *request, const struct match *match)
{
    return review_next_step(match->record.plies, evaluations_of(request->store, match->game.id));
}

/* Scores the positions that need no engine, and points the job at the next search. False if none is
 * left. */
static bool aim(struct request *request, const struct match *match, struct job *job)
{
    const struct record *record = &match->record;
    for (int ply = evaluations_count(request->store, match->game.id); ply <= record->plies; ply++) {
        struct position pos = record_position_at(record, ply);
        struct evaluation final;
        if (!evaluation_of_ending(&pos, &final))
            break;
        evaluation_add(request->store, match->game.id, ply, final);
    }
    struct review_step step = next_step(request, match);
    job->ply = step.ply;
    job->look = step.look;
    return step.ply >= 0;
}

/* A tap in a group is answered to the tapper alone, which leaves the group's allowance to the
 * reviews themselves. */
static void tell_place(struct request *request, int place)
{
    const char *text = say(request, SAY_REVIEW_IN_LINE, decimal(request, place));
    if (request->chat.is_group)
        refuse(request, text);
    else
        respond(request, text);
}

static void begin(struct request *request, const struct match *match)
{
    struct job job = match_job(request, match, JOB_REVIEW);
    if (!aim(request, match, &job)) {
        send_review(request, match);
        return;
    }
    int place = jobs_count(request->store, LANE_REVIEW) + 1;
    job.remind_at = place > REVIEWS_AT_ONCE ? 0 : request->now + PATIENCE_MS;
    job_add(request->store, &job);
    if (place > REVIEWS_AT_ONCE)
        tell_place(request, place);
    else
        respond(request,
                say(request, SAY_REVIEW_STARTED, decimal(request, match->record.plies + 1)));
}

void command_review(struct request *request, struct match *match)
{
    int place = job_place_of_review(request->store, request->person.id);
    struct wanted_move wanted = read_wanted_move(request);
    if (*request->action.words && !wanted.number) {
        refuse(request, say(request, SAY_NAME_A_GAME, quoted(request, request->action.words)));
    } else if (wanted.number && next_step(request, match).ply < 0) {
        if (fair_play_allows(request, &match->record))
            send_errors(request, match, wanted);
    } else if (match->record.plies == 0)
        refuse(request, say(request, SAY_NO_MOVES_IN_GAME));
    else if (place > REVIEWS_AT_ONCE)
        refuse(request, say(request, SAY_REVIEW_IN_LINE, decimal(request, place)));
    else if (place > 0)
        refuse(request, say(request, SAY_REVIEW_RUNNING));
    else if (fair_play_allows(request, &match->record))
        begin(request, match);
}

bool review_continue(struct request *request, const struct match *match, const struct job *job,
                     struct evaluation found, bool is_built_in)
{
    /* The two looks are tuned to the built-in engine. */
    if (!is_built_in && job->ply == 0 && found.look == LOOK_FIRST)
        found.look = LOOK_ONLY;
    if (is_built_in && found.look != LOOK_ONLY)
        found.score = calibrated_score(found.score);
    evaluation_add(request->store, match->game.id, job->ply, found);
    struct job next = *job;
    if (!aim(request, match, &next)) {
        send_review(request, match);
        return false;
    }
    int done =
        review_percent_done(match->record.plies, evaluations_of(request->store, match->game.id));
    if (!job->remind_at) { /* the time spent in the line has been told already */
        next.remind_at = request->now + PATIENCE_MS;
    } else if (request->now >= job->remind_at && done < 80) {
        next.remind_at = request->now + SECONDS(30);
        respond(request, say(request, SAY_REVIEW_PROGRESS, decimal(request, done)));
    }
    job_advance(request->store, &next);
    return true;
}
