#include "render/png.h"

#include <isa-l/crc.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_HEAD = 8, CHUNK_TAIL = 4, BIT_DEPTH = 8, INDEXED_COLOUR = 3 };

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

static uint8_t *put_pixels(uint8_t *chunk, struct png_encoder *encoder, struct canvas *canvas,
                           int height)
{
    const uint8_t *limit = encoder->file + sizeof encoder->file - CHUNK_HEAD - 2 * CHUNK_TAIL;
    struct isal_zstream *stream = &encoder->stream;
    isal_deflate_stateless_init(stream);
    stream->level = 1;
    stream->level_buf = encoder->workspace;
    stream->level_buf_size = sizeof encoder->workspace;
    stream->gzip_flag = IGZIP_ZLIB;
    stream->end_of_stream = 1;
    stream->next_in = (uint8_t *)canvas;
    stream->avail_in = (uint32_t)height * sizeof *canvas->rows;
    stream->next_out = chunk + CHUNK_HEAD;
    stream->avail_out = (uint32_t)(limit - stream->next_out);
    if (isal_deflate_stateless(stream) != COMP_OK)
        abort(); /* only wrong settings or too small a buffer can do this */
    return seal_chunk(chunk, "IDAT", stream->next_out);
}

size_t png_encode(struct png_encoder *encoder, struct canvas *canvas, int height,
                  const struct palette *palette)
{
    static const uint8_t signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    uint8_t *at = mempcpy(encoder->file, signature, sizeof signature);
    at = put_header(at, height);
    at = put_palette(at, palette);
    at = put_pixels(at, encoder, canvas, height);
    at = seal_chunk(at, "IEND", at + CHUNK_HEAD);
    return (size_t)(at - encoder->file);
}
