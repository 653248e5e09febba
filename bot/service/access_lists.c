#include "bot/service/access_lists.h"

#include "bot/base/allow.h"
#include "bot/base/log.h"

#include <string.h>

static const struct {
    enum setting platform;
    bool is_person;
} kinds[] = {
    [ENTRY_TELEGRAM_USER] = {SETTING_TELEGRAM_TOKEN, true},
    [ENTRY_TELEGRAM_HANDLE] = {SETTING_TELEGRAM_TOKEN, true},
    [ENTRY_TELEGRAM_GROUP] = {SETTING_TELEGRAM_TOKEN, false},
    [ENTRY_MATRIX_USER] = {SETTING_MATRIX_USER, true},
    [ENTRY_MATRIX_ROOM] = {SETTING_MATRIX_USER, false},
    [ENTRY_MATRIX_SERVER] = {SETTING_MATRIX_USER, false},
};

static const char *advice_for(const char *entry)
{
    if (entry[0] == '!' && entry[1] == '@')
        return "a list cannot exclude anyone; an operator can send /ban";
    if (entry[0] == '#')
        return "a room is listed by its id, which starts with \"!\", and not by an alias";
    return "it is no id, @username or Matrix server. Send /id to the bot to learn an id";
}

/* NULL if it can match. */
static const char *fault_of(const struct config *config, const char *entry, bool must_be_person)
{
    const char *bot = config->values[SETTING_MATRIX_USER], *server = bot ? strchr(bot, ':') : NULL;
    enum entry_kind kind = server && strcasecmp(server + 1, entry) == 0 ? ENTRY_MATRIX_SERVER
                                                                        : allow_entry_kind(entry);
    if (kind == ENTRY_MALFORMED)
        return advice_for(entry);
    if (must_be_person && !kinds[kind].is_person)
        return "an operator is one person, and not a group or a server";
    if (config->values[kinds[kind].platform] || !config_has_platform(config))
        return NULL;
    return kinds[kind].platform == SETTING_MATRIX_USER
               ? "it is for Matrix, which is not configured"
               : "it is for Telegram, which is not configured";
}

/* Returns the number of entries. */
static int check(struct config *config, enum setting setting, const char *name)
{
    int count = 0;
    const char *rest = config->values[setting];
    for (const char *entry; (entry = allow_next_entry(&config->scratch, &rest)); count++) {
        const char *fault = fault_of(config, entry, setting == SETTING_OPERATORS);
        if (fault)
            log_warning("%s: \"%.255s\" can match nobody: %s", name, entry, fault);
    }
    if (config->values[setting] && count == 0)
        log_warning("%s has no entries, so it matches nobody", name);
    return count;
}

void access_lists_check(struct config *config)
{
    check(config, SETTING_ALLOW, "CHATMATE_ALLOW");
    if (check(config, SETTING_OPERATORS, "CHATMATE_OPERATORS") > MOST_OPERATORS)
        log_warning("CHATMATE_OPERATORS: only the first %d get alerts", MOST_OPERATORS);
}
