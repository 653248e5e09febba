#include "bot/cli/cli.h"

#include "bot/base/buffer.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/service/config.h"
#include "rules/fen.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

int cli_fail(const char *format, ...)
{
    char line[1000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    struct scratch scratch = {0};
    fprintf(stderr, "%schatmate: %s\n", log_journal_mark(LOG_ERROR),
            text_clean(&scratch, line, sizeof line));
    scratch_free(&scratch);
    return EXIT_FAILURE;
}

int cli_wrong_call(const struct call *call, const char *problem)
{
    cli_fail("%s", problem);
    fprintf(stderr, "usage: chatmate %s\n", call->usage);
    return EXIT_WRONG_CALL;
}

void cli_note_encoding(const char *path, const struct encoding *encoding)
{
    if (encoding->used_1252)
        cli_fail(
            "%s has text that is not Unicode, which was read as Windows-1252. If that is wrong, "
            "run again with --encoding NAME (windows-1251 for Cyrillic), or save it as UTF-8",
            path);
    else if (encoding->has_bad_bytes)
        cli_fail("%s has bytes that are not %s, which were read as \ufffd. If it has another "
                 "encoding, run again with --encoding NAME",
                 path, encoding->name);
}

bool cli_position(const struct call *call, int first, struct position *out)
{
    struct buffer fen = {0};
    for (int i = first; i < call->count; i++) {
        buffer_add(&fen, call->operands[i]);
        buffer_add_char(&fen, ' ');
    }
    *out = position_start();
    enum fen_error error = first < call->count ? fen_read(buffer_text(&fen), out) : FEN_OK;
    buffer_free(&fen);
    if (error != FEN_OK)
        cli_fail("bad FEN: %s", fen_error_text(error));
    return error == FEN_OK;
}

struct store *cli_open_store(const struct call *call, store_opener *opener)
{
    struct config config;
    char error[STORE_ERROR_SIZE];
    const char *path = config_load(&config, call->config) ? config_database(&config, false) : NULL;
    /* A reader makes only the log's two files, and SQLite gives those to the database's owner. */
    bool is_acting =
        path && opener != store_open_to_read && config_act_as_service(&config, path, false);
    struct store *store = path ? opener(path, error) : NULL;
    if (is_acting)
        installation_resume_root();
    if (path && !store)
        cli_fail("cannot use the database %s: %s", path, error);
    config_free(&config);
    return store;
}
