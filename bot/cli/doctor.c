#include "bot/base/log.h"
#include "bot/cli/cli.h"
#include "bot/doctor/checkup.h"
#include "bot/service/access_lists.h"
#include "bot/telegram/chat_link.h"

#include <stdlib.h>
#include <unistd.h>

static void check_settings(struct checkup *checkup, bool is_sound)
{
    access_lists_check(checkup->config);
    if (!is_sound)
        report(checkup, PROBLEM, "settings",
               "mend those that are named above, then run this again");
    else if (!config_has_platform(checkup->config) && checkup->config->is_locked_out)
        report(checkup, PROBLEM, "settings", LOCKED_OUT);
    else if (!config_has_platform(checkup->config))
        report(checkup, PROBLEM, "settings",
               "no platform is configured. Set CHATMATE_TELEGRAM_TOKEN to a token from @BotFather, "
               "or CHATMATE_MATRIX_USER and CHATMATE_MATRIX_PASSWORD");
    else if (log_count(LOG_WARNING) > (checkup->config->is_locked_out ? 1 : 0))
        report(checkup, PROBLEM, "settings",
               "some are ignored. Mend or remove those that are named above");
    else if (checkup->config->is_locked_out)
        report(checkup, NOTE, "settings",
               "these are the environment's alone. To check the service's, run this with sudo");
    else
        report(checkup, FINE, "settings", "all are understood");
}

/* Root may do anything, which says nothing of what the service may. */
static void take_services_rights(struct checkup *checkup)
{
    const char *database = geteuid() == 0 ? config_database(checkup->config, false) : NULL;
    checkup->is_as_service = database && config_is_for_service(checkup->config, database) &&
                             installation_become_user(false);
}

int cli_doctor(const struct call *call)
{
    struct config config;
    struct checkup checkup = {.config = &config};
    const char *chat = call->live ? chat_id_read(&checkup.scratch, call->live) : NULL;
    if (call->live && !chat)
        return cli_wrong_call(call, "--live needs a Telegram chat's id, like -1001234567890, which "
                                    "/id gives there; or a link like https://t.me/c/1234567890/2");
    bool is_sound = config_load(&config, call->config);
    check_settings(&checkup, is_sound);
    config.is_personal = config.is_locked_out && config_has_platform(&config);
    is_sound &= !config.is_locked_out || config.is_personal || config.values[SETTING_DB];
    checkup.http = is_sound ? http_open(config.values[SETTING_PROXY]) : NULL;
    if (is_sound && !checkup.http)
        report(&checkup, PROBLEM, "network", "cannot start libcurl");
    if (checkup.http) {
        report_proxy(&checkup);
        take_services_rights(&checkup);
        check_database(&checkup);
        check_backups(&checkup);
        if (config.values[SETTING_TELEGRAM_TOKEN])
            check_telegram(&checkup);
        if (chat)
            check_live(&checkup, chat);
        if (config.values[SETTING_MATRIX_USER])
            check_matrix(&checkup);
        check_engines(&checkup);
    }
    store_close(checkup.store);
    if (checkup.is_as_service)
        installation_resume_root();
    http_close(checkup.http);
    scratch_free(&checkup.scratch);
    config_free(&config);
    return checkup.problems > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
