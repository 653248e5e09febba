/* bot/chat/club/tournament/crosstable.h - a tournament so far, as plain data: who met whom in each
 * round, and what came of it. Nothing here allocates or knows the store. A zeroed table is empty,
 * and a zeroed cell is an absence. The table borrows its strings.
 *     crosstable_set_game(&table, round, white, black, CELL_WIN); */
#ifndef BOT_CHAT_CLUB_TOURNAMENT_CROSSTABLE_H
#define BOT_CHAT_CLUB_TOURNAMENT_CROSSTABLE_H

#include <stdbool.h>
#include <stdint.h>

enum { CROSSTABLE_MIN_PLAYERS = 3, CROSSTABLE_MAX_PLAYERS = 64, CROSSTABLE_MAX_ROUNDS = 63 };

enum pairing_system { SYSTEM_ROUND_ROBIN, SYSTEM_SWISS };

/* What a round brought one player. */
enum cell_outcome {
    CELL_ABSENT, /* not paired: entered late, or had withdrawn. No opponent, no points */
    CELL_BYE,    /* the odd one out. No opponent; a point in a Swiss, none in a round robin */
    CELL_UNFINISHED,
    CELL_WIN,
    CELL_DRAW,
    CELL_LOSS,
    CELL_UNPLAYED_WIN, /* the opponent did not come: a point */
    CELL_UNPLAYED_LOSS,
    CELL_DOUBLE_FORFEIT, /* neither came: no points */
    CELL_ANNULLED,       /* no points */
};

struct cell {
    uint8_t outcome;  /* an enum cell_outcome */
    uint8_t opponent; /* an index into players; this and `white` only if cell_is_paired() */
    bool white;
};

struct entrant {
    const char *name;   /* any UTF-8; never NULL */
    const char *handle; /* stands in where the name cannot be shown; may be NULL */
    int rating;         /* 0 for none */
    bool withdrawn;
    struct cell cells[CROSSTABLE_MAX_ROUNDS];
};

struct crosstable {
    enum pairing_system system;
    const char *title;          /* may be NULL */
    int64_t began_at, ended_at; /* Unix seconds; 0 if it has not */
    int planned_rounds;         /* of a Swiss; see crosstable_total_rounds() */
    int round_count;            /* those that have been paired */
    int player_count;
    struct entrant players[CROSSTABLE_MAX_PLAYERS]; /* in seeding order, late entries last */
};

/* Fills both players' cells. Rounds count from 0, and round_count grows to include this one.
 * `outcome` is White's, and none of CELL_ABSENT and CELL_BYE. */
void crosstable_set_game(struct crosstable *table, int round, int white, int black,
                         enum cell_outcome outcome);
void crosstable_set_bye(struct crosstable *table, int round, int player);

/* How many rounds the whole tournament has. */
int crosstable_total_rounds(const struct crosstable *table);

/* Points are counted in halves: a win is 2. */
int crosstable_cell_halves(const struct crosstable *table, struct cell cell);
int crosstable_halves(const struct crosstable *table, int player);

/* Whether it has an opponent and a colour. */
bool cell_is_paired(struct cell cell);

/* Whether it was won, drawn or lost over the board. */
bool cell_is_played(struct cell cell);

#endif
