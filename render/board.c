#include "render/board.h"

enum { DESCENDER_ROOM = 3 }; /* lifts the files, for the tail of the g */

static void draw_coordinate(struct kit *kit, struct canvas *canvas, char character, struct box box)
{
    struct label label = {1, {character}};
    lettering_draw(&kit->large_text, canvas, &label, box, kit->palette->coordinates);
}

void board_draw_rank(struct kit *kit, struct canvas *canvas, const struct scene *scene, int row)
{
    draw_coordinate(kit, canvas, view_row_label(scene, row),
                    (struct box){0, BOARD_TOP + row * SQUARE_SIZE, RANK_MARGIN, SQUARE_SIZE});
}

void board_draw_surround(struct kit *kit, struct canvas *canvas, const struct scene *scene)
{
    const uint8_t ground = kit->palette->coordinates.ground;
    const int bottom = BOARD_TOP + BOARD_SIZE;
    canvas_fill(canvas, (struct box){0, BAR_HEIGHT, PICTURE_WIDTH, BARE_MARGIN}, ground);
    canvas_fill(canvas, (struct box){0, bottom - 1, PICTURE_WIDTH, 1 + FILE_MARGIN}, ground);
    for (int column = 0; column < 8; column++)
        draw_coordinate(kit, canvas, view_column_label(scene, column),
                        (struct box){BOARD_LEFT + column * SQUARE_SIZE, bottom, SQUARE_SIZE,
                                     FILE_MARGIN - DESCENDER_ROOM});
}

void board_draw(struct kit *kit, struct canvas *canvas, const struct scene *scene)
{
    board_draw_surround(kit, canvas, scene);
    canvas_fill(canvas, (struct box){BOARD_LEFT + BOARD_SIZE, BOARD_TOP, BARE_MARGIN, BOARD_SIZE},
                kit->palette->coordinates.ground);
    for (int row = 0; row < 8; row++) {
        board_draw_rank(kit, canvas, scene, row);
        for (int column = 0; column < 8; column++)
            tiles_put_square(kit->tiles, canvas, BOARD_LEFT + column * SQUARE_SIZE,
                             BOARD_TOP + row * SQUARE_SIZE, view_cell(scene, row, column));
    }
}
