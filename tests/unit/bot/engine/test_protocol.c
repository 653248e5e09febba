#include "bot/engine/input.h"
#include "bot/engine/protocol.h"
#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define MATE_IN_ONE "position fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"

enum { HUNG_SECONDS = 120 };

static char transcript[1 << 16];
static const char *unread;

/* Runs a whole session on input that is all there from the start. */
static void says(const char *text)
{
    FILE *input = tmpfile(), *output = fmemopen(transcript, sizeof transcript, "w");
    assert_true(input && output);
    transcript[0] = '\0';
    fputs(text, input);
    rewind(input);
    assert_int_equal(engine_serve_uci(fileno(input), output), 0);
    fclose(input);
    fclose(output);
    unread = transcript;
}

static void hears(const char *text)
{
    const char *found = strstr(unread, text);
    if (found)
        unread = found + strlen(text);
    else
        fail_msg("no \"%s\" in:\n%s", text, unread);
}

static void hears_a_move(void)
{
    hears("bestmove ");
    assert_in_range(unread[0], 'a', 'h');
}

static void hears_no_more(const char *text)
{
    assert_null(strstr(unread, text));
}

TEST(introduces_itself)
{
    says("uci\nisready\n");
    hears("id name chatmate\n");
    hears("option name Level type spin default 8 min 0 max 8\n");
    hears("option name Seed type spin default 0 min 0 max 2147483647\n");
    hears("option name Hash type spin");
    hears("uciok\nreadyok\n");
}

TEST(answers_the_service)
{
    says("uci\nsetoption name Level value 3\nsetoption name Seed value 2147483647\nucinewgame\n"
         "isready\n" MATE_IN_ONE " moves g1h1 g8h8\ngo movetime 1500\n");
    hears_no_more("info string");
    hears("score mate 1 ");
    hears(" pv a1a8\nbestmove a1a8\n");
}

TEST(takes_crlf_tabs_blank_lines_and_a_missing_last_newline)
{
    says("\r\n  setoption name  hash value 1 \r\n" MATE_IN_ONE "\tmoves\r\ngo\tdepth 2");
    hears_no_more("info string");
    hears("bestmove a1a8\n");
}

TEST(finishes_each_queued_search_before_it_quits)
{
    says("position startpos\ngo depth 8\n" MATE_IN_ONE "\ngo depth 3\nquit\nuci\n");
    hears("info depth 8 score cp ");
    hears_a_move();
    hears("bestmove a1a8\n");
    hears_no_more("uciok");
}

TEST(a_stop_ends_only_its_own_search)
{
    says("go depth 8\ngo depth 90\nstop\ngo depth 8\n");
    hears("info depth 8 ");
    hears_a_move();
    hears_a_move();
    hears("info depth 8 ");
    hears_a_move();
}

TEST(an_infinite_search_ends_when_no_stop_can_come)
{
    says("go infinite\n");
    hears_a_move();
    says("go infinite\nquit\n");
    hears_a_move();
    says("go infinite\ngo depth 1\n");
    hears_a_move();
    hears_a_move();
}

TEST(the_clock_ends_a_search)
{
    says("go depth 90 movetime 10\ngo depth 90 wtime 200 btime 200 winc 0 binc 0 movestogo 40\n"
         "go depth 90 wtime -5\n");
    for (int i = 0; i < 3; i++)
        hears_a_move();
}

TEST(chooses_among_searchmoves)
{
    says(MATE_IN_ONE "\ngo searchmoves g1h1 depth 2\n");
    hears("bestmove g1h1\n");
}

TEST(scores_a_lone_legal_move)
{
    says("position fen k7/7p/8/8/8/8/1r6/K7 w - - 0 1\ngo nodes 500\n");
    hears(" score cp ");
    hears(" pv a1b2");
    hears("bestmove a1b2\n");
}

TEST(has_a_null_move_when_none_is_legal)
{
    says(MATE_IN_ONE " moves a1a8\ngo\nposition fen k7/2Q5/8/8/8/8/8/6K1 b\ngo\n");
    hears("score mate 0");
    hears("bestmove 0000\n");
    hears("score cp 0");
    hears("bestmove 0000\n");
}

TEST(never_searches_after_a_refused_position)
{
    static const struct {
        const char *command, *complaint;
    } refusals[] = {
        {"position fen 8/8/8/8/8/8/8/8 w - - 0 1", "info string bad FEN: "},
        {"position fen", "info string bad FEN: "},
        {"position startpos moves e2e4 e2e4", "info string illegal move \"e2e4\" at half-move 2"},
        {"position startpos e2e4", "info string expected: position"},
        {"position", "info string expected: position"},
    };
    for (size_t i = 0; i < ROWS(refusals); i++) {
        char text[200];
        snprintf(text, sizeof text, "%s\nucinewgame\ngo depth 1\n" MATE_IN_ONE "\ngo depth 1\n",
                 refusals[i].command);
        says(text);
        hears(refusals[i].complaint);
        hears("bestmove 0000\n");
        hears("bestmove a1a8\n");
    }
}

TEST(explains_bad_options_and_limits)
{
    says("setoption name Level value 9\nsetoption name Seed value 2147483648\n"
         "setoption name Hash value big\nsetoption name Skill Level value 1\nsetoption\nhello\n"
         "go nodes 100 depth deep quickly\n");
    hears("info string Level must be a whole number from 0 to 8, not \"9\"; it stays 8\n");
    hears("info string Seed must be");
    hears("info string Hash must be");
    hears("info string there is no option \"Skill Level\"\n");
    hears("info string expected: setoption");
    hears("info string unknown command \"hello\"\n");
    hears("info string go depth needs a whole number, not \"deep\"\n");
    hears("info string go ignores \"quickly\"");
    hears_a_move();
}

static void says_long_game(int shuffles)
{
    static char text[3 * INPUT_SIZE];
    char *end = stpcpy(text, MATE_IN_ONE " moves");
    for (int i = 0; i < shuffles; i++)
        end = stpcpy(end, " g1h1 g8h8 h1g1 h8g8");
    stpcpy(end, "\ngo depth 2\n");
    says(text);
}

TEST(reads_a_very_long_game_and_refuses_an_endless_one)
{
    says_long_game(4500);
    hears("bestmove a1a8\n");
    says_long_game(15000);
    hears("info string skipped a line that is too long\n");
    hears("bestmove 0000\n");
}

/* Reads until a line starts with `awaited`, and fails on a `bestmove` that comes before it. */
static void awaits(FILE *from_engine, const char *awaited)
{
    char line[1024];
    for (;;) {
        assert_non_null(fgets(line, sizeof line, from_engine));
        if (strncmp(line, awaited, strlen(awaited)) == 0)
            return;
        assert_null(strstr(line, "bestmove"));
    }
}

TEST(listens_while_it_searches)
{
    int commands[2], answers[2];
    assert_int_equal(pipe(commands) | pipe(answers), 0);
    pid_t child = fork();
    if (child == 0) {
        close(commands[1]);
        close(answers[0]);
        _exit(engine_serve_uci(commands[0], fdopen(answers[1], "w")));
    }
    close(commands[0]);
    close(answers[1]);
    FILE *from_engine = fdopen(answers[0], "r");

    dprintf(commands[1], "go infinite\n");
    awaits(from_engine, "info depth 6 ");
    dprintf(commands[1], "setoption name Level value 1\nisready\n");
    awaits(from_engine, "readyok");
    dprintf(commands[1], "stop\n");
    awaits(from_engine, "bestmove");

    /* This search runs out of depth at once, and must still wait to be stopped. */
    dprintf(commands[1], "go infinite\n");
    awaits(from_engine, "info depth 1 ");
    dprintf(commands[1], "isready\n");
    awaits(from_engine, "readyok");
    close(commands[1]);
    awaits(from_engine, "bestmove");

    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    fclose(from_engine);
}

TEST(fails_when_it_cannot_read)
{
    FILE *output = tmpfile();
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    close(ends[1]);
    assert_int_equal(engine_serve_uci(ends[0], output), 1);
    fclose(output);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(introduces_itself),
        cmocka_unit_test(answers_the_service),
        cmocka_unit_test(takes_crlf_tabs_blank_lines_and_a_missing_last_newline),
        cmocka_unit_test(finishes_each_queued_search_before_it_quits),
        cmocka_unit_test(a_stop_ends_only_its_own_search),
        cmocka_unit_test(an_infinite_search_ends_when_no_stop_can_come),
        cmocka_unit_test(the_clock_ends_a_search),
        cmocka_unit_test(chooses_among_searchmoves),
        cmocka_unit_test(scores_a_lone_legal_move),
        cmocka_unit_test(has_a_null_move_when_none_is_legal),
        cmocka_unit_test(never_searches_after_a_refused_position),
        cmocka_unit_test(explains_bad_options_and_limits),
        cmocka_unit_test(reads_a_very_long_game_and_refuses_an_endless_one),
        cmocka_unit_test(listens_while_it_searches),
        cmocka_unit_test(fails_when_it_cannot_read),
    };
    alarm(HUNG_SECONDS);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
