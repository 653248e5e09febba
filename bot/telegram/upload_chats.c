#include "bot/telegram/upload_chats.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/net/digest.h"
#include "bot/net/pace.h"

#include <stdio.h>
#include <string.h>

enum {
    IDS_KEPT = 256,
    LONGEST_FILE_ID = 255,
    MOST_POSTS = 100, /* in one chat, which one call can delete */
    REST_AFTER_FAILURE_MS = 5000,
    REST_AFTER_REFUSAL_MS = 5 * 60000,
    LOOK_AGAIN_MS = 500,
};

/* A picture's stay in a chat. */
struct post {
    enum { POST_FREE, POST_UPLOADING, POST_IN_USE, POST_RELEASED, POST_DELETING } state;
    struct upload_chat *chat;
    char digest[DIGEST_SIZE];
    int64_t message_id;
    upload_callback *done;
    void *user;
};

struct upload_chat {
    struct upload_chats *all;
    const char *id;
    struct pace pace;
    int64_t rests_until, refused_until;
    struct retry_loop deleting;
    struct post posts[MOST_POSTS];
};

struct upload_chats {
    struct telegram *telegram;
    struct upload_chat *each;
    int count;
    struct known_picture {
        char digest[DIGEST_SIZE], file_id[LONGEST_FILE_ID + 1];
    } * known;
    size_t uploads;
};

struct chat_ids upload_chats_parse(struct scratch *scratch, const char *list)
{
    struct chat_ids ids = {0};
    char *rest = scratch_string(scratch, list);
    for (const char *id; ids.count < MOST_UPLOAD_CHATS && (id = strsep(&rest, ", "));) {
        bool is_new = *id;
        for (int i = 0; i < ids.count; i++)
            is_new &= strcmp(ids.each[i], id) != 0;
        if (is_new)
            ids.each[ids.count++] = id;
    }
    return ids;
}

struct upload_chats *upload_chats_open(struct telegram *telegram, const char *list)
{
    struct scratch *scratch = &telegram->scratch;
    struct upload_chats *chats = scratch_alloc(scratch, sizeof *chats);
    struct chat_ids ids = upload_chats_parse(scratch, list);
    *chats = (struct upload_chats){telegram, .count = ids.count};
    if (ids.count == 0)
        return chats;
    chats->known = scratch_alloc(scratch, IDS_KEPT * sizeof *chats->known);
    chats->each = scratch_alloc(scratch, (size_t)ids.count * sizeof *chats->each);
    for (int i = 0; i < ids.count; i++)
        chats->each[i] = (struct upload_chat){chats, .id = ids.each[i]};
    return chats;
}

bool upload_chats_are_usable(const struct upload_chats *chats)
{
    for (int i = 0; i < chats->count; i++)
        if (chats->each[i].refused_until <= clock_steady())
            return true;
    return false;
}

static size_t known_count(const struct upload_chats *chats)
{
    return chats->uploads < IDS_KEPT ? chats->uploads : IDS_KEPT;
}

const char *upload_find(const struct upload_chats *chats, struct scratch *scratch,
                        struct png picture)
{
    char digest[DIGEST_SIZE];
    if (chats->uploads > 0)
        digest_write(picture.bytes, picture.size, digest);
    for (size_t i = 0; i < known_count(chats); i++)
        if (strcmp(chats->known[i].digest, digest) == 0)
            return scratch_string(scratch, chats->known[i].file_id);
    return NULL;
}

void upload_forget(struct upload_chats *chats, const char *file_id)
{
    for (size_t i = 0; i < known_count(chats); i++)
        if (strcmp(chats->known[i].file_id, file_id) == 0)
            chats->known[i] = (struct known_picture){0};
}

/* Telegram lists a photo's sizes with the largest last. */
const char *upload_file_id(const cJSON *message)
{
    const cJSON *sizes = json_array(message, "photo");
    const char *id = json_text(cJSON_GetArrayItem(sizes, cJSON_GetArraySize(sizes) - 1), "file_id");
    return id && *id && strlen(id) <= LONGEST_FILE_ID ? id : NULL;
}

static void give_rest(struct upload_chat *chat, const struct answer *answer)
{
    int64_t now = clock_steady();
    if (answer_is_final(answer)) {
        chat->refused_until = now + REST_AFTER_REFUSAL_MS;
        log_warning("the upload chat %s is unusable, so inline games may show text boards: %s. "
                    "Check CHATMATE_TELEGRAM_UPLOAD_CHAT with `chatmate doctor`",
                    chat->id, answer->description);
    } else {
        chat->rests_until =
            now + (answer->retry_after_ms ? answer->retry_after_ms : REST_AFTER_FAILURE_MS);
        log_warning("a picture did not pass through the upload chat %s (status %d): %s", chat->id,
                    answer->status, answer->description);
    }
}

static void on_uploaded(void *context, const struct http_response *response)
{
    struct post *post = context;
    struct upload_chats *chats = post->chat->all;
    struct answer answer = telegram_answer(response);
    const char *file_id = answer.is_ok ? upload_file_id(answer.result) : NULL;
    post->message_id = json_int(answer.result, "message_id", 0);
    post->state = post->message_id > 0 ? POST_IN_USE : POST_FREE;
    if (file_id) {
        struct known_picture *known = &chats->known[chats->uploads++ % IDS_KEPT];
        memcpy(known->digest, post->digest, DIGEST_SIZE);
        snprintf(known->file_id, sizeof known->file_id, "%s", file_id);
    } else {
        give_rest(post->chat, &answer);
    }
    post->done(post->user, file_id, file_id || answer_is_final(&answer) || answer.retry_after_ms);
    cJSON_Delete(answer.root);
}

static bool has_allowance(const struct upload_chat *chat, int64_t now)
{
    const struct platform *platform = &chat->all->telegram->platform;
    if (later(chat->rests_until, chat->refused_until) > now)
        return false;
    return !platform->take_spare_call ||
           later(pace_next(&chat->pace, platform->kind->chat_pace),
                 pace_next(&chat->pace, platform->kind->group_pace)) <= now;
}

static int recent_uploads(const struct upload_chat *chat, int64_t now)
{
    return pace_count_since(&chat->pace,
                            now - chat->all->telegram->platform.kind->group_pace.window_ms);
}

static struct post *first_post(struct upload_chat *chat, unsigned state)
{
    for (int i = 0; i < MOST_POSTS; i++)
        if (chat->posts[i].state == state)
            return &chat->posts[i];
    return NULL;
}

static struct upload_chat *least_busy(struct upload_chats *chats)
{
    int64_t now = clock_steady();
    struct upload_chat *best = NULL;
    for (int i = 0; i < chats->count; i++) {
        struct upload_chat *chat = &chats->each[i];
        if (has_allowance(chat, now) && first_post(chat, POST_FREE) &&
            (!best || recent_uploads(chat, now) < recent_uploads(best, now)))
            best = chat;
    }
    return best;
}

bool upload_start(struct upload_chats *chats, struct png picture, upload_callback *done, void *user)
{
    struct upload_chat *chat = least_busy(chats);
    if (!chat || !platform_take_spare_call(&chats->telegram->platform))
        return false;
    struct post *post = first_post(chat, POST_FREE);
    *post = (struct post){POST_UPLOADING, chat, .done = done, .user = user};
    digest_write(picture.bytes, picture.size, post->digest);
    pace_record(&chat->pace, clock_steady());
    cJSON *parameters = cJSON_CreateObject();
    json_add_digits(parameters, "chat_id", chat->id);
    cJSON_AddTrueToObject(parameters, "disable_notification");
    telegram_upload(
        chats->telegram, "sendPhoto", parameters,
        &(struct http_part){"photo", picture.bytes, picture.size, "board.png", "image/png"},
        on_uploaded, post);
    return true;
}

void upload_release(struct upload_chats *chats, const void *user)
{
    for (int i = 0; i < chats->count; i++)
        for (int j = 0; j < MOST_POSTS; j++) {
            struct post *post = &chats->each[i].posts[j];
            if (post->state == POST_IN_USE && post->user == user)
                post->state = POST_RELEASED;
        }
}

static void on_deleted(void *context, const struct http_response *response)
{
    struct upload_chat *chat = context;
    struct answer answer = telegram_answer(response);
    bool is_over = answer.is_ok || answer_is_final(&answer);
    if (is_over && !answer.is_ok)
        log_warning("pictures stay in the upload chat %s: %s", chat->id, answer.description);
    for (struct post *post; (post = first_post(chat, POST_DELETING));)
        post->state = is_over ? POST_FREE : POST_RELEASED;
    retry_loop_end(&chat->deleting, is_over, answer.retry_after_ms);
    cJSON_Delete(answer.root);
}

static void delete_released(struct upload_chat *chat)
{
    struct telegram *telegram = chat->all->telegram;
    int64_t *wake_at = &telegram->platform.wake_at;
    if (!first_post(chat, POST_RELEASED) || !retry_loop_begin(&chat->deleting, wake_at))
        return;
    if (!platform_take_spare_call(&telegram->platform)) {
        retry_loop_end(&chat->deleting, true, 0);
        *wake_at = earlier(*wake_at, clock_steady() + LOOK_AGAIN_MS);
        return;
    }
    cJSON *parameters = cJSON_CreateObject();
    json_add_digits(parameters, "chat_id", chat->id);
    cJSON *ids = cJSON_AddArrayToObject(parameters, "message_ids");
    for (struct post *post; (post = first_post(chat, POST_RELEASED));) {
        post->state = POST_DELETING;
        cJSON_AddItemToArray(ids, cJSON_CreateNumber((double)post->message_id));
    }
    telegram_call(telegram, "deleteMessages", parameters, on_deleted, chat);
}

void upload_chats_tick(struct upload_chats *chats)
{
    for (int i = 0; i < chats->count; i++)
        delete_released(&chats->each[i]);
}
