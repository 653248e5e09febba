#include "bot/service/unit.h"

#include "bot/base/buffer.h"

#include <dirent.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r"

/* A file hides those of the same name in later folders. */
static const char *const folders[] = {"/etc/systemd/system.control",
                                      "/etc/systemd/system",
                                      "/run/systemd/system",
                                      "/usr/local/lib/systemd/system",
                                      "/usr/lib/systemd/system",
                                      "/lib/systemd/system",
                                      NULL};

static const char *const key_names[UNIT_KEY_COUNT] = {
    [UNIT_USER] = "User",
    [UNIT_PROTECT_SYSTEM] = "ProtectSystem",
    [UNIT_PROTECT_HOME] = "ProtectHome",
    [UNIT_PRIVATE_TMP] = "PrivateTmp",
    [UNIT_STATE_DIRECTORY] = "StateDirectory",
    [UNIT_READ_WRITE_PATHS] = "ReadWritePaths",
    [UNIT_READ_ONLY_PATHS] = "ReadOnlyPaths",
    [UNIT_INACCESSIBLE_PATHS] = "InaccessiblePaths",
    [UNIT_BIND_PATHS] = "BindPaths",
    [UNIT_BIND_READ_ONLY_PATHS] = "BindReadOnlyPaths",
};

static char *stripped(char *text)
{
    for (size_t length = strlen(text); length > 0 && strchr(BLANKS, text[length - 1]);)
        text[--length] = '\0';
    return text + strspn(text, BLANKS);
}

static void assign(struct unit *unit, struct scratch *scratch, const char *name, const char *value)
{
    for (int key = 0; key < UNIT_KEY_COUNT; key++)
        if (strcmp(name, key_names[key]) == 0)
            unit->values[key] = key >= UNIT_STATE_DIRECTORY && *value
                                    ? scratch_printf(scratch, "%s %s", unit->values[key], value)
                                    : value;
}

static void read_text(struct unit *unit, struct scratch *scratch, char *text)
{
    for (char *join = text; (join = strstr(join, "\\\n"));)
        join[0] = join[1] = ' ';
    bool is_in_service = false;
    while (text) {
        char *value = stripped(strsep(&text, "\n")), *name = strsep(&value, "=");
        if (*name == '[')
            is_in_service = strcmp(name, "[Service]") == 0;
        else if (is_in_service && value)
            assign(unit, scratch, stripped(name), stripped(value));
    }
}

static bool read_named(struct unit *unit, struct scratch *scratch, const char *name)
{
    bool is_found = false;
    for (const char *const *folder = folders; *folder && !is_found; folder++) {
        struct buffer bytes = {0};
        is_found = buffer_add_file(&bytes, scratch_printf(scratch, "%s/%s", *folder, name));
        if (is_found)
            read_text(unit, scratch, buffer_finish(&bytes, scratch));
        else
            buffer_free(&bytes);
    }
    return is_found;
}

/* Drop-ins count in the order of their names, whatever their folders. NULL after the last. */
static const char *drop_in_after(struct scratch *scratch, const char *previous)
{
    const char *next = NULL;
    for (const char *const *folder = folders; *folder; folder++) {
        DIR *listing = opendir(scratch_printf(scratch, "%s/chatmate.service.d", *folder));
        if (!listing)
            continue;
        for (const struct dirent *entry; (entry = readdir(listing));)
            if (fnmatch("*.conf", entry->d_name, FNM_PERIOD) == 0 &&
                strcmp(entry->d_name, previous) > 0 && (!next || strcmp(entry->d_name, next) < 0))
                next = scratch_string(scratch, entry->d_name);
        closedir(listing);
    }
    return next;
}

bool unit_read(struct unit *unit, struct scratch *scratch)
{
    for (int key = 0; key < UNIT_KEY_COUNT; key++)
        unit->values[key] = "";
    if (!read_named(unit, scratch, "chatmate.service"))
        return false;
    for (const char *name = ""; (name = drop_in_after(scratch, name));)
        read_named(unit, scratch, scratch_printf(scratch, "chatmate.service.d/%s", name));
    return true;
}

/* How closely the list names the path: the length of the longest entry at or above it, else 0. */
static size_t closeness(const char *list, const char *path)
{
    size_t longest = 0;
    while (*(list += strspn(list, BLANKS))) {
        bool is_quoted = *list == '"';
        const char *entry = list + is_quoted,
                   *end = entry + strcspn(entry, is_quoted ? "\"" : BLANKS);
        list = end + (*end != '\0');
        entry += strspn(entry, "-+");
        const char *colon = memchr(entry, ':', (size_t)(end - entry));
        if (colon) /* a bind's source, and then where the service sees it */
            entry = colon + 1;
        size_t length = strcspn(entry, ":");
        if (entry + length > end)
            length = (size_t)(end - entry);
        while (length > 0 && entry[length - 1] == '/')
            length--;
        if (strncmp(entry, path, length) == 0 && (!path[length] || path[length] == '/') &&
            length >= longest)
            longest = length + 1;
    }
    return longest;
}

static bool is_one_of(const char *value, const char *words)
{
    return *value && closeness(words, value) > 0;
}

enum unit_access unit_access(const struct unit *unit, const char *path)
{
    static const char yes[] = "yes true on 1", state[] = "/var/lib/";
    const char *const *values = unit->values;
    const char *home = closeness("/home /root /run/user", path) ? values[UNIT_PROTECT_HOME] : "";
    size_t writable = closeness(values[UNIT_BIND_PATHS], path);
    size_t read_only = closeness(values[UNIT_BIND_READ_ONLY_PATHS], path);
    if (is_one_of(home, yes) || closeness(values[UNIT_INACCESSIBLE_PATHS], path))
        return UNIT_HIDES;
    if (writable || read_only)
        return writable > read_only ? UNIT_WRITES : UNIT_READS;
    if (is_one_of(home, "tmpfs") ||
        (closeness("/tmp /var/tmp", path) && (is_one_of(values[UNIT_PRIVATE_TMP], yes) ||
                                              is_one_of(values[UNIT_PRIVATE_TMP], "disconnected"))))
        return UNIT_HIDES;
    if (strncmp(path, state, strlen(state)) == 0 &&
        closeness(values[UNIT_STATE_DIRECTORY], path + strlen(state)))
        return UNIT_WRITES;
    writable = closeness(values[UNIT_READ_WRITE_PATHS], path);
    read_only = closeness(values[UNIT_READ_ONLY_PATHS], path);
    if (writable || read_only)
        return writable > read_only ? UNIT_WRITES : UNIT_READS;
    const char *system = values[UNIT_PROTECT_SYSTEM];
    bool is_protected = is_one_of(home, "read-only") || is_one_of(system, "strict") ||
                        (is_one_of(system, "full") && closeness("/usr /boot /efi /etc", path)) ||
                        (is_one_of(system, yes) && closeness("/usr /boot /efi", path));
    return is_protected ? UNIT_READS : UNIT_WRITES;
}
