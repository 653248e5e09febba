#include "bot/matrix/discovery.h"

#include "bot/base/text.h"

#include <string.h>

static const char *server_of(const char *user)
{
    return strchr(user, ':') + 1;
}

const char *discovery_url(struct scratch *scratch, const char *user)
{
    const char *name = server_of(user), *port = strrchr(name, ':');
    int length = (int)(port && !strchr(port, ']') ? (size_t)(port - name) : strlen(name));
    return scratch_printf(scratch, "https://%.*s/.well-known/matrix/client", length, name);
}

const char *discovery_read(struct scratch *scratch, const char *user, int status,
                           const cJSON *answer)
{
    const char *url = json_text(json_object(answer, "m.homeserver"), "base_url");
    if (status == 200 && url && text_starts_with(url, "https://"))
        return discovery_tidy(scratch, url);
    return status == 404 ? scratch_printf(scratch, "https://%s", server_of(user)) : NULL;
}

const char *discovery_tidy(struct scratch *scratch, const char *url)
{
    size_t length = strlen(url);
    while (length > 0 && url[length - 1] == '/')
        length--;
    return scratch_copy(scratch, url, length);
}
