/* bot/net/proxy.h - the address of an HTTP or SOCKS proxy, as in CHATMATE_PROXY.
 * The password may be percent-encoded or as it is, since all before the last "@" is the login.
 *     struct proxy proxy;
 *     const char *problem = proxy_read(&scratch, "socks5://ada:s3cret@10.0.0.1:1080", &proxy); */
#ifndef BOT_NET_PROXY_H
#define BOT_NET_PROXY_H

#include "store/scratch.h"

struct proxy {
    const char *address;          /* scheme://host:port, which is safe to show */
    const char *login, *password; /* user:password, and its end; percent-encoded, or NULL */
};

/* NULL if the text is sound, which fills *out. Else what is wrong with it, in words that follow
 * "it" or the setting's name and repeat none of the text. The address of a SOCKS 5 proxy becomes
 * socks5h://, which leaves names to the proxy: a country that blocks a server often forges its DNS
 * records too. */
const char *proxy_read(struct scratch *scratch, const char *text, struct proxy *out);

/* The same verdict. A sound text's password is registered with the log, in each of its spellings.
 */
const char *proxy_check(const char *text);

#endif
