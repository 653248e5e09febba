#include "bot/base/buffer.h"
#include "bot/chat/text/pgn_error.h"
#include "bot/cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

int cli_each_game(const struct call *call, int (*use)(int number, const struct pgn_game *game))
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
            status |= use(number, &game);
        else
            status = cli_fail("%s, line %d: game %d: %s", path, game.problem_line, number,
                              phrases_spell(&scratch, IN_ENGLISH, pgn_error_text(&scratch, &game)));
        scratch_free(&scratch);
    }
    pgn_close(&reader);
    return number > 0 ? status : cli_fail("%s holds no game", path);
}
