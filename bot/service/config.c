#include "bot/service/config.h"

#include "bot/base/buffer.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/net/proxy.h"
#include "rules/encoding.h"
#include "rules/out_of_memory.h"

#include <ctype.h>
#include <errno.h>
#include <libgen.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define URL_PATTERN "^https?://[^[:space:]/]+[^[:space:]]*$"
#define CHAT_ID_PATTERN "-?[1-9][0-9]{0,15}"
#define URL_IN_WORDS "a URL that starts with https:// or http://"

static const struct {
    const char *name;
    const char *pattern, *expected; /* an extended regular expression, and the same in words */
    bool is_secret;
    const char *(*check)(const char *value); /* in place of a pattern: what is wrong, or NULL */
} settings[SETTING_COUNT] = {
    [SETTING_DB] = {.name = "CHATMATE_DB"},
    [SETTING_TELEGRAM_TOKEN] = {"CHATMATE_TELEGRAM_TOKEN", "^[0-9]+:[A-Za-z0-9_-]+$",
                                "a token from @BotFather: digits, a colon, then letters and digits",
                                .is_secret = true},
    [SETTING_TELEGRAM_API] = {"CHATMATE_TELEGRAM_API", URL_PATTERN, .expected = URL_IN_WORDS},
    [SETTING_TELEGRAM_UPLOAD_CHAT] = {"CHATMATE_TELEGRAM_UPLOAD_CHAT",
                                      "^" CHAT_ID_PATTERN "([, ]+" CHAT_ID_PATTERN "){0,19}$",
                                      .expected = "up to 20 chats' ids, like -1001234567890, with "
                                                  "commas between them"},
    [SETTING_MATRIX_USER] = {"CHATMATE_MATRIX_USER", "^@[^:[:space:]]+:[^/[:space:]]+$",
                             .expected = "a whole Matrix id, like @chess:example.org"},
    [SETTING_MATRIX_PASSWORD] = {"CHATMATE_MATRIX_PASSWORD", .is_secret = true},
    [SETTING_MATRIX_TOKEN] = {"CHATMATE_MATRIX_TOKEN", "^[!-~]+$",
                              "an access token, without spaces", .is_secret = true},
    [SETTING_MATRIX_HOMESERVER] = {"CHATMATE_MATRIX_HOMESERVER", URL_PATTERN,
                                   .expected = URL_IN_WORDS},
    [SETTING_MATRIX_RESET_IDENTITY] = {"CHATMATE_MATRIX_RESET_IDENTITY", "^(on|off)$",
                                       .expected = "on or off"},
    [SETTING_ALLOW] = {.name = "CHATMATE_ALLOW"},
    [SETTING_PROXY] = {"CHATMATE_PROXY", .check = proxy_check},
    [SETTING_OPERATORS] = {.name = "CHATMATE_OPERATORS"},
    [SETTING_ENGINE] = {.name = "CHATMATE_ENGINE"},
    [SETTING_RATE_LIMITS] = {"CHATMATE_RATE_LIMITS", "^(on|off)$", .expected = "on or off"},
};

struct loader {
    struct config *config;
    const char *origins[SETTING_COUNT]; /* where each value was read, for an error */
    bool is_sound;
};

static char *trim(char *text)
{
    text += strspn(text, " \t\r\n");
    for (size_t length = strlen(text); length > 0 && isspace((unsigned char)text[length - 1]);)
        text[--length] = '\0';
    return text;
}

/* Without its quotes and any comment after it; NULL if a quote is not closed. */
static char *bare_value(char *value)
{
    char *start = trim(value);
    if (*start == '"' || *start == '\'') {
        char *end = strrchr(start + 1, *start);
        for (char *quote = start; (quote = strchr(quote + 1, *start));)
            if (quote[1 + strspn(quote + 1, " \t")] == '#' && quote < end)
                end = quote;
        if (!end)
            return NULL;
        *end = '\0';
        return start + 1;
    }
    for (char *mark = value; (mark = strchr(mark, '#')); mark++)
        if (mark > value && isblank((unsigned char)mark[-1]))
            *mark = '\0';
    return trim(start);
}

/* An error never repeats the line, which may hold a secret. */
static void read_line(struct loader *loader, char *line, const char *origin)
{
    line = trim(line);
    if (!*line || *line == '#' || *line == ';')
        return;
    if (text_starts_with(line, "export") && isblank((unsigned char)line[strlen("export")]))
        line += strlen("export");
    char *equals = strchr(line, '=');
    char *value = equals ? bare_value(equals + 1) : NULL;
    if (!value) {
        log_error("%s: %s", origin, equals ? "a quote is not closed" : "expected KEY=value");
        loader->is_sound = false;
        return;
    }
    *equals = '\0';
    const char *key = trim(line);
    for (int setting = 0; setting < SETTING_COUNT; setting++) {
        if (strcasecmp(key, settings[setting].name) == 0) {
            loader->config->values[setting] = scratch_string(&loader->config->scratch, value);
            loader->origins[setting] = origin;
            return;
        }
    }
    /* A password that has slipped onto a line of its own may have an "=" too. */
    size_t length = strcspn(key, " \t:");
    if (strncasecmp(key, "CHATMATE", strlen("CHATMATE")) == 0 ||
        strspn(key, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == length)
        log_warning("%s: %.*s is not a setting, and is ignored", origin, (int)length, key);
    else
        log_warning("%s: that is not a setting, and is ignored", origin);
}

static void read_file(struct loader *loader, const char *path, bool may_be_missing)
{
    struct buffer bytes = {0};
    if (buffer_add_file(&bytes, path)) {
        struct encoding encoding = {0};
        char *text = encoding_to_utf8(&encoding, bytes.bytes, bytes.size), *rest = text;
        if (encoding.used_1252)
            log_warning("%s is not Unicode, so it was read as Windows-1252; save it as UTF-8",
                        path);
        for (int number = 1; rest; number++)
            read_line(loader, strsep(&rest, "\n"),
                      scratch_printf(&loader->config->scratch, "%s, line %d", path, number));
        free(text);
    } else if (!may_be_missing || errno != ENOENT) {
        /* The installed file holds secrets, so other users are right to be locked out of it. */
        bool is_expected = may_be_missing && errno == EACCES;
        log_line(is_expected ? LOG_WARNING : LOG_ERROR, "cannot read %s: %s", path,
                 strerror(errno));
        loader->is_sound &= is_expected;
        loader->config->is_locked_out = is_expected;
    }
    buffer_free(&bytes);
}

static bool matches(const char *pattern, const char *value)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
        out_of_memory();
    bool does_match = regexec(&compiled, value, 0, NULL, 0) == 0;
    regfree(&compiled);
    return does_match;
}

const char *config_check(struct scratch *scratch, enum setting setting, const char *value)
{
    if (settings[setting].pattern && !matches(settings[setting].pattern, value))
        return scratch_join(scratch, "must be ", settings[setting].expected);
    if (settings[setting].is_secret)
        log_hide(value);
    return settings[setting].check ? settings[setting].check(value) : NULL;
}

static void settle(struct loader *loader, int setting)
{
    const char **value = &loader->config->values[setting];
    char *from_environment =
        scratch_string(&loader->config->scratch, getenv(settings[setting].name));
    if (from_environment) {
        *value = trim(from_environment);
        loader->origins[setting] = "the environment";
    }
    if (!*value || !**value) {
        *value = NULL;
        return;
    }
    const char *problem = config_check(&loader->config->scratch, (enum setting)setting, *value);
    if (problem) {
        log_error("%s: %s %s", loader->origins[setting], settings[setting].name, problem);
        loader->is_sound = false;
    }
}

static void warn_of_unknown_variables(void)
{
    for (char **variable = environ; *variable; variable++) {
        int length = (int)strcspn(*variable, "="), setting = 0;
        while (setting < SETTING_COUNT &&
               (strncmp(*variable, settings[setting].name, (size_t)length) != 0 ||
                settings[setting].name[length]))
            setting++;
        if (setting == SETTING_COUNT && text_starts_with(*variable, "CHATMATE_"))
            log_warning("the environment: %.*s is not a setting, and is ignored", length,
                        *variable);
    }
}

static bool is_installed_file(const char *path)
{
    struct stat installed, named;
    return installation_exists() && stat(INSTALLED_CONFIG, &installed) == 0 &&
           stat(path, &named) == 0 && named.st_dev == installed.st_dev &&
           named.st_ino == installed.st_ino;
}

const char *config_name(enum setting setting)
{
    return settings[setting].name;
}

const char *config_own_file(struct scratch *scratch)
{
    const char *folder = getenv("XDG_CONFIG_HOME"), *home = getenv("HOME");
    if (folder && folder[0] == '/')
        return scratch_join(scratch, folder, "/chatmate/chatmate.conf");
    return home && *home ? scratch_join(scratch, home, "/.config/chatmate/chatmate.conf") : NULL;
}

/* NULL if the installed file applies. */
static const char *own_file_in_use(struct scratch *scratch)
{
    const char *own = config_own_file(scratch);
    bool prefers_installed = geteuid() == 0 && access(INSTALLED_CONFIG, F_OK) == 0;
    return own && !prefers_installed && access(own, F_OK) == 0 ? own : NULL;
}

bool config_load(struct config *config, const char *path)
{
    *config = (struct config){0};
    path = path ? path : own_file_in_use(&config->scratch);
    struct loader loader = {.config = config, .is_sound = true};
    read_file(&loader, path ? path : INSTALLED_CONFIG, !path);
    config->is_the_services = !config->is_locked_out && !getenv(settings[SETTING_DB].name) &&
                              is_installed_file(path ? path : INSTALLED_CONFIG);
    warn_of_unknown_variables();
    for (int setting = 0; setting < SETTING_COUNT; setting++)
        settle(&loader, setting);
    const char *const *values = config->values;
    if (!values[SETTING_MATRIX_USER] !=
        !(values[SETTING_MATRIX_PASSWORD] || values[SETTING_MATRIX_TOKEN])) {
        log_error("Matrix needs both CHATMATE_MATRIX_USER and CHATMATE_MATRIX_PASSWORD, or "
                  "CHATMATE_MATRIX_TOKEN in place of the password");
        return false;
    }
    return loader.is_sound;
}

void config_free(struct config *config)
{
    scratch_free(&config->scratch);
}

bool config_has_platform(const struct config *config)
{
    return config->values[SETTING_TELEGRAM_TOKEN] || config->values[SETTING_MATRIX_USER];
}

bool config_is_on(const struct config *config, enum setting setting, bool if_absent)
{
    const char *value = config->values[setting];
    return value ? strcasecmp(value, "on") == 0 : if_absent;
}

static bool make_folders_above(char *path, bool is_for_service)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        struct stat status;
        *slash = '\0';
        /* Where we may not look, opening the database says so. */
        if (stat(path, &status) != 0 && errno != EACCES &&
            (mkdir(path, 0700) == 0 ? is_for_service && !installation_give(path)
                                    : errno != EEXIST)) {
            log_error("cannot create the folder %s: %s", path, strerror(errno));
            return false;
        }
        *slash = '/';
    }
    return true;
}

const char *config_database(struct config *config, bool for_console)
{
    struct scratch *scratch = &config->scratch;
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    char *path = scratch_string(scratch, config->values[SETTING_DB]);
    if (!path && config->is_locked_out && !config->is_personal) {
        log_error(LOCKED_OUT);
        return NULL;
    }
    /* Whoever asks must find the file that the service finds, from / and with its own home. */
    bool as_service = config->is_the_services && (path || geteuid() == 0 || !config->is_personal);
    if (as_service) {
        home = INSTALLED_FOLDER;
        path = path ? path : scratch_string(scratch, INSTALLED_DATABASE);
    }
    if (path && text_starts_with(path, "~/") && home)
        path = scratch_printf(scratch, "%s%s", home, path + 1);
    if (path && as_service && path[0] != '/')
        path = scratch_printf(scratch, "/%s", path);
    if (!path && data && data[0] == '/')
        path = scratch_printf(scratch, "%s/chatmate/chatmate.db", data);
    if (!path && home && *home)
        path = scratch_printf(scratch, "%s/.local/share/chatmate/chatmate.db", home);
    if (!path) {
        log_error("set CHATMATE_DB: without HOME there is no default place for the database");
        return NULL;
    }
    if (for_console) {
        const char *ending = strrchr(path, '.');
        if (!ending || strchr(ending, '/'))
            ending = path + strlen(path);
        path = scratch_printf(scratch, "%.*s-console%s", (int)(ending - path), path, ending);
    }
    return make_folders_above(path, config_is_for_service(config, path)) ? path : NULL;
}

bool config_is_for_service(const struct config *config, const char *database)
{
    return config->is_the_services || installation_holds(database);
}

bool config_act_as_service(const struct config *config, const char *database, bool for_good)
{
    if (!config_is_for_service(config, database))
        return false;
    struct scratch scratch = {0};
    const char *folder = dirname(scratch_string(&scratch, database));
    if (strcmp(folder, INSTALLED_FOLDER) == 0)
        installation_give(folder);
    /* Where the service cannot work at all, root still can; the doctor tells of that. */
    bool is_acting = installation_become_user(false);
    if (is_acting) {
        is_acting = access(folder, W_OK | X_OK) == 0;
        installation_resume_root();
    }
    for (const char *const *ending = DATABASE_ENDINGS; is_acting && *ending; ending++) {
        const char *path = scratch_printf(&scratch, "%s%s", database, *ending);
        if (!installation_give(path) && errno != ELOOP)
            log_warning("cannot give %s to the service's user: %s", path, strerror(errno));
    }
    scratch_free(&scratch);
    return is_acting && installation_become_user(for_good);
}
