#include "bot/matrix/crypto/signatures.h"

#include <stdlib.h>
#include <string.h>

static int compare_keys(const void *a, const void *b)
{
    return strcmp((*(cJSON *const *)a)->string, (*(cJSON *const *)b)->string);
}

static void sort_keys(struct scratch *scratch, cJSON *tree)
{
    cJSON *item;
    cJSON_ArrayForEach(item, tree)
        sort_keys(scratch, item);
    if (!cJSON_IsObject(tree))
        return;
    size_t count = (size_t)cJSON_GetArraySize(tree);
    cJSON **members = scratch_alloc(scratch, count * sizeof(cJSON *));
    for (size_t i = 0; i < count; i++)
        members[i] = cJSON_DetachItemViaPointer(tree, tree->child);
    qsort(members, count, sizeof(cJSON *), compare_keys);
    for (size_t i = 0; i < count; i++)
        cJSON_AddItemToArray(tree, members[i]); /* which keeps the member's key */
}

const char *signed_text(struct scratch *scratch, const cJSON *object)
{
    cJSON *copy = json_keep(scratch, cJSON_Duplicate(object, true));
    if (!copy)
        return "";
    json_set(copy, "signatures", NULL);
    json_set(copy, "unsigned", NULL);
    sort_keys(scratch, copy);
    return json_print(scratch, copy);
}

const char *key_name(struct scratch *scratch, const char *algorithm, const char *key_id)
{
    return scratch_printf(scratch, "%s:%s", algorithm, key_id);
}

void signature_add(struct scratch *scratch, cJSON *object, const char *user, const char *key_id,
                   const char *signature)
{
    json_set_text(json_child(json_child(object, "signatures"), user),
                  key_name(scratch, "ed25519", key_id), signature);
}

bool signature_holds(struct libolm libolm, const cJSON *object, const char *user,
                     const char *key_id, const char *public_key)
{
    const char *signature = json_text(json_object(json_object(object, "signatures"), user),
                                      key_name(libolm.scratch, "ed25519", key_id));
    return libolm_verify(libolm, public_key, signed_text(libolm.scratch, object), signature);
}
