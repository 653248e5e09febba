/* bot/cli/pgn_stream.h - the games of a PGN file of any size, one at a time, in constant memory.
 * They are those that rules/pgn.h finds in the whole text.
 *     struct pgn_stream stream = {.file = file};
 *     while (pgn_stream_next(&stream, &game) != STREAM_ENDED) ...
 *     pgn_stream_close(&stream); */
#ifndef BOT_CLI_PGN_STREAM_H
#define BOT_CLI_PGN_STREAM_H

#include "bot/base/buffer.h"
#include "rules/encoding.h"
#include "rules/pgn.h"

#include <stdint.h>
#include <stdio.h>

enum { LARGEST_GAME_MIB = 2 }; /* in UTF-8, with its tags, comments and variations */

/* Start it zeroed, but for the file and the encoding's name. */
struct pgn_stream {
    FILE *file;
    struct encoding encoding;
    int error;    /* the errno of a failed read, which ends the stream */
    int64_t line; /* where the latest game starts, or has its problem */

    struct buffer raw, text; /* not yet converted; and converted, from about the reader's place */
    struct pgn_reader reader;
    int64_t lines_before; /* the reader's line 0 */
};

enum stream_result {
    STREAM_GAME, /* the only result that fills *game, whose record the caller frees */
    STREAM_ENDED,
    /* A game, or one line or comment between games. All up to the next Event tag is passed over. */
    STREAM_GAME_TOO_LARGE,
    STREAM_REMARK_TOO_LARGE,
};

enum stream_result pgn_stream_next(struct pgn_stream *stream, struct pgn_game *game);

/* The file is the caller's to close. */
void pgn_stream_close(struct pgn_stream *stream);

#endif
