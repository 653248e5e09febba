#include "bot/matrix/crypto/attachment.h"

#include "bot/base/random.h"

#include <limits.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <string.h>

enum { KEY_SIZE = 32, COUNTER_SIZE = 16 };

static char *unpadded_base64(struct scratch *scratch, const uint8_t *bytes, size_t size)
{
    char *text = scratch_alloc(scratch, 2 * size + 4);
    EVP_EncodeBlock((uint8_t *)text, bytes, (int)size);
    text[strcspn(text, "=")] = '\0';
    return text;
}

/* In either alphabet, padded or not. NULL unless it holds exactly `size` bytes. */
static const uint8_t *from_base64(struct scratch *scratch, const char *text, size_t size)
{
    size_t length = (4 * size + 2) / 3;
    if (!text || strcspn(text, "=") != length)
        return NULL;
    char *whole = scratch_printf(scratch, "%.*sAAA", (int)length, text);
    for (char *digit = whole; (digit = strpbrk(digit, "-_"));)
        *digit = *digit == '-' ? '+' : '/';
    uint8_t *bytes = scratch_alloc(scratch, length + 3);
    int written = EVP_DecodeBlock(bytes, (uint8_t *)whole, (int)((length + 3) / 4 * 4));
    return written >= (int)size ? bytes : NULL;
}

/* In counter mode both directions are the same. NULL if OpenSSL failed. */
static const uint8_t *run_cipher(struct scratch *scratch, const uint8_t *key,
                                 const uint8_t *counter, const void *bytes, size_t size)
{
    uint8_t *result = scratch_alloc(scratch, size + 1);
    int written = 0;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    bool is_done = cipher && size <= INT_MAX &&
                   EVP_EncryptInit_ex(cipher, EVP_aes_256_ctr(), NULL, key, counter) &&
                   EVP_EncryptUpdate(cipher, result, &written, bytes, (int)size) &&
                   written == (int)size;
    EVP_CIPHER_CTX_free(cipher);
    return is_done ? result : NULL;
}

struct attachment attachment_encrypt(struct scratch *scratch, const void *bytes, size_t size)
{
    uint8_t key[KEY_SIZE], counter[COUNTER_SIZE] = {0}, hash[SHA256_DIGEST_LENGTH];
    random_fill(key, sizeof key);
    random_fill(counter, sizeof counter / 2); /* the low half starts at 0, so it cannot wrap */

    const uint8_t *encrypted = run_cipher(scratch, key, counter, bytes, size);
    if (!encrypted || !SHA256(encrypted, size, hash))
        return (struct attachment){0};

    char *url_safe_key = unpadded_base64(scratch, key, sizeof key);
    for (char *digit = url_safe_key; (digit = strpbrk(digit, "+/"));)
        *digit = *digit == '+' ? '-' : '_';
    return (struct attachment){
        encrypted, json_build(scratch,
                              "{'v':'v2','iv':%s,'hashes':{'sha256':%s},'key':{'kty':'oct',"
                              "'alg':'A256CTR','ext':true,'key_ops':['encrypt','decrypt'],'k':%s}}",
                              unpadded_base64(scratch, counter, sizeof counter),
                              unpadded_base64(scratch, hash, sizeof hash), url_safe_key)};
}

const void *attachment_decrypt(struct scratch *scratch, const cJSON *file, const void *bytes,
                               size_t size)
{
    uint8_t hash[SHA256_DIGEST_LENGTH];
    const cJSON *web_key = json_object(file, "key");
    const uint8_t *key = from_base64(scratch, json_text(web_key, "k"), KEY_SIZE);
    const uint8_t *counter = from_base64(scratch, json_text(file, "iv"), COUNTER_SIZE);
    const uint8_t *promised =
        from_base64(scratch, json_text(json_object(file, "hashes"), "sha256"), sizeof hash);
    bool is_sound = key && counter && promised && json_text_is(web_key, "alg", "A256CTR") &&
                    SHA256(bytes, size, hash) && memcmp(hash, promised, sizeof hash) == 0;
    return is_sound ? run_cipher(scratch, key, counter, bytes, size) : NULL;
}
