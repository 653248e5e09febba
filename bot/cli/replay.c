#include "bot/base/buffer.h"
#include "bot/chat/text/pgn_error.h"
#include "bot/cli/cli.h"
#include "rules/ending.h"
#include "rules/moves.h"
#include "rules/pgn.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Everything that holds, where ending_of names only what ranks first. */
static void print_game(int number, const struct pgn_game *game)
{
    const struct position *pos = &game->record.now;
    enum ending ending = ending_of(pos);
    const struct {
        const char *name;
        bool holds;
    } flags[] = {{"mate", ending == ENDING_CHECKMATE},
                 {"stalemate", ending == ENDING_STALEMATE},
                 {"insufficient", material_is_insufficient(pos)},
                 {"fifty", pos->quiet_plies >= FIFTY_MOVE_PLIES && moves_count_legal(pos) > 0},
                 {"threefold", record_repetitions(&game->record) >= 3}};
    char fen[FEN_SIZE];
    printf("%d\t%d\t%s\t%s\t", number, game->record.plies, game->result, fen_write(pos, fen));
    const char *separator = "";
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        if (flags[i].holds) {
            printf("%s%s", separator, flags[i].name);
            separator = ",";
        }
    }
    putchar('\n');
}

int cli_replay(const struct call *call)
{
    const char *path = call->operands[0];
    struct buffer bytes = {0};
    int status = EXIT_SUCCESS, number = 0;
    if (!buffer_add_file(&bytes, strcmp(path, "-") == 0 ? "/dev/stdin" : path)) {
        status = cli_fail("cannot read %s: %s", path, strerror(errno));
        buffer_free(&bytes);
        return status;
    }
    struct encoding encoding = {.name = call->encoding};
    char *text = encoding_to_utf8(&encoding, bytes.bytes, bytes.size);
    buffer_free(&bytes);
    cli_note_encoding(path, &encoding);
    struct pgn_reader reader = pgn_open(text, strlen(text));
    free(text);
    for (struct pgn_game game; pgn_next(&reader, &game); record_free(&game.record)) {
        struct scratch scratch = {0};
        number++;
        if (game.problem == PGN_PLAYABLE)
            print_game(number, &game);
        else
            status = cli_fail("%s, line %d: game %d: %s", path, game.problem_line, number,
                              phrases_spell(&scratch, IN_ENGLISH, pgn_error_text(&scratch, &game)));
        scratch_free(&scratch);
    }
    pgn_close(&reader);
    return number > 0 ? status : cli_fail("%s holds no game", path);
}
