#include "rules/pgn.h"
#include "tests/unit/unit.h"

#include <stdio.h>
#include <string.h>

/* Each game as "plies result" or "problem@line culprit", with ";" after it. */
static const char *summary_of_bytes(const void *bytes, size_t size)
{
    static const char *const problems[] = {"",        "variant",   "fen",     "word",
                                           "illegal", "ambiguous", "unclosed"};
    static char text[400];
    text[0] = '\0';
    struct pgn_reader reader = pgn_open(bytes, size);
    for (struct pgn_game game; pgn_next(&reader, &game); record_free(&game.record)) {
        size_t used = strlen(text);
        if (game.problem == PGN_PLAYABLE)
            snprintf(text + used, sizeof text - used, "%d %s;", game.record.plies, game.result);
        else
            snprintf(text + used, sizeof text - used, "%s@%d %s;", problems[game.problem],
                     game.problem_line, game.culprit);
    }
    pgn_close(&reader);
    return text;
}

static const char *summary(const char *pgn)
{
    return summary_of_bytes(pgn, strlen(pgn));
}

TEST(only_the_main_line_is_played)
{
    assert_string_equal(
        summary("[Result \"1-0\"]\n\n1.e4! $1 {a (b\n[%clk 1]} e5 (1... c5 {)} (1... e6) 2. Nf3)\n"
                "; 2. d4\n2. Nf3 +- 2... Nc6?! 1-0"),
        "4 1-0;");
}

TEST(tags_and_results_are_optional)
{
    assert_string_equal(
        summary("1. e4 e5 0-1\n\n1. d4 d5\n1. c4\n[Event \"x\"]\n\n[Event \"y\"]\ne2e4 ½-½"),
        "2 0-1;2 *;1 *;0 *;1 1/2-1/2;");
    assert_string_equal(summary(""), "");
}

TEST(prose_around_the_games_is_passed_over)
{
    assert_string_equal(
        summary("2025 club games\n1st round\n\n[White \"Jo \"Rook\" Ng\"]\n1. e4 *\nThe end\n"),
        "1 *;");
}

TEST(a_bad_game_is_named_and_the_rest_are_read)
{
    assert_string_equal(
        summary("[FEN \"x\"]\n[Variant \"Atomic\"]\n1. e4 *\n"
                "[FEN \"8/8/8/8/8/8/8/8 w\"]\n*\n"
                "1. e4 e5\n2. Ke3 Nc6 *\n"
                "1. e4 Sf6 *\n"
                "[Event \"\"]\n1. e4 {oops\n"
                "[Event \"\"]\n1. e4 (1. d4 *\n"
                "[Event \"\"]\n1. d4 *"),
        "variant@2 Atomic;fen@4 ;illegal@7 Ke3;word@8 Sf6;unclosed@10 {;unclosed@12 (;1 *;");
}

TEST(any_usual_encoding_and_line_end_is_read)
{
    assert_string_equal(summary("\xef\xbb\xbf[Event \"a\"]\r\n\r\n1. e4\r\ne5 *\r\n"), "2 *;");
    assert_string_equal(summary("[Variant \"\xe9"
                                "checs 960\"]\r1. e4 *"),
                        "variant@1 échecs 960;");
    assert_string_equal(summary_of_bytes("\xff\xfe"
                                         "e\0"
                                         "4\0 \0*\0",
                                         10),
                        "1 *;");
    assert_string_equal(summary_of_bytes("\0e\0"
                                         "4\0 \0*",
                                         8),
                        "1 *;");
}

TEST(a_double_forfeit_is_not_castling)
{
    assert_string_equal(summary("[Result \"0-0\"]\n\n0-0\n\n[Event \"\"]\n1. e4 e5 0-0"),
                        "0 *;2 *;");
#define READY "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 "
    assert_string_equal(summary("[Result \"0-0\"]\n" READY "0-0"), "6 *;");
    assert_string_equal(summary("[Result \"0-0\"]\n" READY "4. 0-0 0-0"), "7 *;");
    assert_string_equal(summary(READY "0-0"), "7 *;");
    assert_string_equal(summary("1. e4 e5 2. 0-0"), "illegal@1 0-0;");
}

TEST(tags_may_have_any_quotes_but_a_semicolon_is_a_comment)
{
    assert_string_equal(summary("[Result “1-0”] [FEN 4k3/8/8/8/8/8/8/4K2R w K]\n1. O-O; Kd7"),
                        "1 1-0;");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_main_line_is_played),
        cmocka_unit_test(tags_and_results_are_optional),
        cmocka_unit_test(prose_around_the_games_is_passed_over),
        cmocka_unit_test(a_bad_game_is_named_and_the_rest_are_read),
        cmocka_unit_test(any_usual_encoding_and_line_end_is_read),
        cmocka_unit_test(a_double_forfeit_is_not_castling),
        cmocka_unit_test(tags_may_have_any_quotes_but_a_semicolon_is_a_comment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
