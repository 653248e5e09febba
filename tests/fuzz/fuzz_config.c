/* The input is a file of settings, and also what is pasted into `chatmate setup`. */
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/net/proxy.h"
#include "bot/service/config.h"
#include "bot/setup/pasted.h"
#include "bot/setup/settings_file.h"
#include "rules/encoding.h"
#include "tests/fuzz/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Loads the bytes and logs the passwords in them. Returns the log. */
static char *load(const void *bytes, size_t size, struct config *config, bool *is_sound)
{
    char path[32], *log = NULL;
    size_t log_size = 0;
    int file = memfd_create("config", 0);
    CHECK(write(file, bytes, size) == (ssize_t)size);
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    FILE *terminal = stderr;
    stderr = open_memstream(&log, &log_size);
    *is_sound = config_load(config, path);
    if (config->values[SETTING_MATRIX_PASSWORD])
        log_info("%s", config->values[SETTING_MATRIX_PASSWORD]);
    struct proxy proxy;
    if (config->values[SETTING_PROXY] &&
        !proxy_read(&config->scratch, config->values[SETTING_PROXY], &proxy)) {
        CHECK(!strchr(proxy.address, '@'));
        if (proxy.password && *proxy.password)
            log_info("%s", proxy.password);
    }
    fclose(stderr);
    stderr = terminal;
    close(file);
    return scratch_adopt(&config->scratch, log, free);
}

static void check_log(char *log, bool is_sound)
{
    bool has_error = false;
    for (const char *line; (line = strsep(&log, "\n")) && *line;) {
        CHECK(is_plain(line));
        const char *level = strchr(line, ' ');
        has_error |= text_starts_with(level, " error: ");
        if (text_starts_with(level, " info: "))
            CHECK(text_equal(level, " info: [secret]"));
    }
    CHECK(has_error != is_sound);
}

/* Quotes keep any value whole that has no such quote in it. */
static void check_quoting(struct scratch *scratch, const char *value)
{
    struct config config;
    bool is_sound;
    const char *line = scratch_printf(scratch, "CHATMATE_ENGINE='%s'", value);
    load(line, strlen(line), &config, &is_sound);
    CHECK(is_sound && text_equal(config.values[SETTING_ENGINE], value));
    config_free(&config);
}

/* Setup writes a value so that it is read back, and no other setting changes. */
static void check_rewriting(struct config *old, const void *bytes, size_t size, const char *value)
{
    if (!*value || !settings_can_hold(value))
        return;
    char *text = encoding_to_utf8(&(struct encoding){0}, bytes, size);
    const char *changed = settings_with(&old->scratch, text, config_name(SETTING_ENGINE), value);
    free(text);
    struct config config;
    bool is_sound;
    load(changed, strlen(changed), &config, &is_sound);
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        CHECK(text_equal(config.values[setting],
                         setting == SETTING_ENGINE ? value : old->values[setting]));
    config_free(&config);
}

static void check_paste(struct scratch *scratch, const char *paste)
{
    const char *problem = NULL, *token = pasted_token(scratch, paste, &problem);
    CHECK(token ? !config_check(scratch, SETTING_TELEGRAM_TOKEN, token) : problem != NULL);
    CHECK(strstr(paste, pasted_value(scratch, paste)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char *no_variables[] = {NULL};
    struct config config;
    bool is_sound;
    environ = no_variables; /* they would override the file */
    char *log = load(data, size, &config, &is_sound);
    check_log(log, is_sound);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        const char *value = config.values[setting];
        CHECK(!value || (*value && is_utf8(value) && !strpbrk(value, "\r\n")));
        if (value && !strchr(value, '\''))
            check_quoting(&config.scratch, value);
    }
    const char *paste = scratch_copy(&config.scratch, (const char *)data, size);
    check_paste(&config.scratch, paste);
    check_rewriting(&config, data, size,
                    scratch_copy(&config.scratch, paste, strcspn(paste, "\n")));
    /* The token becomes part of a URL. */
    const char *token = config.values[SETTING_TELEGRAM_TOKEN];
    CHECK(!is_sound || !token || (is_plain(token) && !strpbrk(token, " /?#%")));
    config_free(&config);
    return 0;
}
