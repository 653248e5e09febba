/* store/forgetting.h - erasing a person.
 * Someone with thousands of games has too many rows for one turn of the loop. So person_erase does
 * all that anyone can see, and notes in the database what forgetting_continue has left to do. */
#ifndef STORE_FORGETTING_H
#define STORE_FORGETTING_H

#include "store/store.h"

/* Erases all that is theirs, and the addresses of the private chats that were theirs alone. Their
 * seats stay, empty. They must have no live game and no challenge of their own. */
void person_erase(struct store *store, int64_t person);

/* A private chat's address can be its person's id. That of a fleeting chat is erased by
 * forgetting_continue once no reply waits for it, unless the chat has been put to use. */
void chat_make_fleeting(struct store *store, int64_t chat);

/* Does a few milliseconds' worth of what is left. False if there was nothing that it could do. */
bool forgetting_continue(struct store *store);

#endif
