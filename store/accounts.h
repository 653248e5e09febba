/* store/accounts.h - the bot's accounts, and what each platform keeps for itself: cursors, keys
 * and the like, as text under a topic and a key. */
#ifndef STORE_ACCOUNTS_H
#define STORE_ACCOUNTS_H

#include "store/store.h"

struct account {
    struct store *store;
    int64_t id;
};

/* Finds or adds the account of that name, such as "telegram:123456". */
struct account account_open(struct store *store, const char *name);

/* Its id is 0 if there is none. */
struct account account_find(struct store *store, const char *name);

/* NULL if it is not set. */
const char *account_get(struct account account, const char *topic, const char *key);

/* A NULL value removes it. */
void account_set(struct account account, const char *topic, const char *key, const char *value);

struct entry {
    const char *key, *value;
};

struct entry_list {
    struct entry *entries;
    int count;
};

/* All of a topic, in the order of the keys. */
struct entry_list account_list(struct account account, const char *topic);

struct mention {
    const char *topic, *key;
};

struct mention_list {
    struct mention *mentions;
    int count;
};

/* Where `text` is part of a key or a value. This reads all that the account has. */
struct mention_list account_mentions(struct account account, const char *text);

/* The keys of this topic are the addresses of people whom the platform has yet to erase from its
 * own topics. /forgetme adds them with the empty value. */
#define TOPIC_TO_FORGET "to forget"

void account_clear(struct account account, const char *topic);

#endif
