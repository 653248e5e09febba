#include "bot/base/buffer.h"
#include "bot/base/text.h"
#include "bot/telegram/menus.h"
#include "bot/telegram/telegram.h"
#include "tests/unit/temporary_store.h"

#include <string.h>

/* A server that keeps descriptions, by language, and answers when `publish` lets it. */
static struct server {
    struct scratch scratch;
    struct temporary_store temporary;
    cJSON *descriptions;
    const char *failing; /* the method whose next call gets `status` */
    int status;
    const char *method;
    const cJSON *parameters;
    http_callback *done;
    struct menu menus[3];
} server;

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's name */
__typeof__(http_start) __wrap_http_start;
void __wrap_http_start(__attribute__((unused)) struct http *http,
                       const struct http_request *request, http_callback *done,
                       __attribute__((unused)) void *context)
{
    assert_null(server.done);
    server.method = scratch_string(&server.scratch, strrchr(request->url, '/') + 1);
    server.parameters = json_read(&server.scratch, request->body);
    server.done = done;
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

static struct http_response respond(const char *language)
{
    bool fails = text_equal(server.method, server.failing);
    if (fails)
        server.failing = NULL;
    else if (text_equal(server.method, "setMyDescription"))
        json_set_text(server.descriptions, language, json_text(server.parameters, "description"));
    const char *text = json_text(server.descriptions, language);
    const char *body = json_print(
        &server.scratch,
        json_build(&server.scratch, "{'ok':true,'description':'no','result':{'description':%s}}",
                   text ? text : ""));
    return (struct http_response){fails ? server.status : 200, .body = body, .size = strlen(body)};
}

/* Starts the bot and lets it finish. Returns its calls, each as "menu ru;" or "get *;". */
static const char *publish(void)
{
    struct telegram *telegram = (struct telegram *)telegram_open(
        server.temporary.store, NULL, "9:token", NULL, (struct menus){server.menus, 3});
    struct buffer calls = {0};
    for (menus_tick(telegram); server.done; menus_tick(telegram)) {
        const char *language = json_text(server.parameters, "language_code");
        language = language ? language : "*";
        buffer_add(&calls, text_equal(server.method, "setMyCommands") ? "menu"
                           : server.method[0] == 'g'                  ? "get"
                                                                      : "set");
        buffer_add(&calls, scratch_printf(&server.scratch, " %s;", language));
        struct http_response response = respond(language);
        http_callback *done = server.done;
        server.done = NULL;
        done(telegram, &response);
        if (response.status == 429) {
            menus_tick(telegram);
            assert_null(server.done);
            telegram->publishing.calls.resume_at = 0;
        }
    }
    telegram->platform.kind->close(&telegram->platform);
    return buffer_finish(&calls, &server.scratch);
}

static void begin(void)
{
    static const struct menu_entry play = {"play", "start", true, true};
    server = (struct server){.temporary = temporary_store_open(),
                             .menus = {{"ru", "Шахматы", NULL, &play, 1},
                                       {"pt-br", "Xadrez", NULL, &play, 1},
                                       {NULL, "Chess", NULL, &play, 1}}};
    server.descriptions = json_build(&server.scratch, "{}");
}

static void end_with(const char *by_default, const char *russian)
{
    assert_true(text_equal(json_text(server.descriptions, "*"), by_default));
    assert_true(text_equal(json_text(server.descriptions, "ru"), russian));
    temporary_store_remove(&server.temporary);
    scratch_free(&server.scratch);
}

#define MENUS "menu *;menu ru;menu *;menu ru;"

TEST(only_what_has_changed_is_published_again)
{
    begin();
    assert_string_equal(publish(), MENUS "get *;set *;get ru;set ru;");
    assert_string_equal(publish(), "get *;");
    server.menus[0].description = "Игра";
    server.menus[0].entries = &(struct menu_entry){"play", "start", true, false};
    assert_string_equal(publish(), "menu ru;get *;get ru;set ru;");
    server.menus[2].description = "A game";
    assert_string_equal(publish(), "get *;set *;");
    end_with("A game", "Игра");
}

TEST(the_operators_description_is_neither_overwritten_nor_hidden)
{
    begin();
    json_set_text(server.descriptions, "*", "Our club");
    assert_string_equal(publish(), MENUS "get *;get ru;");
    assert_string_equal(publish(), "get *;");
    end_with("Our club", NULL);
}

TEST(ours_give_way_to_one_written_later_and_come_back_when_it_goes)
{
    begin();
    publish();
    json_set_text(server.descriptions, "*", "Our club");
    publish();
    assert_string_equal(json_text(server.descriptions, "*"), "Our club");
    assert_string_equal(json_text(server.descriptions, "ru"), "");
    json_set_text(server.descriptions, "*", "");
    publish();
    end_with("Chess", "Шахматы");
}

TEST(the_operators_description_in_one_language_stays)
{
    begin();
    json_set_text(server.descriptions, "ru", "Наш клуб");
    publish();
    end_with("Chess", "Наш клуб");
}

TEST(ours_is_known_after_telegram_has_tidied_it)
{
    begin();
    server.menus[2].description = "\u200fChess \n";
    publish();
    json_set_text(server.descriptions, "*", "Chess");
    server.menus[2].description = "A game";
    publish();
    end_with("A game", "Шахматы");
}

TEST(a_limit_is_waited_out)
{
    begin();
    server.failing = "setMyDescription";
    server.status = 429;
    assert_string_equal(publish(), MENUS "get *;set *;set *;get ru;set ru;");
    end_with("Chess", "Шахматы");
}

TEST(nothing_is_written_where_nothing_can_be_read)
{
    begin();
    server.failing = "getMyDescription";
    server.status = 404;
    assert_string_equal(publish(), MENUS "get *;");
    end_with(NULL, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_has_changed_is_published_again),
        cmocka_unit_test(the_operators_description_is_neither_overwritten_nor_hidden),
        cmocka_unit_test(ours_give_way_to_one_written_later_and_come_back_when_it_goes),
        cmocka_unit_test(the_operators_description_in_one_language_stays),
        cmocka_unit_test(ours_is_known_after_telegram_has_tidied_it),
        cmocka_unit_test(a_limit_is_waited_out),
        cmocka_unit_test(nothing_is_written_where_nothing_can_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
