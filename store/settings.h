/* store/settings.h - the settings of people and chats, as text by name. One never set is NULL. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "store/store.h"

const char *person_setting(struct store *store, int64_t person, const char *name);
bool person_has_settings(struct store *store, int64_t person);
void person_set_setting(struct store *store, int64_t person, const char *name, const char *value);

const char *chat_setting(struct store *store, int64_t chat, const char *name);
void chat_set_setting(struct store *store, int64_t chat, const char *name, const char *value);

#endif
