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

/* Adds the person, or updates the name and the handle, which may be NULL. A NULL language
 * leaves the one last seen. Returns the id. */
int64_t person_save(struct store *store, int64_t account, const char *address, const char *name,
                    const char *handle, const char *language);

/* NULL if there is no such person. */
const char *person_name(struct store *store, int64_t id);

/* What strangers know the person as; NULL before their first seek. It stays while they play one,
 * so that a change of name cannot carry a message. */
const char *person_alias(struct store *store, int64_t id);
void person_set_alias(struct store *store, int64_t id, const char *alias);

/* The one who was last seen with that handle under the account, or whose address under any is "@"
 * and the handle. The id is 0 if there is none, or several, as when a handle has changed hands. */
struct person person_with_handle(struct store *store, int64_t account, const char *handle);

/* A person, with all by which an operator may name them. Zeroed for nobody. */
struct acquaintance {
    struct person person;
    const char *handle; /* may be NULL */
};

struct acquaintance acquaintance_of(struct store *store, int64_t id);

/* `name` is an address, or "@" and a handle that only one person of the account has had last. */
struct acquaintance acquaintance_named(struct store *store, int64_t account, const char *name);

/* Who last had that handle or name, among those who have played in the chat or against the person
 * `rival`; else 0. */
int64_t person_called(struct store *store, const char *name, int64_t chat, int64_t rival);

/* Whose private chat it is, by its games and offers; 0 if nothing tells. */
int64_t person_in_private(struct store *store, int64_t chat);

/* The reverse: a private chat that has the person's address, else one that they own or where
 * they have played; else 0. */
int64_t private_chat_of(struct store *store, int64_t person);

#endif
