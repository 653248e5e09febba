/* bot/matrix/crypto/devices.h - other people's devices, and their public keys.
 * A device counts if it has signed its own keys. One that turns up with another signing key is
 * refused. */
#ifndef BOT_MATRIX_CRYPTO_DEVICES_H
#define BOT_MATRIX_CRYPTO_DEVICES_H

#include "bot/matrix/state.h"

struct device {
    const char *user, *id;
    const char *curve, *ed;
};

struct device_list {
    struct device *devices;
    int count;
};

/* What Olm sessions and the holders of a room's key are filed under. Anyone can publish another's
 * Curve25519 key as their own, so it is the user and the key. */
const char *device_peer(struct matrix *matrix, const struct device *device);

/* Adds the user's present devices to `list`, which may be zeroed. */
void devices_add_of(struct matrix *matrix, const char *user, struct device_list *list);

/* The user's device with that Curve25519 key, even if it has since logged out. */
bool device_with_curve(struct matrix *matrix, const char *user, const char *curve,
                       struct device *out);

/* Reads a device's signed keys; false if they are not `user`'s, or not validly signed. */
bool device_from_keys(struct matrix *matrix, const char *user, const cJSON *keys,
                      struct device *out);

/* Adds the user to the body of a /keys/query, which may be NULL, and returns it. */
cJSON *devices_ask_about(struct matrix *matrix, cJSON *query, const char *user);

bool devices_are_fresh(struct matrix *matrix, const char *user);

/* Stores the answer to a /keys/query, in a transaction of its own. `changes_before` is what
 * matrix->device_changes was when it was asked. */
bool devices_store(struct matrix *matrix, const cJSON *answer, int changes_before);

/* Takes in the "device_lists" of a /sync answer. */
void devices_note_changes(struct matrix *matrix, const cJSON *lists);

#endif
