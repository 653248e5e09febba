#include "bot/engine/protocol.h"

#include "bot/engine/levels.h"
#include "bot/engine/output.h"
#include "bot/engine/thinking.h"
#include "bot/engine/words.h"
#include "rules/fen.h"
#include "rules/out_of_memory.h"
#include "rules/uci.h"

#include <string.h>
#include <strings.h>

enum option { OPTION_LEVEL, OPTION_SEED, OPTION_HASH, OPTION_COUNT };

static const struct spin {
    const char *name;
    int initial, lowest, highest;
} spins[OPTION_COUNT] = {
    [OPTION_LEVEL] = {"Level", HIGHEST_LEVEL, LOWEST_LEVEL, HIGHEST_LEVEL},
    [OPTION_SEED] = {"Seed", 0, 0, INT32_MAX},
    [OPTION_HASH] = {"Hash", 8, 1, 32},
};

struct session {
    struct input input;
    char line[INPUT_SIZE];
    char *arguments; /* the part of `line` that is still unread */
    FILE *output;
    int options[OPTION_COUNT];
    struct searcher *searcher;
    struct record game;
    bool game_is_valid; /* false after a refused position, so that the one before is not searched */
    bool quitting;
};

static void on_uci(struct session *session)
{
    output_line(session->output, "id name chatmate");
    output_line(session->output, "id author the chatmate authors");
    for (const struct spin *spin = spins; spin < spins + OPTION_COUNT; spin++)
        output_line(session->output, "option name %s type spin default %d min %d max %d",
                    spin->name, spin->initial, spin->lowest, spin->highest);
    output_line(session->output, "uciok");
}

static void on_isready(struct session *session)
{
    output_line(session->output, "readyok");
}

static void set_option(struct session *session, enum option option, const char *text)
{
    const struct spin *spin = &spins[option];
    int64_t value;
    if (!words_number(text, &value) || value < spin->lowest || value > spin->highest)
        output_line(
            session->output,
            "info string %s must be a whole number from %d to %d, not \"%.40s\"; it stays %d",
            spin->name, spin->lowest, spin->highest, text, session->options[option]);
    else if (option == OPTION_HASH && !searcher_resize(session->searcher, (int)value))
        output_line(session->output, "info string not enough memory; Hash stays %d",
                    session->options[option]);
    else
        session->options[option] = (int)value;
}

static void on_setoption(struct session *session)
{
    if (strcmp(words_next(&session->arguments), "name") != 0) {
        output_line(session->output, "info string expected: setoption name NAME value VALUE");
        return;
    }
    const char *name = words_until(&session->arguments, "value");
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        if (strcasecmp(name, spins[option].name) == 0) {
            set_option(session, option, words_until(&session->arguments, ""));
            return;
        }
    }
    output_line(session->output, "info string there is no option \"%.40s\"", name);
}

static bool read_start(struct session *session, struct position *out)
{
    const char *kind = words_next(&session->arguments);
    const char *fen = words_until(&session->arguments, "moves");
    if (strcmp(kind, "startpos") == 0 && !*fen) {
        *out = position_start();
        return true;
    }
    if (strcmp(kind, "fen") != 0) {
        output_line(session->output, "info string expected: position startpos|fen FEN [moves ...]");
        return false;
    }
    enum fen_error error = fen_read(fen, out);
    if (error != FEN_OK)
        output_line(session->output, "info string bad FEN: %s", fen_error_text(error));
    return error == FEN_OK;
}

static bool read_moves(struct session *session)
{
    struct record *game = &session->game;
    for (const char *word; *(word = words_next(&session->arguments));) {
        struct move move;
        if (!uci_read(&game->now, word, &move)) {
            output_line(session->output, "info string illegal move \"%.40s\" at half-move %d", word,
                        game->plies + 1);
            return false;
        }
        record_play(game, move);
    }
    return true;
}

static void on_position(struct session *session)
{
    struct position start;
    session->game_is_valid = false;
    if (!read_start(session, &start))
        return;
    record_free(&session->game);
    session->game = record_start(&start);
    session->game_is_valid = read_moves(session);
}

static void on_go(struct session *session)
{
    if (!session->game_is_valid) {
        output_line(session->output, "info string nothing to search: the position was refused");
        output_best_move(session->output, NO_MOVE);
        return;
    }
    const struct position *pos = &session->game.now;
    struct go go = go_read(session->arguments, pos, session->output);
    struct search_request request = go_request(&go, session->options[OPTION_LEVEL],
                                               (uint32_t)session->options[OPTION_SEED], pos);
    think(session->searcher, &session->game, &go, request, &session->input, session->output);
}

static void on_ucinewgame(struct session *session)
{
    searcher_forget(session->searcher);
}

static void on_quit(struct session *session)
{
    session->quitting = true;
}

static const struct command {
    const char *name;
    void (*run)(struct session *session); /* NULL if there is nothing to do */
} commands[] = {
    {"uci", on_uci},
    {"isready", on_isready},
    {"setoption", on_setoption},
    {"position", on_position},
    {"go", on_go},
    {"quit", on_quit},
    {"ucinewgame", on_ucinewgame},
    {"stop", NULL},
    {"ponderhit", NULL},
    {"debug", NULL},
    {"register", NULL},
    {"", NULL},
};

static void run_line(struct session *session)
{
    session->arguments = session->line;
    const char *name = words_next(&session->arguments);
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(name, commands[i].name) == 0) {
            if (commands[i].run)
                commands[i].run(session);
            return;
        }
    }
    output_line(session->output, "info string unknown command \"%.40s\"", name);
}

/* False if reading or writing failed. */
static bool converse(struct session *session)
{
    while (!session->quitting && !ferror(session->output)) {
        enum input_result result = input_next(&session->input, session->line);
        if (result == INPUT_END)
            break;
        if (result == INPUT_LINE) {
            run_line(session);
        } else {
            output_line(session->output, "info string skipped a line that is too long");
            session->game_is_valid = false; /* it may have been a position */
        }
    }
    return !session->input.failed && !ferror(session->output);
}

int engine_serve_uci(int input_fd, FILE *output)
{
    struct session *session = calloc(1, sizeof *session);
    if (!session)
        out_of_memory();
    struct position start = position_start();
    session->input.fd = input_fd;
    session->output = output;
    session->game = record_start(&start);
    session->game_is_valid = true;
    for (int option = 0; option < OPTION_COUNT; option++)
        session->options[option] = spins[option].initial;
    session->searcher = searcher_new(session->options[OPTION_HASH]);
    if (!session->searcher)
        out_of_memory();

    bool succeeded = converse(session);
    searcher_free(session->searcher);
    record_free(&session->game);
    free(session);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
