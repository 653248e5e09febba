/* store/tournaments.h - a group's tournaments, who has entered them, and who meets whom.
 * A tournament borrows a game's number for its id, so that messages can be about it. Results are
 * not kept here: they are those of its games, whatever becomes of them. The schema refuses a round
 * that is not the next one. */
#ifndef STORE_TOURNAMENTS_H
#define STORE_TOURNAMENTS_H

#include "store/games.h"

/* The numbers of both enums are stored. */
enum tournament_stage {
    TOURNAMENT_OPEN = 0, /* for entries */
    TOURNAMENT_RUNNING = 1,
    TOURNAMENT_FINISHED = 2,
    TOURNAMENT_CANCELLED = 3, /* after its start; one that never started is removed */
};

enum tournament_format { FORMAT_UNSETTLED = 0, FORMAT_ROUND_ROBIN = 1, FORMAT_SWISS = 2 };

struct tournament {
    int64_t id, chat;
    const char *thread;
    int64_t organiser; /* 0 once they are forgotten */
    enum tournament_stage stage;
    enum tournament_format format; /* the start settles this, and `rounds` if that is 0 */
    int rounds;
    int round; /* the latest to have been paired, from 1 */
    const char *start_fen;
    struct terms terms;
    int64_t opened_at, started_at, ended_at;
};

/* Stores it as open, and fills in the id. */
void tournament_add(struct store *store, struct tournament *tournament);
bool tournament_get(struct store *store, int64_t id, struct tournament *out);

/* The chat's one that is open or running. */
bool tournament_under_way(struct store *store, int64_t chat, struct tournament *out);

/* The chat's latest that has started. */
bool tournament_last_started(struct store *store, int64_t chat, struct tournament *out);

/* The latest to have started of those that the person is in, in any group. */
bool tournament_last_entered(struct store *store, int64_t person, struct tournament *out);

/* The round that a game was played in; 0 if it is no tournament's. */
int tournament_round_of(struct store *store, const struct game *game);

/* These update *tournament as well. The start stores the format and the rounds, and numbers the
 * entrants by rating, counting `unrated` for those who have none, and then by order of entry. */
void tournament_start(struct store *store, struct tournament *tournament, int unrated, int64_t now);
void tournament_next_round(struct store *store, struct tournament *tournament);
void tournament_end(struct store *store, struct tournament *tournament, enum tournament_stage stage,
                    int64_t now);

/* For one that has not started. */
void tournament_remove(struct store *store, int64_t id);

struct competitor {
    struct person person; /* zeroed once they are forgotten */
    const char *handle;   /* may be NULL */
    int number;           /* from 1, without gaps; 0 until the start */
    int rating;           /* when they got their number; 0 for none */
    bool is_withdrawn;
};

struct competitor_list {
    struct competitor *each;
    int count;
};

/* By number, or before the start in order of entry. */
struct competitor_list competitors_of(struct store *store, int64_t tournament);

/* After the start, a newcomer gets the next number, and one who withdrew has their own again. */
void competitor_add(struct store *store, const struct tournament *tournament, int64_t person);

/* Before the start this leaves no trace. */
void competitor_withdraw(struct store *store, int64_t tournament, int64_t person);

/* One pairing of one round. */
struct tournament_board {
    int round, number; /* both from 1 */
    int players[2];    /* entrants' numbers, by colour. In a bye, Black's is 0 */
    int64_t game;      /* 0 until it begins, and for good if someone is absent */
    bool is_absent[2];

    /* Of the game; only read. */
    const char *result, *ending;
    int plies;
};

struct tournament_board_list {
    struct tournament_board *boards;
    int count;
};

/* In order: those of one round, or with 0 of all. Before the first round there are none. */
struct tournament_board_list tournament_boards(struct store *store, int64_t tournament, int round);

void tournament_board_add(struct store *store, int64_t tournament,
                          const struct tournament_board *board);

/* Stores its game, or who is absent. Fails the step if it has had either. */
void tournament_board_settle(struct store *store, int64_t tournament,
                             const struct tournament_board *board);

/* Carries a seat of a live game, and its timer, over to the tournament's group. */
void tournament_take_seat_home(struct store *store, const struct tournament *tournament,
                               struct game *game, int colour);

#endif
