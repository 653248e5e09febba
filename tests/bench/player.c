#include "tests/bench/player.h"

#include "bot/engine/handicap.h"
#include "bot/engine/score.h"
#include "bot/engine/words.h"
#include "rules/fen.h"
#include "rules/moves.h"
#include "rules/uci.h"
#include "tests/bench/files.h"
#include "tests/bench/scripted.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { LINE_SIZE = 4096, PATIENCE_SECONDS = 60 };

static void interrupt_read(__attribute__((unused)) int signal)
{
}

/* Sends what is waiting, and reads a line. True if it begins with `word`. */
static bool hear(struct player *player, const char *word, char line[LINE_SIZE])
{
    alarm(PATIENCE_SECONDS);
    if (fflush(player->commands) != 0 || !fgets(line, LINE_SIZE, player->answers))
        errx(1, "%s: no \"%s\" came", player->name, word);
    alarm(0);
    line[strcspn(line, "\r\n")] = '\0';
    return words_begin_with(line, word);
}

static void spawn(struct player *player, const char *command)
{
    int commands[2], answers[2];
    char script[LINE_SIZE];
    snprintf(script, sizeof script, "exec %s", command);
    if (pipe2(commands, O_CLOEXEC) != 0 || pipe2(answers, O_CLOEXEC) != 0)
        err(1, "pipe");
    player->pid = fork();
    if (player->pid == 0) {
        dup2(commands[0], STDIN_FILENO);
        dup2(answers[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(1);
    }
    close(commands[0]);
    close(answers[1]);
    player->commands = fdopen(commands[1], "w");
    player->answers = fdopen(answers[0], "r");
    if (player->pid < 0 || !player->commands || !player->answers)
        err(1, "%s", command);
    signal(SIGPIPE, SIG_IGN);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = interrupt_read}, NULL);
}

static bool has_option(const char *introduction, const char *name)
{
    char wanted[LINE_SIZE];
    snprintf(wanted, sizeof wanted, "option name %s type ", name);
    return strstr(introduction, wanted) != NULL;
}

struct player player_start(const char *description)
{
    struct player player = {.name = description};
    if (strcmp(description, "random") == 0 || strcmp(description, "beginner") == 0)
        return player;
    char copy[LINE_SIZE], line[LINE_SIZE], introduction[4 * LINE_SIZE] = "", *rest = copy;
    snprintf(copy, sizeof copy, "%s", description);
    spawn(&player, strsep(&rest, ","));
    fputs("uci\n", player.commands);
    while (!hear(&player, "uciok", line))
        strncat(introduction, line, sizeof introduction - strlen(introduction) - 1);
    player.has_seed = has_option(introduction, "Seed");

    for (char *value; (value = strsep(&rest, ","));) {
        const char *name = strsep(&value, "=");
        if (value && strcmp(name, "go") == 0)
            snprintf(player.limits, sizeof player.limits, "%s", value);
        else if (value && has_option(introduction, name))
            fprintf(player.commands, "setoption name %s value %s\n", name, value);
        else
            errx(2, "%s: cannot set \"%s\"", description, name);
    }
    return player;
}

double player_stop(struct player *player)
{
    struct rusage usage = {0};
    if (player->pid) {
        fputs("quit\n", player->commands);
        fclose(player->commands);
        wait4(player->pid, NULL, 0, &usage);
        fclose(player->answers);
    }
    return (double)usage.ru_maxrss / 1024;
}

void player_new_game(struct player *player, int seed)
{
    char line[LINE_SIZE];
    player->dice = (uint64_t)seed;
    if (!player->pid)
        return;
    if (player->has_seed)
        fprintf(player->commands, "setoption name Seed value %d\n", seed);
    fputs("ucinewgame\nisready\n", player->commands);
    while (!hear(player, "readyok", line))
        if (words_begin_with(line, "info"))
            warnx("%s: %s", player->name, line);
}

static double now_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* A weakened Stockfish lists several lines, of which the first is its honest opinion. */
static void note_score(char *line, struct answer *answer)
{
    if (strstr(line, " multipv ") && !strstr(line, " multipv 1 "))
        return;
    words_until(&line, "score");
    bool mate = strcmp(words_next(&line), "mate") == 0;
    int64_t number;
    if (!words_number(words_next(&line), &number))
        return;
    answer->scored = true;
    answer->score = mate ? (number > 0 ? SCORE_MATE : -SCORE_MATE) : (int)number;
}

struct answer player_ask(struct player *player, const struct record *game)
{
    if (!player->pid) {
        struct move_list legal;
        moves_legal(&game->now, &legal);
        player->dice = handicap_mix(player->dice);
        if (strcmp(player->name, "beginner") == 0)
            return (struct answer){.move = scripted_move(&game->now, player->dice)};
        return (struct answer){.move = legal.moves[player->dice % (uint64_t)legal.count]};
    }
    char line[LINE_SIZE], fen[FEN_SIZE], text[UCI_SIZE], *rest = line;
    fprintf(player->commands, "position fen %s moves", fen_write(&game->start, fen));
    for (int ply = 0; ply < game->plies; ply++)
        fprintf(player->commands, " %s", uci_write(game->moves[ply], text));
    fprintf(player->commands, "\ngo %s\n", player->limits);

    struct answer answer = {0};
    double started = now_seconds();
    while (!hear(player, "bestmove", line))
        note_score(line, &answer);
    answer.seconds = now_seconds() - started;
    words_next(&rest);
    const char *move = words_next(&rest);
    if (!uci_read(&game->now, move, &answer.move))
        errx(1, "%s: illegal move \"%s\" in %s", player->name, move, fen_write(&game->now, fen));
    return answer;
}
