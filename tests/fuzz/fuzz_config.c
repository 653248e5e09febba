/* The input is a file of settings. */
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/net/proxy.h"
#include "bot/service/config.h"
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
    /* The token becomes part of a URL. */
    const char *token = config.values[SETTING_TELEGRAM_TOKEN];
    CHECK(!is_sound || !token || (is_plain(token) && !strpbrk(token, " /?#%")));
    config_free(&config);
    return 0;
}
