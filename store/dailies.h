/* store/dailies.h - the puzzle of each day, where it was shown, who has tried it, and the chats
 * that get it unasked. A day is counted from 1970 in UTC. */
#ifndef STORE_DAILIES_H
#define STORE_DAILIES_H

#include "store/library.h"

enum { DAILY_KEPT_DAYS = 7 }; /* after its own, for cards and tries */

/* A copy is kept, so that no import can change it. */
void daily_save(struct store *store, int64_t day, const struct puzzle *puzzle);
bool daily_get(struct store *store, int64_t day, struct puzzle *out);
bool was_daily(struct store *store, const char *puzzle);

/* A day's puzzle in one chat. It borrows a game's number, so that messages can be about it. */
struct daily_card {
    int64_t id, chat, day;
    const char *thread;
    const char *code; /* by which a person's private try counts for that chat */
};

/* Sets the id. */
void daily_card_add(struct store *store, struct daily_card *card, int64_t now);

/* Each is zeroed if there is none. */
struct daily_card daily_card_get(struct store *store, int64_t id);
struct daily_card daily_card_latest(struct store *store, int64_t chat);
struct daily_card daily_card_with_code(struct store *store, const char *code);

/* Whether that number is or was a card's. */
bool is_daily_card(struct store *store, int64_t id);

/* The person takes part in that chat. Doing so twice changes nothing. */
void daily_card_enter(struct store *store, int64_t card, int64_t person);
struct daily_card *daily_cards_entered(struct store *store, int64_t day, int64_t person,
                                       int *count);

/* The names of those who take part and have solved it, the first first. */
const char **daily_card_solvers(struct store *store, int64_t card, int *count);

/* A person's first try at a day's puzzle. */
struct daily_try {
    int64_t day, person, game;
    int64_t solved_at; /* 0 if it is not solved */
};

void daily_try_save(struct store *store, struct daily_try try);

/* Each is zeroed if there is none. */
struct daily_try daily_try_of(struct store *store, int64_t day, int64_t person);
struct daily_try daily_try_of_game(struct store *store, int64_t game);

/* A chat's wish to get the puzzle each day. Its appointment goes when it does. */
struct daily_order {
    int64_t id, chat;
    int64_t person; /* whose private chat it is; 0 for a group */
    const char *thread;
    int64_t time_of_day; /* after midnight, UTC */
};

/* Replaces the chat's order, and sets the id. */
void daily_order_save(struct store *store, struct daily_order *order);
bool daily_order_get(struct store *store, int64_t id, struct daily_order *out);
void daily_order_remove(struct store *store, int64_t id);
void daily_order_cancel(struct store *store, int64_t chat);

#endif
