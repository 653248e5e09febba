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

enum { RATCHET_KEY_SIZE = 32 };

struct ratchet {
    struct scratch *scratch;
    const uint8_t *pickle_key;
};

/* A device's own keys. Key lists are JSON: {"curve25519": ...}. */
const char *ratchet_new_account(struct ratchet ratchet);
const char *ratchet_identity_keys(struct ratchet ratchet, const char *account);
const char *ratchet_sign(struct ratchet ratchet, const char *account, const char *message);
const char *ratchet_unpublished_keys(struct ratchet ratchet, const char *account, bool fallback);

/* These three return the account's new pickle. */
const char *ratchet_add_keys(struct ratchet ratchet, const char *account, size_t one_time,
                             bool fallback);
const char *ratchet_mark_published(struct ratchet ratchet, const char *account);
const char *ratchet_forget_old_fallback(struct ratchet ratchet, const char *account);

/* Ed25519. Signs with the key made from a seed of RATCHET_KEY_SIZE bytes, and gives its public
 * half. */
const char *ratchet_sign_with_seed(struct ratchet ratchet, const uint8_t *seed, const char *message,
                                   const char **public_key);
bool ratchet_verify(struct ratchet ratchet, const char *public_key, const char *message,
                    const char *signature);

/* Olm: one device to another. A message of type 0 can start a session. */
struct olm_message {
    size_t type;
    const char *body;
};

const char *ratchet_start_session(struct ratchet ratchet, const char *account,
                                  const char *their_curve, const char *their_one_time_key);

/* Uses up a one-time key, so keep *account only if the message then decrypts. */
const char *ratchet_accept_session(struct ratchet ratchet, const char **account,
                                   const char *their_curve, const char *body);
bool ratchet_session_matches(struct ratchet ratchet, const char *session, const char *their_curve,
                             const char *body);
struct olm_message ratchet_encrypt(struct ratchet ratchet, const char **session, const char *text);
const char *ratchet_decrypt(struct ratchet ratchet, const char **session,
                            struct olm_message message);

/* Megolm: one device to a room. */
struct room_key {
    const char *pickle, *id;
    const char *key; /* outbound only: what to share, from the next message on */
    uint32_t index;  /* outbound, of the next message; inbound, of the first that it can read */
};

/* With NULL, a new session. */
struct room_key ratchet_outbound(struct ratchet ratchet, const char *pickle);
const char *ratchet_group_encrypt(struct ratchet ratchet, const char **pickle, const char *text);
struct room_key ratchet_inbound(struct ratchet ratchet, const char *shared_key);
const char *ratchet_group_decrypt(struct ratchet ratchet, const char *pickle,
                                  const char *ciphertext, uint32_t *index);

#endif
