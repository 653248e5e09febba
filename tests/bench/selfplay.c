/* tests/bench/selfplay.c - plays the engine against itself and prints samples for the tuner.
 *     selfplay FIRST_SEED GAMES > samples.txt
 * A position's score is a mean of the search's scores from there on, the nearest counting most,
 * with the result as the last. That is far less noisy than the result alone. */
#include "bot/engine/search.h"
#include "rules/ending.h"
#include "rules/fen.h"
#include "tests/bench/files.h"
#include "tests/bench/samples.h"

enum {
    NODES = 800,
    RANDOM_PLIES = 6,
    MAX_PLIES = 240,
    DECIDED_SCORE = 900,
    DECIDED_PLIES = 4,
};

#define FORESIGHT 0.93 /* the weight of all later scores against the present one */

static void play_at_random(struct record *game, uint64_t seed)
{
    while (game->plies < RANDOM_PLIES && ending_of(&game->now) == ENDING_NONE) {
        struct move_list legal;
        moves_legal(&game->now, &legal);
        seed = handicap_mix(seed);
        record_play(game, legal.moves[seed % (uint64_t)legal.count]);
    }
}

/* Fills `scores` by ply and returns White's half-points. */
static int play_out(struct searcher *searcher, struct record *game, int scores[MAX_PLIES])
{
    int decided = 0;
    while (ending_of(&game->now) == ENDING_NONE && record_repetitions(game) < 3 &&
           game->plies < MAX_PLIES) {
        struct search_result found =
            search(searcher, game, &(struct search_request){.nodes = NODES, .remember = true});
        int score = scores[game->plies] = game->now.turn == WHITE ? found.score : -found.score;
        record_play(game, found.line.moves[0]);
        decided = abs(score) >= DECIDED_SCORE ? decided + 1 : 0;
        if (decided == DECIDED_PLIES)
            return score > 0 ? 2 : 0;
    }
    if (ending_of(&game->now) != ENDING_CHECKMATE)
        return 1;
    return game->now.turn == BLACK ? 2 : 0;
}

static void print_game(struct searcher *searcher, uint64_t seed)
{
    struct position pos = position_start();
    struct record game = record_start(&pos);
    int scores[MAX_PLIES] = {0};
    searcher_forget(searcher);
    play_at_random(&game, seed);
    int result = play_out(searcher, &game, scores);
    double outlook = result / 2.0;
    for (int ply = game.plies - 1; ply >= RANDOM_PLIES; ply--) {
        char fen[FEN_SIZE];
        pos = record_position_at(&game, ply);
        outlook = FORESIGHT * outlook + (1 - FORESIGHT) * expected_score(scores[ply]);
        printf("%s;%.0f;1\n", fen_write(&pos, fen),
               ODDS_SCALE * log(outlook / (1 - outlook + 1e-9) + 1e-9));
    }
    fflush(stdout);
    record_free(&game);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        errx(2, "usage: selfplay FIRST_SEED GAMES");
    int first = must_be_count(argv[1]), games = must_be_count(argv[2]);
    struct searcher *searcher = searcher_new(1);
    if (!searcher)
        errx(1, "out of memory");
    for (int game = 0; game < games; game++)
        print_game(searcher, (uint64_t)first + (uint64_t)game);
    searcher_free(searcher);
    return 0;
}
