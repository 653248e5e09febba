#include "bot/base/log.h"
#include "bot/chat/dispatch/command_table.h"
#include "bot/cli/cli.h"
#include "bot/matrix/matrix.h"
#include "bot/service/config.h"
#include "bot/service/service.h"
#include "bot/telegram/telegram.h"
#include "render/avatar.h"

#include <stdlib.h>

static void add_platform(struct service *service, struct file avatar, struct platform *platform)
{
    platform->avatar = avatar;
    service_add(service, platform);
}

static bool serve(struct config *config)
{
    if (!config_has_platform(config)) {
        log_error("no platform is configured: set CHATMATE_TELEGRAM_TOKEN to a token from "
                  "@BotFather, or CHATMATE_MATRIX_USER and CHATMATE_MATRIX_PASSWORD; or try "
                  "\"chatmate console\"");
        return false;
    }
    const char *database = config_database(config, false);
    const char *const *values = config->values;
    struct service_settings settings = {database, values[SETTING_ALLOW], values[SETTING_ENGINE],
                                        config_is_on(config, SETTING_RATE_LIMITS, true),
                                        .proxy = values[SETTING_PROXY]};
    struct service *service = database ? service_open(&settings) : NULL;
    if (!service)
        return false;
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
                                     .key_file = matrix_key_file(&config->scratch, database),
                                     .may_reset_identity = config_is_on(
                                         config, SETTING_MATRIX_RESET_IDENTITY, false)}));
    bool ended_well = service_run(service);
    service_close(service);
    free(jpeg);
    return ended_well;
}

int cli_serve(const struct call *call)
{
    struct config config;
    bool ended_well = config_load(&config, call->config) && serve(&config);
    config_free(&config);
    return ended_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
