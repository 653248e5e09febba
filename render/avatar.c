#include "render/avatar.h"

#include <stdlib.h>
#include <turbojpeg.h>

#include "render/fonts.h"
#include "render/palette.h"
#include "render/theme.h"
#include "rules/out_of_memory.h"

enum { BLACK_KNIGHT_CHARACTER = 0x265e, KNIGHT_EM = AVATAR_SIZE * 3 / 4, QUALITY = 90 };

typedef uint8_t pixel_row[AVATAR_SIZE][3];

static int ink_at(const FT_Bitmap *centred, int x, int y)
{
    int width = (int)centred->width, height = (int)centred->rows;
    x -= (AVATAR_SIZE - width) / 2;
    y -= (AVATAR_SIZE - height) / 2;
    return x < 0 || x >= width || y < 0 || y >= height ? 0
                                                       : centred->buffer[y * centred->pitch + x];
}

static void paint(pixel_row *rows, const FT_Bitmap *knight)
{
    const struct theme *theme = &themes[THEME_WOOD];
    for (int channel = 0; channel < 3; channel++) {
        int ground = (uint8_t)(theme->squares[MARK_NONE][0] >> (16 - 8 * channel));
        int ink = (uint8_t)(theme->piece_dark >> (16 - 8 * channel));
        for (int y = 0; y < AVATAR_SIZE; y++)
            for (int x = 0; x < AVATAR_SIZE; x++)
                rows[y][x][channel] =
                    (uint8_t)(ground + (ink - ground) * ink_at(knight, x, y) / FULL_COVERAGE);
    }
}

static uint8_t *as_jpeg(const FT_Bitmap *knight, size_t *size)
{
    unsigned long length = tjBufSize(AVATAR_SIZE, AVATAR_SIZE, TJSAMP_420);
    uint8_t *jpeg = malloc(length);
    pixel_row *rows = malloc(AVATAR_SIZE * sizeof *rows);
    tjhandle encoder = tjInitCompress();
    if (!jpeg || !rows || !encoder)
        out_of_memory();
    paint(rows, knight);
    if (tjCompress2(encoder, rows[0][0], AVATAR_SIZE, 0, AVATAR_SIZE, TJPF_RGB, &jpeg, &length,
                    TJSAMP_420, QUALITY, TJFLAG_NOREALLOC) != 0) {
        free(jpeg);
        jpeg = NULL;
    }
    tjDestroy(encoder);
    free(rows);
    *size = length;
    return jpeg;
}

uint8_t *avatar_draw(size_t *size)
{
    FT_Library library;
    if (FT_Init_FreeType(&library) != FT_Err_Ok)
        return NULL;
    FT_Face face = font_open(library, FONT_PIECES, KNIGHT_EM);
    uint8_t *jpeg = face && FT_Load_Char(face, BLACK_KNIGHT_CHARACTER,
                                         FT_LOAD_RENDER | FT_LOAD_NO_HINTING) == FT_Err_Ok
                        ? as_jpeg(&face->glyph->bitmap, size)
                        : NULL;
    FT_Done_FreeType(library);
    return jpeg;
}
