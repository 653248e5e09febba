/* tests/sim/tournament.h - a group that holds a tournament, in place of the tables of players.h.
 * Its people act only on what they read. Who wins a game depends only on who plays it, so every run
 * of one plan must end with the same table, whatever befalls the bot. */
#ifndef TESTS_SIM_TOURNAMENT_H
#define TESTS_SIM_TOURNAMENT_H

#include "tests/sim/hearing.h"

struct tournament_plan {
    int players;       /* 0 for no tournament */
    int private_chats; /* of the first so many players */
    int swiss_rounds;  /* 0 for a round robin */
    enum network network;
    int leaver; /* who withdraws in their second game, counting from 1; or 0 */
};

/* The messages that the group has had. */
extern struct tournament_cost {
    int entries, rounds, boards, endings, games;
} tournament_cost;

/* After players_begin. Without players, the rest do nothing. */
void tournament_begin(const struct tournament_plan *plan);

void tournament_act(void);
int64_t tournament_next_act(void);

/* False if there is no tournament. */
bool tournament_hear(struct place *place, const char *text);

struct wait tournament_awaited(void);
bool tournament_takes_entries(void);

/* Its games, and the number that it borrows. */
int tournament_numbers_used(void);

/* Holds the stored table against the players' record, and against the run before if that had the
 * same plan. */
void tournament_audit(const char *database);

#endif
