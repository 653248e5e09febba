#include "bot/matrix/crypto/identity.h"

#include "bot/matrix/crypto/signatures.h"

const char *identity_account(struct matrix *matrix)
{
    return state_text(matrix, TOPIC_OLM_ACCOUNT, "");
}

void identity_save_account(struct matrix *matrix, const char *account)
{
    if (account)
        state_set_text(matrix, TOPIC_OLM_ACCOUNT, "", account);
    else
        store_refuse(matrix->store, "the Matrix device's keys cannot be read");
}

const char *identity_key(struct matrix *matrix, const char *algorithm)
{
    return json_text(
        json_read(matrix->scratch, libolm_identity_keys(matrix->libolm, identity_account(matrix))),
        algorithm);
}

cJSON *identity_sign(struct matrix *matrix, cJSON *object)
{
    signature_add(matrix->scratch, object, matrix->user, matrix->device,
                  libolm_sign(matrix->libolm, identity_account(matrix),
                              signed_text(matrix->scratch, object)));
    return object;
}

cJSON *identity_device_keys(struct matrix *matrix)
{
    struct scratch *scratch = matrix->scratch;
    return identity_sign(
        matrix,
        json_build(
            scratch, "{'user_id':%s,'device_id':%s,'algorithms':[%s,%s],'keys':{%s:%s,%s:%s}}",
            matrix->user, matrix->device, OLM, MEGOLM,
            key_name(scratch, "curve25519", matrix->device), identity_key(matrix, "curve25519"),
            key_name(scratch, "ed25519", matrix->device), identity_key(matrix, "ed25519")));
}
