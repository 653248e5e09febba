/* tests/bench/paced/table.h - two people who play each other in a group, by typing or by tapping.
 * Each moves some time after seeing their board, and keeps the game from ending. */
#ifndef TESTS_BENCH_PACED_TABLE_H
#define TESTS_BENCH_PACED_TABLE_H

#include "rules/position.h"
#include "tests/bench/paced/server.h"

struct table {
    int chat, white; /* Black is the next person */
    int64_t least_thought_ms, most_thought_ms;
    int64_t stops_at; /* after which nobody moves */

    struct position position;
    int plies, plies_shown;
    bool taps; /* set by the case too */
    bool has_begun, shows_whole_moves, awaits_squares;
    char board[16], move[8];
    int64_t moved_at, tapped_at; /* the second is 0 once that tap has had an answer */
    int64_t longest_wait_ms;     /* for a board */
    int64_t longest_silence_ms;  /* after a tap */
    int taps_made, taps_told;
};

/* Their games are numbered from 1 in the order of `given`, which is borrowed until the next call.
 */
void tables_open(struct table *given, int count);

/* For the server's audience. */
void tables_receive(const struct delivery *delivery);
void tables_get_notice(const char *press, const char *text);

/* Counts what is still being waited for as having waited until now. */
void tables_close(void);

#endif
