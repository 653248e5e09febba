/* bot/matrix/discovery.h - from a user's id to their homeserver's URL, through /.well-known. */
#ifndef BOT_MATRIX_DISCOVERY_H
#define BOT_MATRIX_DISCOVERY_H

#include "bot/net/json.h"

/* What to ask. Redirects are to be followed. */
const char *discovery_url(struct scratch *scratch, const char *user);

/* The homeserver's URL from that answer; NULL if it gives none that a password may be sent to. */
const char *discovery_read(struct scratch *scratch, const char *user, int status,
                           const cJSON *answer);

/* Without a slash at its end. */
const char *discovery_tidy(struct scratch *scratch, const char *url);

#endif
