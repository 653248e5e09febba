/* Each line of the input answers the bot's oldest open request, with /sync taken last. A line that
 * starts with "~" is the plain text of a Megolm message from Ada. The bot starts in the encrypted
 * group "!room", and its events go on to the chat. */
#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "tests/fuzz/check.h"
#include "tests/fuzz/stage.h"
#include "tests/unit/matrix/fake_http.h"

#include <string.h>

enum { MOST_REQUESTS = 100, SECONDS_A_LINE = 5 };

static struct fake_bot *bot;
static struct matrix ready; /* copied back for each input, since a restart signs keys and is slow */
static struct scratch lasting;
static struct room_key adas_key;

static void give_adas_key(struct matrix *matrix)
{
    struct libolm libolm = {&lasting, matrix->secrets.pickle_key};
    adas_key = libolm_outbound(libolm, NULL);
    state_set_json(matrix, pair(matrix, TOPIC_ROOM_KEYS, "!room"),
                   pair(matrix, adas_key.id, "@ada:hs"),
                   json_build(&lasting, "{'pickle':%s,'first':0,'used':[]}",
                              libolm_inbound(libolm, adas_key.key).pickle));
}

static void drop_requests(void)
{
    struct matrix *matrix = bot->matrix;
    matrix_drop_calls(matrix);
    cJSON_Delete(matrix->batch);
    matrix->batch = NULL;
    matrix->syncing = (struct retry_loop){0};
    scratch_free(matrix->scratch);
    scratch_free(&bot->scratch);
    bot->request_count = 0;
}

static void set_up(void)
{
    bot = fake_bot_ready("@bot:hs");
    join_room(bot, true, true);
    give_adas_key(bot->matrix);
    unlink(bot->settings.key_file);
    stage_unlink_store(bot->temporary.store);
    stage_open(bot->temporary.store);
    drop_requests();
    ready = *bot->matrix;
    stage_add_platform(ready.platform.account.id, &ready.platform.traits);
}

static const char *sync_with_encrypted(const char *plain, const char **session, int64_t number)
{
    struct libolm libolm = {&stage.scratch, bot->matrix->secrets.pickle_key};
    const cJSON *event =
        json_build(&stage.scratch,
                   "{'type':'m.room.encrypted','sender':'@ada:hs','event_id':'$e%d',"
                   "'content':{'algorithm':%s,'session_id':%s,'ciphertext':%s}}",
                   number, MEGOLM, adas_key.id, libolm_group_encrypt(libolm, session, plain));
    return json_print(
        &stage.scratch,
        json_build(&stage.scratch,
                   "{'next_batch':'e%d','device_one_time_keys_count':{'signed_curve25519':50},"
                   "'rooms':{'join':{'!room':{'timeline':{'events':[%j]}}}}}",
                   number, event));
}

/* NULL if the bot waits for nothing. */
static const char *next_url(void)
{
    const struct fake_request *sync = asked(bot, "/sync?");
    for (int i = 0; i < bot->request_count; i++)
        if (bot->requests[i].done && &bot->requests[i] != sync)
            return bot->requests[i].url;
    return sync ? sync->url : NULL;
}

/* However broken its events are, an answer that needs no completing moves the cursor. */
static void check_cursor(const char *body)
{
    const char *next = json_text(json_read(&stage.scratch, body), "next_batch");
    if (next && !bot->matrix->batch)
        CHECK(text_equal(state_text(bot->matrix, TOPIC_CURSOR, ""), next));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!bot)
        set_up();
    *bot->matrix = ready;
    const char *session = adas_key.pickle, *url, *body;
    char *rest = scratch_copy(&stage.scratch, (const char *)data, size);
    while ((body = strsep(&rest, "\n")) && bot->request_count < MOST_REQUESTS &&
           (url = next_url())) {
        CHECK(text_starts_with(url, "https://hs/_matrix/") && is_plain(url) && !strchr(url, '#'));
        if (*body == '~')
            body = sync_with_encrypted(body + 1, &session, bot->request_count);
        stage.now += SECONDS(SECONDS_A_LINE);
        answer_as(bot, url, (struct http_response){.status = 200, .body = body});
        if (strstr(url, "/sync?"))
            check_cursor(body);
        stage_handle_inbox();
        bot->matrix->keys_wanted = 0; /* making keys is slow, and reads nothing of the input */
        bot->matrix->wants_fallback_key = false;
    }
    drop_requests();
    stage_reset();
    return 0;
}
