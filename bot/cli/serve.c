#include "bot/base/log.h"
#include "bot/chat/dispatch/command_table.h"
#include "bot/cli/cli.h"
#include "bot/matrix/matrix.h"
#include "bot/service/access_lists.h"
#include "bot/service/config.h"
#include "bot/service/service.h"
#include "bot/service/systemd.h"
#include "bot/telegram/telegram.h"
#include "render/avatar.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void add_platform(struct service *service, struct file avatar, struct platform *platform)
{
    platform->avatar = avatar;
    service_add(service, platform);
}

static bool is_denied(const char *path)
{
    return access(path, W_OK) != 0 && (errno == EACCES || errno == EROFS);
}

/* A lock or a full disk may pass, but a file that is missing its rights stays so. */
static bool is_out_of_reach(struct scratch *scratch, const char *database)
{
    bool is_out = is_denied(dirname(scratch_string(scratch, database)));
    for (const char *const *ending = DATABASE_ENDINGS; *ending; ending++)
        is_out |= strcmp(*ending, ".key") != 0 &&
                  is_denied(scratch_printf(scratch, "%s%s", database, *ending));
    if (is_out)
        log_error("this user may not write to all of the database's files and their folder. \"sudo "
                  "chatmate doctor\" says how to mend that");
    return is_out;
}

static int serve(struct config *config)
{
    if (!config_has_platform(config) && config->is_locked_out) {
        log_error(LOCKED_OUT);
        return systemd_give_up();
    }
    if (!config_has_platform(config)) {
        log_error("no platform is configured: set CHATMATE_TELEGRAM_TOKEN to a token from "
                  "@BotFather, or CHATMATE_MATRIX_USER and CHATMATE_MATRIX_PASSWORD; or try "
                  "\"chatmate console\"");
        return systemd_give_up();
    }
    config->is_personal = true;
    access_lists_check(config);
    const char *database = config_database(config, false);
    if (!database)
        return systemd_give_up();
    if (config_act_as_service(config, database, true))
        log_info("running as the service's user, so that the files stay that user's");
    const char *const *values = config->values;
    struct service_settings settings = {database,
                                        values[SETTING_ALLOW],
                                        values[SETTING_ENGINE],
                                        config_is_on(config, SETTING_RATE_LIMITS, true),
                                        .proxy = values[SETTING_PROXY],
                                        .operators = values[SETTING_OPERATORS]};
    struct service *service = service_open(&settings);
    if (!service)
        return errno == EBADMSG || is_out_of_reach(&config->scratch, database) ? systemd_give_up()
                                                                               : EXIT_FAILURE;
    struct store *store = service_store(service);
    log_info("games are kept in %s", database);
    size_t size = 0;
    uint8_t *jpeg = avatar_draw(&size);
    struct file avatar = {jpeg, size, "avatar.jpg", "image/jpeg"};
    if (values[SETTING_TELEGRAM_TOKEN]) {
        struct platform *telegram =
            telegram_open(store, service_http(service), values[SETTING_TELEGRAM_TOKEN],
                          values[SETTING_TELEGRAM_API], command_menus(&config->scratch));
        telegram_use_upload_chats(telegram, values[SETTING_TELEGRAM_UPLOAD_CHAT]);
        add_platform(service, avatar, telegram);
    }
    if (values[SETTING_MATRIX_USER])
        add_platform(service, avatar,
                     matrix_open(store, service_http(service),
                                 &(struct matrix_settings){
                                     .user = values[SETTING_MATRIX_USER],
                                     .password = values[SETTING_MATRIX_PASSWORD],
                                     .token = values[SETTING_MATRIX_TOKEN],
                                     .homeserver = values[SETTING_MATRIX_HOMESERVER],
                                     .allow = values[SETTING_ALLOW],
                                     .operators = values[SETTING_OPERATORS],
                                     .key_file = matrix_key_file(&config->scratch, database),
                                     .may_reset_identity = config_is_on(
                                         config, SETTING_MATRIX_RESET_IDENTITY, false)}));
    bool ended_well = service_run(service);
    bool is_lasting = !ended_well && (service_needs_operator(service) ||
                                      is_out_of_reach(&config->scratch, database));
    service_close(service);
    free(jpeg);
    return ended_well ? EXIT_SUCCESS : is_lasting ? systemd_give_up() : EXIT_FAILURE;
}

int cli_serve(const struct call *call)
{
    struct config config;
    int status = config_load(&config, call->config) ? serve(&config) : systemd_give_up();
    config_free(&config);
    return status;
}
