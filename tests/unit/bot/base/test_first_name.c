#include "bot/base/first_name.h"
#include "tests/unit/unit.h"

TEST(only_a_plain_first_word_is_kept)
{
    static const struct {
        const char *name, *handle, *shown;
    } cases[] = {
        {"Ada Lovelace", "ada", "Ada"},
        {"Mary-Jane O'Neil", NULL, "Mary-Jane"},
        {"🌸Зоя🌸 t.me/zoya", NULL, "Зоя"},
        {"Мар’яна", NULL, "Мар’яна"},
        {"प्रिया शर्मा", NULL, "प्रिया"},
        {"علی‌رضا", NULL, "علی‌رضا"},
        {"t.me/ada Lovelace", NULL, NULL},
        {"https://example.org", NULL, NULL},
        {"example。org", NULL, NULL},
        {"exampleꓸorg", NULL, NULL},
        {"example🔴org", NULL, NULL},
        {"@ada", NULL, NULL},
        {"＠ada", NULL, NULL},
        {"@ada:example.org", NULL, NULL},
        {"+44 7700 900123", NULL, NULL},
        {"۰۹۱۲۳۴۵۶۷۸۹", NULL, NULL},
        {"ada_2014", NULL, NULL},
        {"CoolKid", "CoolKid", NULL},
        {"coolkid", "coolkid:example.org", NULL},
        {"ㅤ Lovelace", NULL, NULL},
        {"WriteToMeOnTheOtherApp", NULL, NULL},
        {"", NULL, NULL},
    };
    struct scratch scratch = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *shown = first_name_of(&scratch, cases[i].name, cases[i].handle);
        assert_string_equal(shown ? shown : "-", cases[i].shown ? cases[i].shown : "-");
    }
    scratch_free(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_a_plain_first_word_is_kept)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
