/* bot/chat/people/settings.h - /settings: a panel that changes in place under its buttons, and the
 * same by typing, as in "/settings words on". A group's own setting waits for the platform to say
 * whether the sender is an admin. */
#ifndef BOT_CHAT_PEOPLE_SETTINGS_H
#define BOT_CHAT_PEOPLE_SETTINGS_H

#include "bot/chat/core/request.h"

void command_settings(struct request *request);

/* Short for "/settings language". */
void command_language(struct request *request);

/* A press on the panel. The action's number is its owner, and its words are as for /settings. */
void command_panel(struct request *request);

/* For EVENT_IS_ADMIN and EVENT_IS_NO_ADMIN. */
void settings_admin_checked(struct request *request);

#endif
