#include "render/diagram.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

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

/* A terminal has these for both sides, since the hollow ones show the square through them. The
 * selector after the pawn keeps it from turning into a wide black emoji. */
static const char *const figurines[] = {
    [PAWN] = "♟\uFE0E", [KNIGHT] = "♞", [BISHOP] = "♝",   [ROOK] = "♜",
    [QUEEN] = "♛",      [KING] = "♚",   [NO_PIECE] = " ",
};
static const char *const hollow_figurines[] = {
    [PAWN] = "♙", [KNIGHT] = "♘", [BISHOP] = "♗", [ROOK] = "♖", [QUEEN] = "♕", [KING] = "♔",
};

enum { LONGEST_CELL = sizeof "\033[38;5;231;48;5;137m ♟\uFE0E " };
_Static_assert(9 * (8 * LONGEST_CELL + sizeof "8 \033[0m\n") <= DIAGRAM_SIZE, "a diagram fits");

static char selection_sign(struct cell cell)
{
    if (cell.dotted && cell.piece != NO_PIECE)
        return '*';
    return cell.selected ? '>' : ' ';
}

/* What stands for each of White's pieces in plain text. */
struct letters {
    bool usable; /* each is one capital of its own, so that its small letter can be Black's */
    int32_t of[KING + 1];
};

static struct letters read_letters(const char *text)
{
    struct letters letters = {.usable = true};
    for (enum piece piece = PAWN; piece <= KING && letters.usable; piece++) {
        int32_t *letter = &letters.of[piece];
        if (!text) {
            *letter = (unsigned char)piece_letter(piece);
            continue;
        }
        text += strspn(text, " ");
        utf8proc_ssize_t size = (utf8proc_ssize_t)strcspn(text, " ");
        letters.usable = size > 0 &&
                         utf8proc_iterate((const uint8_t *)text, size, letter) == size &&
                         utf8proc_tolower(*letter) != *letter;
        for (enum piece earlier = PAWN; earlier < piece; earlier++)
            letters.usable &= letters.of[earlier] != *letter;
        text += size;
    }
    return letters;
}

static char *write_plain_cell(char *at, struct cell cell, const struct letters *letters)
{
    *at++ = (char)(cell.culprit ? '!' : selection_sign(cell));
    if (cell.piece == NO_PIECE)
        return stpcpy(at, cell.dotted ? "*" : ".");
    if (!letters->usable)
        return stpcpy(at, (cell.colour == WHITE ? hollow_figurines : figurines)[cell.piece]);
    int32_t letter = letters->of[cell.piece];
    return at + utf8proc_encode_char(cell.colour == WHITE ? letter : utf8proc_tolower(letter),
                                     (uint8_t *)at);
}

static char *write_terminal_cell(char *at, struct cell cell, const struct letters *letters)
{
    (void)letters;
    const char *figure = cell.dotted && cell.piece == NO_PIECE ? "*" : figurines[cell.piece];
    return at + snprintf(at, LONGEST_CELL, "\033[38;5;%d;48;5;%dm%c%s%c",
                         piece_colours[cell.colour], square_colours[cell.mark][cell.shade],
                         selection_sign(cell), figure, cell.culprit ? '!' : ' ');
}

static const struct style {
    char *(*write_cell)(char *at, struct cell cell, const struct letters *letters);
    const char *after_rank, *row_end, *before_file;
} styles[] = {
    [DIAGRAM_PLAIN] = {write_plain_cell, "", "\n", " "},
    [DIAGRAM_TERMINAL] = {write_terminal_cell, " ", "\033[0m\n", "  "},
};

const char *diagram_write(const struct scene *scene, enum diagram_style style,
                          char out[DIAGRAM_SIZE])
{
    const struct style *look = &styles[style];
    const struct letters letters = read_letters(scene->piece_letters);
    char *at = out;
    for (int row = 0; row < 8; row++) {
        *at++ = view_row_label(scene, row);
        at = stpcpy(at, look->after_rank);
        for (int column = 0; column < 8; column++)
            at = look->write_cell(at, view_cell(scene, row, column), &letters);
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
