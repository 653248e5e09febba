#include "bot/matrix/state.h"

#include "bot/base/log.h"
#include "bot/net/digest.h"

#include <stdlib.h>

bool matrix_commit(struct matrix *matrix)
{
    bool is_stored = store_commit(matrix->store);
    if (!is_stored)
        log_error("the database failed, so Matrix waits: %s", store_error(matrix->store));
    return is_stored;
}

const char *state_text(struct matrix *matrix, const char *topic, const char *key)
{
    return account_get(matrix->platform.account, topic, key);
}

void state_set_text(struct matrix *matrix, const char *topic, const char *key, const char *value)
{
    account_set(matrix->platform.account, topic, key, value);
}

cJSON *state_json(struct matrix *matrix, const char *topic, const char *key)
{
    return json_read(matrix->scratch, state_text(matrix, topic, key));
}

void state_set_json(struct matrix *matrix, const char *topic, const char *key, const cJSON *value)
{
    state_set_text(matrix, topic, key, value ? json_print(matrix->scratch, value) : NULL);
}

const char *state_mark(struct matrix *matrix, const char *text)
{
    char secret[DIGEST_SIZE];
    digest_write(matrix->secrets.pickle_key, SECRET_SIZE, secret);
    return digest_of(matrix->scratch, pair(matrix, secret, text));
}

cJSON *state_json_or_marked(struct matrix *matrix, const char *topic, const char *key)
{
    cJSON *record = state_json(matrix, topic, key);
    return record ? record : state_json(matrix, topic, state_mark(matrix, key));
}

void state_append(struct matrix *matrix, const char *topic, const cJSON *value)
{
    struct entry_list list = account_list(matrix->platform.account, topic);
    long long last = list.count ? strtoll(list.entries[list.count - 1].key, NULL, 10) : 0;
    state_set_json(matrix, topic, scratch_printf(matrix->scratch, "%018lld", last + 1), value);
}

const char *pair(struct matrix *matrix, const char *first, const char *second)
{
    return scratch_printf(matrix->scratch, "%s %s", first, second);
}
