#include "bot/telegram/avatar.h"

#include "bot/base/log.h"

static const char topic[] = "published", key[] = "avatar";

static void settle(struct telegram *telegram, const struct answer *answer)
{
    struct account account = telegram->platform.account;
    if (!answer->is_ok) {
        log_warning("cannot give the bot a picture on Telegram: %s", answer->description);
        return;
    }
    store_begin(account.store);
    account_set(account, topic, key, "");
    if (!store_commit(account.store))
        log_warning("cannot note that the bot has a picture: %s", store_error(account.store));
}

static void on_set(void *telegram, const struct http_response *response)
{
    struct answer answer = telegram_answer(response);
    settle(telegram, &answer);
    cJSON_Delete(answer.root);
}

static void on_listed(void *context, const struct http_response *response)
{
    struct telegram *telegram = context;
    struct answer answer = telegram_answer(response);
    const struct file *avatar = &telegram->platform.avatar;
    if (answer.is_ok && json_int(answer.result, "total_count", 1) == 0)
        telegram_upload(
            telegram, "setMyProfilePhoto",
            cJSON_Parse("{\"photo\":{\"type\":\"static\",\"photo\":\"attach://avatar\"}}"),
            &(struct http_part){"avatar", avatar->bytes, avatar->size, avatar->name, avatar->type},
            on_set, telegram);
    else
        settle(telegram, &answer);
    cJSON_Delete(answer.root);
}

void avatar_publish(struct telegram *telegram)
{
    if (!telegram->platform.avatar.bytes || account_get(telegram->platform.account, topic, key))
        return;
    cJSON *parameters = cJSON_CreateObject();
    json_add_digits(parameters, "user_id", telegram->bot_id);
    telegram_call(telegram, "getUserProfilePhotos", parameters, on_listed, telegram);
}
