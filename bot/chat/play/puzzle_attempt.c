#include "bot/chat/play/puzzle_attempt.h"

#include "bot/chat/game/accuracy.h"
#include "bot/chat/game/levels.h"
#include "bot/chat/game/puzzle_themes.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "rules/uci.h"

#include <math.h>
#include <string.h>

enum { LOWEST_RATING = 400, STRANGERS_RATING = 600, LEVEL_0_RATING = 500, RATING_PER_LEVEL = 200 };

struct puzzle_rating puzzle_rating_now(struct request *request)
{
    struct puzzle_rating own = puzzle_rating_of(request->store, request->person.id);
    if (own.puzzles == 0)
        own.rating = level_is_unknown(request)
                         ? STRANGERS_RATING
                         : LEVEL_0_RATING + RATING_PER_LEVEL * level_that_fits(request);
    return own;
}

static double step_after(int puzzles)
{
    return 24 + 400.0 / (puzzles + 2);
}

/* Elo, with long steps at first so that a newcomer soon gets fitting puzzles; gains stay that long
 * until the first slip. A hint costs a share of what a miss would, so none ever earns points. */
static const char *rate(struct request *request, const struct attempt *attempt, bool is_missed)
{
    if (!attempt->puzzle || attempt->is_spoiled)
        return NULL;
    struct puzzle_rating own = puzzle_rating_now(request);
    int before = own.rating;
    double expected = 1 / (1 + pow(10, (attempt->rating - before) / 400.0));
    double miss = fmin(step_after(own.puzzles) * expected, before - LOWEST_RATING);
    double change = step_after(own.streak >= own.puzzles ? 0 : own.puzzles) * (1 - expected);
    if (is_missed || attempt->help != HELP_NONE)
        change = -miss * (is_missed ? 1 : (double)attempt->help / 3);
    own.rating += (int)lround(change);
    own.puzzles++;
    puzzle_rating_save(request->store, request->person.id, own);
    return say(request, SAY_PUZZLE_RATING, decimal(request, own.rating),
               signed_decimal(request, own.rating - before));
}

/* A hint neither lengthens the streak nor ends it. */
static const char *lengthen_streak(struct request *request, const struct attempt *attempt)
{
    if (attempt->is_spoiled || attempt->help != HELP_NONE)
        return NULL;
    struct puzzle_rating own = puzzle_rating_of(request->store, request->person.id);
    if (++own.streak > own.best_streak)
        own.best_streak = own.streak;
    puzzle_rating_save(request->store, request->person.id, own);
    return own.streak < 2 ? NULL
                          : say(request, SAY_PUZZLE_STREAK, decimal(request, own.streak),
                                decimal(request, own.best_streak));
}

/* Counts the puzzle as missed, once. Returns what that did to the rating, or NULL. */
static const char *spoil(struct request *request, const struct match *match)
{
    struct attempt attempt = attempt_of_game(request->store, match->game.id);
    struct puzzle_rating own = puzzle_rating_of(request->store, request->person.id);
    if (own.streak > 0) {
        own.streak = 0;
        puzzle_rating_save(request->store, request->person.id, own);
    }
    attempt_spoil(request->store, attempt.game);
    return rate(request, &attempt, true);
}

static const char *with_theme(struct request *request, const char *news, unsigned motifs)
{
    const char *names = motifs_text(request->scratch, motifs);
    return markup_join(request->scratch, news, "\n",
                       names ? say(request, SAY_PUZZLE_THEME, names) : NULL);
}

static struct move move_of_line(struct request *request, const char *line, int ply,
                                const struct position *pos)
{
    char *rest = scratch_string(request->scratch, line ? line : "");
    const char *uci = strtok_r(rest, " ", &rest);
    while (uci && ply-- > 0)
        uci = strtok_r(rest, " ", &rest);
    struct move move;
    return uci && uci_read(pos, uci, &move) ? move : NO_MOVE;
}

struct move puzzle_next_move(struct request *request, const struct match *match)
{
    return move_of_line(request, attempt_of_game(request->store, match->game.id).line,
                        match->record.plies, &match->record.now);
}

bool puzzle_play_on(struct request *request, struct match *match)
{
    struct move move = puzzle_next_move(request, match);
    if (!move_is_none(move))
        match_play(request, match, move);
    return !move_is_none(move);
}

const char *puzzle_solution(struct request *request, const struct match *match)
{
    struct reader reader = reader_of(request, request->person.id);
    const char *line = attempt_of_game(request->store, match->game.id).line, *told = NULL;
    struct position pos = match->record.now;
    struct move move;
    for (int ply = match->record.plies;
         !move_is_none(move = move_of_line(request, line, ply, &pos)); ply++) {
        told = markup_join(request->scratch, told, reader.wants_words ? "; " : " ",
                           reader.wants_words || (told && pos.turn == BLACK)
                               ? move_label(request->scratch, &reader, &pos, move)
                               : move_numbered(request->scratch, &reader, &pos, move));
        position_play(&pos, move);
    }
    return told ? told : "";
}

/* Plays a right move and the answer to it. `is_final` ends the puzzle whatever its line says. */
static void accept_move(struct request *request, struct match *match, struct move move,
                        bool is_final)
{
    struct attempt attempt = attempt_of_game(request->store, match->game.id);
    struct reader reader = reader_of(request, request->person.id);
    enum colour solver = match->record.now.turn;
    const char *label = move_label(request->scratch, &reader, &match->record.now, move);
    bool is_as_meant = attempt.puzzle || move_equal(move, puzzle_next_move(request, match));
    match_play(request, match, move);
    if (!is_final && puzzle_play_on(request, match) &&
        !move_is_none(puzzle_next_move(request, match))) {
        board_announce(request, match, say(request, SAY_PUZZLE_RIGHT, label), TELL_LAST_MOVE);
        return;
    }
    match_finish(request, match, BY_SOLVING, won_by(solver));
    const char *news = with_theme(request, say(request, SAY_PUZZLE_SOLVED, label),
                                  is_as_meant ? attempt.motifs : 0);
    news = markup_join(request->scratch, news, "\n", rate(request, &attempt, false));
    news = markup_join(request->scratch, news, "\n", lengthen_streak(request, &attempt));
    board_announce(request, match, news, TELL_NOTHING);
}

static void reject_move(struct request *request, struct match *match, struct move move)
{
    struct reader reader = reader_of(request, request->person.id);
    const char *news = say(request, SAY_PUZZLE_WRONG,
                           move_label(request->scratch, &reader, &match->record.now, move));
    board_remark(
        request, match,
        (struct reply){.news = markup_join(request->scratch, news, "\n", spoil(request, match))},
        (struct pointers){0});
}

void puzzle_try(struct request *request, struct match *match, struct move move)
{
    char uci[UCI_SIZE];
    struct position after = match->record.now;
    position_play(&after, move);
    enum ending ending = ending_of(&after);
    struct job job = match_job(request, match, JOB_VERDICT);
    job.move = uci_write(move, uci);
    if (ending == ENDING_CHECKMATE || move_equal(move, puzzle_next_move(request, match)))
        accept_move(request, match, move, ending == ENDING_CHECKMATE);
    else if (ending != ENDING_NONE || attempt_of_game(request->store, match->game.id).puzzle)
        reject_move(request, match, move);
    else if (job_is_waiting_for(request->store, request->person.id, JOB_VERDICT))
        refuse(request, say(request, SAY_PUZZLE_CHECKING));
    else
        job_add(request->store, &job);
}

/* The move from the game is never right, even if this search thinks better of it than the review.
 */
void puzzle_judge(struct request *request, struct match *match, struct move move, int score,
                  bool is_built_in)
{
    struct mistake source = attempt_of_game(request->store, match->game.id).source;
    struct evaluation_list review = evaluations_of(request->store, source.game);
    const struct position *pos = &match->record.now;
    if (is_built_in && source.ply < review.count && review.plies[source.ply].look != LOOK_ONLY)
        score = calibrated_score(score);
    if (source.ply < review.count &&
        !move_equal(move, move_of_line(request, game_moves(request->store, source.game), source.ply,
                                       pos)) &&
        winning_chances(review.plies[source.ply].score, pos->turn) -
                winning_chances(score, pos->turn) <
            INACCURACY)
        accept_move(request, match, move, true);
    else
        reject_move(request, match, move);
}

const char *puzzle_skip(struct request *request, struct match *match)
{
    struct attempt attempt = attempt_of_game(request->store, match->game.id);
    match_forfeit(request, match, match->record.now.turn);
    return attempt.help == HELP_NONE ? NULL : rate(request, &attempt, false);
}

void puzzle_give_up(struct request *request, struct match *match)
{
    const char *news =
        with_theme(request, say(request, SAY_PUZZLE_SOLUTION, puzzle_solution(request, match)),
                   attempt_of_game(request->store, match->game.id).motifs);
    news = markup_join(request->scratch, news, "\n", spoil(request, match));
    struct move first = puzzle_next_move(request, match);
    match_forfeit(request, match, match->record.now.turn);
    board_remark(request, match,
                 (struct reply){.news = markup_join(request->scratch, news, "\n",
                                                    say(request, SAY_ANOTHER_PUZZLE))},
                 (struct pointers){.arrow = first});
}
