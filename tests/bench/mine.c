/* tests/bench/mine.c - plays the levels against each other and prints the puzzles that arise.
 *     mine BATCH GAMES > found.csv
 * A line is "FEN,moves" in Lichess's form. The same arguments give the same lines.
 * A glance at every position finds the blunders, a short search proposes a solution, and a long one
 * must bear out each of its moves. */
#include "bot/engine/exchange.h"
#include "bot/engine/levels.h"
#include "rules/ending.h"
#include "rules/fen.h"
#include "rules/themes.h"
#include "rules/uci.h"
#include "tests/bench/files.h"

#include <math.h>

enum {
    GLANCE_NODES = 300,
    PROPOSAL_NODES = 1500,
    PROOF_NODES = 40000,
    WEAKEST_PLAYER = 1,
    STRONGEST_PLAYER = 3,
    MAX_GAME_PLIES = 130,
    HOPELESS_SCORE = 700,
    HOPELESS_PLIES = 8,
    FEWEST_MEN = 7, /* with fewer, a search this short misjudges what wins */
    MAX_PUZZLE_PLIES = 8,
    LEAST_GAIN = 175,
    /* In points of winning chances. The promise is a lead of 20; the rest is a safety margin. */
    BLUNDER_POINTS = 22,
    WINNING_POINTS = 68,
    LEAD_POINTS = 28,
    RUNNER_UP_POINTS = 61, /* a stronger engine makes much more of a clear advantage */
};

struct mine {
    struct searcher *player, *judge;
    uint64_t dice;
};

static int roll(struct mine *mine, int sides)
{
    mine->dice = handicap_mix(mine->dice + 1);
    return (int)(mine->dice % (uint64_t)sides);
}

static double chances(int score)
{
    return 100 / (1 + exp(-0.00368208 * score));
}

/* Without the game's history, as a solver meets the position. `barred` may be NO_MOVE. */
static struct search_result best_but(struct mine *mine, const struct position *pos,
                                     struct move barred, int nodes)
{
    struct move_list legal, others = {0};
    moves_legal(pos, &legal);
    for (int i = 0; i < legal.count; i++)
        if (!move_equal(legal.moves[i], barred))
            others.moves[others.count++] = legal.moves[i];
    struct record alone = record_start(pos);
    struct search_request request = {
        .nodes = nodes, .only = &others, .remember = true, .stop_when_obvious = others.count > 1};
    struct search_result result = search(mine->judge, &alone, &request);
    record_free(&alone);
    return result;
}

static int count_mates(const struct position *pos, struct move *mate)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    int count = 0;
    for (int i = 0; i < legal.count; i++) {
        struct position next = *pos;
        position_play(&next, legal.moves[i]);
        if (ending_of(&next) == ENDING_CHECKMATE) {
            *mate = legal.moves[i];
            count++;
        }
    }
    return count;
}

/* The one move that wins; NO_MOVE if there is none or more, or no choice. Sets *is_mating if the
 * position is a forced mate. */
static struct move only_win(struct mine *mine, const struct position *pos, int nodes,
                            bool *is_mating)
{
    struct move mate = NO_MOVE;
    int mates = count_mates(pos, &mate);
    if (mates > 0 || moves_count_legal(pos) < 2) {
        *is_mating |= mates > 0;
        return mates == 1 ? mate : NO_MOVE;
    }
    struct search_result best = best_but(mine, pos, NO_MOVE, nodes);
    *is_mating |= score_is_mate(best.score);
    if (chances(best.score) < WINNING_POINTS)
        return NO_MOVE;
    double second = chances(best_but(mine, pos, best.line.moves[0], nodes).score);
    bool is_alone = second <= RUNNER_UP_POINTS && chances(best.score) - second >= LEAD_POINTS;
    return is_alone ? best.line.moves[0] : NO_MOVE;
}

/* What the solver has won since before the blunder, less what can be taken back at once. */
static int gain_of(const struct record *puzzle)
{
    struct position pos = puzzle->start;
    int gain = 0, taken_back = 0;
    for (int ply = 0; ply < puzzle->plies; ply++) {
        gain += (ply % 2 ? 1 : -1) * exchange_first_gain(&pos, puzzle->moves[ply]);
        position_play(&pos, puzzle->moves[ply]);
    }
    struct move_list captures;
    moves_forcing(&pos, &captures);
    for (int i = 0; i < captures.count; i++)
        if (exchange_gain(&pos, captures.moves[i]) > taken_back)
            taken_back = exchange_gain(&pos, captures.moves[i]);
    return gain - taken_back;
}

static void cut_to(struct record *record, int plies)
{
    record->now = record_position_at(record, plies);
    record->plies = plies;
}

/* Adds the solution to a record that holds the blunder. It ends in mate, or with the last of the
 * only moves that adds to the gain. False if there is no such line. */
static bool solve(struct mine *mine, struct record *puzzle, int nodes)
{
    int end = 0, gain = LEAST_GAIN - 1;
    bool is_mating = false;
    cut_to(puzzle, 1);
    for (struct move move; !move_is_none(move = only_win(mine, &puzzle->now, nodes, &is_mating));) {
        bool takes = exchange_first_gain(&puzzle->now, move) > 0;
        record_play(puzzle, move);
        if (ending_of(&puzzle->now) != ENDING_NONE)
            return ending_of(&puzzle->now) == ENDING_CHECKMATE;
        if (takes && gain_of(puzzle) > gain) {
            gain = gain_of(puzzle);
            end = puzzle->plies;
        }
        if (puzzle->plies == MAX_PUZZLE_PLIES)
            break;
        record_play(puzzle, best_but(mine, &puzzle->now, NO_MOVE, nodes / 3).line.moves[0]);
    }
    cut_to(puzzle, end);
    return end > 0 && !is_mating;
}

/* Weak players leave far more pieces hanging and mates in one than a collection needs. */
static bool is_wanted(struct mine *mine, const struct record *puzzle)
{
    struct position start = record_position_at(puzzle, 1);
    unsigned motifs = motifs_of_line(&start, puzzle->moves + 1, puzzle->plies - 1, &puzzle->start);
    if (puzzle->plies > 2 || motifs & MOTIF_BACK_RANK_MATE)
        return true;
    return roll(mine, motifs & MOTIF_MATE_IN_1 ? 5 : 20) == 0;
}

static void print_puzzle(const struct record *puzzle)
{
    char fen[FEN_SIZE], uci[UCI_SIZE];
    fputs(fen_write(&puzzle->start, fen), stdout);
    for (int ply = 0; ply < puzzle->plies; ply++)
        printf("%c%s", ply ? ' ' : ',', uci_write(puzzle->moves[ply], uci));
    putchar('\n');
}

/* True if the move made a puzzle. */
static bool try_blunder(struct mine *mine, const struct position *before, struct move blunder)
{
    struct record puzzle = record_start(before);
    record_play(&puzzle, blunder);
    bool is_found = solve(mine, &puzzle, PROPOSAL_NODES) && is_wanted(mine, &puzzle) &&
                    solve(mine, &puzzle, PROOF_NODES);
    if (is_found)
        print_puzzle(&puzzle);
    record_free(&puzzle);
    return is_found;
}

/* A blunder is taken back for a sound move, because a game that is decided yields nothing more. */
static void mine_game(struct mine *mine)
{
    enum { PLAYERS = STRONGEST_PLAYER - WEAKEST_PLAYER + 1, PLIES_APART = 6 };
    int level = WEAKEST_PLAYER + roll(mine, PLAYERS), hopeless = 0, next_ply = 0;
    uint32_t seed = (uint32_t)roll(mine, INT32_MAX);
    struct position start = position_start();
    struct record game = record_start(&start);
    struct search_result glance = best_but(mine, &start, NO_MOVE, GLANCE_NODES);
    while (game.plies < MAX_GAME_PLIES && hopeless < HOPELESS_PLIES &&
           ending_of(&game.now) == ENDING_NONE &&
           count_squares(occupied_squares(&game.now)) > FEWEST_MEN) {
        struct position before = game.now;
        struct search_request request = level_request(level, seed, &before);
        struct move move = search(mine->player, &game, &request).line.moves[0];
        struct move sound = glance.line.moves[0];
        double bar = fmax(WINNING_POINTS, chances(-glance.score) + BLUNDER_POINTS);
        record_play(&game, move);
        glance = best_but(mine, &game.now, NO_MOVE, GLANCE_NODES);
        if (chances(glance.score) >= bar) {
            /* The same trap often stands for some moves, and is one puzzle. */
            if (game.plies >= next_ply && try_blunder(mine, &before, move))
                next_ply = game.plies + PLIES_APART;
            cut_to(&game, game.plies - 1);
            record_play(&game, sound);
            glance = best_but(mine, &game.now, NO_MOVE, GLANCE_NODES);
        }
        hopeless = abs(glance.score) >= HOPELESS_SCORE ? hopeless + 1 : 0;
    }
    record_free(&game);
}

int main(int argc, char **argv)
{
    if (argc != 3)
        errx(2, "usage: mine BATCH GAMES");
    struct mine mine = {searcher_new(1), searcher_new(2), (uint64_t)must_be_count(argv[1]) << 32};
    if (!mine.player || !mine.judge)
        errx(1, "out of memory");
    for (int games = must_be_count(argv[2]); games > 0; games--)
        mine_game(&mine);
    searcher_free(mine.player);
    searcher_free(mine.judge);
    return fflush(stdout) != 0;
}
