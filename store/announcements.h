/* store/announcements.h - an operator's words to every chat. Each operator may have a draft, and
 * one announcement is under way at a time. Its chats are listed when it begins, and each is struck
 * off in the transaction that queues its message. */
#ifndef STORE_ANNOUNCEMENTS_H
#define STORE_ANNOUNCEMENTS_H

#include "store/store.h"

struct announcement {
    int64_t id;
    int64_t author; /* 0 once they are forgotten */
    const char *text;
    int64_t told; /* chats */
};

/* Replaces the author's draft, and returns the id. */
int64_t announcement_draft(struct store *store, int64_t author, const char *text);
void announcement_drop_draft(struct store *store, int64_t id);

/* False if there is no such draft. */
bool announcement_begin(struct store *store, int64_t id);

/* Zeroed if none is under way. */
struct announcement announcement_under_way(struct store *store);

/* How many chats of the account one would be for: groups, and private chats of known people. */
int64_t announcement_audience(struct store *store, int64_t account);
void announcement_list_audience(struct store *store, int64_t account);

/* Strikes off one chat of the account, and returns it; 0 if none is left. */
int64_t announcement_take_chat(struct store *store, int64_t account);
void announcement_drop_chats(struct store *store, int64_t account);
void announcement_count_told(struct store *store);
int64_t announcement_chats_left(struct store *store);
bool announcement_waits_for(struct store *store, int64_t account);

/* Removes the one under way, with the chats that are left. */
void announcement_end(struct store *store);

#endif
