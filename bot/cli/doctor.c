#include "bot/base/log.h"
#include "bot/cli/cli.h"
#include "bot/doctor/checkup.h"

#include <stdlib.h>

static void check_settings(struct checkup *checkup, bool is_sound)
{
    if (!is_sound)
        report(checkup, PROBLEM, "settings",
               "mend those that are named above, then run this again");
    else if (!config_has_platform(checkup->config))
        report(checkup, PROBLEM, "settings",
               "no platform is configured. Set CHATMATE_TELEGRAM_TOKEN to a token from @BotFather, "
               "or CHATMATE_MATRIX_USER and CHATMATE_MATRIX_PASSWORD");
    else if (log_count(LOG_WARNING) > 0)
        report(checkup, PROBLEM, "settings",
               "some are ignored. Mend or remove those that are named above");
    else
        report(checkup, FINE, "settings", "all are understood");
}

int cli_doctor(const struct call *call)
{
    struct config config;
    struct checkup checkup = {.config = &config, .http = http_open()};
    if (!checkup.http)
        return cli_fail("cannot start libcurl");
    bool is_sound = config_load(&config, call->config);
    check_settings(&checkup, is_sound);
    if (is_sound) {
        check_database(&checkup);
        if (config.values[SETTING_TELEGRAM_TOKEN])
            check_telegram(&checkup);
        if (config.values[SETTING_MATRIX_USER])
            check_matrix(&checkup);
        check_engines(&checkup);
    }
    store_close(checkup.store);
    http_close(checkup.http);
    scratch_free(&checkup.scratch);
    config_free(&config);
    return checkup.problems > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
