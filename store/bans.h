/* store/bans.h - whom the operators have banned. A ban is an address and nothing else, so it holds
 * for every account, may come before its person does, and outlasts store/forgetting.h. */
#ifndef STORE_BANS_H
#define STORE_BANS_H

#include "store/store.h"

/* Both are false if that was so already. */
bool ban_add(struct store *store, const char *address);
bool ban_remove(struct store *store, const char *address);

bool is_banned(struct store *store, const char *address);

/* True the first time that it is called for a ban. */
bool ban_take_public_notice(struct store *store, const char *address);

int bans_count(struct store *store);

/* The addresses, newest first. */
const char **bans_latest(struct store *store, int limit, int *count);

/* Takes the person out of all that would go on without them but games, offers and votes: open
 * questions, their seek, their order for the daily puzzle, and tournaments that have not ended. */
void ban_drop_plans(struct store *store, int64_t person);

#endif
