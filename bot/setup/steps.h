/* bot/setup/steps.h - the steps of `chatmate setup`, a file each. Each can be taken again. */
#ifndef BOT_SETUP_STEPS_H
#define BOT_SETUP_STEPS_H

#include "bot/setup/draft.h"

/* These two return the bot's link once its login has worked and is saved; else NULL. */
const char *set_up_telegram(struct draft *draft);
const char *set_up_matrix(struct draft *draft, bool is_needed);

/* Offers the service the games that the user of sudo played under `make run`, unless it has
 * players of its own. False after telling why the service could not use its database. */
bool bring_games(struct draft *draft);

#endif
