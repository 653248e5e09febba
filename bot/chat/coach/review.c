#include "bot/chat/coach/review.h"

#include "bot/base/clock.h"
#include "bot/chat/core/button.h"
#include "bot/chat/game/accuracy.h"
#include "bot/chat/game/fair_play.h"
#include "bot/chat/game/openings.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "bot/chat/view/snapshot.h"
#include "rules/uci.h"
#include "store/attempts.h"

#include <math.h>

enum {
    PATIENCE_MS = 10000,
    REVIEWS_AT_ONCE = 2, /* on the smallest machine */
    BOTH_SIDES = 1 << WHITE | 1 << BLACK,
};

static const char *percent(struct request *request, double share)
{
    return decimal(request, lround(share));
}

static struct graph graph_of(struct request *request, const struct match *match,
                             const struct evaluation *evaluations, const struct slips *turns)
{
    const struct record *record = &match->record;
    int *chances = scratch_alloc(request->scratch, ((size_t)record->plies + 1) * sizeof *chances);
    for (int ply = 0; ply <= record->plies; ply++)
        chances[ply] = (int)lround(winning_chances(evaluations[ply].score, WHITE));
    struct graph graph = {.chances = chances,
                          .count = record->plies + 1,
                          .first_ply =
                              2 * (record->start.move_number - 1) + (int)record->start.turn,
                          .turning_point_count = turns->count,
                          .theme = reader_of(request, request->person.id).theme};
    for (int i = 0; i < turns->count; i++)
        graph.turning_points[i] = turns->worst[i].ply + 1;
    return graph;
}

static void send_summary(struct request *request, const struct match *match,
                         const struct evaluation *evaluations, const struct slips *turns)
{
    struct scratch *scratch = request->scratch;
    struct graph graph = graph_of(request, match, evaluations, turns);
    const char *lines = opening_of_game(request, &match->record);
    for (enum colour side = WHITE; side <= BLACK; side++) {
        int accuracy = accuracy_of(&match->record, evaluations, side);
        graph.names[side] = seat_name(request, &match->game.seats[side]);
        graph.handles[side] = match->game.seats[side].handle;
        if (accuracy < 0)
            continue;
        graph.notes[side] = say(request, SAY_NOTE_ACCURACY, decimal(request, accuracy));
        lines = markup_join(scratch, lines, "\n",
                            phrase_has_word(phrase_for(SAY_WHITE, side), graph.names[side])
                                ? say(request, SAY_ACCURACY_OF_COLOUR, colour_name(side),
                                      decimal(request, accuracy))
                                : say(request, SAY_ACCURACY, graph.names[side], colour_name(side),
                                      decimal(request, accuracy)));
    }
    lines = markup_join(scratch, lines, "\n",
                        turns->count > 0 ? NULL : say(request, SAY_NO_TURNING_POINT));
    if (!reader_of(request, request->person.id).wants_no_pictures)
        lines = markup_join(scratch, lines, "\n", say(request, SAY_GRAPH_LEGEND));
    respond_with(request, (struct reply){.news = say(request, SAY_REVIEW, graph.names[WHITE],
                                                     graph.names[BLACK], lines),
                                         .board = snapshot_write_graph(scratch, &graph),
                                         .game = match->game.id});
}

static struct reply turning_point(struct request *request, const struct match *match,
                                  const struct evaluation *evaluations, struct slip slip,
                                  int number)
{
    struct scratch *scratch = request->scratch;
    struct reader reader = reader_of(request, request->person.id);
    struct match before = match_at(match, slip.ply);
    const struct position *pos = &before.record.now;
    struct scene scene = board_scene(request, &before);
    scene.bad_arrow = match->record.moves[slip.ply];
    if (!uci_read(pos, evaluations[slip.ply].best, &scene.good_arrow)) {
        store_refuse(request->store, "an evaluation names an illegal move");
        return (struct reply){0};
    }
    scene.earlier_move = 0;
    scene.notes[pos->turn] = move_numbered(scratch, &reader, pos, scene.bad_arrow);
    enum phrase verdict = slip.loss >= BLUNDER      ? SAY_A_BLUNDER
                          : slip.loss >= MISTAKE    ? SAY_A_MISTAKE
                          : slip.loss >= INACCURACY ? SAY_AN_INACCURACY
                                                    : SAY_A_SMALL_SLIP;
    const char *played = reader.wants_words
                             ? say(request, SAY_ON_MOVE, move_words(scratch, pos, scene.bad_arrow),
                                   decimal(request, pos->move_number))
                             : scene.notes[pos->turn];
    const char *news =
        say(request, SAY_TURNING_POINT, decimal(request, number),
            seat_name(request, &match->game.seats[pos->turn]), played, phrase_plain(verdict),
            move_label(scratch, &reader, pos, scene.good_arrow));
    const char *cost =
        say(request, phrase_for(SAY_CHANCES_FELL_WHITE, pos->turn),
            percent(request, winning_chances(evaluations[slip.ply].score, pos->turn)),
            percent(request, winning_chances(evaluations[slip.ply + 1].score, pos->turn)));
    return (struct reply){.news = markup_join(scratch, news, "\n", cost),
                          .board = snapshot_write(scratch, &scene),
                          .game = match->game.id};
}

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

static void send_review(struct request *request, const struct match *match)
{
    struct evaluation_list list = evaluations_of(request->store, match->game.id);
    if (list.count != match->record.plies + 1) {
        store_refuse(request->store, "a game's evaluations do not fit its moves");
        return;
    }
    struct slips turns = slips_of(&match->record, list.plies, BOTH_SIDES, NOTICEABLE_LOSS);
    bool has_puzzles = keep_mistakes(request, match, list.plies) > 0;
    send_summary(request, match, list.plies, &turns);
    for (int i = 0; i < turns.count; i++) {
        struct reply reply = turning_point(request, match, list.plies, turns.worst[i], i + 1);
        if (has_puzzles && i == turns.count - 1) {
            reply.news =
                markup_join(request->scratch, reply.news, "\n\n", say(request, SAY_MISTAKES_KEPT));
            reply.choices =
                with_button(request, NULL, SAY_BUTTON_PRACTISE, (struct action){.verb = DO_PUZZLE});
        }
        respond_with(request, reply);
    }
}

/* Scores the positions that need no engine. Returns the first that does, or -1 if none is left. */
static int next_to_search(struct request *request, const struct match *match)
{
    const struct record *record = &match->record;
    for (int ply = evaluations_count(request->store, match->game.id); ply <= record->plies; ply++) {
        struct position pos = record_position_at(record, ply);
        enum ending ending = ending_of(&pos);
        if (ending == ENDING_NONE)
            return ply;
        int score = ending != ENDING_CHECKMATE ? 0 : pos.turn == WHITE ? -WON_SCORE : WON_SCORE;
        evaluation_add(request->store, match->game.id, ply, (struct evaluation){.score = score});
    }
    return -1;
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
    job.ply = next_to_search(request, match);
    if (job.ply < 0) {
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
    if (match->record.plies == 0)
        refuse(request, say(request, SAY_NO_MOVES_IN_GAME));
    else if (place > REVIEWS_AT_ONCE)
        refuse(request, say(request, SAY_REVIEW_IN_LINE, decimal(request, place)));
    else if (place > 0)
        refuse(request, say(request, SAY_REVIEW_RUNNING));
    else if (fair_play_allows(request, &match->record))
        begin(request, match);
}

bool review_continue(struct request *request, const struct match *match, const struct job *job,
                     struct evaluation found)
{
    evaluation_add(request->store, match->game.id, job->ply, found);
    struct job next = *job;
    next.ply = next_to_search(request, match);
    if (next.ply < 0) {
        send_review(request, match);
        return false;
    }
    int done = 100 * job->ply / match->record.plies;
    if (!job->remind_at) { /* the time spent in the line has been told already */
        next.remind_at = request->now + PATIENCE_MS;
    } else if (request->now >= job->remind_at && done < 80) {
        next.remind_at = request->now + SECONDS(30);
        respond(request, say(request, SAY_REVIEW_PROGRESS, decimal(request, done)));
    }
    job_advance(request->store, &next);
    return true;
}
