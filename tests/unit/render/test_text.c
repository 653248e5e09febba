#include <string.h>
#include <utf8proc.h>

#include "render/lettering.h"
#include "tests/unit/unit.h"

static struct lettering lettering;

static void assert_label(const struct label *label, const char *expected)
{
    uint8_t text[4 * LABEL_CAPACITY + 1] = {0}, *at = text;
    for (int i = 0; i < label->length; i++)
        at += utf8proc_encode_char(label->characters[i], at);
    assert_string_equal((const char *)text, expected);
}

static struct label label_of(const char *text)
{
    struct label label;
    assert_true(label_read(&label, text, lettering.face));
    return label;
}

TEST(drawable_names_lose_only_their_ornaments)
{
    static const char *const rows[][2] = {
        {"O'Neil-Żak (2100)", "O'Neil-Żak (2100)"},
        {"Ярослав Ελένη", "Ярослав Ελένη"},
        {"Nguye\u0302\u0303n", "Nguyễn"},
        {"Ada 🌸", "Ada"},
        {"👩🏽\u200d🚀 Ada ❤\ufe0f Bo 🇳🇴", "Ada Bo"},
        {"Ada \U0001fae8", "Ada"},
        {"1\ufe0f\u20e3 ★Ada♞", "1 Ada"},
        {"  Ada\n\t\u00a0Bo\u3000", "Ada Bo"},
        {"\u202eA\u200bd\u00ada\u202c\x01\u3164", "Ada"},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        struct label label = label_of(rows[i][0]);
        assert_label(&label, rows[i][1]);
    }
}

TEST(names_that_would_come_out_wrong_are_refused)
{
    static const char *const names[] = {
        NULL,  "",     "  ",    "🌸",       "\u200b",  "\u3164",  "李明",     "Ada 李",       "محمد",
        "דוד", "अर्जुन", "สมชาย", "q\u0301", "Ada\xff", "Ada\xc3", "\xc0\x80", "\xed\xa0\x80",
    };
    for (size_t i = 0; i < ROWS(names); i++) {
        struct label label;
        if (label_read(&label, names[i], lettering.face))
            fail_msg("row %zu was accepted", i);
        assert_int_equal(label.length, 0);
    }
}

TEST(an_endless_name_is_cut_and_still_gets_its_ellipsis)
{
    static char name[10000];
    memset(name, '\'', sizeof name - 1);
    struct label label = label_of(name);
    assert_int_equal(label.length, LABEL_CAPACITY);
    lettering_shorten(&lettering, &label, PICTURE_WIDTH);
    assert_int_equal(label.characters[label.length - 1], 0x2026);
}

TEST(only_a_label_that_is_too_wide_is_shortened)
{
    struct label label = label_of("Ada Lovelace"), shorter = label_of("Ada …");
    int width = lettering_width(&lettering, &label);
    assert_int_equal(lettering_shorten(&lettering, &label, width), width);
    assert_label(&label, "Ada Lovelace");

    int room = lettering_width(&lettering, &shorter);
    width = lettering_shorten(&lettering, &label, room);
    assert_label(&label, "Ada…");
    assert_int_equal(width, lettering_width(&lettering, &label));
    assert_true(width <= room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawable_names_lose_only_their_ornaments),
        cmocka_unit_test(names_that_would_come_out_wrong_are_refused),
        cmocka_unit_test(an_endless_name_is_cut_and_still_gets_its_ellipsis),
        cmocka_unit_test(only_a_label_that_is_too_wide_is_shortened),
    };
    FT_Library library;
    if (FT_Init_FreeType(&library) != FT_Err_Ok ||
        !lettering_start(&lettering, library, LARGE_TEXT))
        return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    FT_Done_FreeType(library);
    return failures;
}
