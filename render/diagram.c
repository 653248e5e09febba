#include "render/diagram.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "render/view.h"

/* From the fixed part of the 256 colours, which terminal themes leave alone. The squares are all
 * mid-tones, so that white and black figurines both stand out. */
static const uint8_t piece_colours[2] = {[WHITE] = 231, [BLACK] = 16};
static const uint8_t square_colours[MARK_KINDS][2] = {
    [MARK_NONE] = {137, 94},
    [MARK_EARLIER_MOVE] = {108, 65},
    [MARK_LAST_MOVE] = {70, 28},
    [MARK_CHECK] = {196, 196},
};

/* Solid for both sides, since the hollow ones show the square through them. The selector after
 * the pawn keeps it from turning into a wide black emoji. */
static const char *const figurines[] = {
    [PAWN] = "♟\uFE0E", [KNIGHT] = "♞", [BISHOP] = "♝",   [ROOK] = "♜",
    [QUEEN] = "♛",      [KING] = "♚",   [NO_PIECE] = " ",
};

enum { LONGEST_CELL = sizeof "\033[38;5;231;48;5;137m ♟\uFE0E " };
_Static_assert(9 * (8 * LONGEST_CELL + sizeof "8 \033[0m\n") <= DIAGRAM_SIZE, "a diagram fits");

static char selection_sign(struct cell cell)
{
    if (cell.dotted && cell.piece != NO_PIECE)
        return '*';
    return cell.selected ? '>' : ' ';
}

static char *write_plain_cell(char *at, struct cell cell)
{
    int empty = cell.dotted ? '*' : '.';
    int letter = cell.piece == NO_PIECE ? empty : piece_letter(cell.piece);
    *at++ = (char)(cell.culprit ? '!' : selection_sign(cell));
    *at++ = (char)(cell.colour == WHITE ? letter : tolower(letter));
    return at;
}

static char *write_terminal_cell(char *at, struct cell cell)
{
    const char *figure = cell.dotted && cell.piece == NO_PIECE ? "*" : figurines[cell.piece];
    return at + snprintf(at, LONGEST_CELL, "\033[38;5;%d;48;5;%dm%c%s%c",
                         piece_colours[cell.colour], square_colours[cell.mark][cell.shade],
                         selection_sign(cell), figure, cell.culprit ? '!' : ' ');
}

static const struct style {
    char *(*write_cell)(char *at, struct cell cell);
    const char *after_rank, *row_end, *before_file;
} styles[] = {
    [DIAGRAM_PLAIN] = {write_plain_cell, "", "\n", " "},
    [DIAGRAM_TERMINAL] = {write_terminal_cell, " ", "\033[0m\n", "  "},
};

const char *diagram_write(const struct scene *scene, enum diagram_style style,
                          char out[DIAGRAM_SIZE])
{
    const struct style *look = &styles[style];
    char *at = out;
    for (int row = 0; row < 8; row++) {
        *at++ = view_row_label(scene, row);
        at = stpcpy(at, look->after_rank);
        for (int column = 0; column < 8; column++)
            at = look->write_cell(at, view_cell(scene, row, column));
        at = stpcpy(at, look->row_end);
    }
    *at++ = ' ';
    for (int column = 0; column < 8; column++) {
        at = stpcpy(at, look->before_file);
        *at++ = view_column_label(scene, column);
    }
    *at = '\0';
    return out;
}
