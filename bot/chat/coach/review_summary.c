#include "bot/chat/coach/review_summary.h"

#include "bot/chat/core/preferences.h"
#include "bot/chat/game/openings.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/snapshot.h"

#include <math.h>

enum { MOST_ERROR_BUTTONS = 6, BUTTONS_IN_ROW = 3 };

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

static const char *side_summary(struct request *request, const struct review *review,
                                enum colour side, const char *accuracy)
{
    const struct record *record = &review->match->record;
    const char *name = seat_name(request, &review->match->game.seats[side]);
    const char *lines = phrase_has_word(phrase_for(SAY_WHITE, side), name)
                            ? say(request, SAY_ACCURACY_OF_COLOUR, colour_name(side), accuracy)
                            : say(request, SAY_ACCURACY, name, colour_name(side), accuracy);
    int counts[GRADE_COUNT] = {0};
    for (int ply = record->start.turn != side; ply < record->plies; ply += 2)
        counts[review->judgements[ply].grade]++;
    lines = markup_join(request->scratch, lines, "\n",
                        say(request, SAY_ERROR_COUNTS, decimal(request, counts[GRADE_BLUNDER]),
                            decimal(request, counts[GRADE_MISTAKE]),
                            decimal(request, counts[GRADE_INACCURACY])));
    int good = good_move_of(record, review->evaluations, side);
    return markup_join(request->scratch, lines, "\n",
                       good < 0 ? NULL
                                : say(request, SAY_GOOD_MOVE, review_move(request, review, good)));
}

/* The costliest errors, in the order of play. The boards' own buttons lead to the rest. */
static const char *error_buttons(struct request *request, const struct review *review)
{
    static const char *const signs[GRADE_COUNT] = {"", "?!", "?", "??"};
    const struct judgement *all = review->judgements;
    struct reader reader = reader_of(request, request->person.id);
    const char *choices = NULL;
    for (int ply = 0, count = 0; ply < review->match->record.plies; ply++) {
        if (!is_error(&all[ply]))
            continue;
        int worse = 0;
        for (int other = 0; other < review->match->record.plies; other++)
            worse += is_error(&all[other]) && (all[other].loss > all[ply].loss ||
                                               (other < ply && all[other].loss >= all[ply].loss));
        if (worse >= MOST_ERROR_BUTTONS)
            continue;
        const char *label =
            scratch_printf(request->scratch, "%s%s", review_move(request, review, ply),
                           reader.wants_words ? "" : signs[all[ply].grade]);
        choices = with_error_button(request, choices, label, review, ply,
                                    count++ % BUTTONS_IN_ROW == 0 || reader.wants_words);
    }
    return choices;
}

struct reply review_summary(struct request *request, const struct review *review,
                            const struct slips *turns)
{
    struct scratch *scratch = request->scratch;
    const struct match *match = review->match;
    struct graph graph = graph_of(request, match, review->evaluations, turns);
    const char *lines = opening_of_game(request, &match->record);
    for (enum colour side = WHITE; side <= BLACK; side++) {
        int accuracy = accuracy_of(&match->record, review->evaluations, side);
        graph.names[side] = seat_name(request, &match->game.seats[side]);
        graph.handles[side] = match->game.seats[side].handle;
        if (accuracy < 0)
            continue;
        graph.notes[side] = say(request, SAY_NOTE_ACCURACY, decimal(request, accuracy));
        lines = markup_join(scratch, lines, "\n",
                            side_summary(request, review, side, decimal(request, accuracy)));
    }
    int decisive = decisive_move_of(&match->record, review->evaluations);
    if (decisive >= 0)
        lines = markup_join(scratch, lines, "\n",
                            say(request, SAY_DECIDED_BY, review_move(request, review, decisive)));
    const char *choices = error_buttons(request, review);
    lines = markup_join(scratch, lines, "\n", choices ? NULL : say(request, SAY_NO_TURNING_POINT));
    if (!reader_of(request, request->person.id).wants_no_pictures)
        lines = markup_join(scratch, lines, "\n", say(request, SAY_GRAPH_LEGEND));
    return (struct reply){
        .news = say(request, SAY_REVIEW, graph.names[WHITE], graph.names[BLACK], lines),
        .board = snapshot_write_graph(scratch, &graph),
        .choices = choices,
        .game = match->game.id};
}
