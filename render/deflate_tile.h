/* render/deflate_tile.h - a narrow rectangle of a picture, compressed ahead of time.
 * zlib compresses each row with deflate's fixed codes, seeing only the patch's own rows above it.
 * So a row's codes hold wherever the patch lies, and patches side by side need only be interleaved.
 *     patch_compress(compressor, &patch, pixels, width, height);
 *     struct quilt quilt = quilt_start(out, checksum);
 *     quilt_add(&quilt, patches, count);
 *     out = quilt_finish(&quilt); */
#ifndef RENDER_DEFLATE_TILE_H
#define RENDER_DEFLATE_TILE_H

#include "render/canvas.h"

enum {
    CODE_WORD_BITS = 56,
    MOST_PATCHES_ACROSS = 9,
    WORDS_PER_ROW = 9 * SQUARE_SIZE / CODE_WORD_BITS + 1, /* no pixel takes more than 9 bits */
};

/* At most SQUARE_SIZE each way. Start it zeroed. */
struct patch {
    int width, height;        /* 0 until it is compressed */
    uint64_t sum, placed_sum; /* of its pixels, and of each times its offset, for the checksum */
    int word_count;
    uint64_t words[SQUARE_SIZE * WORDS_PER_ROW]; /* codes, above a byte with their bit count */
};

struct patch_compressor;

/* NULL if memory is short. */
struct patch_compressor *patch_compressor_open(void);
void patch_compressor_close(struct patch_compressor *compressor); /* takes NULL too */

/* `pixels` holds the rows end to end, and none is NO_COLOUR. False, with the patch's size left at
 * 0, if zlib would rather store some row than code it. */
bool patch_compress(struct patch_compressor *compressor, struct patch *patch, const uint8_t *pixels,
                    int width, int height);

/* A stretch of a deflate stream that is being written from patches. */
struct quilt {
    uint8_t *at;
    uint64_t waiting; /* the bits that do not fill a byte yet */
    unsigned waiting_count;
    uint32_t checksum; /* the stream's Adler-32 so far */
};

/* `at` lies between two blocks. It needs room for 9 bits a pixel, and 16 bytes. */
struct quilt quilt_start(uint8_t *at, uint32_t checksum);

/* Adds patches of one height, whose widths make up a scanline. */
void quilt_add(struct quilt *quilt, const struct patch *const *patches, int count);

/* Returns where the next block goes. */
uint8_t *quilt_finish(struct quilt *quilt);

#endif
