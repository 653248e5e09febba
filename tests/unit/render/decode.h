/* tests/unit/render/decode.h - a picture read back as colours, failing the test on anything but
 * a well-formed, opaque, 8-bit palette PNG. */
#ifndef TESTS_UNIT_RENDER_DECODE_H
#define TESTS_UNIT_RENDER_DECODE_H

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <string.h>

#include "render/canvas.h"
#include "render/picture.h"
#include "render/theme.h"
#include "tests/unit/unit.h"

struct image {
    rgb pixels[PICTURE_HEIGHT][PICTURE_WIDTH];
};

struct chunk {
    const uint8_t *data;
    uint32_t size;
};

static inline uint32_t big_endian(const uint8_t *at, int bytes)
{
    uint32_t number = 0;
    while (bytes-- > 0)
        number = number << 8 | *at++;
    return number;
}

static inline struct chunk take_chunk(const uint8_t **at, const char *type)
{
    struct chunk chunk = {*at + 8, big_endian(*at, 4)};
    assert_memory_equal(*at + 4, type, 4);
    assert_int_equal(big_endian(chunk.data + chunk.size, 4),
                     crc32_gzip_refl(0, *at + 4, chunk.size + 4));
    *at = chunk.data + chunk.size + 4;
    return chunk;
}

static inline void decode(struct picture picture, struct image *out)
{
    /* Just these four chunks: transparency would need a fifth. */
    assert_memory_equal(picture.png, "\x89PNG\r\n\x1a\n", 8);
    const uint8_t *at = picture.png + 8;
    struct chunk header = take_chunk(&at, "IHDR");
    struct chunk palette = take_chunk(&at, "PLTE");
    struct chunk data = take_chunk(&at, "IDAT");
    take_chunk(&at, "IEND");
    assert_ptr_equal(at, picture.png + picture.size);

    assert_int_equal(big_endian(header.data, 4), picture.width);
    assert_int_equal(big_endian(header.data + 4, 4), picture.height);
    assert_memory_equal(header.data + 8, "\x08\x03\0\0\0", 5);
    assert_int_equal(palette.size % 3, 0);
    assert_in_range(palette.size / 3, 1, 256);

    static uint8_t rows[PICTURE_HEIGHT][1 + PICTURE_WIDTH];
    static struct inflate_state inflater;
    isal_inflate_init(&inflater);
    inflater.crc_flag = ISAL_ZLIB;
    inflater.next_in = (uint8_t *)data.data;
    inflater.avail_in = data.size;
    inflater.next_out = (uint8_t *)rows;
    inflater.avail_out = sizeof rows;
    assert_int_equal(isal_inflate_stateless(&inflater), ISAL_DECOMP_OK);
    assert_int_equal(inflater.total_out, (size_t)picture.height * sizeof *rows);

    for (int y = 0; y < picture.height; y++) {
        assert_int_equal(rows[y][0], 0);
        for (int x = 0; x < PICTURE_WIDTH; x++) {
            uint32_t offset = 3U * rows[y][1 + x];
            if (offset >= palette.size)
                fail_msg("pixel %d, %d is outside the palette", x, y);
            out->pixels[y][x] = big_endian(palette.data + offset, 3);
        }
    }
}

/* How many pixels of the box have the colour. */
static inline int count_in(const struct image *image, struct box box, rgb colour)
{
    int found = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            found += image->pixels[y][x] == colour;
    return found;
}

static inline struct box square_box(int square, enum colour bottom)
{
    int seen = bottom == WHITE ? square : 63 - square;
    return (struct box){BOARD_LEFT + file_of(seen) * SQUARE_SIZE,
                        BOARD_TOP + (7 - rank_of(seen)) * SQUARE_SIZE, SQUARE_SIZE, SQUARE_SIZE};
}

#endif
