#include "bot/chat/text/pgn_error.h"
#include "bot/cli/cli.h"
#include "bot/cli/pgn_stream.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static int report_unplayable(const char *path, int64_t line, int number,
                             const struct pgn_game *game)
{
    struct scratch scratch = {0};
    int status = cli_fail("%s, line %" PRId64 ": game %d: %s", path, line, number,
                          phrases_spell(&scratch, IN_ENGLISH, pgn_error_text(&scratch, game)));
    scratch_free(&scratch);
    return status;
}

/* `number` is 0 for what is no game. */
static int report_too_large(const char *path, int64_t line, int number)
{
    char what[sizeof "a line or comment between games"] = "a line or comment between games";
    if (number > 0)
        snprintf(what, sizeof what, "game %d", number);
    return cli_fail("%s, line %" PRId64 ": %s is over the limit of %d MiB, so all up to the next "
                    "Event tag is passed over",
                    path, line, what, LARGEST_GAME_MIB);
}

int cli_each_game(const struct call *call, int (*use)(int number, const struct pgn_game *game))
{
    const char *path = call->operands[0];
    struct pgn_stream stream = {.file = strcmp(path, "-") == 0 ? stdin : fopen(path, "re"),
                                .encoding.name = call->encoding};
    if (!stream.file)
        return cli_fail("cannot read %s: %s", path, strerror(errno));
    int status = EXIT_SUCCESS, number = 0;
    bool is_noted = false;
    for (enum stream_result result = STREAM_GAME; result != STREAM_ENDED;) {
        struct pgn_game game;
        result = pgn_stream_next(&stream, &game);
        if (!is_noted)
            cli_note_encoding(path, &stream.encoding);
        is_noted = stream.encoding.used_1252 || stream.encoding.has_bad_bytes;
        if (result == STREAM_GAME) {
            number++;
            status |= game.problem == PGN_PLAYABLE
                          ? use(number, &game)
                          : report_unplayable(path, stream.line, number, &game);
            record_free(&game.record);
        } else if (result != STREAM_ENDED) {
            status =
                report_too_large(path, stream.line, result == STREAM_GAME_TOO_LARGE ? ++number : 0);
        }
    }
    if (stream.error)
        status = cli_fail("cannot read %s: %s", path, strerror(stream.error));
    else if (number == 0)
        status = cli_fail("%s holds no game", path);
    pgn_stream_close(&stream);
    if (stream.file != stdin)
        fclose(stream.file);
    return status;
}
