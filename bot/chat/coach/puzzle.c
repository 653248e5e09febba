#include "bot/chat/coach/puzzle.h"

#include "bot/base/random.h"
#include "bot/base/text_key.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/play/puzzle_attempt.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "rules/fen.h"
#include "rules/uci.h"
#include "store/analysis.h"
#include "store/attempts.h"
#include "store/library.h"

#include <stdlib.h>
#include <string.h>

enum {
    TRIES_AMONG_OTHERS = 3,
    RATING_SPREAD = 75,
    EASIER_BY = 300,
    LOWEST_ASKED = 100,
    ID_LENGTH = 5
};

/* The first move of the attempt's line is played at once, unless the solver is to make it. */
static void pose(struct request *request, struct attempt attempt, const struct position *start,
                 enum colour solver, const char *news)
{
    struct game game = {.kind = GAME_PUZZLE};
    game.seats[WHITE] = game.seats[BLACK] = seat_of_sender(request);
    game.seats[opposite(solver)].person =
        (struct person){.name = spelled(request, phrase_plain(SAY_PUZZLE_NAME))};
    struct record record = record_start(start);
    struct match match = match_start(request, game, &record);
    attempt.game = match.game.id;
    attempt.person = request->person.id;
    attempt_add(request->store, &attempt);
    if (start->turn != solver)
        puzzle_play_on(request, &match);
    board_announce(request, &match, news, TELL_LAST_MOVE);
    match_free(&match);
}

static void pose_mistake(struct request *request, struct mistake mistake, const char *news)
{
    struct game game;
    struct match source;
    struct evaluation_list evaluations = evaluations_of(request->store, mistake.game);
    if (mistake.ply >= evaluations.count || !game_get(request->store, mistake.game, &game) ||
        !match_load(request, &game, &source))
        return;
    char uci[UCI_SIZE];
    const struct record *record = &source.record;
    struct reader reader = reader_of(request, request->person.id);
    struct position pos = record_position_at(record, mistake.ply);
    struct position start = record_position_at(record, mistake.ply > 0 ? mistake.ply - 1 : 0);
    const char *lead = mistake.ply > 0 ? uci_write(record->moves[mistake.ply - 1], uci) : NULL;
    const char *line =
        markup_join(request->scratch, lead, " ", evaluations.plies[mistake.ply].best);
    pose(request, (struct attempt){.line = line, .source = mistake}, &start, pos.turn,
         markup_join(request->scratch, news, "\n\n",
                     say(request, SAY_OWN_PUZZLE,
                         move_label(request->scratch, &reader, &pos, record->moves[mistake.ply]))));
    match_free(&source);
}

static void pose_imported(struct request *request, const struct puzzle *puzzle, const char *news)
{
    struct position start;
    if (fen_read(puzzle->fen, &start) != FEN_OK) {
        store_refuse(request->store, "a puzzle has no legal position");
        return;
    }
    pose(request,
         (struct attempt){.line = puzzle->moves, .puzzle = puzzle->id, .rating = puzzle->rating},
         &start, opposite(start.turn),
         markup_join(request->scratch, news, "\n\n",
                     say(request, SAY_RATED_PUZZLE, quoted(request, puzzle->id),
                         decimal(request, puzzle->rating))));
}

/* Lichess's ids are spread evenly over these characters, so a random one is a fair place to start.
 */
static const char *random_id(struct scratch *scratch)
{
    static const char characters[] =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    char *id = scratch_alloc(scratch, ID_LENGTH + 1);
    for (int i = 0; i < ID_LENGTH; i++)
        id[i] = characters[random_below(sizeof characters - 1)];
    return id;
}

/* 0 if the words ask for nothing that we know. */
static int rating_asked(struct request *request)
{
    const char *words = request->action.words;
    int own = puzzle_rating_now(request).rating;
    if (!*words || phrase_has_word(SAY_WORDS_MEDIUM, words))
        return own;
    if (phrase_has_word(SAY_WORDS_EASY, words) || phrase_has_word(SAY_WORDS_HARD, words))
        return own + (phrase_has_word(SAY_WORDS_EASY, words) ? -EASIER_BY : EASIER_BY);
    char key[TEXT_KEY_SIZE], *end = NULL;
    long number = strtol(text_key(words, key), &end, 10);
    return !*end && number >= LOWEST_ASKED && number <= HIGHEST_PUZZLE_RATING ? (int)number : 0;
}

static bool find_imported(struct request *request, int rating, struct puzzle *out)
{
    int64_t person = request->person.id;
    int wanted = rating + (int)random_below(2 * RATING_SPREAD) - RATING_SPREAD;
    const char *from = random_id(request->scratch);
    for (int step = 0; step <= 2 * (HIGHEST_PUZZLE_RATING / PUZZLE_BAND + 1); step++) {
        int band = wanted / PUZZLE_BAND + (step % 2 ? -(step + 1) / 2 : step / 2);
        if (puzzle_untried(request->store, person, band, from, out) ||
            puzzle_untried(request->store, person, band, "", out))
            return true;
    }
    return false;
}

/* Closes the sender's open puzzle here, and returns what to say about that; NULL if there is none.
 */
static const char *skip_open_puzzle(struct request *request, struct mistake coming)
{
    const char *news = NULL;
    struct game_list list = games_live(request->store, request->chat.id, request->person.id);
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        struct match match;
        if (kind_of(game)->opponent != SITTER_LINE || !match_load(request, game, &match))
            continue;
        struct mistake source = attempt_of_game(request->store, game->id).source;
        if (!source.game || source.game != coming.game || source.ply != coming.ply)
            news = say(request, SAY_PUZZLE_SKIPPED, puzzle_solution(request, &match));
        match_forfeit(request, &match, match.record.now.turn);
        match_free(&match);
    }
    return news;
}

void command_puzzle(struct request *request)
{
    if (refuse_if(request, quota_bars_game(request)))
        return;
    bool is_to_order = *request->action.words;
    int rating = rating_asked(request);
    if (refuse_if(request, rating ? NULL
                                  : say(request, SAY_BAD_PUZZLE_OPTION,
                                        quoted(request, request->action.words))))
        return;
    struct puzzle imported;
    bool has_imported = find_imported(request, rating, &imported);
    struct mistake own = mistake_next(request->store, request->person.id, visible_chat(request),
                                      has_imported ? TRIES_AMONG_OTHERS : INT32_MAX);
    bool was_own = attempt_latest(request->store, request->person.id).source.game;
    if (has_imported && (is_to_order || was_own || !own.game))
        pose_imported(request, &imported, skip_open_puzzle(request, (struct mistake){0}));
    else if (own.game)
        pose_mistake(request, own,
                     markup_join(request->scratch, skip_open_puzzle(request, own), "\n",
                                 is_to_order ? say(request, SAY_ONLY_OWN_PUZZLES) : NULL));
    else
        respond_with(request,
                     (struct reply){.news = say(request, SAY_NO_PUZZLE),
                                    .choices = with_button(request, NULL, SAY_BUTTON_PLAY,
                                                           (struct action){.verb = DO_BEGIN})});
}

void puzzle_mends_mistake(struct request *request, const struct game *ended)
{
    if (outcome_of_game(ended) != outcome_of_cause(BY_SOLVING))
        return;
    struct attempt attempt = attempt_of_game(request->store, ended->id);
    if (!attempt.is_spoiled)
        mistake_mend(request->store, attempt.person, attempt.source);
}
