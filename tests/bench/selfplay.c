/* tests/bench/selfplay.c - plays the engine against itself and prints samples for the tuners.
 *     selfplay SEED GAMES NODES < openings.pgn > samples.txt
 * Each search ends with the depth that passes NODES. Most games start like one from the PGN, and
 * all with a few moves at random. A position's score is a mean of the search's scores from there
 * on, the nearest counting most, with the result as the last. That is far less noisy than the
 * result alone. */
#include "bot/engine/ordering.h"
#include "bot/engine/search.h"
#include "rules/ending.h"
#include "rules/pgn.h"
#include "tests/bench/files.h"
#include "tests/bench/samples.h"

enum {
    MAX_OPENINGS = 10000,
    OPENING_PLIES = 20,
    MAX_PLIES = 260,
    UNEVEN_SCORE = 220, /* nine in ten games that start beyond this are dropped */
    HOPELESS_SCORE = 700,
    DECIDED_SCORE = 900,
    DECIDED_PLIES = 4,
    LEVEL_SCORE = 12,
    LEVEL_PLIES = 12,
    LEVEL_AFTER_PLY = 80,
    STALLED_SCORE = 150,
    STALLED_PLIES = 50,
    FADING_PLIES = 30, /* by now the fifty-move count, which samples ignore, has shrunk the score */
};

#define FORESIGHT 0.78 /* the weight of all later scores against the present one */

struct table_top {
    struct record openings[MAX_OPENINGS];
    int opening_count, nodes;
    uint64_t dice;
    struct searcher *searcher;
};

static int roll(struct table_top *top, int sides)
{
    top->dice = handicap_mix(top->dice);
    return (int)(top->dice % (uint64_t)sides);
}

static void read_openings(struct table_top *top)
{
    size_t size;
    char *bytes = must_read_input(&size);
    struct pgn_reader reader = pgn_open(bytes, size);
    for (struct pgn_game game; top->opening_count < MAX_OPENINGS && pgn_next(&reader, &game);)
        if (record_starts_normally(&game.record) && game.record.plies > OPENING_PLIES)
            top->openings[top->opening_count++] = game.record;
        else
            record_free(&game.record);
    pgn_close(&reader);
    free(bytes);
    if (top->opening_count == 0)
        errx(1, "no game on standard input is longer than %d half-moves", OPENING_PLIES);
}

static struct record open_game(struct table_top *top)
{
    struct position start = position_start();
    struct record game = record_start(&start);
    int at_random = 6 + roll(top, 4);
    if (roll(top, 3) > 0) {
        const struct record *model = &top->openings[roll(top, top->opening_count)];
        for (int plies = 2 + roll(top, OPENING_PLIES - 1); game.plies < plies;)
            record_play(&game, model->moves[game.plies]);
        at_random = 2 + roll(top, 2);
    }
    while (at_random-- > 0 && ending_of(&game.now) == ENDING_NONE) {
        struct move_list legal;
        moves_legal(&game.now, &legal);
        record_play(&game, legal.moves[roll(top, legal.count)]);
    }
    return game;
}

static bool wants_more(void *top, const struct search_result *result)
{
    return result->nodes < ((const struct table_top *)top)->nodes;
}

/* Plays a move and returns its score for White. */
static int play_best(struct table_top *top, struct record *game)
{
    struct search_request request = {.nodes = 8 * (int64_t)top->nodes + 800,
                                     .remember = true,
                                     .watcher = {.context = top, .on_depth = wants_more}};
    struct search_result found = search(top->searcher, game, &request);
    record_play(game, found.line.moves[0]);
    return game->now.turn == BLACK ? found.score : -found.score;
}

/* Goes on from the move that `scores` has last, fills the rest, and returns White's result. */
static double play_out(struct table_top *top, struct record *game, int scores[MAX_PLIES])
{
    for (int decided = 0, level = 0;;) {
        int score = scores[game->plies - 1];
        enum ending ending = ending_of(&game->now);
        decided = abs(score) >= DECIDED_SCORE ? decided + 1 : 0;
        level = abs(score) <= LEVEL_SCORE ? level + 1 : 0;
        if (ending == ENDING_CHECKMATE || decided == DECIDED_PLIES)
            return score > 0;
        if (ending != ENDING_NONE ||
            (game->now.quiet_plies >= 8 && record_repetitions(game) >= 3) ||
            (level >= LEVEL_PLIES && game->plies > LEVEL_AFTER_PLY) ||
            (game->now.quiet_plies >= STALLED_PLIES && abs(score) < STALLED_SCORE))
            return 0.5;
        if (game->plies == MAX_PLIES)
            return expected_score(score);
        int ply = game->plies;
        scores[ply] = play_best(top, game);
    }
}

static void print_samples(const struct record *game, int first, const int scores[MAX_PLIES],
                          double outlook)
{
    for (int ply = game->plies - 1; ply >= first; ply--) {
        char fen[FEN_SIZE];
        struct position pos = record_position_at(game, ply);
        outlook = FORESIGHT * outlook + (1 - FORESIGHT) * expected_score(scores[ply]);
        if (move_is_quiet(&pos, game->moves[ply]) && pos.quiet_plies < FADING_PLIES)
            printf("%s;%.0f;1\n", fen_write(&pos, fen),
                   ODDS_SCALE * log(outlook / (1 - outlook + 1e-9) + 1e-9));
    }
}

/* False if its start was too lopsided to be worth playing. */
static bool print_game(struct table_top *top)
{
    struct record game = open_game(top);
    int first = game.plies, scores[MAX_PLIES] = {0};
    bool is_played = ending_of(&game.now) == ENDING_NONE;
    if (is_played) {
        searcher_forget(top->searcher);
        scores[first] = play_best(top, &game);
        is_played = abs(scores[first]) <= (roll(top, 10) > 0 ? UNEVEN_SCORE : HOPELESS_SCORE);
    }
    if (is_played)
        print_samples(&game, first, scores, play_out(top, &game, scores));
    record_free(&game);
    return is_played;
}

int main(int argc, char **argv)
{
    static struct table_top top;
    if (argc != 4)
        errx(2, "usage: selfplay SEED GAMES NODES < PGN");
    top.dice = (uint64_t)must_be_count(argv[1]);
    int games = must_be_count(argv[2]);
    top.nodes = must_be_count(argv[3]);
    read_openings(&top);
    top.searcher = searcher_new(1);
    if (!top.searcher)
        errx(1, "out of memory");
    while (games > 0)
        games -= print_game(&top);
    searcher_free(top.searcher);
    while (top.opening_count > 0)
        record_free(&top.openings[--top.opening_count]);
    return 0;
}
