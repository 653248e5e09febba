/* bot/matrix/matrix.h - the Matrix platform, by long polling of /sync, with encrypted rooms.
 * It fails for good if the server refuses the password or the key file cannot be used, and waits
 * out every other trouble. */
#ifndef BOT_MATRIX_MATRIX_H
#define BOT_MATRIX_MATRIX_H

#include "bot/base/platform.h"
#include "bot/net/http.h"

/* The strings are borrowed. */
struct matrix_settings {
    const char *user, *password;
    const char *homeserver;  /* NULL to discover it from the user's id */
    const char *allow;       /* whose invites to accept; see bot/base/allow.h */
    const char *key_file;    /* made if it is missing */
    bool may_reset_identity; /* replace cross-signing keys that are not ours */
};

struct platform *matrix_open(struct store *store, struct http *http,
                             const struct matrix_settings *settings);

/* The name under which the store keeps that user's account. */
const char *matrix_account_name(struct scratch *scratch, const char *user);

/* The path of the key file that belongs to that database. */
const char *matrix_key_file(struct scratch *scratch, const char *database);

#endif
