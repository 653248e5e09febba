/* rules/record.h - a game as its start position and its moves.
 * A record owns its list of moves: pair every record_start with a record_free.
 *     struct record game = record_start(&start);
 *     record_play(&game, move);
 *     ending_of(&game.now);
 *     record_free(&game); */
#ifndef RULES_RECORD_H
#define RULES_RECORD_H

#include "rules/position.h"

struct record {
    struct position start, now;
    struct move *moves;
    int plies, capacity;
};

/* How many pieces of each colour and kind have left the board. */
struct losses {
    uint8_t count[2][PIECE_KINDS];
};

struct record record_start(const struct position *start);
void record_free(struct record *record);

/* Appends a legal move. Aborts if memory runs out. */
void record_play(struct record *record, struct move move);

/* The position after the first `plies` moves. */
struct position record_position_at(const struct record *record, int plies);

/* How often the present position has stood on the board, this time included. */
int record_repetitions(const struct record *record);

/* The pieces captured in the course of the record. */
struct losses record_losses(const struct record *record);

/* For a position without its history: what is missing from the starting set, less the pawns that
 * must have been promoted. */
struct losses position_losses(const struct position *pos);

/* Whether it begins as a game of chess does. */
bool record_starts_normally(const struct record *record);

#endif
