#include "tests/unit/matrix/fake_http.h"

#include "bot/base/log.h"
#include "store/inbox.h"

#include <string.h>

struct http *http_open(__attribute__((unused)) const char *proxy)
{
    return NULL;
}

void http_close(UNUSED struct http *http)
{
}

void http_wait(UNUSED struct http *http, UNUSED const int *watched, UNUSED int count,
               UNUSED int64_t timeout_ms)
{
}

void http_start(struct http *http, const struct http_request *request, http_callback *done,
                void *context)
{
    struct fake_bot *bot = (struct fake_bot *)http;
    struct scratch *scratch = &bot->scratch;
    const char *bytes = scratch_copy(scratch, request->body, request->size);
    assert_true((size_t)bot->request_count < ROWS(bot->requests));
    bot->requests[bot->request_count++] =
        (struct fake_request){scratch_string(scratch, request->url),
                              scratch_string(scratch, request->method),
                              scratch_string(scratch, request->bearer),
                              bytes,
                              request->size,
                              json_read(scratch, bytes),
                              done,
                              context};
}

static void start(struct fake_bot *bot)
{
    bot->request_count = 0;
    bot->matrix =
        (struct matrix *)matrix_open(bot->temporary.store, (struct http *)bot, &bot->settings);
}

struct fake_bot *fake_bot_open(const char *user, const char *homeserver)
{
    struct fake_bot *bot = test_calloc(1, sizeof *bot);
    log_set_level(LOG_ERROR);
    bot->temporary = temporary_store_open();
    bot->settings =
        (struct matrix_settings){.user = user,
                                 .password = "secret",
                                 .homeserver = homeserver,
                                 .key_file = matrix_key_file(&bot->scratch, bot->temporary.path)};
    start(bot);
    return bot;
}

struct fake_request *asked(struct fake_bot *bot, const char *words)
{
    struct matrix *matrix = bot->matrix;
    matrix->signing_in.resume_at = matrix->syncing.resume_at = matrix->keying.resume_at = 0;
    if (matrix->platform.state != PLATFORM_FAILED)
        matrix->platform.kind->tick(&matrix->platform, false);
    for (int i = 0; i < bot->request_count; i++)
        if (bot->requests[i].done && strstr(bot->requests[i].url, words))
            return &bot->requests[i];
    return NULL;
}

struct fake_request *answer_as(struct fake_bot *bot, const char *words,
                               struct http_response response)
{
    struct fake_request *request = asked(bot, words);
    if (!request) {
        fail_msg("the bot has not asked for %s", words);
        return bot->requests;
    }
    http_callback *done = request->done;
    request->done = NULL;
    response.body = response.body ? response.body : "";
    response.size = response.size ? response.size : strlen(response.body);
    done(request->context, &response);
    return request;
}

struct fake_request *answer(struct fake_bot *bot, const char *words, int status, const char *json)
{
    char *body = scratch_string(&bot->scratch, json);
    for (char *quote = body; (quote = strchr(quote, '\''));)
        *quote = '"';
    return answer_as(bot, words, (struct http_response){.status = status, .body = body});
}

struct fake_request *answer_with(struct fake_bot *bot, const char *words, const cJSON *json)
{
    return answer_as(
        bot, words, (struct http_response){.status = 200, .body = json_print(&bot->scratch, json)});
}

static void finish_starting(struct fake_bot *bot)
{
    answer(bot, "/keys/query", 200, "{}");
    answer(bot, "/keys/device_signing/upload", 200, "{}");
    answer(bot, "/keys/signatures/upload", 200, "{'failures':{}}");
    answer(bot, "/sync", 200,
           "{'next_batch':'s1','device_one_time_keys_count':{'signed_curve25519':50}}");
    assert_non_null(asked(bot, "/sync"));
    assert_int_equal(bot->matrix->platform.state, PLATFORM_READY);
}

struct fake_bot *fake_bot_ready(const char *user)
{
    struct fake_bot *bot = fake_bot_open(user, "https://hs/");
    answer(bot, "https://hs/_matrix/client/versions", 200, "{'versions':[]}");
    answer_with(bot, "/login",
                json_build(&bot->scratch,
                           "{'access_token':'token','user_id':%s,'device_id':'DEVICE'}", user));
    bot->published = answer(bot, "/keys/upload", 200, "{}")->body;
    finish_starting(bot);
    return bot;
}

void fake_bot_crash(struct fake_bot *bot)
{
    bot->matrix->platform.kind->close(&bot->matrix->platform);
    start(bot);
    answer(bot, "/versions", 200, "{'versions':[]}");
}

void fake_bot_restart(struct fake_bot *bot)
{
    fake_bot_crash(bot);
    finish_starting(bot);
}

void fake_bot_close(struct fake_bot *bot)
{
    bot->matrix->platform.kind->close(&bot->matrix->platform);
    unlink(bot->settings.key_file);
    temporary_store_remove(&bot->temporary);
    scratch_free(&bot->scratch);
    test_free(bot);
}

void sync_timeline(struct fake_bot *bot, const char *events)
{
    answer(
        bot, "/sync", 200,
        scratch_printf(&bot->scratch,
                       "{'next_batch':'s2','device_one_time_keys_count':{'signed_curve25519':50},"
                       "'rooms':{'join':{'!room':{'timeline':{'events':[%s]}}}}}",
                       events));
}

void join_room(struct fake_bot *bot, bool is_group, bool is_encrypted)
{
    const char *user = bot->settings.user;
    sync_timeline(
        bot,
        scratch_printf(&bot->scratch,
                       "%s%s" MEMBER("@ada:hs", "join") "," MEMBER("@bot:hs", "join") "," MEMBER(
                           "%s", "invite") "," MEMBER("%s", "join"),
                       is_group ? MEMBER("@bo:hs", "join") "," : "",
                       is_encrypted ? "{'type':'m.room.encryption','state_key':'','content':{'"
                                      "rotation_period_msgs':3}},"
                                    : "",
                       user, user));
    assert_string_equal(take_inbox(bot), "@added ;");
}

const char *take_inbox(struct fake_bot *bot)
{
    static const char *const kinds[] = {
        "",      "say",         "edit",        "press",      "left",
        "added", "removed",     "moved",       "unreadable", [EVENT_HELD_BACK] = "held",
        "late",  "unencrypted", "verification"};
    const char *summary = "";
    for (struct event event; inbox_first(bot->temporary.store, &event);
         inbox_remove(bot->temporary.store, event.id))
        summary =
            scratch_printf(&bot->scratch, "%s%s%s %s%s%s;", summary, event.is_addressed ? "@" : "",
                           kinds[event.kind], event.text, event.other.address ? ">" : "",
                           event.other.address ? event.other.address : "");
    return summary;
}
