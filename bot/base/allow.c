#include "bot/base/allow.h"

#include "rules/out_of_memory.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS ", \t"
#define PORT "(:[0-9]{1,5})"
#define IPV6 "\\[[0-9a-f:.]+]"
#define SERVER "([a-z0-9._-]+|" IPV6 ")" PORT "?"

static bool is_listed(const char *list, const char *prefix, const char *name,
                      int (*compare)(const char *, const char *, size_t))
{
    size_t skip = strlen(prefix);
    for (size_t length; name && *list; list += length + (list[length] != '\0')) {
        length = strcspn(list, SEPARATORS);
        if (*name && length == skip + strlen(name) && strncmp(list, prefix, skip) == 0 &&
            compare(list + skip, name, length - skip) == 0)
            return true;
    }
    return false;
}

bool allow_chat(const char *list, const char *address)
{
    return !list || is_listed(list, "", address, strncmp);
}

bool allow_person(const char *list, const char *address, const char *handle)
{
    const char *colon = address ? strchr(address, ':') : NULL;
    return !list || allow_by_name(list, address, handle) ||
           (colon && is_listed(list, "", colon + 1, strncasecmp));
}

bool allow_by_name(const char *list, const char *address, const char *handle)
{
    return list &&
           (is_listed(list, "", address, strncmp) || is_listed(list, "@", handle, strncasecmp));
}

const char *allow_next_entry(struct scratch *scratch, const char **list)
{
    if (!*list)
        return NULL;
    const char *start = *list + strspn(*list, SEPARATORS);
    size_t length = strcspn(start, SEPARATORS);
    *list = start + length;
    return length > 0 ? scratch_copy(scratch, start, length) : NULL;
}

enum entry_kind allow_entry_kind(const char *entry)
{
    enum { LONGEST_ID = 255 };
    static const char *const patterns[] = {
        [ENTRY_TELEGRAM_USER] = "^[1-9][0-9]{0,15}$",
        [ENTRY_TELEGRAM_HANDLE] = "^@[a-z][a-z0-9_]{0,31}$",
        [ENTRY_TELEGRAM_GROUP] = "^-[1-9][0-9]{0,15}$",
        [ENTRY_MATRIX_USER] = "^@[^:[:space:][:cntrl:]]+:" SERVER "$",
        /* From version 12 on, a room's id is a hash without a server. */
        [ENTRY_MATRIX_ROOM] = "^!([a-z0-9._=+/~-]+:" SERVER "|[a-z0-9_-]{43})$",
        [ENTRY_MATRIX_SERVER] =
            "^(([a-z0-9-]+(\\.[a-z0-9-]+)+|localhost|" IPV6 ")" PORT "?|[a-z0-9-]+" PORT ")$"};
    for (enum entry_kind kind = ENTRY_TELEGRAM_USER;
         kind <= ENTRY_MATRIX_SERVER && strlen(entry) <= LONGEST_ID; kind++) {
        regex_t compiled;
        if (regcomp(&compiled, patterns[kind], REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
            out_of_memory();
        bool fits = regexec(&compiled, entry, 0, NULL, 0) == 0;
        regfree(&compiled);
        if (fits)
            return kind;
    }
    return ENTRY_MALFORMED;
}
