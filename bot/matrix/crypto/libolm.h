/* bot/matrix/crypto/libolm.h - Olm and Megolm. This is the only file that knows libolm.
 * Upstream has deprecated libolm, so the interface is small and plain enough to be written again on
 * another library. All state goes in and out as pickles: strings, encrypted with our key. A
 * function that changes state takes the pickle's address, and replaces it only on success. Results
 * live in the scratch. NULL is failure, and any string given may be NULL, which fails. */
#ifndef BOT_MATRIX_CRYPTO_LIBOLM_H
#define BOT_MATRIX_CRYPTO_LIBOLM_H

#include "store/scratch.h"

#include <stdbool.h>
#include <stdint.h>

enum { LIBOLM_KEY_SIZE = 32 };

struct libolm {
    struct scratch *scratch;
    const uint8_t *pickle_key;
};

/* A device's own keys. Key lists are JSON: {"curve25519": ...}. */
const char *libolm_new_account(struct libolm libolm);
const char *libolm_identity_keys(struct libolm libolm, const char *account);
const char *libolm_sign(struct libolm libolm, const char *account, const char *message);
const char *libolm_unpublished_keys(struct libolm libolm, const char *account, bool fallback);

/* These three return the account's new pickle. */
const char *libolm_add_keys(struct libolm libolm, const char *account, size_t one_time,
                            bool fallback);
const char *libolm_mark_published(struct libolm libolm, const char *account);
const char *libolm_forget_old_fallback(struct libolm libolm, const char *account);

/* Ed25519. Signs with the key made from a seed of LIBOLM_KEY_SIZE bytes, and gives its public
 * half. */
const char *libolm_sign_with_seed(struct libolm libolm, const uint8_t *seed, const char *message,
                                  const char **public_key);
bool libolm_verify(struct libolm libolm, const char *public_key, const char *message,
                   const char *signature);

/* Olm: one device to another. A message of type 0 can start a session. */
struct olm_message {
    size_t type;
    const char *body;
};

const char *libolm_start_session(struct libolm libolm, const char *account, const char *their_curve,
                                 const char *their_one_time_key);

/* Uses up a one-time key, so keep *account only if the message then decrypts. */
const char *libolm_accept_session(struct libolm libolm, const char **account,
                                  const char *their_curve, const char *body);
bool libolm_session_matches(struct libolm libolm, const char *session, const char *their_curve,
                            const char *body);
struct olm_message libolm_encrypt(struct libolm libolm, const char **session, const char *text);
const char *libolm_decrypt(struct libolm libolm, const char **session, struct olm_message message);

/* Megolm: one device to a room. */
struct room_key {
    const char *pickle, *id;
    const char *key; /* outbound only: what to share, from the next message on */
    uint32_t index;  /* outbound, of the next message; inbound, of the first that it can read */
};

/* With NULL, a new session. */
struct room_key libolm_outbound(struct libolm libolm, const char *pickle);
const char *libolm_group_encrypt(struct libolm libolm, const char **pickle, const char *text);
struct room_key libolm_inbound(struct libolm libolm, const char *shared_key);
const char *libolm_group_decrypt(struct libolm libolm, const char *pickle, const char *ciphertext,
                                 uint32_t *index);

#endif
