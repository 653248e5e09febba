#include "bot/base/allow.h"

#include <string.h>

static bool is_listed(const char *list, const char *prefix, const char *name,
                      int (*compare)(const char *, const char *, size_t))
{
    size_t skip = strlen(prefix);
    for (size_t length; name && *list; list += length + (list[length] != '\0')) {
        length = strcspn(list, ", \t");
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
    return !list || is_listed(list, "", address, strncmp) ||
           is_listed(list, "@", handle, strncasecmp) ||
           (colon && is_listed(list, "", colon + 1, strncasecmp));
}
