#include "bot/console/console.h"
#include "bot/base/log.h"
#include "bot/base/markup.h"
#include "bot/chat/text/phrases.h"
#include "bot/cli/cli.h"
#include "bot/service/config.h"
#include "bot/service/service.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void print_banner(struct scratch *scratch)
{
    const struct catalogue *language = catalogue_for(console_language(scratch));
    puts(markup_write(
        scratch,
        phrases_spell(scratch, language ? language : IN_ENGLISH, phrase_plain(SAY_CONSOLE_BANNER)),
        &(struct markup_style){0}));
}

static bool converse(struct config *config)
{
    config->is_personal = true;
    const char *database = config_database(config, true);
    struct service_settings settings = {database, .engine = config->values[SETTING_ENGINE]};
    struct service *service = database ? service_open(&settings) : NULL;
    if (!service)
        return false;
    store_borrow_library(service_store(service), config_database(config, false));
    if (isatty(STDIN_FILENO))
        print_banner(&config->scratch);
    service_add(service, console_open(service_store(service)));
    bool ended_well = service_run(service);
    service_close(service);
    return ended_well;
}

int cli_console(const struct call *call)
{
    struct config config;
    log_set_level(LOG_WARNING);
    bool ended_well = config_load(&config, call->config) && converse(&config);
    config_free(&config);
    return ended_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
