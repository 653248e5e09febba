#include "bot/setup/draft.h"

#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/setup/pasted.h"
#include "bot/setup/settings_file.h"
#include "bot/setup/terminal.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const enum setting tried_settings[] = {SETTING_TELEGRAM_TOKEN,       SETTING_TELEGRAM_API,
                                              SETTING_TELEGRAM_UPLOAD_CHAT, SETTING_MATRIX_USER,
                                              SETTING_MATRIX_PASSWORD,      SETTING_MATRIX_TOKEN,
                                              SETTING_MATRIX_HOMESERVER,    SETTING_PROXY};

static bool can_be_written(struct draft *draft)
{
    struct stat status;
    char *path = scratch_string(draft->scratch, draft->path);
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        log_error("cannot keep the settings in %s: it is not a plain file", path);
        return false;
    }
    bool can = settings_read(draft->scratch, path) && access(dirname(path), W_OK) == 0;
    if (!can)
        log_error("cannot change %s: %s", draft->path, strerror(errno));
    return can;
}

static void reconnect(struct draft *draft)
{
    http_close(draft->checkup.http);
    draft->checkup.http = http_open(draft->config.values[SETTING_PROXY]);
    if (!draft->checkup.http) {
        log_error("cannot start libcurl");
        exit(EXIT_FAILURE);
    }
}

static bool adopt(struct draft *draft, enum setting setting, const char *from_environment)
{
    const char **value = &draft->config.values[setting];
    if (*value && config_check(draft->scratch, setting, *value))
        *value = draft->in_file[setting] = NULL; /* its line stays until there is a better one */
    if (!from_environment || !*pasted_value(draft->scratch, from_environment))
        return true;
    tell("%s is set in the environment, and will be saved too.", config_name(setting));
    draft->is_in_environment[setting] = true;
    return draft_set(draft, setting,
                     setting == SETTING_MATRIX_PASSWORD
                         ? from_environment
                         : pasted_value(draft->scratch, from_environment));
}

bool draft_open(struct draft *draft, const char *path, bool is_for_service)
{
    *draft = (struct draft){.path = path,
                            .is_for_service = is_for_service,
                            .checkup = {.config = &draft->config},
                            .scratch = &draft->checkup.scratch};
    if (!can_be_written(draft))
        return false;
    const char *environment[SETTING_COUNT];
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        environment[setting] = scratch_string(draft->scratch, getenv(config_name(setting)));
        unsetenv(config_name(setting));
    }
    if (access(path, F_OK) == 0)
        config_load(&draft->config, path); /* it names the mistakes, which a step may mend */
    memcpy(draft->in_file, draft->config.values, sizeof draft->in_file);
    for (size_t i = 0; i < sizeof tried_settings / sizeof *tried_settings; i++) {
        if (!adopt(draft, tried_settings[i], environment[tried_settings[i]]))
            return false;
        environment[tried_settings[i]] = NULL;
    }
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        if (environment[setting])
            tell("%s is set in the environment, and will not be saved.", config_name(setting));
    memcpy(draft->kept, draft->config.values, sizeof draft->kept);
    reconnect(draft);
    return true;
}

void draft_close(struct draft *draft)
{
    http_close(draft->checkup.http);
    scratch_free(draft->scratch);
    config_free(&draft->config);
}

bool draft_set(struct draft *draft, enum setting setting, const char *value)
{
    const char *problem = value ? config_check(draft->scratch, setting, value) : NULL;
    if (value && !problem && !settings_can_hold(value))
        problem = "cannot be saved with a no-break space, with bytes that are not UTF-8, or with "
                  "both '# and \"# in it";
    if (problem)
        tell("%s %s.", config_name(setting), problem);
    else
        draft->config.values[setting] = value;
    return !problem;
}

void draft_save(struct draft *draft)
{
    const char *const *values = draft->config.values;
    const char *text = settings_read(draft->scratch, draft->path);
    for (enum setting setting = 0; text && setting < SETTING_COUNT; setting++) {
        if (!text_equal(values[setting], draft->in_file[setting]))
            text = settings_with(draft->scratch, text, config_name(setting), values[setting]);
        if (draft->is_in_environment[setting] && !text_equal(values[setting], draft->kept[setting]))
            tell("Unset %s in your shell, where it would override the file.", config_name(setting));
    }
    if (!text || !settings_write(draft->path, text, draft->is_for_service)) {
        log_error("cannot write %s: %s", draft->path, strerror(errno));
        draft->has_failed = true;
        return;
    }
    if (memcmp(draft->in_file, values, sizeof draft->in_file) != 0)
        tell("Saved in %s.", draft->path);
    memcpy(draft->in_file, values, sizeof draft->in_file);
    memcpy(draft->kept, values, sizeof draft->kept);
}

void draft_discard(struct draft *draft)
{
    memcpy(draft->config.values, draft->kept, sizeof draft->kept);
    reconnect(draft);
}

const char *reason_of(struct draft *draft, struct reading answer)
{
    return log_safe_text(draft->scratch, answer.reason);
}

bool draft_ask_proxy(struct draft *draft)
{
    tell("If it is blocked here, a proxy can help, like socks5://user:password@host:1080.");
    if (draft->config.values[SETTING_PROXY])
        tell("A proxy is set already. Type none to do without it.");
    for (;;) {
        const char *proxy = pasted_value(
            draft->scratch, ask(draft->scratch, ANSWER_SECRET, "Proxy, or Enter to go back"));
        if (!*proxy)
            return false;
        if (draft_set(draft, SETTING_PROXY, strcasecmp(proxy, "none") == 0 ? NULL : proxy)) {
            reconnect(draft);
            return true;
        }
    }
}
