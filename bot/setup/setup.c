#include "bot/setup/setup.h"

#include "bot/base/text.h"
#include "bot/setup/steps.h"
#include "bot/setup/systemctl.h"
#include "bot/setup/terminal.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool can_set_up_service(void)
{
    struct service_user user;
    return geteuid() == 0 && installation_user(&user);
}

/* NULL after telling why there is none. */
static const char *choose_file(struct scratch *scratch)
{
    if (can_set_up_service() || (geteuid() == 0 && access(INSTALLED_CONFIG, F_OK) == 0))
        return INSTALLED_CONFIG;
    if (geteuid() == 0 && getenv("SUDO_USER")) {
        tell("No service is installed: there is no user " SERVICE_USER ". Install the package "
             "first, or run this without sudo for a bot of your own.");
        return NULL;
    }
    const char *own = config_own_file(scratch);
    if (!own) {
        tell("Without HOME there is no place for the settings. Name a file with --config.");
    } else if (installation_exists() && access(own, F_OK) != 0) {
        tell("For the service that is installed here, run: sudo chatmate setup");
        return ask_yes_or_no("Set up a separate bot of your own instead?", false) ? own : NULL;
    }
    return own;
}

/* As ~/.config and its chatmate/. The draft tells if that has not worked. */
static void make_folders(struct scratch *scratch, const char *file)
{
    mkdir(dirname(dirname(scratch_string(scratch, file))), 0700);
    mkdir(dirname(scratch_string(scratch, file)), text_equal(file, INSTALLED_CONFIG) ? 0755 : 0700);
}

static bool file_is_sound(const char *path)
{
    struct config config;
    bool is_sound = config_load(&config, path);
    config_free(&config);
    if (!is_sound)
        tell("Mend what is named above in %s, then run this again.", path);
    return is_sound;
}

static bool start_service(void)
{
    if (!systemd_is_running() || !ask_yes_or_no("Start the service with these settings?", true)) {
        tell("To start the bot: sudo systemctl enable chatmate && sudo systemctl restart chatmate");
        return true;
    }
    bool has_started = systemctl("enable") && systemctl("restart");
    tell(has_started ? "The bot is running, and starts with the machine. Its log: journalctl -u "
                       "chatmate"
                     : "The service did not start. See why with: sudo chatmate doctor; journalctl "
                       "-u chatmate");
    return has_started;
}

static bool take_steps(struct draft *draft, bool is_named)
{
    tell("This sets up %s, in %s.", draft->is_for_service ? "the service" : "your bot",
         draft->path);
    tell("Each login is saved once it works. Ctrl-C stops, and running this again is safe.");
    const char *telegram = set_up_telegram(draft);
    const char *matrix = draft->has_failed ? NULL : set_up_matrix(draft, !telegram);
    if (draft->has_failed)
        return false;
    if (!telegram && !matrix) {
        tell("No login has worked, so nothing was changed.");
        return false;
    }
    if (!file_is_sound(draft->path) || (draft->is_for_service && !bring_games(draft)))
        return false;
    tell("\n== Starting");
    tell("To be told when the bot is ill, send it /id, and put your id in the settings as "
         "CHATMATE_OPERATORS.");
    if (is_named && !draft->is_for_service)
        tell("To start the bot: %s serve --config %s", program_invocation_name, draft->path);
    else if (!draft->is_for_service)
        tell("To start the bot: make run, or %s serve", program_invocation_name);
    else if (!start_service())
        return false;
    tell("\nOpen your bot:");
    if (telegram)
        tell("  %s", telegram);
    if (matrix)
        tell("  %s", matrix);
    return true;
}

bool setup_run(const char *path)
{
    struct scratch scratch = {0};
    const char *file = path ? path : choose_file(&scratch);
    bool is_ready = false;
    if (file && !path)
        make_folders(&scratch, file);
    if (file) {
        struct draft draft;
        bool is_for_service = can_set_up_service() && text_equal(file, INSTALLED_CONFIG);
        is_ready = draft_open(&draft, file, is_for_service) && take_steps(&draft, path != NULL);
        draft_close(&draft);
    }
    scratch_free(&scratch);
    return is_ready;
}
