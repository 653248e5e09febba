#include <string.h>
#include <utf8proc.h>

#include "render/fitting.h"
#include "tests/unit/unit.h"

#define MOVE "\u20661... Nf6+\u2069"

static struct assets assets;
static struct lettering *const large = &assets.large_text;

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
    assert_true(label_read(&label, text, large->faces));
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
        {"علی\u200cرضا 🌸\u200d🌸", "علی\u200cرضا"},
        {"\u200f" MOVE, "1... Nf6+"},
        {"\u2069\u202eسارا\u202c \u200f", "سارا"},
        {"\u0301q\u0301\u0301\u0301\u0301\u064e \u093f", "q\u0301\u0301\u0301"},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        struct label label = label_of(rows[i][0]);
        assert_label(&label, rows[i][1]);
    }
}

TEST(names_that_would_come_out_wrong_are_refused)
{
    static const char *const names[] = {
        NULL,
        "",
        "  ",
        "🌸",
        "\u200b",
        "\u3164",
        "李明",
        "Ada 李",
        "\u200f\u2066\u2069",
        "דוד",
        "สมชาย",
        "\u0301",
        "Ada\xff",
        "Ada\xc3",
        "\xc0\x80",
        "\xed\xa0\x80",
    };
    for (size_t i = 0; i < ROWS(names); i++) {
        struct label label;
        if (label_read(&label, names[i], large->faces))
            fail_msg("row %zu was accepted", i);
        assert_int_equal(label.length, 0);
    }
}

static struct shaped_line shape(const struct label *label)
{
    struct shaped_line line;
    shaper_shape(large->shaper, label, &line);
    for (int i = 0; i < line.count; i++)
        assert_int_not_equal(line.glyphs[i].index, 0); /* the box */
    return line;
}

static struct shaped_line shaped(const char *text)
{
    const struct label label = label_of(text);
    return shape(&label);
}

static bool is_glyph_of(struct placed_glyph glyph, int32_t character)
{
    return glyph.font == font_for(character) &&
           glyph.index == (int)FT_Get_Char_Index(large->faces[glyph.font], (FT_ULong)character);
}

TEST(only_scripts_that_need_it_are_shaped)
{
    assert_false(label_of("Ярослав Nguye\u0302\u0303n").needs_shaping);
    assert_false(label_of("\u200f" MOVE).needs_shaping);
    assert_true(label_of("Ива\u0301н").needs_shaping);
}

TEST(arabic_letters_join_unless_told_not_to)
{
    const struct shaped_line joined = shaped("سم"), apart = shaped("س\u200cم");
    assert_int_equal(apart.count, 2);
    assert_true(is_glyph_of(apart.glyphs[0], U'م') && is_glyph_of(apart.glyphs[1], U'س'));
    assert_false(is_glyph_of(joined.glyphs[0], U'م') || is_glyph_of(joined.glyphs[1], U'س'));
}

TEST(devanagari_forms_conjuncts_and_puts_the_short_i_first)
{
    assert_int_equal(shaped("क्ष").count, 1);
    assert_true(is_glyph_of(shaped("कि").glyphs[1], U'क'));
}

TEST(moves_and_latin_words_stay_left_to_right_in_a_persian_line)
{
    /* From the left, with ? for the one Persian letter. */
    static const char *const rows[][2] = {
        {"و " MOVE, "1... Nf6+ ?"},
        {"\u200f" MOVE " و", "? 1... Nf6+"},
        {MOVE " و \u206687%\u2069", "87% ? 1... Nf6+"},
        {"Ali و", "Ali ?"},
        {"و (Ali)", "(Ali) ?"},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        const struct shaped_line line = shaped(rows[i][0]);
        assert_int_equal(line.count, strlen(rows[i][1]));
        for (int k = 0; k < line.count; k++)
            assert_true(
                is_glyph_of(line.glyphs[k], rows[i][1][k] == '?' ? (int32_t)U'و' : rows[i][1][k]));
    }
}

static struct fitted name_in(const char *text, int room)
{
    const struct label label = label_of(text);
    const struct fitted name = fit_name(&assets, &label, room, BAR_HEIGHT);
    assert_in_range(name.width, 1, room);
    return name;
}

static int width_of(struct lettering *lettering, const char *text)
{
    const struct label label = label_of(text);
    return lettering_width(lettering, &label);
}

TEST(an_endless_name_is_cut_and_still_gets_its_ellipsis)
{
    static char text[10000];
    memset(text, '\'', sizeof text - 1);
    assert_int_equal(label_of(text).length, LABEL_CAPACITY);
    const struct label name = name_in(text, PICTURE_WIDTH).lines[0];
    assert_int_equal(name.characters[name.length - 1], ELLIPSIS);
}

TEST(a_name_shrinks_before_it_is_cut)
{
    const int width = width_of(large, "Ada Lovelace");
    assert_ptr_equal(name_in("Ada Lovelace", width).lettering, large);
    struct fitted name = name_in("Ada Lovelace", width - 1);
    assert_ptr_equal(name.lettering, &assets.small_text);
    assert_label(&name.lines[0], "Ada Lovelace");
    name = name_in("Ada Lovelace", width_of(&assets.small_text, "Ada …"));
    assert_label(&name.lines[0], "Ada…");

    const struct label tall = label_of("أَحْمَدُ إِبْرَاهِيم");
    assert_ptr_equal(fit_name(&assets, &tall, PICTURE_WIDTH, 48).lettering, &assets.small_text);
}

TEST(an_ellipsis_stands_where_the_word_was_cut)
{
    struct fitted name = name_in("محمدرضا عبداللهی نیشابوری", 200);
    assert_true(is_glyph_of(shape(&name.lines[0]).glyphs[0], ELLIPSIS));
    name = name_in("Ali محمدرضا عبداللهی", 200);
    assert_true(is_glyph_of(shape(&name.lines[0]).glyphs[strlen("Ali ")], ELLIPSIS));
}

TEST(a_cut_keeps_syllables_whole)
{
    for (int room = 70; room < 150; room += 3) {
        const struct label name = name_in("क्षिक्षिक्षिक्षिक्षिक्षिक्षिक्षि", room).lines[0];
        assert_int_equal(name.length % 4, 1);
    }
}

TEST(a_note_shrinks_then_takes_two_lines_then_loses_whole_words)
{
    static const char *const rows[][3] = {
        {"Ход · шах", "Ход · шах"},
        {"Gewinnt durch Schachmatt", "Gewinnt durch Schachmatt"},
        {"Ничья: недостаточно материала", "Ничья:", "недостаточно материала"},
        {"Partie nulle parce que cinquante coups ont été joués sans prise",
         "Partie nulle parce que", "cinquante coups ont été…"},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        const struct label label = label_of(rows[i][0]);
        const struct fitted note = fit_note(&assets, &label, 330);
        assert_ptr_equal(note.lettering, i == 0 ? &assets.small_text : &assets.tiny_text);
        assert_int_equal(note.count, rows[i][2] ? 2 : 1);
        assert_in_range(note.width, 1, 330);
        for (int line = 0; line < note.count; line++)
            assert_label(&note.lines[line], rows[i][1 + line]);
    }
}

TEST(a_second_line_keeps_its_move_whole_and_the_direction_of_the_first)
{
    const struct label label = label_of("نوبت حرکت \u20661. e4 e5\u2069 کیش");
    const struct fitted note = fit_note(&assets, &label, 180);
    assert_label(&note.lines[1], "\u20661. e4 e5\u2069 کیش");
    assert_int_equal(shape(&note.lines[1]).glyphs[0].font, FONT_ARABIC);
}

TEST(any_mix_of_scripts_and_controls_fits_and_draws_no_box)
{
    static const int32_t alphabet[] = {'a',    '1',    ' ',    '(',    ')',   '.',    U'س',
                                       U'ی',   U'۲',   0x64e,  U'क',   0x94d, 0x93f,  0x301,
                                       0x200c, 0x200d, 0x200e, 0x200f, 0x61c, 0x202e, 0x2066,
                                       0x2067, 0x2068, 0x2069, 0x2069};
    static struct canvas canvas;
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        uint8_t text[4 * 200 + 1] = "س", *at = text + strlen("س");
        for (int i = 0; i < round % 199; i++) {
            seed = seed * 1664525 + 1013904223;
            at += utf8proc_encode_char(alphabet[(seed >> 16) % ROWS(alphabet)], at);
        }
        const struct label label = label_of((const char *)text);
        const struct fitted note = fit_note(&assets, &label, 200);
        assert_in_range(note.width, 1, 200);
        shape(&label);
        const struct fitted name = name_in((const char *)text, 200);
        lettering_draw(name.lettering, &canvas, name.lines, (struct box){0, 0, 200, 48},
                       (struct ramp){0});
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawable_names_lose_only_their_ornaments),
        cmocka_unit_test(names_that_would_come_out_wrong_are_refused),
        cmocka_unit_test(only_scripts_that_need_it_are_shaped),
        cmocka_unit_test(arabic_letters_join_unless_told_not_to),
        cmocka_unit_test(devanagari_forms_conjuncts_and_puts_the_short_i_first),
        cmocka_unit_test(moves_and_latin_words_stay_left_to_right_in_a_persian_line),
        cmocka_unit_test(an_endless_name_is_cut_and_still_gets_its_ellipsis),
        cmocka_unit_test(a_name_shrinks_before_it_is_cut),
        cmocka_unit_test(an_ellipsis_stands_where_the_word_was_cut),
        cmocka_unit_test(a_cut_keeps_syllables_whole),
        cmocka_unit_test(a_note_shrinks_then_takes_two_lines_then_loses_whole_words),
        cmocka_unit_test(a_second_line_keeps_its_move_whole_and_the_direction_of_the_first),
        cmocka_unit_test(any_mix_of_scripts_and_controls_fits_and_draws_no_box),
    };
    FT_Library library;
    if (FT_Init_FreeType(&library) != FT_Err_Ok || !lettering_start(large, library, LARGE_TEXT) ||
        !lettering_start(&assets.small_text, library, SMALL_TEXT) ||
        !lettering_start(&assets.tiny_text, library, TINY_TEXT))
        return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    lettering_stop(large);
    lettering_stop(&assets.small_text);
    lettering_stop(&assets.tiny_text);
    FT_Done_FreeType(library);
    return failures;
}
