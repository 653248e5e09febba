#include "render/tiles.h"

#include <string.h>
#include <sys/param.h>

/* The periods divide SQUARE_SIZE, so that stripes run on from square to square. */
enum { SLANT_PERIOD = 21, SLANT_WIDTH = 7, LEVEL_PERIOD = 12, LEVEL_WIDTH = 3 };

static void stamp(struct tile *tile, const struct sprite *sprite, struct ramp ink)
{
    const int left = sprite->left, right = left + sprite->width;
    for (int y = 0; y < SQUARE_SIZE; y++)
        for (int x = left; x < right; x++)
            if (sprite->silhouette[y][x] > 0)
                tile->pixels[y][x] = sprite_pixel(sprite, x, y, ink, tile->pixels[y][x]);
}

static void stamp_halo(struct tile *tile, const struct sprite *sprite,
                       const struct palette *palette)
{
    const int left = MAX(sprite->left - HALO_WIDTH, 0);
    const int right = MIN(sprite->left + sprite->width + HALO_WIDTH, SQUARE_SIZE);
    for (int y = 0; y < SQUARE_SIZE; y++)
        for (int x = left; x < right; x++)
            if (sprite->halo[y][x] > 0 && sprite->silhouette[y][x] < FULL_COVERAGE)
                tile->pixels[y][x] =
                    palette_lighten(palette, tile->pixels[y][x], sprite->halo[y][x]);
}

static void stamp_piece(struct tile *tile, const struct tiles *tiles, enum colour colour,
                        enum piece piece, bool marked)
{
    if (piece == NO_PIECE)
        return;
    const struct sprite *sprite = &tiles->shapes->pieces.of[colour][piece];
    if (marked && colour == BLACK && tiles->palette->patterned)
        stamp_halo(tile, sprite, tiles->palette);
    stamp(tile, sprite, tiles->palette->piece);
}

static bool on_stripe(int mark, int x, int y)
{
    if (mark == MARK_LAST_MOVE)
        return (x + y) % SLANT_PERIOD < SLANT_WIDTH;
    return mark == MARK_EARLIER_MOVE && (y + LEVEL_PERIOD * 2 / 3) % LEVEL_PERIOD < LEVEL_WIDTH;
}

static void build_ground(struct tile *tile, const struct tiles *tiles, int mark, int shade)
{
    const struct palette *palette = tiles->palette;
    memset(tile, palette->squares[mark][shade].ground, sizeof *tile);
    if (!palette->patterned)
        return;
    for (int y = 0; y < SQUARE_SIZE; y++)
        for (int x = 0; x < SQUARE_SIZE; x++)
            if (on_stripe(mark, x, y))
                tile->pixels[y][x] = palette->patterns[mark].ground;
    if (mark == MARK_CHECK)
        stamp(tile, &tiles->shapes->marks.teeth, palette->patterns[mark]);
}

static void build_squares(struct tiles *tiles, int mark, int shade)
{
    struct tile ground;
    build_ground(&ground, tiles, mark, shade);
    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        for (enum piece piece = PAWN; piece <= NO_PIECE; piece++) {
            struct tile *tile = &tiles->squares[mark][shade][colour][piece];
            *tile = ground;
            stamp_piece(tile, tiles, colour, piece, mark != MARK_NONE);
        }
}

static void build_captive(struct captive *captive, const struct sprite *sprite,
                          const struct palette *palette)
{
    captive->width = sprite->width;
    for (int y = 0; y < CAPTIVE_SIZE; y++)
        for (int x = 0; x < sprite->width; x++)
            captive->pixels[y][x] =
                sprite_pixel(sprite, sprite->left + x, y, palette->piece, palette->tray.ground);
}

void tiles_build(struct tiles *tiles, const struct shapes *shapes, const struct palette *palette)
{
    tiles->shapes = shapes;
    tiles->palette = palette;
    for (int mark = 0; mark < MARK_KINDS; mark++)
        for (int shade = 0; shade < 2; shade++)
            build_squares(tiles, mark, shade);
    for (int colour = 0; colour < 2; colour++)
        for (int piece = 0; piece < PIECE_KINDS; piece++)
            build_captive(&tiles->captives[colour][piece], &shapes->captives.of[colour][piece],
                          palette);
}

/* The piece goes on last, so that no mark hides it. */
static void compose(struct tile *tile, const struct tiles *tiles, struct cell cell)
{
    const struct marks *marks = &tiles->shapes->marks;
    const struct palette *palette = tiles->palette;
    const bool empty = cell.piece == NO_PIECE;
    *tile = tiles->squares[cell.mark][cell.shade][WHITE][NO_PIECE];

    /* Without halos, the frame and the ring would sink into the red of check. */
    if (cell.mark == MARK_CHECK && cell.selected)
        stamp_halo(tile, &marks->frame, palette);
    if (cell.mark == MARK_CHECK && cell.culprit)
        stamp_halo(tile, &marks->ring, palette);

    if (cell.selected)
        stamp(tile, &marks->frame, palette->selection);
    if (cell.culprit)
        stamp(tile, &marks->ring, palette->culprit);
    if (cell.culprit && empty)
        stamp(tile, &marks->cross, palette->culprit);
    if (cell.dotted)
        stamp(tile, empty ? &marks->dot : &marks->corners, palette->selection);
    stamp_piece(tile, tiles, cell.colour, cell.piece, true);
}

void tiles_put_square(const struct tiles *tiles, struct canvas *canvas, int x, int y,
                      struct cell cell)
{
    const struct tile *tile = &tiles->squares[cell.mark][cell.shade][cell.colour][cell.piece];
    struct tile composed;
    if (cell.selected || cell.dotted || cell.culprit) {
        compose(&composed, tiles, cell);
        tile = &composed;
    }
    for (int row = 0; row < SQUARE_SIZE; row++)
        memcpy(canvas->rows[y + row].pixels + x, tile->pixels[row], SQUARE_SIZE);
}

void tiles_put_captive(const struct captive *captive, struct canvas *canvas, int x, int y)
{
    for (int row = 0; row < CAPTIVE_SIZE; row++)
        memcpy(canvas->rows[y + row].pixels + x, captive->pixels[row], (size_t)captive->width);
}
