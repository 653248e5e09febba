/* store/settings.h - the settings of people and chats, as text by name. One never set is NULL. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "store/store.h"

const char *person_setting(struct store *store, int64_t person, const char *name);

void person_set_setting(struct store *store, int64_t person, const char *name, const char *value);

/* What every reply needs to know of its reader, at one look. */
struct person_summary {
    bool has_settings;
    const char *chosen_language, *seen_language; /* may be NULL */
};

struct person_summary person_summary_of(struct store *store, int64_t person);

const char *chat_setting(struct store *store, int64_t chat, const char *name);
void chat_set_setting(struct store *store, int64_t chat, const char *name, const char *value);

#endif
