#include "bot/chat/coach/puzzle.h"

#include "bot/base/random.h"
#include "bot/chat/coach/puzzle_order.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/puzzle_themes.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/play/puzzle_attempt.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "rules/fen.h"
#include "rules/uci.h"
#include "store/analysis.h"
#include "store/attempts.h"
#include "store/library.h"

enum { TRIES_AMONG_OTHERS = 3, RATING_SPREAD = 75, ID_LENGTH = 5, IMPORTED_REACH = 300 };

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
    /* One move does not show whether a pin is the point. */
    unsigned motifs =
        lead ? motifs_of_puzzle(fen_write(&start, (char[FEN_SIZE]){0}), line) & ~(unsigned)MOTIF_PIN
             : 0;
    pose(request, (struct attempt){.line = line, .source = mistake, .motifs = motifs}, &start,
         pos.turn,
         markup_join(request->scratch, news, "\n\n",
                     say(request, SAY_OWN_PUZZLE,
                         move_label(request->scratch, &reader, &pos, record->moves[mistake.ply]))));
    match_free(&source);
}

static void pose_rated(struct request *request, const struct puzzle *puzzle,
                       struct puzzle_order order, const char *news)
{
    struct position start;
    if (fen_read(puzzle->fen, &start) != FEN_OK) {
        store_refuse(request->store, "a puzzle has no legal position");
        return;
    }
    pose(request,
         (struct attempt){.line = puzzle->moves,
                          .puzzle = puzzle->id,
                          .rating = puzzle->rating,
                          .motifs = puzzle_with_themes(request->scratch, *puzzle).motifs,
                          .theme_asked = motifs_word(order.motifs)},
         &start, opposite(start.turn),
         markup_join(request->scratch, news, "\n\n",
                     say(request,
                         puzzle_is_built_in(puzzle->id) ? SAY_BUILT_IN_PUZZLE : SAY_RATED_PUZZLE,
                         quoted(request, puzzle->id), decimal(request, puzzle->rating))));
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

/* Keeps in *best the first puzzle found, until an imported one turns up. True if one has. */
static bool look_in_band(struct request *request, int band, unsigned motif, const char *from,
                         struct puzzle *best)
{
    struct puzzle found;
    if (puzzle_untried(request->store, request->person.id, band, motif, from, &found) &&
        (!best->id || !puzzle_is_built_in(found.id)))
        *best = found;
    return best->id && !puzzle_is_built_in(best->id);
}

/* The nearest in rating. An imported puzzle within reach goes before a built-in one, since the
 * operator chose it and its rating is no estimate. */
static bool find_rated(struct request *request, struct puzzle_order order, struct puzzle *out)
{
    int wanted = order.rating + (int)random_below(2 * RATING_SPREAD) - RATING_SPREAD;
    const char *from = random_id(request->scratch);
    unsigned motifs[MOTIF_COUNT] = {0}, count = !order.motifs;
    for (unsigned left = order.motifs; left; left &= left - 1)
        motifs[count++] = left & -left;
    unsigned first = (unsigned)random_below(count);
    *out = (struct puzzle){0};
    for (int step = 0; step <= 2 * (HIGHEST_PUZZLE_RATING / PUZZLE_BAND + 1); step++) {
        int band = wanted / PUZZLE_BAND + (step % 2 ? -(step + 1) / 2 : step / 2);
        if (out->id && step > 2 * IMPORTED_REACH / PUZZLE_BAND)
            break;
        for (unsigned i = 0; i < count; i++) {
            unsigned motif = motifs[(first + i) % count];
            if (look_in_band(request, band, motif, from, out) ||
                look_in_band(request, band, motif, "", out))
                return true;
        }
    }
    return out->id != NULL;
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
        news = markup_join(request->scratch, news, "\n", puzzle_skip(request, &match));
        match_free(&match);
    }
    return news;
}

void command_puzzle(struct request *request)
{
    if (refuse_if(request, quota_bars_game(request)))
        return;
    bool is_to_order = *request->action.words;
    struct puzzle_order order;
    if (refuse_if(request, puzzle_order_read(request, &order)))
        return;
    struct puzzle rated;
    bool has_rated = find_rated(request, order, &rated);
    if (order.motifs && !has_rated) {
        respond(request, say(request, SAY_NO_PUZZLE_ON_THEME));
        return;
    }
    struct mistake own = mistake_next(request->store, request->person.id, visible_chat(request),
                                      has_rated ? TRIES_AMONG_OTHERS : INT32_MAX);
    bool was_own = attempt_latest(request->store, request->person.id).source.game;
    if (has_rated && (is_to_order || was_own || !own.game))
        pose_rated(request, &rated, order, skip_open_puzzle(request, (struct mistake){0}));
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

bool puzzle_find(struct request *request, int rating, struct puzzle *out)
{
    return find_rated(request, (struct puzzle_order){.rating = rating}, out);
}

void puzzle_pose(struct request *request, const struct puzzle *puzzle, const char *news)
{
    const char *skipped = skip_open_puzzle(request, (struct mistake){0});
    pose_rated(request, puzzle, (struct puzzle_order){0},
               markup_join(request->scratch, skipped, "\n\n", news));
}

void puzzle_mends_mistake(struct request *request, const struct game *ended)
{
    if (outcome_of_game(ended) != outcome_of_cause(BY_SOLVING))
        return;
    struct attempt attempt = attempt_of_game(request->store, ended->id);
    if (!attempt.is_spoiled && attempt.help == HELP_NONE)
        mistake_mend(request->store, attempt.person, attempt.source);
}
