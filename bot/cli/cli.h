/* bot/cli/cli.h - the subcommands, one file each.
 * Results go to standard output, errors to standard error. Each returns the exit status. */
#ifndef BOT_CLI_CLI_H
#define BOT_CLI_CLI_H

#include "rules/encoding.h"
#include "rules/pgn.h"
#include "rules/position.h"
#include "store/store.h"

enum { EXIT_WRONG_CALL = 2 };

/* A command line, with the options taken out of the operands. */
struct call {
    const char *usage;
    const char *config;   /* --config FILE */
    const char *output;   /* -o FILE */
    const char *encoding; /* --encoding NAME, and a known one */
    bool is_daily;        /* --daily */
    const char *live;     /* --live CHAT */
    char **operands;
    int count;
};

int cli_serve(const struct call *call);
int cli_console(const struct call *call);
int cli_run(const struct call *call);
int cli_perft(const struct call *call);
int cli_render(const struct call *call);
int cli_replay(const struct call *call);
int cli_review(const struct call *call);
int cli_move(const struct call *call);
int cli_uci(const struct call *call);
int cli_animate(const struct call *call);
int cli_setup(const struct call *call);
int cli_doctor(const struct call *call);
int cli_stats(const struct call *call);
int cli_backup(const struct call *call);
int cli_restore(const struct call *call);
int cli_import(const struct call *call);
int cli_export(const struct call *call);

/* Puts a backup, or the database of a bot that has stopped, in the place of `database`, with its
 * Matrix key and the right owner; see store/restore.h. Prints what it did or why it did not, and
 * returns an exit status. */
int cli_restore_file(const char *source, const char *database);

/* Prints one line, cleaned for the terminal, and returns EXIT_FAILURE. */
__attribute__((format(printf, 1, 2))) int cli_fail(const char *format, ...);

/* Prints the problem and the usage, and returns EXIT_WRONG_CALL. */
int cli_wrong_call(const struct call *call, const char *problem);

/* Prints one line with the remedy, if the letters of the file may have been misread. */
void cli_note_encoding(const char *path, const struct encoding *encoding);

/* The FEN in the operands from `first` on, quoted as one or not; the start if there are none.
 * False after printing what is wrong. */
bool cli_position(const struct call *call, int first, struct position *out);

/* Hands over each playable game of the PGN file in the first operand, and reports the others.
 * Both functions return an exit status. */
int cli_each_game(const struct call *call, int (*use)(int number, const struct pgn_game *game));

/* The configured database, opened in that way. NULL after printing why not. */
typedef struct store *store_opener(const char *path, char error[STORE_ERROR_SIZE]);
struct store *cli_open_store(const struct call *call, store_opener *opener);

#endif
