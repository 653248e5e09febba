#include "bot/base/choices.h"
#include "bot/base/log.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/chat/text/phrases.h"
#include "bot/chat/view/snapshot.h"
#include "tests/unit/chess.h"

#include <string.h>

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

TEST(a_name_stays_text)
{
    const char *name = text_clean(&scratch, "<b>*A* & `{2}` /help" MARK_BOLD, 99);
    const char *markup = phrase(&scratch, SAY_PLAYED, "e4", markup_mention(&scratch, "7\"", name));
    assert_string_equal(
        markup_write(
            &scratch, markup,
            &(struct markup_style){.html = true, .command_prefix = "!", .mention_url = "u:"}),
        "<a href=\"u:7&quot;\">&lt;b&gt;*A* &amp; `{2}` /help</a> played <b>e4</b>.");
}

TEST(commands_are_spelled_for_their_reader)
{
    const char *markup = phrase(&scratch, SAY_ANOTHER_PUZZLE);
    assert_string_equal(
        markup_write(&scratch, markup, &(struct markup_style){.command_prefix = "!"}),
        "Send !puzzle for another.");
    assert_string_equal(
        markup_write(&scratch, markup, &(struct markup_style){.command_suffix = "@b"}),
        "Send /puzzle@b for another.");
}

TEST(every_phrase_closes_its_styles)
{
    for (enum phrase id = NO_PHRASE; id < PHRASE_COUNT; id++) {
        int bold = 0, code = 0;
        for (const char *text = phrase(&scratch, id, "", "", "", "", "", "", "", ""); *text;
             text++) {
            bold += *text == MARK_BOLD[0];
            code += *text == MARK_CODE[0];
        }
        if (bold % 2 || code % 2)
            fail_msg("%s", phrase_plain(id));
    }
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

TEST(a_snapshot_keeps_its_scene)
{
    struct position pos = from_fen("R3k3/8/8/8/8/8/P7/4K3 b");
    struct scene scene = scene_of_position(&scratch, &pos), read;
    scene.names[WHITE] = "black=Ada";
    scene.last_move = square_bit(63) | square_bit(0);
    assert_true(snapshot_read(&scratch, snapshot_write(&scratch, &scene), &read));
    assert_int_equal(read.position.key, pos.key);
    assert_int_equal(read.bottom, BLACK);
    assert_int_equal(read.last_move, scene.last_move);
    assert_memory_equal(&read.losses, &scene.losses, sizeof scene.losses);
    assert_string_equal(read.names[WHITE], "black=Ada");
    assert_null(read.names[BLACK]);
    assert_string_equal(read.notes[BLACK], "To move · check");
    assert_true(read.highlighted[BLACK] && !read.highlighted[WHITE]);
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
        cmocka_unit_test(a_name_stays_text),
        cmocka_unit_test(commands_are_spelled_for_their_reader),
        cmocka_unit_test(every_phrase_closes_its_styles),
        cmocka_unit_test(choices_keep_their_rows),
        cmocka_unit_test(a_snapshot_keeps_its_scene),
        cmocka_unit_test(the_password_stays_hidden_after_many_logins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
