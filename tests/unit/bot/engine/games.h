/* tests/unit/bot/engine/games.h - a searcher shared by a group of tests, and games for it to play.
 */
#ifndef TESTS_UNIT_BOT_ENGINE_GAMES_H
#define TESTS_UNIT_BOT_ENGINE_GAMES_H

#include "bot/engine/levels.h"
#include "rules/ending.h"
#include "tests/unit/chess.h"

#define MIDDLEGAME_FEN "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2N1PN2/PP2BPPP/R1BQ1RK1 w - - 4 8"

static inline int make_searcher(void **state)
{
    *state = searcher_new(1);
    return *state ? 0 : -1;
}

static inline int free_searcher(void **state)
{
    searcher_free(*state);
    return 0;
}

static inline struct record game_from(const char *fen)
{
    struct position start = from_fen(fen);
    return record_start(&start);
}

static inline void assert_move(const struct position *pos, struct move move, const char *san)
{
    char written[SAN_SIZE];
    assert_string_equal(san_write(pos, move, written), san);
}

#endif
