/* store/challenges.h - challenges that wait for an answer. An answered one is removed. */
#ifndef STORE_CHALLENGES_H
#define STORE_CHALLENGES_H

#include "store/games.h"

enum { COLOUR_BY_LOT = -1 };

struct challenge {
    int64_t id, chat;
    const char *thread;
    struct person challenger;
    const char *challenger_handle;              /* may be NULL */
    const char *target_address, *target_handle; /* both NULL if anyone may accept */
    const char *second_address, *second_handle; /* see challenge_is_proposal */
    int colour;                                 /* the challenger's seat, or COLOUR_BY_LOT */
    const char *start_fen;
    struct terms terms;
    int64_t target_chat; /* where it is answered, if not in `chat`; else 0 */
    bool is_hidden;      /* from `target_chat`, where the challenger is blocked */
    int64_t lapses_at;
    const char *code; /* for an invitation, which is accepted from another chat; else NULL */
};

struct challenge_list {
    struct challenge *challenges;
    int count;
};

/* Returns the id. Its lapse is then in store/schedule.h. */
int64_t challenge_add(struct store *store, const struct challenge *challenge);
bool challenge_get(struct store *store, int64_t id, struct challenge *out);
void challenge_hide(struct store *store, int64_t id);
void challenge_remove(struct store *store, int64_t id);

/* Whether its challenger only proposes a game between the target and a second person. Its colour is
 * then the target's. */
bool challenge_is_proposal(const struct challenge *challenge);

/* Stores new people and a new colour, and leaves the rest. */
void challenge_readdress(struct store *store, const struct challenge *challenge);

/* Those made or answered in a chat that have not lapsed, oldest first. */
struct challenge_list challenges_open(struct store *store, int64_t chat, int64_t now);

/* The open invitation with that code, as a list of one or none. */
struct challenge_list challenges_with_code(struct store *store, const char *code, int64_t now);

/* A person's own, in every chat. */
struct challenge_list challenges_from(struct store *store, int64_t person);

#endif
