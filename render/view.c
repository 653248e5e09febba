#include "render/view.h"

int view_square(const struct scene *scene, int row, int column)
{
    return scene->bottom == WHITE ? square_at(column, 7 - row) : square_at(7 - column, row);
}

static enum mark mark_on(const struct scene *scene, int square)
{
    const struct position *pos = &scene->position;
    if (has_square(pieces_of(pos, pos->turn, KING), square) && position_checkers(pos))
        return MARK_CHECK;
    if (has_square(scene->last_move, square))
        return MARK_LAST_MOVE;
    return has_square(scene->earlier_move, square) ? MARK_EARLIER_MOVE : MARK_NONE;
}

struct cell view_cell(const struct scene *scene, int row, int column)
{
    int square = view_square(scene, row, column);
    return (struct cell){
        .shade = has_square(LIGHT_SQUARES, square) ? SHADE_LIGHT : SHADE_DARK,
        .mark = mark_on(scene, square),
        .piece = piece_on(&scene->position, square),
        .colour = colour_on(&scene->position, square),
        .selected = has_square(scene->selected, square),
        .dotted = has_square(scene->dots, square),
        .culprit = has_square(scene->culprits, square),
    };
}

char view_row_label(const struct scene *scene, int row)
{
    return (char)('1' + rank_of(view_square(scene, row, 0)));
}

char view_column_label(const struct scene *scene, int column)
{
    return (char)('a' + file_of(view_square(scene, 0, column)));
}
