#include "render/sprites.h"

#include <string.h>
#include <sys/param.h>

enum { WHITE_KING_CHARACTER = 0x2654 };

/* In thousandths of the square. The font makes all pieces equally tall; a smaller pawn is easier
 * to tell from a bishop. */
static const int em_sizes[PIECE_KINDS] = {
    [PAWN] = 880, [KNIGHT] = 1010, [BISHOP] = 1020, [ROOK] = 1000, [QUEEN] = 1010, [KING] = 1040,
};
enum {
    FOOT_ROOM = 95,
    RIM = 8,             /* added around the silhouette */
    WHITE_THINNING = 12, /* without it, the lines of a small white queen run together as grey */
};

static FT_Pos thousandths(int size, int count)
{
    return (FT_Pos)size * SUBPIXELS * count / 1000;
}

/* Grows the shape by `strength` in width and height, about its centre. */
static bool embolden(FT_Outline *outline, FT_Pos strength)
{
    FT_Error error = FT_Outline_Embolden(outline, strength);
    FT_Outline_Translate(outline, -strength / 2, -strength / 2);
    return error == FT_Err_Ok;
}

/* Loads the piece into the face's slot, centred and standing on the same line as the others. */
static FT_Outline *load_piece(FT_Face face, enum colour colour, enum piece piece, int size)
{
    FT_ULong character = WHITE_KING_CHARACTER + PIECE_KINDS * colour + (KING - piece);
    if (FT_Set_Char_Size(face, 0, thousandths(size, em_sizes[piece]), 0, 0) != FT_Err_Ok ||
        FT_Load_Char(face, character, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != FT_Err_Ok)
        return NULL;
    FT_Outline *outline = &face->glyph->outline;
    FT_BBox bounds;
    FT_Outline_Get_CBox(outline, &bounds);
    FT_Outline_Translate(outline, (size * SUBPIXELS - bounds.xMin - bounds.xMax) / 2,
                         thousandths(size, FOOT_ROOM) - bounds.yMin);
    return outline;
}

static bool rasterise(FT_Library library, FT_Outline *outline, int size,
                      uint8_t out[SQUARE_SIZE][SQUARE_SIZE])
{
    FT_Bitmap bitmap = {
        .rows = (unsigned)size,
        .width = (unsigned)size,
        .pitch = SQUARE_SIZE,
        .buffer = memset(out, 0, sizeof(uint8_t[SQUARE_SIZE][SQUARE_SIZE])),
        .num_grays = FULL_COVERAGE + 1,
        .pixel_mode = FT_PIXEL_MODE_GRAY,
    };
    return FT_Outline_Get_Bitmap(library, outline, &bitmap) == FT_Err_Ok;
}

/* Fills each contour by itself, which turns the holes into more of the body. */
static bool fill_silhouette(struct sprite *sprite, FT_Library library, const FT_Outline *outline,
                            int size)
{
    for (int i = 0, first = 0; i < outline->n_contours; first = outline->contours[i++] + 1) {
        /* FreeType's versions disagree on the sign of these fields. */
        __typeof__(*outline->contours) last = outline->contours[i];
        last = (__typeof__(last))(last - first);
        FT_Outline contour = {
            .n_contours = 1,
            .n_points = (__typeof__(last))(last + 1),
            .points = outline->points + first,
            .tags = outline->tags + first,
            .contours = &last,
        };
        uint8_t filled[SQUARE_SIZE][SQUARE_SIZE];
        if (!rasterise(library, &contour, size, filled))
            return false;
        for (int y = 0; y < size; y++)
            for (int x = 0; x < size; x++)
                if (filled[y][x] > sprite->silhouette[y][x])
                    sprite->silhouette[y][x] = filled[y][x];
    }
    return true;
}

/* Dark everywhere but between the lines of `body`, so that a larger silhouette gives a rim. */
static void add_lines(struct sprite *sprite, const struct sprite *body)
{
    for (int y = 0; y < SQUARE_SIZE; y++)
        for (int x = 0; x < SQUARE_SIZE; x++) {
            int light = body->silhouette[y][x] - body->lines[y][x];
            sprite->lines[y][x] = (uint8_t)(FULL_COVERAGE - (light > 0 ? light : 0));
        }
}

static void measure(struct sprite *sprite, const FT_Outline *outline)
{
    FT_BBox bounds;
    FT_Outline_Get_CBox(outline, &bounds);
    sprite->left = (int)(bounds.xMin / SUBPIXELS);
    sprite->width = (int)((bounds.xMax + SUBPIXELS - 1) / SUBPIXELS) - sprite->left;
}

/* Raises each pixel of `to` to the one of `from` that lies `across` and `down` from it. */
static void spread(uint8_t to[SQUARE_SIZE][SQUARE_SIZE], uint8_t from[SQUARE_SIZE][SQUARE_SIZE],
                   int across, int down)
{
    for (int y = MAX(0, -down); y < SQUARE_SIZE - MAX(0, down); y++)
        for (int x = MAX(0, -across); x < SQUARE_SIZE - MAX(0, across); x++)
            to[y][x] = MAX(to[y][x], from[y + down][x + across]);
}

void sprite_add_halo(struct sprite *sprite)
{
    memset(sprite->halo, 0, sizeof sprite->halo);
    for (int down = -HALO_WIDTH; down <= HALO_WIDTH; down++)
        for (int across = -HALO_WIDTH; across <= HALO_WIDTH; across++)
            if (across * across + down * down <= HALO_WIDTH * HALO_WIDTH + 1)
                spread(sprite->halo, sprite->silhouette, across, down);
}

static bool draw_piece(struct sprite *sprite, FT_Face face, enum colour colour, enum piece piece,
                       int size)
{
    FT_Library library = face->glyph->library;
    struct sprite body = {0};
    FT_Outline *outline = load_piece(face, colour, piece, size);
    if (!outline || !embolden(outline, colour == WHITE ? -thousandths(size, WHITE_THINNING) : 0) ||
        !rasterise(library, outline, size, body.lines) ||
        !fill_silhouette(&body, library, outline, size))
        return false;

    *sprite = (struct sprite){0};
    outline = load_piece(face, colour, piece, size);
    if (!outline || !embolden(outline, thousandths(size, RIM)) ||
        !fill_silhouette(sprite, library, outline, size))
        return false;
    add_lines(sprite, &body);
    measure(sprite, outline);
    if (colour == BLACK)
        sprite_add_halo(sprite);
    return true;
}

bool sprites_draw(struct sprites *sprites, FT_Library library, int size)
{
    FT_Face face = font_open(library, FONT_PIECES, size);
    if (!face)
        return false;
    bool drawn = true;
    for (enum colour colour = WHITE; colour <= BLACK; colour++)
        for (enum piece piece = PAWN; piece <= KING; piece++)
            drawn = drawn && draw_piece(&sprites->of[colour][piece], face, colour, piece, size);
    FT_Done_Face(face);
    return drawn;
}
