/* bot/matrix/matrix.h - the Matrix platform, by long polling of /sync, with encrypted rooms.
 * It fails for good if the server refuses the password or token, or the key file cannot be used,
 * and waits out every other trouble. */
#ifndef BOT_MATRIX_MATRIX_H
#define BOT_MATRIX_MATRIX_H

#include "bot/base/platform.h"
#include "bot/matrix/settings.h"
#include "bot/net/http.h"

struct platform *matrix_open(struct store *store, struct http *http,
                             const struct matrix_settings *settings);

/* The name under which the store keeps that user's account. */
const char *matrix_account_name(struct scratch *scratch, const char *user);

/* The path of the key file that belongs to that database. */
const char *matrix_key_file(struct scratch *scratch, const char *database);

#endif
