#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/chat/text/phrases.h"
#include "tests/unit/unit.h"

#include <string.h>

static struct scratch scratch;

TEST(a_name_stays_text)
{
    const char *name = text_clean(&scratch, "<b>*A* & `{2}` /help" MARK_BOLD, 99);
    const char *markup =
        phrases_spell(&scratch, IN_ENGLISH,
                      phrase(&scratch, SAY_PLAYED, "e4", markup_mention(&scratch, "7\"", name)));
    assert_string_equal(
        markup_write(
            &scratch, markup,
            &(struct markup_style){.html = true, .command_prefix = "!", .mention_url = "u:"}),
        "<a href=\"u:7&quot;\">&lt;b&gt;*A* &amp; `{2}` /help</a> played <b>e4</b>.");
}

TEST(commands_are_spelled_for_their_reader)
{
    const char *markup = phrases_spell(&scratch, IN_ENGLISH, phrase(&scratch, SAY_ANOTHER_PUZZLE));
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
        if (!IN_ENGLISH->texts[id]) /* it is only typed */
            continue;
        int bold = 0, code = 0;
        for (const char *text = phrases_spell(&scratch, IN_ENGLISH,
                                              phrase(&scratch, id, "", "", "", "", "", "", "", ""));
             *text; text++) {
            bold += *text == MARK_BOLD[0];
            code += *text == MARK_CODE[0];
        }
        if (bold % 2 || code % 2)
            fail_msg("phrase %d", id);
    }
}

TEST(a_phrase_has_no_words_until_it_is_spelled)
{
    const char *piece = phrase(&scratch, SAY_THE_KNIGHT, "f3");
    const char *news = markup_join(&scratch, phrase(&scratch, SAY_NO_MOVES_FROM, piece), " ",
                                   phrase_plain(SAY_GAME_GOES_ON));
    assert_null(strstr(news, "knight"));
    assert_string_equal(phrases_spell(&scratch, IN_ENGLISH, news),
                        "Right now the knight on f3 has no legal move. The game goes on.");
}

TEST(a_name_cannot_become_a_phrase)
{
    const char *name = text_clean(&scratch, phrase_plain(SAY_CHECKMATE), 99);
    assert_null(strstr(phrases_spell(&scratch, IN_ENGLISH, phrase(&scratch, SAY_GAVE_UP, name)),
                       "checkmate"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_stays_text),
        cmocka_unit_test(commands_are_spelled_for_their_reader),
        cmocka_unit_test(every_phrase_closes_its_styles),
        cmocka_unit_test(a_phrase_has_no_words_until_it_is_spelled),
        cmocka_unit_test(a_name_cannot_become_a_phrase),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
