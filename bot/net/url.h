/* bot/net/url.h - putting text from outside into a URL. */
#ifndef BOT_NET_URL_H
#define BOT_NET_URL_H

#include "store/scratch.h"

/* Percent-encodes all but letters, digits, "-._~" and the characters of `kept`. NULL reads as "".
 */
const char *url_escape(struct scratch *scratch, const char *text, const char *kept);

#endif
