#include "bot/telegram/deleting.h"

#include <stdlib.h>

static void call(struct delivery *delivery, const char *method, cJSON *parameters,
                 http_callback *done)
{
    json_add_digits(parameters, "chat_id", delivery->chat);
    json_add_digits(parameters, "message_id", delivery->target);
    telegram_call((struct telegram *)delivery->platform, method, parameters, done, delivery);
}

/* False if the failure is the chat's or the server's, and so has ended the delivery. */
static bool can_go_on(struct delivery *delivery, const struct answer *answer)
{
    if (answer->is_ok)
        return true;
    answer_end_delivery(answer, delivery);
    bool lacks_rights = answer->status == 403 && answer_says(answer, "DELETE_FORBIDDEN");
    if (delivery->outcome != DELIVERY_REFUSED && delivery->outcome != DELIVERY_SENT &&
        !lacks_rights)
        return false;
    delivery->outcome = DELIVERY_PENDING;
    return true;
}

static void delete_next(struct delivery *delivery);

static void on_buttons_removed(void *delivery, const struct http_response *response)
{
    struct answer answer = telegram_answer(response);
    if (can_go_on(delivery, &answer))
        delete_next(delivery);
    cJSON_Delete(answer.root);
}

static void on_deleted(void *delivery, const struct http_response *response)
{
    struct answer answer = telegram_answer(response);
    if (answer.is_ok || answer_says(&answer, "message to delete not found"))
        delete_next(delivery);
    else if (can_go_on(delivery, &answer))
        call(delivery, "editMessageReplyMarkup", cJSON_CreateObject(), on_buttons_removed);
    cJSON_Delete(answer.root);
}

static void delete_next(struct delivery *delivery)
{
    if (delivery->steps == delivery->target_count) {
        delivery->outcome = DELIVERY_SENT;
        return;
    }
    delivery->target = delivery->targets[delivery->steps++];
    call(delivery, "deleteMessage", cJSON_CreateObject(), on_deleted);
}

static void on_batch_deleted(void *context, const struct http_response *response)
{
    struct delivery *delivery = context;
    struct answer answer = telegram_answer(response);
    if (answer.is_ok)
        delivery->outcome = DELIVERY_SENT;
    else if (can_go_on(delivery, &answer))
        delete_next(delivery);
    cJSON_Delete(answer.root);
}

void delete_messages(struct delivery *delivery)
{
    cJSON *parameters = cJSON_CreateObject();
    if (delivery->target_count == 0) {
        call(delivery, "deleteMessage", parameters, on_deleted);
        return;
    }
    cJSON *ids = cJSON_AddArrayToObject(parameters, "message_ids");
    for (int i = 0; i < delivery->target_count; i++) /* a message's id has 32 bits */
        cJSON_AddItemToArray(ids, cJSON_CreateNumber(strtod(delivery->targets[i], NULL)));
    delivery->target = NULL;
    call(delivery, "deleteMessages", parameters, on_batch_deleted);
}
