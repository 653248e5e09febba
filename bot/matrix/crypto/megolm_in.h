/* bot/matrix/crypto/megolm_in.h - Megolm inwards: the keys that others share, and their messages.
 * A key is filed under its sender, so it never opens an event that claims another. */
#ifndef BOT_MATRIX_CRYPTO_MEGOLM_IN_H
#define BOT_MATRIX_CRYPTO_MEGOLM_IN_H

#include "bot/matrix/state.h"

/* Takes in one to-device event. Keys count only if they came through Olm, and never as forwarded.
 */
void megolm_in_receive(struct matrix *matrix, const cJSON *event);

enum opening {
    OPENED,   /* *plain is {type, content} */
    NO_KEY,   /* it may still come */
    HOPELESS, /* the key is withheld, or the event is broken */
    REPLAYED, /* another event has used this ciphertext */
};

/* Call it until it opens an event, and never again for that event. */
enum opening megolm_in_open(struct matrix *matrix, const char *room, const cJSON *event,
                            const cJSON **plain);

/* A message that was opened before, so this is no replay. Writes nothing; NULL if it cannot. */
const cJSON *megolm_in_reread(struct matrix *matrix, const char *room, const cJSON *event);

#endif
