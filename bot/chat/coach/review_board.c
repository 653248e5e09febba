#include "bot/chat/coach/review_board.h"

#include "bot/chat/core/button.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "bot/chat/view/snapshot.h"

#include <math.h>

const char *review_move(struct request *request, const struct review *review, int ply)
{
    struct reader reader = reader_of(request, request->person.id);
    const struct position *pos = &review->judgements[ply].missed.line.start;
    struct move move = review->match->record.moves[ply];
    return reader.wants_words ? say(request, SAY_ON_MOVE, move_words(request->scratch, pos, move),
                                    decimal(request, pos->move_number))
                              : move_numbered(request->scratch, &reader, pos, move);
}

const char *with_error_button(struct request *request, const char *choices, const char *label,
                              const struct review *review, int ply, bool starts_row)
{
    const struct position *pos = &review->judgements[ply].missed.line.start;
    const char *words = scratch_printf(request->scratch, "%d %s", pos->move_number,
                                       pos->turn == WHITE ? "white" : "black");
    struct action action = {DO_REVIEW, .game = review->match->game.id, .words = words};
    return with_labelled_button(request, choices, label, action, starts_row);
}

static const char *neighbours(struct request *request, const struct review *review, int ply)
{
    const char *choices = NULL;
    for (int step = -1; step <= 1; step += 2) {
        int plies = review->match->record.plies, other = ply + step;
        while (other >= 0 && other < plies && !is_error(&review->judgements[other]))
            other += step;
        enum phrase label = step < 0 ? SAY_BUTTON_EARLIER_ERROR : SAY_BUTTON_NEXT_ERROR;
        if (other >= 0 && other < plies)
            choices =
                with_error_button(request, choices, phrase_plain(label), review, other, false);
    }
    return choices;
}

/* At the position that the board shows, which /explore knows by the move before. */
static const char *with_explore_button(struct request *request, const char *choices,
                                       const struct review *review, int ply)
{
    const struct position *pos = &review->judgements[ply].missed.line.start;
    const char *words = ply == 0 ? "0"
                        : pos->turn == BLACK
                            ? decimal(request, pos->move_number)
                            : scratch_printf(request->scratch, "%d...", pos->move_number - 1);
    struct action action = {DO_EXPLORE, .game = review->match->game.id, .words = words};
    return with_labelled_button(request, choices, phrase_plain(SAY_BUTTON_EXPLORE), action, true);
}

static const char *line_text(struct request *request, enum phrase sentence, const struct line *line)
{
    struct scratch *scratch = request->scratch;
    struct reader reader = reader_of(request, request->person.id);
    struct position pos = line->start;
    const char *text = NULL;
    for (int i = 0; i < line->count; position_play(&pos, line->moves[i++])) {
        const char *move = !reader.wants_words && (i == 0 || pos.turn == WHITE)
                               ? move_numbered(scratch, &reader, &pos, line->moves[i])
                               : move_label(scratch, &reader, &pos, line->moves[i]);
        text = markup_join(scratch, text, reader.wants_words ? "; " : " ", move);
    }
    return text ? say(request, sentence, text) : NULL;
}

static const char *fall_in_chances(struct request *request, const struct review *review, int ply,
                                   enum colour side)
{
    if (review->judgements[ply].grade == GRADE_OK)
        return NULL;
    return say(request, phrase_for(SAY_CHANCES_FELL_WHITE, side),
               decimal(request, lround(winning_chances(review->evaluations[ply].score, side))),
               decimal(request, lround(winning_chances(review->evaluations[ply + 1].score, side))));
}

struct reply review_board(struct request *request, const struct review *review, int ply, int number)
{
    static const enum phrase verdicts[GRADE_COUNT] = {SAY_A_MISSED_MATE, SAY_AN_INACCURACY,
                                                      SAY_A_MISTAKE, SAY_A_BLUNDER};
    struct scratch *scratch = request->scratch;
    const struct judgement *judgement = &review->judgements[ply];
    const struct line *better = &judgement->missed.line, *answer = &judgement->allowed.line;
    if (better->count == 0) {
        store_refuse(request->store, "an evaluation names an illegal move");
        return (struct reply){0};
    }
    const struct position *pos = &better->start;
    struct reader reader = reader_of(request, request->person.id);
    struct match before = match_at(review->match, ply);
    struct scene scene = board_scene(request, &before);
    scene.bad_arrow = review->match->record.moves[ply];
    scene.good_arrow = better->moves[0];
    for (int i = 0; i < MOST_ANSWER_ARROWS && 2 * i < answer->count; i++)
        /* The start of a longer line would point away from what it wins. */
        if (i == 0 || (judgement->allowed.kind && answer->count <= 2 * MOST_ANSWER_ARROWS))
            scene.answer_arrows[i] = answer->moves[2 * i];
    scene.earlier_move = 0;
    scene.notes[pos->turn] = move_numbered(scratch, &reader, pos, scene.bad_arrow);

    const char *player = seat_name(request, &before.game.seats[pos->turn]);
    const char *played = review_move(request, review, ply);
    const char *verdict = phrase_plain(verdicts[judgement->grade]);
    const char *best = move_label(scratch, &reader, pos, scene.good_arrow);
    const char *news = number ? say(request, SAY_TURNING_POINT, decimal(request, number), player,
                                    played, verdict, best)
                              : say(request, SAY_REVIEWED_MOVE, player, played, verdict, best);
    const char *lines[] = {
        judgement_reason(scratch, judgement), line_text(request, SAY_REFUTATION, answer),
        judgement->missed.kind && better->count > 1 ? line_text(request, SAY_BETTER_LINE, better)
                                                    : NULL,
        fall_in_chances(request, review, ply, pos->turn)};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        news = markup_join(scratch, news, "\n", lines[i]);
    return (struct reply){
        .news = news,
        .board = snapshot_write(scratch, &scene),
        .choices = with_explore_button(request, neighbours(request, review, ply), review, ply),
        .game = before.game.id};
}
