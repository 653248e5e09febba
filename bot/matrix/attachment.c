#include "bot/matrix/attachment.h"

#include "bot/base/random.h"

#include <limits.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <string.h>

static char *unpadded_base64(struct scratch *scratch, const uint8_t *bytes, size_t size)
{
    char *text = scratch_alloc(scratch, 2 * size + 4);
    EVP_EncodeBlock((uint8_t *)text, bytes, (int)size);
    text[strcspn(text, "=")] = '\0';
    return text;
}

struct attachment attachment_encrypt(struct scratch *scratch, const void *bytes, size_t size)
{
    uint8_t key[32], counter[16] = {0}, hash[SHA256_DIGEST_LENGTH];
    random_fill(key, sizeof key);
    random_fill(counter, sizeof counter / 2); /* the low half starts at 0, so it cannot wrap */

    uint8_t *encrypted = scratch_alloc(scratch, size);
    int written = 0;
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    bool is_done = cipher && size <= INT_MAX &&
                   EVP_EncryptInit_ex(cipher, EVP_aes_256_ctr(), NULL, key, counter) &&
                   EVP_EncryptUpdate(cipher, encrypted, &written, bytes, (int)size) &&
                   written == (int)size && SHA256(encrypted, size, hash);
    EVP_CIPHER_CTX_free(cipher);
    if (!is_done)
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
