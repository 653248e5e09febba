#include "bot/base/choices.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "tests/unit/unit.h"

static struct scratch scratch;

TEST(cleaned_text_is_one_line_of_valid_utf8)
{
    assert_string_equal(text_clean(&scratch, " a\t\n b\x1b[2J\xff ", 99), "a b [2J\xef\xbf\xbd");
    assert_string_equal(text_clean(&scratch, "♞♞♞", 2), "♞♞");
    assert_string_equal(text_clean(&scratch, "ab cd", 3), "ab");
    assert_string_equal(text_fold(&scratch, " Queen! "), "queen");
}

TEST(units_are_those_of_utf16)
{
    assert_int_equal(text_units("a♞😀"), 4);
    assert_string_equal(text_after_units("😀 @bo", 3), "@bo");
    assert_string_equal(text_after_units("😀", 1), "😀");
    assert_string_equal(text_after_units("ab", 9), "");
}

TEST(choices_keep_their_rows)
{
    static const struct choice given[] = {{"A", "1", true}, {"B", "2", false}, {"C", "3", true}};
    const char *choices = NULL;
    struct choice read;
    for (size_t i = 0; i < ROWS(given); i++)
        choices = choices_add(&scratch, choices, &given[i]);
    for (size_t i = 0; i < ROWS(given); i++) {
        assert_true(choices_next(&scratch, &choices, &read));
        assert_string_equal(read.label, given[i].label);
        assert_string_equal(read.data, given[i].data);
        assert_int_equal(read.starts_row, given[i].starts_row);
    }
    assert_false(choices_next(&scratch, &choices, &read));
}

TEST(the_password_stays_hidden_after_many_logins)
{
    log_hide("hunter2");
    for (int login = 100; login < 200; login++)
        log_hide(scratch_printf(&scratch, "token%d", login));
    assert_string_equal(log_safe_text(&scratch, "hunter2 token198 token199"),
                        "[secret] [secret] [secret]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cleaned_text_is_one_line_of_valid_utf8),
        cmocka_unit_test(units_are_those_of_utf16),
        cmocka_unit_test(choices_keep_their_rows),
        cmocka_unit_test(the_password_stays_hidden_after_many_logins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
