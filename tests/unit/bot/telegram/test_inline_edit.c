#include "bot/base/buffer.h"
#include "bot/base/clock.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/telegram/sending.h"
#include "bot/telegram/telegram.h"
#include "bot/telegram/upload_chats.h"
#include "tests/unit/temporary_store.h"

#include <string.h>

/* A server with one inline message. A test's "picture" is a word, which is also its file id. */
static struct server {
    struct scratch scratch;
    struct temporary_store temporary;
    struct telegram *telegram;
    int64_t now;
    int spare_calls;
    struct failure {
        const char *call; /* how it begins */
        int status, times;
        const char *description;
    } failure;
    struct buffer calls;
    const char *call, *file_id, *words;
    http_callback *done;
    void *context;
} server;

static void read_upload(const struct http_request *request)
{
    const struct http_part *chat = request->parts, *photo = chat + request->part_count - 1;
    server.file_id = memcmp(photo->bytes, "\x89", 1) == 0
                         ? "blank"
                         : scratch_copy(&server.scratch, photo->bytes, photo->size);
    server.call = scratch_printf(&server.scratch, "upload %s to %.*s", server.file_id,
                                 (int)chat->size, (const char *)chat->bytes);
}

static void read_call(const char *method, const cJSON *parameters)
{
    const cJSON *media = json_object(parameters, "media");
    const cJSON *ids = json_array(parameters, "message_ids");
    if (ids) {
        server.call = scratch_printf(&server.scratch, "delete %d", cJSON_GetArraySize(ids));
        return;
    }
    assert_string_equal(json_text(parameters, "inline_message_id"), "AbC");
    server.words = media ? json_text(media, "caption") : json_text(parameters, "text");
    server.call = media ? scratch_join(&server.scratch, "photo ", json_text(media, "media"))
                  : text_equal(method, "editMessageText") ? "text"
                                                          : "buttons";
}

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names */
__typeof__(http_start) __wrap_http_start;
void __wrap_http_start(__attribute__((unused)) struct http *http,
                       const struct http_request *request, http_callback *done, void *context)
{
    assert_null(server.done);
    if (request->parts)
        read_upload(request);
    else
        read_call(strrchr(request->url, '/') + 1, json_read(&server.scratch, request->body));
    server.done = done;
    server.context = context;
}

__typeof__(clock_steady) __wrap_clock_steady, __wrap_clock_wall;
int64_t __wrap_clock_steady(void)
{
    return server.now;
}

int64_t __wrap_clock_wall(void)
{
    return server.now;
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

static void answer_calls(void)
{
    while (server.done) {
        struct failure *failure = &server.failure;
        bool fails = failure->times > 0 && text_starts_with(server.call, failure->call);
        failure->times -= fails;
        const cJSON *answer =
            fails ? json_build(&server.scratch, "{'description':%s}", failure->description)
                  : json_build(&server.scratch,
                               "{'ok':true,'result':{'message_id':5,"
                               "'photo':[{'file_id':'small'},{'file_id':%s}]}}",
                               server.file_id);
        const char *body = json_print(&server.scratch, answer);
        buffer_add(&server.calls,
                   scratch_printf(&server.scratch, "%s%s; ", server.call, fails ? " fails" : ""));
        http_callback *done = server.done;
        server.done = NULL;
        done(server.context, &(struct http_response){fails ? failure->status : 200, .body = body,
                                                     .size = strlen(body)});
    }
}

static bool take_spare_call(__attribute__((unused)) void *courier)
{
    return server.spare_calls-- > 0;
}

static void restart(const char *upload_chats)
{
    if (server.telegram)
        telegram_kind.close(&server.telegram->platform);
    struct platform *platform =
        telegram_open(server.temporary.store, NULL, "9:token", NULL, (struct menus){0});
    telegram_use_upload_chats(platform, upload_chats);
    platform->take_spare_call = take_spare_call;
    server.telegram = (struct telegram *)platform;
}

/* Returns the calls and the outcome. A little over a second passes, as between a chat's edits. */
static const char *deliver(struct delivery delivery)
{
    static const char *const outcomes[] = {[DELIVERY_SENT] = "sent",
                                           [DELIVERY_RETRY] = "retry",
                                           [DELIVERY_REFUSED] = "refused",
                                           [DELIVERY_CHAT_CLOSED] = "closed"};
    delivery.platform = &server.telegram->platform;
    delivery.chat = "inline:AbC";
    server.now += 1100;
    telegram_deliver(delivery.platform, &delivery);
    answer_calls();
    upload_chats_tick(server.telegram->upload_chats);
    answer_calls();
    buffer_add(&server.calls, outcomes[delivery.outcome]);
    if (delivery.outcome == DELIVERY_SENT && delivery.kind != REPLY_DELETION)
        assert_string_equal(delivery.address, "inline");
    scratch_free(&delivery.scratch);
    const char *calls = buffer_finish(&server.calls, &server.scratch);
    server.calls = (struct buffer){0};
    return calls;
}

static struct delivery board(const char *name)
{
    return (struct delivery){.kind = REPLY_MESSAGE,
                             .text = "Go",
                             .is_board = true,
                             .diagram = name,
                             .picture = {.png = name, .size = strlen(name)}};
}

#define shows(name, calls) assert_string_equal(deliver(board(name)), calls)

static const struct delivery words = {.kind = REPLY_NEW_CHOICES, .text = "Sure?"};

static void fail_next(const char *call, int status, const char *description)
{
    server.failure = (struct failure){call, status, 1, description};
}

static void begin(const char *upload_chats)
{
    server = (struct server){
        .temporary = temporary_store_open(), .now = HOURS(24 * 20000), .spare_calls = 1000};
    restart(upload_chats);
}

static void begin_as_photo(void)
{
    begin("-1");
    shows("e4", "upload blank to -1; upload e4 to -1; photo e4; delete 2; sent");
    assert_string_equal(server.words, "Go");
}

static void end(void)
{
    telegram_kind.close(&server.telegram->platform);
    temporary_store_remove(&server.temporary);
    scratch_free(&server.scratch);
}

TEST(a_text_board_stays_under_later_words)
{
    begin(NULL);
    shows("e4", "text; sent");
    restart(NULL);
    assert_string_equal(deliver(words), "text; sent");
    assert_string_equal(server.words, "<pre>e4</pre>\nSure?");
    assert_string_equal(deliver((struct delivery){.kind = REPLY_NEW_CHOICES}), "buttons; sent");
    assert_string_equal(deliver((struct delivery){.kind = REPLY_DELETION}), "sent");
    end();
}

TEST(a_picture_stays_under_later_words_but_not_under_a_later_position)
{
    begin_as_photo();
    restart("-1");
    assert_string_equal(deliver(words), "photo e4; sent");
    struct delivery in_words = {.kind = REPLY_MESSAGE, .text = "1... e5", .is_board = true};
    assert_string_equal(deliver(in_words), "photo blank; sent");
    assert_string_equal(server.words, "1... e5");
    end();
}

TEST(equal_pictures_are_uploaded_once_unless_the_id_is_lost)
{
    begin_as_photo();
    shows("e5", "upload e5 to -1; photo e5; delete 1; sent");
    shows("e4", "photo e4; sent");
    fail_next("photo", 400, "Bad Request: wrong file identifier/HTTP URL specified");
    shows("e5", "photo e5 fails; upload e5 to -1; photo e5; delete 1; sent");
    end();
}

TEST(a_spent_allowance_covers_the_old_picture_until_there_is_room)
{
    begin_as_photo();
    server.now += SECONDS(5);
    for (int uploads = 2; uploads < 20; uploads++) {
        const char *name = scratch_printf(&server.scratch, "m%d", uploads);
        assert_non_null(strstr(deliver(board(name)), "upload"));
    }
    shows("d4", "photo blank; sent");
    assert_string_equal(server.words, "<pre>d4</pre>\nGo");
    server.now += SECONDS(36);
    shows("d5", "upload d5 to -1; photo d5; delete 1; sent");
    shows("c4", "upload c4 to -1; photo c4; delete 1; sent");
    end();
}

TEST(uploads_and_deletions_wait_for_the_account_s_allowance)
{
    begin_as_photo();
    server.spare_calls = 1;
    shows("e5", "upload e5 to -1; photo e5; sent");
    shows("d4", "photo blank; sent");
    server.spare_calls = 2;
    shows("d5", "upload d5 to -1; photo d5; delete 2; sent");
    end();
}

TEST(a_photo_is_covered_when_the_setting_is_gone_or_else_given_up)
{
    begin_as_photo();
    server.now += HOURS(24 * 89);
    restart(NULL);
    shows("e5", "photo blank; sent");
    fail_next("photo", 400, "Bad Request: wrong file identifier/HTTP URL specified");
    shows("d4", "photo blank fails; closed");
    end();
}

TEST(a_message_whose_answer_was_lost_counts_as_a_photo)
{
    begin("-1");
    fail_next("photo", 502, "Bad Gateway");
    shows("e4", "upload blank to -1; upload e4 to -1; photo e4 fails; delete 2; retry");
    restart(NULL);
    shows("e4", "photo blank; sent");
    end();
}

TEST(a_forgotten_photo_is_found_out)
{
    begin_as_photo();
    server.now += HOURS(24 * 181);
    restart(NULL);
    fail_next("text", 400, "Bad Request: there is no text in the message to edit");
    shows("e5", "text fails; photo blank; sent");
    end();
}

TEST(any_refusal_to_become_a_photo_is_remembered)
{
    static const char *const refusals[] = {"MEDIA_PREV_INVALID", "message media can't be edited",
                                           "there is no media in the message to edit",
                                           "CHAT_SEND_PHOTOS_FORBIDDEN"};
    for (size_t i = 0; i < ROWS(refusals); i++) {
        begin("-1");
        fail_next("photo", i == 3 ? 403 : 400, refusals[i]);
        shows("e4", "upload blank to -1; upload e4 to -1; photo e4 fails; text; delete 2; sent");
        restart("-1");
        shows("e5", "text; sent");
        end();
    }
}

TEST(a_failing_chat_rests_while_the_other_serves)
{
    begin("-1, -2,-1");
    fail_next("upload blank to -1", 403, "Forbidden: bot was kicked from the channel chat");
    shows("e4", "upload blank to -1 fails; upload blank to -2; upload e4 to -2; photo e4; "
                "delete 2; sent");
    fail_next("upload", 500, "Internal Server Error");
    shows("e5", "upload e5 to -2 fails; photo blank; sent");
    shows("d4", "photo blank; sent");
    server.now += MINUTES(5);
    shows("d5", "upload d5 to -1; photo d5; delete 1; sent");
    fail_next("delete", 429, "Too Many Requests");
    shows("c4", "upload c4 to -2; photo c4; delete 1 fails; sent");
    shows("c4", "photo c4; delete 1; sent");
    end();
}

TEST(only_a_lost_message_closes_the_chat)
{
    begin_as_photo();
    fail_next("photo", 400, "Bad Request: message is not modified");
    shows("e4", "photo e4 fails; sent");
    server.failure = (struct failure){"photo", 400, 2, "Bad Request: BUTTON_DATA_INVALID"};
    shows("e4", "photo e4 fails; photo blank fails; refused");
    server.failure = (struct failure){"photo", 400, 2, "Bad Request: MESSAGE_ID_INVALID"};
    shows("e4", "photo e4 fails; photo blank fails; closed");
    end();
}

TEST(long_words_are_cut_to_a_caption)
{
    begin_as_photo();
    struct delivery talk = words;
    for (int i = 0; i < 400; i++)
        talk.text = markup_join(&server.scratch, talk.text, " ", "ab");
    assert_string_equal(deliver(talk), "photo e4; sent");
    assert_in_range(strlen(server.words), 1000, MAX_CAPTION_UNITS);
    end();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_board_stays_under_later_words),
        cmocka_unit_test(a_picture_stays_under_later_words_but_not_under_a_later_position),
        cmocka_unit_test(equal_pictures_are_uploaded_once_unless_the_id_is_lost),
        cmocka_unit_test(a_spent_allowance_covers_the_old_picture_until_there_is_room),
        cmocka_unit_test(uploads_and_deletions_wait_for_the_account_s_allowance),
        cmocka_unit_test(a_photo_is_covered_when_the_setting_is_gone_or_else_given_up),
        cmocka_unit_test(a_message_whose_answer_was_lost_counts_as_a_photo),
        cmocka_unit_test(a_forgotten_photo_is_found_out),
        cmocka_unit_test(any_refusal_to_become_a_photo_is_remembered),
        cmocka_unit_test(a_failing_chat_rests_while_the_other_serves),
        cmocka_unit_test(only_a_lost_message_closes_the_chat),
        cmocka_unit_test(long_words_are_cut_to_a_caption),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
