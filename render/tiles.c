#include "render/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "render/sprites.h"

static void build_squares(struct tile tiles[2][PIECE_KINDS + 1], const struct sprites *sprites,
                          const struct palette *palette, struct ramp ground)
{
    for (int colour = 0; colour < 2; colour++) {
        memset(&tiles[colour][NO_PIECE], ground.ground, sizeof(struct tile));
        for (int piece = 0; piece < PIECE_KINDS; piece++)
            for (int y = 0; y < SQUARE_SIZE; y++)
                for (int x = 0; x < SQUARE_SIZE; x++)
                    tiles[colour][piece].pixels[y][x] =
                        sprite_pixel(&sprites->of[colour][piece], x, y, palette, ground);
    }
}

static void build_captive(struct captive *captive, const struct sprite *sprite,
                          const struct palette *palette)
{
    captive->width = sprite->width;
    for (int y = 0; y < CAPTIVE_SIZE; y++)
        for (int x = 0; x < sprite->width; x++)
            captive->pixels[y][x] =
                sprite_pixel(sprite, sprite->left + x, y, palette, palette->tray);
}

bool tiles_build(struct tiles *tiles, FT_Library library, const struct palette *palette)
{
    struct sprites *large = malloc(sizeof *large), *small = malloc(sizeof *small);
    bool drawn = large && small && sprites_draw(large, library, SQUARE_SIZE) &&
                 sprites_draw(small, library, CAPTIVE_SIZE);
    if (drawn) {
        for (int mark = 0; mark < MARK_KINDS; mark++)
            for (int shade = 0; shade < 2; shade++)
                build_squares(tiles->squares[mark][shade], large, palette,
                              palette->squares[mark][shade]);
        for (int colour = 0; colour < 2; colour++)
            for (int piece = 0; piece < PIECE_KINDS; piece++)
                build_captive(&tiles->captives[colour][piece], &small->of[colour][piece], palette);
    }
    free(large);
    free(small);
    return drawn;
}

void tiles_put_square(const struct tiles *tiles, struct canvas *canvas, int x, int y,
                      struct cell cell)
{
    const struct tile *tile = &tiles->squares[cell.mark][cell.shade][cell.colour][cell.piece];
    for (int row = 0; row < SQUARE_SIZE; row++)
        memcpy(canvas->rows[y + row].pixels + x, tile->pixels[row], SQUARE_SIZE);
}

void tiles_put_captive(const struct captive *captive, struct canvas *canvas, int x, int y)
{
    for (int row = 0; row < CAPTIVE_SIZE; row++)
        memcpy(canvas->rows[y + row].pixels + x, captive->pixels[row], (size_t)captive->width);
}
