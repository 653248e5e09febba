/* tests/bench/sift.c - drops the puzzles of mine.c in which a second move wins after all.
 *     sift < found.csv > sound.csv
 * A search calls it a draw when play returns to its root, so it misses that a solver could give
 * some checks first and then win as before. Here each check and capture gets a search of its own,
 * from the position after it. */
#include "bot/engine/search.h"
#include "rules/ending.h"
#include "tests/bench/files.h"
#include "tests/bench/found.h"

enum { GLANCE_NODES = 1500, PROOF_NODES = 20000, LOST_SCORE = -400, RIVAL_SCORE = 170 };

/* For the side that has just moved. */
static int score_after(struct searcher *searcher, const struct position *pos, int nodes)
{
    struct record alone = record_start(pos);
    struct search_request request = {.nodes = nodes, .remember = true};
    int score = -search(searcher, &alone, &request).score;
    record_free(&alone);
    return score;
}

static bool has_rival(struct searcher *searcher, const struct position *pos, struct move solution)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    for (const struct move *move = legal.moves; move < legal.moves + legal.count; move++) {
        struct position next = *pos;
        position_play(&next, *move);
        if (move_equal(*move, solution) ||
            (!position_checkers(&next) && move_captures(pos, *move) == NO_PIECE))
            continue;
        searcher_forget(searcher);
        if (score_after(searcher, &next, GLANCE_NODES) > LOST_SCORE &&
            score_after(searcher, &next, PROOF_NODES) > RIVAL_SCORE)
            return true;
    }
    return false;
}

static bool is_sound(struct searcher *searcher, const struct record *puzzle)
{
    bool mates = ending_of(&puzzle->now) == ENDING_CHECKMATE;
    for (int ply = 1; ply < puzzle->plies - mates; ply += 2) {
        struct position pos = record_position_at(puzzle, ply);
        if (has_rival(searcher, &pos, puzzle->moves[ply]))
            return false;
    }
    return true;
}

int main(void)
{
    struct searcher *searcher = searcher_new(1);
    if (!searcher)
        errx(1, "out of memory");
    for (struct found found; found_read(&found); record_free(&found.record))
        if (is_sound(searcher, &found.record))
            printf("%s,%s\n", found.fen, found.moves);
    searcher_free(searcher);
    return fflush(stdout) != 0;
}
