#include "bot/cli/cli.h"

#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FEN_WORDS = 6, USAGE_WIDTH = 33 };

static const struct subcommand {
    const char *usage; /* its first word is the name */
    const char *about;
    int (*run)(const struct call *call);
    int fewest_operands, most_operands;
} subcommands[] = {
    {"serve [--config FILE]", "run the bot on every configured platform", cli_serve, 0, 0},
    {"console [--config FILE]", "play with the bot in this terminal", cli_console, 0, 0},
    {"run [--config FILE]", "serve if a platform is configured, else console", cli_run, 0, 0},
    {"perft DEPTH [FEN]", "count the move sequences of that length", cli_perft, 1, 1 + FEN_WORDS},
    {"render FEN -o FILE.png", "draw the picture that a player would get", cli_render, 1,
     FEN_WORDS},
    {"replay FILE.pgn [--encoding NAME]", "play each game of the file, and print how it ends",
     cli_replay, 1, 1},
    {"review FILE.pgn [--encoding NAME]", "judge each move of each game, as /review does",
     cli_review, 1, 1},
    {"move", "read lines of FEN<TAB>text[<TAB>language] as typed moves", cli_move, 0, 0},
    {"uci", "run the engine, speaking UCI", cli_uci, 0, 0},
    {"import puzzles|openings FILE... [--encoding NAME] [--config FILE]",
     "add Lichess's puzzles or opening names; - is standard input", cli_import, 2, INT_MAX},
    {"export puzzles [--config FILE]", "print every puzzle as CSV, with its themes", cli_export, 1,
     1},
    {"setup [--config FILE]", "ask for the bot's logins, try them and save them", cli_setup, 0, 0},
    {"doctor [--live CHAT] [--config FILE]",
     "check the set-up, and say how to mend it; --live also tries messages", cli_doctor, 0, 0},
    {"stats [--config FILE]", "print counters in Prometheus's text format", cli_stats, 0, 0},
    {"backup FILE|--daily [--config FILE]", "copy the database, while the bot runs or not",
     cli_backup, 0, 1},
    {"restore FILE [--config FILE]", "put a backup in the database's place", cli_restore, 1, 1},
    {"animate", NULL, cli_animate, 0, 0}, /* the service's own child; see bot/chat/club/gif.h */
};

enum { SUBCOMMAND_COUNT = sizeof subcommands / sizeof *subcommands };

static void list_subcommands(FILE *out)
{
    fputs("usage: chatmate SUBCOMMAND [--help]\n       chatmate --version\n\n", out);
    for (const struct subcommand *each = subcommands; each < subcommands + SUBCOMMAND_COUNT; each++)
        if (each->about && strlen(each->usage) < USAGE_WIDTH)
            fprintf(out, "  %-*s%s\n", USAGE_WIDTH, each->usage, each->about);
        else if (each->about)
            fprintf(out, "  %s\n  %*s%s\n", each->usage, USAGE_WIDTH, "", each->about);
}

static const struct subcommand *find_subcommand(const char *name)
{
    for (int i = 0; i < SUBCOMMAND_COUNT; i++) {
        size_t length = strcspn(subcommands[i].usage, " ");
        if (strlen(name) == length && strncmp(name, subcommands[i].usage, length) == 0)
            return &subcommands[i];
    }
    return NULL;
}

static int run(int argc, char **argv)
{
    static const struct option options[] = {
        {"config", required_argument, NULL, 'c'},   {"output", required_argument, NULL, 'o'},
        {"encoding", required_argument, NULL, 'e'}, {"help", no_argument, NULL, 'h'},
        {"daily", no_argument, NULL, 'd'},          {"version", no_argument, NULL, 'V'},
        {"live", required_argument, NULL, 'l'},     {0}};
    struct call call = {0};
    bool wants_help = false, has_bad_option = false;
    for (int option; (option = getopt_long(argc, argv, "o:h", options, NULL)) != -1;) {
        if (option == 'V') {
            puts("chatmate " VERSION);
            return EXIT_SUCCESS;
        }
        call.config = option == 'c' ? optarg : call.config;
        call.output = option == 'o' ? optarg : call.output;
        call.encoding = option == 'e' ? optarg : call.encoding;
        call.is_daily |= option == 'd';
        call.live = option == 'l' ? optarg : call.live;
        wants_help |= option == 'h';
        has_bad_option |= option == '?';
    }
    const char *name = optind < argc ? argv[optind] : NULL;
    const struct subcommand *subcommand = name ? find_subcommand(name) : NULL;
    if (!subcommand) {
        wants_help = name ? strcmp(name, "help") == 0 : wants_help;
        if (name && !wants_help)
            cli_fail("there is no subcommand \"%s\"", name);
        list_subcommands(wants_help ? stdout : stderr);
        return wants_help ? EXIT_SUCCESS : EXIT_WRONG_CALL;
    }
    if (wants_help && subcommand->about) {
        printf("usage: chatmate %s\n\n  %s\n", subcommand->usage, subcommand->about);
        return EXIT_SUCCESS;
    }
    call.usage = subcommand->usage;
    call.operands = argv + optind + 1;
    call.count = argc - optind - 1;
    if (has_bad_option || (call.output && !strstr(call.usage, " -o ")) ||
        (call.is_daily && !strstr(call.usage, "--daily")) ||
        (call.encoding && !strstr(call.usage, "--encoding")) ||
        (call.live && !strstr(call.usage, "--live")))
        return cli_wrong_call(&call, "an option is not understood");
    if (call.encoding && !encoding_is_known(call.encoding)) {
        cli_fail("there is no encoding \"%s\"; iconv -l lists the names, such as windows-1251",
                 call.encoding);
        return EXIT_WRONG_CALL;
    }
    if (call.count < subcommand->fewest_operands)
        return cli_wrong_call(&call, "an argument is missing");
    if (call.count > subcommand->most_operands)
        return cli_wrong_call(&call, "there are too many arguments");
    return subcommand->run(&call);
}

int main(int argc, char **argv)
{
    int status = run(argc, argv);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == EXIT_SUCCESS)
        return cli_fail("cannot write the output: %s", strerror(errno));
    return status;
}
