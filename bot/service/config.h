/* bot/service/config.h - the settings: the environment, over a file of KEY=value lines.
 * The file may have comments, blank lines, "export", quotes and spaces round the "=". */
#ifndef BOT_SERVICE_CONFIG_H
#define BOT_SERVICE_CONFIG_H

#include "bot/service/installation.h"
#include "store/scratch.h"

#include <stdbool.h>

#define LOCKED_OUT                                                                                 \
    "only root may read the service's settings in " INSTALLED_CONFIG                               \
    ". Run this with sudo; or, for the bot of \"make run\", add --config /dev/null"

enum setting {
    SETTING_DB,
    SETTING_TELEGRAM_TOKEN,
    SETTING_TELEGRAM_API,
    SETTING_TELEGRAM_UPLOAD_CHAT,
    SETTING_MATRIX_USER,
    SETTING_MATRIX_PASSWORD,
    SETTING_MATRIX_TOKEN,
    SETTING_MATRIX_HOMESERVER,
    SETTING_MATRIX_RESET_IDENTITY,
    SETTING_ALLOW,
    SETTING_OPERATORS,
    SETTING_PROXY,
    SETTING_ENGINE,
    SETTING_RATE_LIMITS,
    SETTING_COUNT
};

struct config {
    const char *values[SETTING_COUNT]; /* NULL where a setting is absent or empty */
    bool is_the_services; /* they are the installed service's, and so is their database */
    bool is_locked_out;   /* of the installed file, which is therefore not among them */
    bool is_personal;     /* set by a caller that may then use the default database all the same */
    struct scratch scratch;
};

/* Reads `path`, or with NULL the user's own file or else the installed one, if there is one; root
 * prefers the installed. False after logging each bad line or value. Secrets are registered with
 * the log. Call config_free either way. */
bool config_load(struct config *config, const char *path);
void config_free(struct config *config);

/* chatmate/chatmate.conf under the XDG config folder, there or not; NULL without a home. */
const char *config_own_file(struct scratch *scratch);

const char *config_name(enum setting setting);

/* What is wrong with a value, in words that follow the setting's name and never repeat the value;
 * NULL if nothing is, and then its secret is registered with the log. */
const char *config_check(struct scratch *scratch, enum setting setting, const char *value);

bool config_has_platform(const struct config *config);

/* For a setting that is on or off. */
bool config_is_on(const struct config *config, enum setting setting, bool if_absent);

/* CHATMATE_DB, else chatmate/chatmate.db under the XDG data folder; the console's file has
 * "-console" in its name. Creates the folder. NULL after logging why there is none. */
const char *config_database(struct config *config, bool for_console);

/* Whether that is a database for the installed service's user. */
bool config_is_for_service(const struct config *config, const char *database);

/* For root, before it opens such a database to write: gives the user any of its files that are
 * another's, and takes on the user's rights as installation_become_user does. False if it has not.
 */
bool config_act_as_service(const struct config *config, const char *database, bool for_good);

#endif
