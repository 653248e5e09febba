#include "render/deflate_tile.h"

#include <assert.h>
#include <endian.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <zlib.h>

enum {
    STRIDE = sizeof(struct scanline),
    LEVEL = 6,
    WINDOW_BITS = 13,
    MEMORY_LEVEL = 4,
    CHECKSUM_MODULUS = 65521,
    COUNT_MASK = 0x3f, /* in a word's low byte */
    ROW_GOES_ON = 0x80,
    WORDS_PER_CACHE_LINE = 8,

    /* RFC 1951: a block opens with its kind, and one of fixed codes ends with seven zeros. */
    BLOCK_HEAD_BITS = 3,
    STORED_BLOCK = 0,
    FIXED_BLOCK = 2,
    END_OF_BLOCK_BITS = 7,
};

struct tile_compressor {
    z_stream stream;
    uint8_t output[SQUARE_SIZE * (WORDS_PER_ROW + 4) * 8]; /* with the gaps between the rows */
};

struct tile_compressor *tile_compressor_open(void)
{
    struct tile_compressor *compressor = calloc(1, sizeof *compressor);
    if (compressor && deflateInit2(&compressor->stream, LEVEL, Z_DEFLATED, -WINDOW_BITS,
                                   MEMORY_LEVEL, Z_FIXED) == Z_OK)
        return compressor;
    free(compressor);
    return NULL;
}

void tile_compressor_close(struct tile_compressor *compressor)
{
    if (compressor)
        deflateEnd(&compressor->stream);
    free(compressor);
}

/* Returns the bit of the output at which the block ends. */
static size_t add_block(z_stream *stream, const uint8_t *bytes, int size, int flush)
{
    int waiting_bits = 0;
    stream->next_in = (uint8_t *)bytes;
    stream->avail_in = (unsigned)size;
    if (deflate(stream, flush) != Z_OK || stream->avail_out < sizeof(uint64_t))
        abort(); /* only too small a buffer can do this */
    deflatePending(stream, NULL, &waiting_bits);
    return 8 * stream->total_out + (size_t)waiting_bits;
}

static uint64_t bits_at(const uint8_t *bytes, size_t first, size_t count)
{
    uint64_t word;
    memcpy(&word, bytes + first / 8, sizeof word);
    return le64toh(word) >> first % 8 & ((UINT64_C(1) << count) - 1);
}

static void add_up(struct deflate_tile *tile, const uint8_t *pixels)
{
    for (int y = 0; y < tile->height; y++)
        for (int x = 0; x < tile->width; x++, pixels++) {
            assert(*pixels != NO_COLOUR);
            tile->sum += *pixels;
            tile->placed_sum += *pixels * (uint64_t)(y * STRIDE + x);
        }
}

bool deflate_tile_compress(struct tile_compressor *compressor, struct deflate_tile *tile,
                           const uint8_t *pixels, int width, int height)
{
    assert(width <= SQUARE_SIZE && height <= SQUARE_SIZE);
    z_stream *stream = &compressor->stream;
    uint8_t gap[STRIDE]; /* the rest of a scanline, where no match can be found */
    memset(gap, NO_COLOUR, sizeof gap);
    deflateReset(stream);
    stream->next_out = compressor->output;
    stream->avail_out = sizeof compressor->output;

    size_t starts[SQUARE_SIZE], ends[SQUARE_SIZE];
    for (int y = 0; y < height; y++) {
        starts[y] = add_block(stream, gap, STRIDE - width, Z_BLOCK);
        ends[y] = add_block(stream, pixels + y * width, width, Z_BLOCK);
    }
    add_block(stream, gap, 1, Z_SYNC_FLUSH); /* pushes the last bits out */

    uint64_t *word = tile->words;
    for (int y = 0; y < height; y++) {
        if (bits_at(compressor->output, starts[y], BLOCK_HEAD_BITS) != FIXED_BLOCK)
            return false;
        size_t end = ends[y] - END_OF_BLOCK_BITS;
        for (size_t bit = starts[y] + BLOCK_HEAD_BITS; bit < end; bit += CODE_WORD_BITS) {
            size_t count = MIN(end - bit, CODE_WORD_BITS);
            *word++ = bits_at(compressor->output, bit, count) << 8 | count |
                      (bit + count < end ? ROW_GOES_ON : 0);
        }
    }
    tile->word_count = (int)(word - tile->words);
    tile->width = width;
    tile->height = height;
    add_up(tile, pixels);
    return true;
}

static inline void put_bits(struct deflate_block *block, uint64_t bits, unsigned count)
{
    block->waiting |= bits << block->waiting_count;
    block->waiting_count += count;
    uint64_t word = htole64(block->waiting);
    memcpy(block->at, &word, sizeof word);
    block->at += block->waiting_count / 8;
    block->waiting >>= block->waiting_count / 8 * 8;
    block->waiting_count %= 8;
}

struct deflate_block deflate_block_start(uint8_t *at, uint32_t checksum)
{
    return (struct deflate_block){at, FIXED_BLOCK, BLOCK_HEAD_BITS, checksum};
}

/* RFC 1950: the low half is the sum of the bytes, and the high half the sum of those sums. */
static uint32_t checksum_after(uint32_t checksum, const struct deflate_tile *const *tiles,
                               int count)
{
    uint64_t remaining = (uint64_t)tiles[0]->height * STRIDE;
    uint64_t low = checksum & UINT16_MAX, high = (checksum >> 16) + low * remaining;
    for (int i = 0; i < count; i++) {
        low += tiles[i]->sum;
        high += remaining * tiles[i]->sum - tiles[i]->placed_sum;
        remaining -= (uint64_t)tiles[i]->width;
    }
    assert(remaining + STRIDE == (uint64_t)tiles[0]->height * STRIDE);
    return (uint32_t)(high % CHECKSUM_MODULUS << 16 | low % CHECKSUM_MODULUS);
}

void deflate_block_add(struct deflate_block *block, const struct deflate_tile *const *tiles,
                       int count)
{
    assert(count > 0 && count <= MOST_TILES_ACROSS);
    const uint64_t *next[MOST_TILES_ACROSS];

    for (int i = 0; i < count; i++) {
        next[i] = tiles[i]->words;

        for (int word = 0; word < tiles[i]->word_count; word += WORDS_PER_CACHE_LINE)
            __builtin_prefetch(next[i] + word);
    }
    struct deflate_block copy = *block; /* which the compiler can keep in registers */
    for (int rows = tiles[0]->height; rows > 0; rows--)
        for (int i = 0; i < count; i++) {
            const uint64_t *word = next[i];
            do
                put_bits(&copy, *word >> 8, *word & COUNT_MASK);
            while (*word++ & ROW_GOES_ON);
            next[i] = word;
        }
    copy.checksum = checksum_after(copy.checksum, tiles, count);
    *block = copy;
}

/* An empty stored block brings the stream back to a whole byte. */
uint8_t *deflate_block_finish(struct deflate_block *block)
{
    put_bits(block, 0, END_OF_BLOCK_BITS);
    put_bits(block, STORED_BLOCK, BLOCK_HEAD_BITS);
    put_bits(block, 0, (8 - block->waiting_count) % 8);
    put_bits(block, 0xffff0000, 32);
    return block->at;
}
