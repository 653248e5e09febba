#include "bot/cli/pgn_stream.h"

#include "rules/pgn_parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define NEXT_GAME "\n[Event "

/* The reader always has more text before it than a game may take, so none that is accepted has been
 * cut short by the end of what was read. */
enum { LARGEST = LARGEST_GAME_MIB << 20, LEAST_AHEAD = 2 * LARGEST, CHUNK = 1 << 16 };

static bool has_read_all(const struct pgn_stream *stream)
{
    return feof(stream->file) || stream->error;
}

static size_t text_ahead(const struct pgn_stream *stream)
{
    return stream->reader.next
               ? stream->text.size - (size_t)(stream->reader.next - stream->text.bytes)
               : 0;
}

static void drop_front(struct buffer *buffer, size_t size)
{
    if (size == 0)
        return;
    buffer->size -= size;
    memmove(buffer->bytes, buffer->bytes + size, buffer->size + 1);
}

static void convert_more(struct pgn_stream *stream)
{
    while (stream->raw.size < LARGEST && !has_read_all(stream)) {
        char chunk[CHUNK];
        size_t size = fread(chunk, 1, sizeof chunk, stream->file);
        stream->error = ferror(stream->file) ? errno : 0;
        buffer_add_bytes(&stream->raw, chunk, size);
    }
    size_t used = stream->raw.size;
    char *text =
        encoding_part_to_utf8(&stream->encoding, stream->raw.bytes, &used, has_read_all(stream));
    buffer_add(&stream->text, text);
    free(text);
    drop_front(&stream->raw, used);
}

/* Also moves the count of lines out of the reader, whose int a large file would overflow. */
static void top_up(struct pgn_stream *stream)
{
    stream->lines_before += stream->reader.line;
    stream->reader.line = 0;
    if (text_ahead(stream) >= LEAST_AHEAD || has_read_all(stream))
        return;
    drop_front(&stream->text, stream->text.size - text_ahead(stream));
    while (stream->text.size < LEAST_AHEAD + LARGEST && !has_read_all(stream))
        convert_more(stream);
    stream->reader.next = stream->text.bytes;
}

static void skip_too_large(struct pgn_stream *stream, struct pgn_reader start)
{
    stream->reader = start;
    pgn_advance(&stream->reader, LARGEST);
    for (;;) {
        top_up(stream);
        const char *found = strstr(stream->reader.next, NEXT_GAME);
        if (found || has_read_all(stream)) {
            pgn_advance(&stream->reader,
                        found ? (size_t)(found - stream->reader.next) : text_ahead(stream));
            return;
        }
        pgn_advance(&stream->reader, text_ahead(stream) - strlen(NEXT_GAME));
    }
}

enum stream_result pgn_stream_next(struct pgn_stream *stream, struct pgn_game *game)
{
    struct pgn_reader *reader = &stream->reader;
    for (top_up(stream); *reader->next && !stream->error; top_up(stream)) {
        struct pgn_reader start = *reader;
        stream->line = stream->lines_before + 1;
        bool is_game = !pgn_skip_remark(reader) && pgn_next(reader, game);
        if (reader->next - start.next > LARGEST && !strchr(PGN_WHITESPACE, *start.next)) {
            if (is_game)
                record_free(&game->record);
            skip_too_large(stream, start);
            return is_game ? STREAM_GAME_TOO_LARGE : STREAM_REMARK_TOO_LARGE;
        }
        if (is_game) {
            stream->line += game->problem_line;
            return STREAM_GAME;
        }
    }
    return STREAM_ENDED;
}

void pgn_stream_close(struct pgn_stream *stream)
{
    encoding_close(&stream->encoding);
    buffer_free(&stream->raw);
    buffer_free(&stream->text);
}
