/* bot/matrix/settings.h - what the operator has set for Matrix. */
#ifndef BOT_MATRIX_SETTINGS_H
#define BOT_MATRIX_SETTINGS_H

#include <stdbool.h>

/* The strings are borrowed. */
struct matrix_settings {
    const char *user;
    const char *password, *token; /* one may be NULL; the token goes first */
    const char *homeserver;       /* NULL to discover it from the user's id */
    const char *allow;            /* whose invites to accept; see bot/base/allow.h */
    const char *operators;        /* and theirs, listed or not */
    const char *key_file;         /* made if it is missing */
    bool may_reset_identity;      /* replace cross-signing keys that are not ours */
};

#endif
