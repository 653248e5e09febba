#include "render/png.h"

#include <isa-l/crc.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_HEAD = 8, CHUNK_TAIL = 4, BIT_DEPTH = 8, INDEXED_COLOUR = 3 };
enum {
    ZLIB_HEAD = 0x7801,                                     /* deflate, with the full window */
    ENDING_ROOM = 4 + CHUNK_TAIL + CHUNK_HEAD + CHUNK_TAIL, /* the checksum, and the last chunk */
};

static uint8_t *put_number(uint8_t *at, uint32_t number, int bytes)
{
    while (bytes-- > 0)
        *at++ = (uint8_t)(number >> 8 * bytes);
    return at;
}

/* Wraps the data that lies between chunk + CHUNK_HEAD and `end`. Returns the next chunk's place. */
static uint8_t *seal_chunk(uint8_t *chunk, const char type[4], uint8_t *end)
{
    uint8_t *checked = put_number(chunk, (uint32_t)(end - chunk - CHUNK_HEAD), 4);
    memcpy(checked, type, 4);
    return put_number(end, crc32_gzip_refl(0, checked, (uint64_t)(end - checked)), CHUNK_TAIL);
}

static uint8_t *put_header(uint8_t *chunk, int height)
{
    uint8_t *at = put_number(chunk + CHUNK_HEAD, PICTURE_WIDTH, 4);
    at = put_number(at, (uint32_t)height, 4);
    *at++ = BIT_DEPTH;
    *at++ = INDEXED_COLOUR;
    at = put_number(at, 0, 3); /* deflate, the standard filters, not interlaced */
    return seal_chunk(chunk, "IHDR", at);
}

static uint8_t *put_palette(uint8_t *chunk, const struct palette *palette)
{
    uint8_t *at = chunk + CHUNK_HEAD;
    for (int i = 0; i < palette->count; i++)
        at = put_number(at, palette->colours[i], 3);
    return seal_chunk(chunk, "PLTE", at);
}

/* Writes the canvas's bytes from `first` to `end` as whole deflate blocks. */
static uint8_t *put_blocks(uint8_t *at, struct png_encoder *encoder, struct canvas *canvas,
                           uint32_t first, uint32_t end, bool is_last, uint32_t *checksum)
{
    struct isal_zstream *stream = &encoder->stream;
    isal_deflate_stateless_init(stream);
    /* For the bars alone, level 1 saves 2 KB. But it uses AVX-512, which slows the whole core. */
    stream->level = first == 0 && is_last ? 1 : 0;
    stream->level_buf = encoder->workspace;
    stream->level_buf_size = sizeof encoder->workspace;
    stream->end_of_stream = is_last;
    stream->flush = is_last ? NO_FLUSH : FULL_FLUSH;
    stream->next_in = (uint8_t *)canvas + first;
    stream->avail_in = end - first;
    stream->next_out = at;
    stream->avail_out = (uint32_t)(encoder->file + sizeof encoder->file - at) - ENDING_ROOM;
    *checksum = isal_adler32(*checksum, stream->next_in, stream->avail_in);
    if (isal_deflate_stateless(stream) != COMP_OK)
        abort(); /* only wrong settings or too small a buffer can do this */
    return stream->next_out;
}

static uint8_t *put_pixels(uint8_t *chunk, struct png_encoder *encoder, struct canvas *canvas,
                           int height, const struct deflate_board *board)
{
    uint32_t checksum = 1, end = (uint32_t)height * sizeof *canvas->rows;
    uint8_t *at = put_number(chunk + CHUNK_HEAD, ZLIB_HEAD, 2);
    if (board) {
        at = put_blocks(at, encoder, canvas, 0, DEFLATE_BOARD_START, false, &checksum);
        struct deflate_block block = deflate_block_start(at, checksum);
        for (int row = 0; row < TILES_DOWN; row++)
            deflate_block_add(&block, board->rows[row], TILES_ACROSS);
        at = deflate_block_finish(&block);
        checksum = block.checksum;
    }
    at = put_blocks(at, encoder, canvas, board ? DEFLATE_BOARD_END : 0, end, true, &checksum);
    return seal_chunk(chunk, "IDAT", put_number(at, checksum, 4));
}

size_t png_encode(struct png_encoder *encoder, struct canvas *canvas, int height,
                  const struct palette *palette, const struct deflate_board *board)
{
    static const uint8_t signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    uint8_t *at = mempcpy(encoder->file, signature, sizeof signature);
    at = put_header(at, height);
    at = put_palette(at, palette);
    at = put_pixels(at, encoder, canvas, height, board);
    at = seal_chunk(at, "IEND", at + CHUNK_HEAD);
    return (size_t)(at - encoder->file);
}
