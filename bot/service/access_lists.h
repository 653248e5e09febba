/* bot/service/access_lists.h - finding the entries of CHATMATE_ALLOW and CHATMATE_OPERATORS that
 * can match nobody. They do no harm, so they are warned of and the lists stay in force. */
#ifndef BOT_SERVICE_ACCESS_LISTS_H
#define BOT_SERVICE_ACCESS_LISTS_H

#include "bot/service/config.h"

/* Logs a warning for each, with the reason. */
void access_lists_check(struct config *config);

#endif
