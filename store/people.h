/* store/people.h - the people who have used the bot. The address is who they are; the name is
 * only what they were last called. */
#ifndef STORE_PEOPLE_H
#define STORE_PEOPLE_H

#include "store/store.h"

struct person {
    int64_t id;
    const char *address, *name;
};

/* 0 for a stranger. */
int64_t person_find(struct store *store, int64_t account, const char *address);

/* Adds the person, or updates the name. Returns the id. */
int64_t person_save(struct store *store, int64_t account, const char *address, const char *name);

/* NULL if there is no such person. */
const char *person_name(struct store *store, int64_t id);

#endif
