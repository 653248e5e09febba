#include "bot/chat/play/puzzle_attempt.h"

#include "bot/chat/game/accuracy.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "rules/uci.h"

#include <math.h>
#include <string.h>

enum { FIRST_RATING = 1200, LOWEST_RATING = 400 };

struct puzzle_rating puzzle_rating_now(struct request *request)
{
    struct puzzle_rating stored = puzzle_rating_of(request->store, request->person.id);
    return stored.puzzles > 0 ? stored : (struct puzzle_rating){.rating = FIRST_RATING};
}

/* Elo, with long steps at first so that a newcomer soon gets fitting puzzles. */
static const char *rate(struct request *request, const struct attempt *attempt, bool is_solved)
{
    if (!attempt->puzzle || attempt->is_spoiled)
        return NULL;
    struct puzzle_rating own = puzzle_rating_now(request);
    double expected = 1 / (1 + pow(10, (attempt->rating - own.rating) / 400.0));
    double step = 24 + 400.0 / (own.puzzles + 2);
    int rating = (int)lround(fmax(LOWEST_RATING, own.rating + step * (is_solved - expected)));
    puzzle_rating_save(request->store, request->person.id,
                       (struct puzzle_rating){rating, own.puzzles + 1});
    return say(request, SAY_PUZZLE_RATING, decimal(request, rating),
               signed_decimal(request, rating - own.rating));
}

const char *puzzle_spoil(struct request *request, const struct match *match)
{
    struct attempt attempt = attempt_of_game(request->store, match->game.id);
    attempt_spoil(request->store, attempt.game);
    return rate(request, &attempt, false);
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
    match_play(request, match, move);
    if (!is_final && puzzle_play_on(request, match) &&
        !move_is_none(puzzle_next_move(request, match))) {
        board_announce(request, match, say(request, SAY_PUZZLE_RIGHT, label), TELL_LAST_MOVE);
        return;
    }
    match_finish(request, match, BY_SOLVING, won_by(solver));

    board_announce(request, match,
                   markup_join(request->scratch, say(request, SAY_PUZZLE_SOLVED, label), "\n",
                               rate(request, &attempt, true)),
                   TELL_NOTHING);
}

static void reject_move(struct request *request, struct match *match, struct move move)
{
    struct reader reader = reader_of(request, request->person.id);
    const char *news = say(request, SAY_PUZZLE_WRONG,
                           move_label(request->scratch, &reader, &match->record.now, move));
    board_remark(request, match,
                 (struct reply){.news = markup_join(request->scratch, news, "\n",
                                                    puzzle_spoil(request, match))},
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
void puzzle_judge(struct request *request, struct match *match, struct move move, int score)
{
    struct mistake source = attempt_of_game(request->store, match->game.id).source;
    struct evaluation_list review = evaluations_of(request->store, source.game);
    const struct position *pos = &match->record.now;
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

void puzzle_give_up(struct request *request, struct match *match)
{
    const char *news = markup_join(
        request->scratch, say(request, SAY_PUZZLE_SOLUTION, puzzle_solution(request, match)), "\n",
        puzzle_spoil(request, match));
    struct move first = puzzle_next_move(request, match);
    match_forfeit(request, match, match->record.now.turn);
    board_remark(request, match,
                 (struct reply){.news = markup_join(request->scratch, news, "\n",
                                                    say(request, SAY_ANOTHER_PUZZLE))},
                 (struct pointers){.arrow = first});
}
