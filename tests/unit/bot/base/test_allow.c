#include "bot/base/allow.h"
#include "tests/unit/unit.h"

TEST(an_entry_is_known_by_its_form)
{
    static const struct {
        const char *entry;
        enum entry_kind kind;
    } cases[] = {
        {"123456789", ENTRY_TELEGRAM_USER},
        {"@Ada_1", ENTRY_TELEGRAM_HANDLE},
        {"-1001234567890", ENTRY_TELEGRAM_GROUP},
        {"@ada:example.org", ENTRY_MATRIX_USER},
        {"@ada:[::1]:8448", ENTRY_MATRIX_USER},
        {"!aBc:localhost:8008", ENTRY_MATRIX_ROOM},
        {"!31hneApxJ_1o-63DmFrpeqnkFfWppnzWso1JvH3ogLM", ENTRY_MATRIX_ROOM},
        {"example.org:8448", ENTRY_MATRIX_SERVER},
        {"localhost", ENTRY_MATRIX_SERVER},
        {"ada", ENTRY_MALFORMED},
        {"!@troll", ENTRY_MALFORMED},
        {"!@troll:example.org", ENTRY_MALFORMED},
        {"#club:example.org", ENTRY_MALFORMED},
        {"ada:example.org", ENTRY_MALFORMED},
        {"*.example.org", ENTRY_MALFORMED},
        {"https://t.me/ada", ENTRY_MALFORMED},
        {"+491701234567", ENTRY_MALFORMED},
        {"12;34", ENTRY_MALFORMED},
    };
    for (size_t i = 0; i < ROWS(cases); i++)
        if (allow_entry_kind(cases[i].entry) != cases[i].kind)
            fail_msg("%s", cases[i].entry);
}

TEST(nobody_is_an_operator_by_their_server_or_by_default)
{
    assert_true(allow_by_name("12, @ada:example.org", "@ada:example.org", NULL));
    assert_false(allow_by_name("example.org", "@ada:example.org", NULL));
    assert_false(allow_by_name(NULL, "12", "ada"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_is_known_by_its_form),
        cmocka_unit_test(nobody_is_an_operator_by_their_server_or_by_default)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
