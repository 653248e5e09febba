#include "bot/telegram/typing.h"

#include "bot/telegram/api.h"
#include "bot/telegram/threads.h"

static void ignore(__attribute__((unused)) void *context,
                   __attribute__((unused)) const struct http_response *response)
{
}

void telegram_show_typing(struct platform *platform, const char *chat, const char *thread,
                          bool is_typing)
{
    if (!is_typing || !platform_take_spare_call(platform))
        return;
    cJSON *parameters = cJSON_CreateObject();
    json_add_text(parameters, "action", "typing");
    json_add_digits(parameters, "chat_id", chat);
    if (thread_is_topic(thread))
        json_add_digits(parameters, "message_thread_id", thread);
    telegram_call((struct telegram *)platform, "sendChatAction", parameters, ignore, NULL);
}
