/* store/chats.h - the groups and private chats that the bot knows. */
#ifndef STORE_CHATS_H
#define STORE_CHATS_H

#include "store/store.h"

struct chat {
    int64_t id, account;
    const char *address;
    bool is_group;
    bool has_bot;     /* false while the bot is removed or blocked */
    int64_t moved_to; /* the chat that took this one's place */
    int64_t game_last_shown;
};

/* A zeroed struct if there is none. */
struct chat chat_get(struct store *store, int64_t id);

/* Finds or adds the chat, and records whether it is a group now. */
struct chat chat_open(struct store *store, int64_t account, const char *address, bool is_group);

bool chat_is_inline(const struct chat *chat);

/* Carries one game from an inline message to another, with the settings. */
void chat_hand_over(struct store *store, int64_t game, int64_t from, int64_t to);

void chat_set_has_bot(struct store *store, int64_t id, bool has_bot);

/* Whose private chat it is, for a platform whose addresses do not tell; 0 for nobody's. */
void chat_set_owner(struct store *store, int64_t id, int64_t person);

void chat_set_game_last_shown(struct store *store, int64_t id, int64_t game);

/* Carries games, challenges, settings and queued replies over to `to`. Message addresses and
 * threads stay behind. */
void chat_move(struct store *store, int64_t from, int64_t to);

/* Carries the chat's live games, challenges and jobs over to that thread, which may be NULL. */
void chat_gather_threads(struct store *store, int64_t id, const char *thread);

/* The chat's address and those that it had before it moved; `count` is their number. */
const char **chat_addresses(struct store *store, int64_t id, int *count);

#endif
