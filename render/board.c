#include "render/board.h"

enum { DESCENDER_ROOM = 3 }; /* lifts the files, for the tail of the g */

static void draw_coordinate(struct assets *assets, struct canvas *canvas, char character,
                            struct box box)
{
    struct label label = {.length = 1, .characters = {character}};
    lettering_draw(&assets->large_text, canvas, &label, box, assets->palette->coordinates);
}

void board_draw(struct assets *assets, struct canvas *canvas, const struct scene *scene)
{
    canvas_fill(canvas, (struct box){0, BAR_HEIGHT, PICTURE_WIDTH, BOTTOM_BAR_TOP - BAR_HEIGHT},
                assets->palette->coordinates.ground);
    for (int row = 0; row < 8; row++) {
        int y = BOARD_TOP + row * SQUARE_SIZE;
        draw_coordinate(assets, canvas, view_row_label(scene, row),
                        (struct box){0, y, RANK_MARGIN, SQUARE_SIZE});
        for (int column = 0; column < 8; column++)
            tiles_put_square(assets->tiles, canvas, BOARD_LEFT + column * SQUARE_SIZE, y,
                             view_cell(scene, row, column));
    }
    for (int column = 0; column < 8; column++)
        draw_coordinate(assets, canvas, view_column_label(scene, column),
                        (struct box){BOARD_LEFT + column * SQUARE_SIZE, BOARD_TOP + BOARD_SIZE,
                                     SQUARE_SIZE, FILE_MARGIN - DESCENDER_ROOM});
}
