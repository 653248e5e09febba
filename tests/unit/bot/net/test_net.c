#include "bot/base/text.h"
#include "bot/net/json.h"
#include "bot/net/pace.h"
#include "tests/unit/unit.h"

#include <string.h>

static cJSON *parse(const char *text)
{
    return json_parse(text, strlen(text));
}

TEST(only_a_whole_object_is_json)
{
    assert_null(parse("502 Bad Gateway"));
    assert_null(parse("{\"ok\":true} junk"));
    assert_null(parse("{\"ok\":\"cut off\\"));
    assert_null(parse(""));
}

TEST(numbers_are_exact_or_absent)
{
    cJSON *root = parse("{\"big\":-4503599627370495,\"half\":1.5,\"huge\":1e999,\"text\":\"7\"}");
    assert_true(json_int(root, "big", 0) == -4503599627370495);
    assert_int_equal(json_int(root, "BIG", 9), 9);
    assert_int_equal(json_int(root, "half", 9), 9);
    assert_int_equal(json_int(root, "huge", 9), 9);
    assert_int_equal(json_int(root, "text", 9), 9);
    cJSON_Delete(root);
}

TEST(a_time_is_plausible_or_zero)
{
    cJSON *root = parse("{\"s\":1700000000,\"ms\":1700000000123,\"before\":-1,\"half\":1.5,"
                        "\"huge\":9007199254740992,\"text\":\"1700000000\"}");
    assert_int_equal(json_time(root, "s", 1000), 1700000000000);
    assert_int_equal(json_time(root, "ms", 1), 1700000000123);
    assert_int_equal(json_time(root, "ms", 1000), 0);
    static const char *const absurd[] = {"before", "half", "huge", "text", "missing"};
    for (size_t i = 0; i < ROWS(absurd); i++)
        assert_int_equal(json_time(root, absurd[i], 1), 0);
    cJSON_Delete(root);
}

TEST(an_odd_string_does_not_spoil_the_rest)
{
    cJSON *root =
        parse("{\"lone\":\"a\\ud83db\",\"nul\":\"e4\\u0000x\",\"pair\":\"\\ud83d\\ude00\\\\u\"}");
    assert_string_equal(json_text(root, "lone"), "a�b");
    assert_string_equal(json_text(root, "nul"), "e4�x");
    assert_string_equal(json_text(root, "pair"), "😀\\u");
    cJSON_Delete(root);
}

TEST(deep_nesting_does_not_spoil_the_rest)
{
    char text[5000] = "{\"deep\":";
    char *end = text + strlen(text);
    memset(end, '[', 2000);
    end = stpcpy(end + 2000, "\"]\"");
    memset(end, ']', 2000);
    stpcpy(end + 2000, ",\"after\":1}");
    cJSON *root = parse(text);
    assert_int_equal(json_int(root, "after", 0), 1);
    cJSON_Delete(root);
}

TEST(what_cannot_be_parsed_is_left_out_alone)
{
    cJSON *root = parse(
        "{\"result\": [{\"id\":1,\"odd\":NaN}, {\"id\":2,\"text\":\"\\x,]\"}, what,"
        "{\"id\":3,\"a\" 1, "
        "7:[],\"long\":1000000000000000000000000000000000000000000000000000000000000000000000}]}");
    struct scratch scratch = {0};
    assert_true(text_starts_with(json_print(&scratch, root),
                                 "{\"result\":[{\"id\":1},{\"id\":2},{\"id\":3"));
    assert_null(parse("{\"result\":[{\"id\":NaN},{\"id\":2}"));
    scratch_free(&scratch);
    cJSON_Delete(root);
}

TEST(a_broken_member_takes_only_its_own_comma_along)
{
    static const char *const rows[][2] = {
        {"{\"a\":tru,\"b\":1}", "{\"b\":1}"},
        {"{\"a\":[x,y,1,z,2,w]}", "{\"a\":[1,2]}"},
        {"{\"a\":[,1, ,2,],\"b\":{ },}", "{\"a\":[1,2],\"b\":{}}"},
        {"{\"a\":[1},\"b\":\",\\\"]\"}", "{\"a\":[1],\"b\":\",\\\"]\"}"},
    };
    struct scratch scratch = {0};
    for (size_t i = 0; i < ROWS(rows); i++)
        assert_string_equal(json_print(&scratch, json_read(&scratch, rows[i][0])), rows[i][1]);
    assert_null(parse("]],{\"a\":x}"));
    scratch_free(&scratch);
}

TEST(no_window_holds_more_sends_than_the_rule)
{
    struct pace_rule rule = {20, 60000};
    struct pace pace = {0};
    for (int64_t i = 0; i < 100; i++) {
        int64_t at = pace_next(&pace, rule);
        assert_int_equal(at, i / 20 * 60000);
        pace_record(&pace, at);
    }
    assert_int_equal(pace_after(&pace, rule, 20, 0), 300000);
    assert_int_equal(pace_next(&pace, (struct pace_rule){0}), 0);
}

TEST(backoff_doubles_up_to_a_ceiling)
{
    int failures = 0;
    assert_in_range(backoff_after_failure(&failures), 375, 500);
    assert_in_range(backoff_after_failure(&failures), 750, 1000);
    for (int i = 0; i < 100; i++)
        backoff_after_failure(&failures);
    assert_in_range(backoff_after_failure(&failures), 24000, 32000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_whole_object_is_json),
        cmocka_unit_test(numbers_are_exact_or_absent),
        cmocka_unit_test(a_time_is_plausible_or_zero),
        cmocka_unit_test(an_odd_string_does_not_spoil_the_rest),
        cmocka_unit_test(deep_nesting_does_not_spoil_the_rest),
        cmocka_unit_test(what_cannot_be_parsed_is_left_out_alone),
        cmocka_unit_test(a_broken_member_takes_only_its_own_comma_along),
        cmocka_unit_test(no_window_holds_more_sends_than_the_rule),
        cmocka_unit_test(backoff_doubles_up_to_a_ceiling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
