#include "bot/net/proxy.h"

#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/net/url.h"
#include "rules/out_of_memory.h"

#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_ADDRESS = 1000, LONGEST_LOGIN_PART = 255, HIGHEST_PORT = 65535 };

#define EXAMPLE "like socks5://127.0.0.1:1080 or http://user:password@example.org:3128"

/* Moves *text past it. NULL if it is none of ours. */
static const char *take_scheme(const char **text)
{
    static const char *const schemes[][2] = {{"http://", "http"},      {"https://", "https"},
                                             {"socks5://", "socks5h"}, {"socks5h://", "socks5h"},
                                             {"socks://", "socks5h"},  {"socks4://", "socks4"},
                                             {"socks4a://", "socks4a"}};
    for (size_t i = 0; i < sizeof schemes / sizeof *schemes; i++) {
        if (strncasecmp(*text, schemes[i][0], strlen(schemes[i][0])) == 0) {
            *text += strlen(schemes[i][0]);
            return schemes[i][1];
        }
    }
    return NULL;
}

static const char *decoded(struct scratch *scratch, const char *text)
{
    char *plain = curl_easy_unescape(NULL, text, 0, NULL);
    if (!plain)
        out_of_memory();
    return scratch_adopt(scratch, plain, curl_free);
}

static const char *read_login(struct scratch *scratch, char *login, struct proxy *out)
{
    const char *user = strsep(&login, ":");
    out->password = login ? login : "";
    out->login = scratch_join(scratch, user, ":", out->password);
    if (!*user)
        return "has no user's name before its \"@\"";
    if (strstr(out->login, "%00"))
        return "has %00 in its login; write a percent sign as %25";
    if (strlen(decoded(scratch, user)) > LONGEST_LOGIN_PART ||
        strlen(decoded(scratch, out->password)) > LONGEST_LOGIN_PART)
        return "has a name or password of over 255 bytes";
    return NULL;
}

static bool is_address(const char *address)
{
    CURLU *url = curl_url();
    bool is_sound =
        curl_url_set(url, CURLUPART_URL, address, CURLU_NON_SUPPORT_SCHEME) == CURLUE_OK;
    curl_url_cleanup(url);
    return is_sound;
}

const char *proxy_read(struct scratch *scratch, const char *text, struct proxy *out)
{
    *out = (struct proxy){0};
    if (strlen(text) > LONGEST_ADDRESS)
        return "is over 1,000 bytes long";
    if (text_starts_with(text, "tg://") || strstr(text, "t.me/proxy?") ||
        strstr(text, "t.me/socks?"))
        return "is a link for Telegram's apps. Bots cannot use MTProto proxies; write a SOCKS one "
               "as socks5://user:password@server:port";
    const char *scheme = take_scheme(&text), *at = strrchr(text, '@');
    if (!scheme)
        return "must start with http://, https://, socks5://, socks4:// or socks4a://, " EXAMPLE;
    char *host = scratch_string(scratch, at ? at + 1 : text), *end = host + strlen(host);
    if (end > host && end[-1] == '/')
        end[-1] = '\0';
    const char *colon = strrchr(host, ':');
    long port = colon ? strtol(colon + 1, &end, 10) : 0;
    if (port < 1 || port > HIGHEST_PORT || *end)
        return "must end in a port from 1 to 65535, " EXAMPLE;
    out->address = scratch_join(scratch, scheme, "://", host);
    if (colon == host || strpbrk(host, "/?#") || !is_address(out->address))
        return "has no sound host before its port; write it " EXAMPLE;
    return at ? read_login(scratch, scratch_copy(scratch, text, (size_t)(at - text)), out) : NULL;
}

const char *proxy_check(const char *text)
{
    struct scratch scratch = {0};
    struct proxy proxy;
    const char *problem = proxy_read(&scratch, text, &proxy);
    if (!problem && proxy.password) {
        const char *plain = decoded(&scratch, proxy.password);
        log_hide(proxy.password);
        log_hide(plain);
        log_hide(url_escape(&scratch, plain, ""));
    }
    scratch_free(&scratch);
    return problem;
}
