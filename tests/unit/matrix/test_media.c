/* Fetching and sending files, with answers that a healthy Synapse does not give. */
#include "bot/matrix/crypto/attachment.h"
#include "tests/unit/matrix/fake_http.h"

#include <string.h>

#define PLAIN "{\"url\":\"mxc://far:8448/a_1\"}"
#define DOWNLOAD "https://hs/_matrix/client/v1/media/download/far:8448/a_1"

static struct fake_bot *bot;
static struct delivery delivery;

static int set_up(UNUSED void **state)
{
    bot = fake_bot_ready("@bot:hs");
    join_room(bot, false, false);
    return 0;
}

static int tear_down(UNUSED void **state)
{
    scratch_free(&delivery.scratch);
    fake_bot_close(bot);
    return 0;
}

static void deliver(struct delivery next)
{
    scratch_free(&delivery.scratch);
    delivery = next;
    delivery.platform = &bot->matrix->platform;
    delivery.id = 1;
    delivery.chat = "!room";
    delivery.platform->kind->deliver(delivery.platform, &delivery);
}

static void fetch(const char *file)
{
    deliver((struct delivery){.kind = REPLY_FETCH, .target = file});
}

static struct fake_request *redirect(const char *from, const char *to)
{
    return answer_as(bot, from, (struct http_response){.status = 307, .location = to});
}

TEST(only_a_well_formed_uri_is_fetched)
{
    static const char *const uris[] = {
        "https://far/a", "mxc://far",     "mxc://far/",    "mxc:///a",      "mxc://../a",
        "mxc://far/..",  "mxc://far/a/b", "mxc://far/a?b", "mxc://far/%2e", NULL};
    for (size_t i = 0; i < ROWS(uris); i++) {
        fetch(json_print(&bot->scratch, json_build(&bot->scratch, "{'url':%s}", uris[i])));
        assert_int_equal(delivery.outcome, DELIVERY_REFUSED);
    }
}

TEST(a_redirect_gets_no_token_and_cannot_log_us_out)
{
    fetch(PLAIN);
    assert_string_equal(redirect(DOWNLOAD, "https://hs.cdn/a")->bearer, "token");
    assert_null(answer(bot, "https://hs.cdn/a", 200, "1. e4")->bearer);
    assert_int_equal(delivery.outcome, DELIVERY_FETCHED);
    assert_string_equal(delivery.file.bytes, "1. e4");

    fetch(PLAIN);
    redirect(DOWNLOAD, "https://hs.cdn/a");
    answer(bot, "https://hs.cdn/a", 401, "{'errcode':'M_UNKNOWN_TOKEN'}");
    assert_int_equal(delivery.outcome, DELIVERY_REFUSED);
    assert_non_null(bot->matrix->token);
}

TEST(redirects_are_few_and_keep_to_https)
{
    fetch(PLAIN);
    redirect(DOWNLOAD, "http://hs.cdn/a");
    assert_int_equal(delivery.outcome, DELIVERY_REFUSED);
    fetch(PLAIN);
    for (int i = 0; i < 4; i++)
        redirect(DOWNLOAD, DOWNLOAD);
    assert_int_equal(delivery.outcome, DELIVERY_REFUSED);
}

TEST(the_old_endpoint_serves_only_where_the_new_one_is_unknown)
{
    fetch(PLAIN);
    answer(bot, DOWNLOAD, 404, "{'errcode':'M_NOT_FOUND'}");
    assert_int_equal(delivery.outcome, DELIVERY_REFUSED);
    fetch(PLAIN);
    answer(bot, DOWNLOAD, 404, "{'errcode':'M_UNRECOGNIZED'}");
    answer(bot, "https://hs/_matrix/media/v3/download/far", 200, "1. e4");
    assert_int_equal(delivery.outcome, DELIVERY_FETCHED);
}

TEST(a_fetch_gets_three_tries)
{
    for (int try = 1; try <= 3; try++) {
        fetch(PLAIN);
        answer(bot, DOWNLOAD, 502, "");
        assert_int_equal(delivery.outcome, try < 3 ? DELIVERY_RETRY : DELIVERY_REFUSED);
    }
}

TEST(an_attachment_opens_only_with_its_own_hash_and_a_whole_key)
{
    struct scratch *scratch = &bot->scratch;
    struct attachment sealed = attachment_encrypt(scratch, "1. e4", 5);
    assert_memory_equal(attachment_decrypt(scratch, sealed.file, sealed.bytes, 5), "1. e4", 5);
    assert_null(attachment_decrypt(scratch, sealed.file, sealed.bytes, 4));
    json_set_text(sealed.file, "iv", scratch_printf(scratch, "%s==", json_text(sealed.file, "iv")));
    assert_non_null(attachment_decrypt(scratch, sealed.file, sealed.bytes, 5));
    json_set_text(json_child(sealed.file, "key"), "k", "short");
    assert_null(attachment_decrypt(scratch, sealed.file, sealed.bytes, 5));
}

TEST(a_file_is_uploaded_once_across_a_crash)
{
    struct delivery game = {.kind = REPLY_MESSAGE,
                            .text = "A game",
                            .hint = "No file",
                            .file = {"1. e4", 5, "a b.pgn", "application/x-chess-pgn"}};
    deliver(game);
    answer(bot, "/upload?filename=a%20b.pgn", 200, "{'content_uri':'mxc://hs/a'}");
    struct fake_request first = *asked(bot, "/send/");
    assert_string_equal(json_text(first.body, "body"), "A game");
    fake_bot_restart(bot);
    deliver(game);
    assert_string_equal(answer(bot, first.url, 200, "{}")->bytes, first.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(only_a_well_formed_uri_is_fetched, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_redirect_gets_no_token_and_cannot_log_us_out, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(redirects_are_few_and_keep_to_https, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_old_endpoint_serves_only_where_the_new_one_is_unknown,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_fetch_gets_three_tries, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_attachment_opens_only_with_its_own_hash_and_a_whole_key,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_file_is_uploaded_once_across_a_crash, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
