#include "rules/encoding.h"
#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>

#define BYTES(literal) (literal), sizeof(literal) - 1

static const struct sample {
    const char *name, *bytes;
    size_t size;
    const char *text;
    bool used_1252, has_bad_bytes;
} samples[] = {
    {NULL, BYTES(""), "", false, false},
    {NULL, BYTES("\ufeffa\r\nb\rc\n\u00a0\0é"), "a\nb\nc\n  é", false, false},
    {NULL, BYTES("King\x92s \x96 Main"), "King’s – Main", true, false},
    /* Alone, the bytes of ß“ would be a letter in UTF-8. */
    {NULL, BYTES("Réti\n\x84Spa\xdf\x93\nRéti"), "Réti\n„Spaß“\nRéti", true, false},
    {NULL, BYTES("a\x81z"), "a\ufffdz", true, true},
    {NULL, BYTES("\xff\xfe\n\x01\r\0\n\0\x3d\xd8\0\xde"), "Ċ\n😀", false, false},
    {NULL, BYTES("\xfe\xff\0x\xd8\x3d\0y\0"), "x\ufffdy\ufffd", false, true},
    {"windows-1251", BYTES("\xd5\xee\xe4"), "Ход", false, false},
    {"windows-1258", BYTES("Le"), "Le", false, false},
    {"shift_jis", BYTES("\x8f\xab\x8a\xfb"), "将棋", false, false},
    {"utf-8", BYTES("R\xe9ti"), "R\ufffdti", false, true},
};

TEST(a_whole_file_is_read)
{
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        const struct sample *sample = &samples[i];
        struct encoding encoding = {.name = sample->name};
        char *text = encoding_to_utf8(&encoding, sample->bytes, sample->size);
        assert_string_equal(text, sample->text);
        assert_int_equal(encoding.used_1252, sample->used_1252);
        assert_int_equal(encoding.has_bad_bytes, sample->has_bad_bytes);
        free(text);
    }
}

/* Every size of part is tried, so that each character and line end gets cut somewhere. */
static void check_parts(const char *bytes, size_t size, const char *expected)
{
    for (size_t most = 16; most <= size; most++) {
        struct encoding encoding = {0};
        const char *rest = expected;
        for (size_t at = 0, used = 0; at < size; at += used) {
            bool is_last = size - at <= most;
            used = is_last ? size - at : most;
            char *text = encoding_part_to_utf8(&encoding, bytes + at, &used, is_last);
            assert_int_equal(strncmp(text, rest, strlen(text)), 0);
            rest += strlen(text);
            free(text);
        }
        assert_string_equal(rest, "");
        assert_false(encoding.has_bad_bytes);
        encoding_close(&encoding);
    }
}

TEST(a_file_is_the_same_however_it_is_cut)
{
    check_parts(BYTES("Réti ♘\r\nRéti ♞\r\nR\xe9ti\r\nRéti ♘\r\nRéti"),
                "Réti ♘\nRéti ♞\nRéti\nRéti ♘\nRéti");
    check_parts(BYTES("\xff\xfeR\0\xe9\0t\0i\0 \0 \0\r\0\n\0\x3d\xd8\0\xde\r\0\n\0z\0"),
                "Réti  \n😀\nz");
}

TEST(names_are_those_of_iconv)
{
    assert_true(encoding_is_known("KOI8-r"));
    assert_false(encoding_is_known("russian, I think"));
    assert_false(encoding_is_known(""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_file_is_read),
        cmocka_unit_test(a_file_is_the_same_however_it_is_cut),
        cmocka_unit_test(names_are_those_of_iconv),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
