#include "bot/matrix/stored_keys.h"
#include "bot/setup/steps.h"
#include "bot/setup/systemctl.h"
#include "bot/setup/terminal.h"
#include "store/census.h"
#include "store/restore.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* NULL if there is none. sudo has dropped any XDG variables, so this is the default place. */
static const char *find_users_database(struct scratch *scratch)
{
    const char *name = getenv("SUDO_USER");
    const struct passwd *user = name ? getpwnam(name) : getpwuid(getuid());
    if (!user)
        return NULL;
    const char *path = scratch_join(scratch, user->pw_dir, "/.local/share/chatmate/chatmate.db");
    return access(path, F_OK) == 0 ? path : NULL;
}

/* One that cannot be read may be in use, for all we know. */
static bool is_unused(const char *database)
{
    if (access(database, F_OK) != 0)
        return true;
    char error[STORE_ERROR_SIZE];
    struct store *store = store_open_to_read(database, error);
    bool is_empty =
        store && store_is_current(store) && census_take(store).people == 0 && store_check(store);
    store_close(store);
    return is_empty;
}

static bool copy(const char *source, const char *database)
{
    struct restoration done;
    if (!store_restore(source, database, (const char *const[]){DEVICE_TOPICS, NULL}, &done)) {
        tell("Cannot bring them along: %s.", done.error);
        return false;
    }
    tell("The service has them now%s. Do not run both with the same login.",
         done.has_brought_key ? ", and the Matrix key" : "");
    if (done.kept[0])
        tell("Its earlier database is kept as %s.", done.kept);
    if (done.lacks_key)
        tell("There was no Matrix key, so players will be warned that the bot is unverified.");
    return true;
}

/* The server takes such a token, so the trial passes; only the service would find out. */
static void warn_of_used_token(const struct config *config)
{
    if (config->values[SETTING_MATRIX_TOKEN])
        tell("The service is a new Matrix device, so it needs a new access token: one that make "
             "run has used will be refused. If you gave that one, run this again, answer no to "
             "\"Keep %s?\", and give a new one.",
             config->values[SETTING_MATRIX_USER]);
}

static bool offer(const struct config *config, const char *source, const char *database)
{
    tell("\n== Games");
    if (!is_unused(database)) {
        tell("The service has players already, so it keeps its database. To replace that with the "
             "one of make run, stop the service and run: sudo chatmate restore %s",
             source);
        return true;
    }
    tell("make run has kept games in %s.", source);
    for (bool is_first = true;
         ask_yes_or_no(is_first ? "Copy them to the service?" : "Try again?", is_first);
         is_first = false) {
        if (systemd_is_running())
            systemctl("stop");
        if (copy(source, database))
            break;
    }
    warn_of_used_token(config);
    bool is_given = installation_give(INSTALLED_FOLDER) && installation_give_database(database);
    if (!is_given)
        tell("Cannot give %s to " SERVICE_USER ": %s.", database, strerror(errno));
    return is_given;
}

bool bring_games(struct draft *draft)
{
    const char *source = find_users_database(draft->scratch);
    if (!source)
        return true;
    struct config config;
    const char *database =
        config_load(&config, draft->path) ? config_database(&config, false) : NULL;
    bool is_done = database && offer(&config, source, database);
    config_free(&config);
    return is_done;
}
