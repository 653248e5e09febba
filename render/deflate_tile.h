/* render/deflate_tile.h - a narrow rectangle of a picture, compressed ahead of time.
 * zlib compresses each row with deflate's fixed codes, seeing only the tile's own rows above it.
 * So a row's codes hold wherever the tile lies, and tiles side by side need only be interleaved.
 *     deflate_tile_compress(compressor, &tile, pixels, width, height);
 *     struct deflate_block block = deflate_block_start(out, checksum);
 *     deflate_block_add(&block, tiles, count);
 *     out = deflate_block_finish(&block); */
#ifndef RENDER_DEFLATE_TILE_H
#define RENDER_DEFLATE_TILE_H

#include "render/canvas.h"

enum {
    CODE_WORD_BITS = 56,
    MOST_TILES_ACROSS = 9,
    WORDS_PER_ROW = 9 * SQUARE_SIZE / CODE_WORD_BITS + 1, /* no pixel takes more than 9 bits */
};

/* At most SQUARE_SIZE each way. Start it zeroed. */
struct deflate_tile {
    int width, height;        /* 0 until it is compressed */
    uint64_t sum, placed_sum; /* of its pixels, and of each times its offset, for the checksum */
    int word_count;
    uint64_t words[SQUARE_SIZE * WORDS_PER_ROW]; /* codes, above a byte with their bit count */
};

struct tile_compressor;

/* NULL if memory is short. */
struct tile_compressor *tile_compressor_open(void);
void tile_compressor_close(struct tile_compressor *compressor); /* takes NULL too */

/* `pixels` holds the rows end to end, and none is NO_COLOUR. False, with the tile's size left at
 * 0, if zlib would rather store some row than code it. */
bool deflate_tile_compress(struct tile_compressor *compressor, struct deflate_tile *tile,
                           const uint8_t *pixels, int width, int height);

/* A stretch of a deflate stream that is being written from tiles. */
struct deflate_block {
    uint8_t *at;
    uint64_t waiting; /* the bits that do not fill a byte yet */
    unsigned waiting_count;
    uint32_t checksum; /* the stream's Adler-32 so far */
};

/* `at` lies between two blocks. It needs room for 9 bits a pixel, and 16 bytes. */
struct deflate_block deflate_block_start(uint8_t *at, uint32_t checksum);

/* Adds tiles of one height, whose widths make up a scanline. */
void deflate_block_add(struct deflate_block *block, const struct deflate_tile *const *tiles,
                       int count);

/* Returns where the next block goes. */
uint8_t *deflate_block_finish(struct deflate_block *block);

#endif
