#include <string.h>

#include "render/diagram.h"
#include "tests/unit/chess.h"

#define WHITE_IN_CHECK "rnbqk1nr/pppp1ppp/4p3/8/1b1P4/4P3/PPP2PPP/RNBQKBNR w KQkq - 1 3"

static char text[DIAGRAM_SIZE];

static int occurrences(const char *part)
{
    int count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part))
        count++;
    return count;
}

TEST(plain_is_letters_from_the_viewers_side)
{
    struct scene scene = {.position = from_fen(WHITE_IN_CHECK), .names = {"Ada", "Bo"}};
    assert_string_equal(diagram_write(&scene, DIAGRAM_PLAIN, text), "8 r n b q k . n r\n"
                                                                    "7 p p p p . p p p\n"
                                                                    "6 . . . . p . . .\n"
                                                                    "5 . . . . . . . .\n"
                                                                    "4 . b . P . . . .\n"
                                                                    "3 . . . . P . . .\n"
                                                                    "2 P P P . . P P P\n"
                                                                    "1 R N B Q K B N R\n"
                                                                    "  a b c d e f g h");
    scene.bottom = BLACK;
    assert_string_equal(diagram_write(&scene, DIAGRAM_PLAIN, text), "1 R N B K Q B N R\n"
                                                                    "2 P P P . . P P P\n"
                                                                    "3 . . . P . . . .\n"
                                                                    "4 . . . . P . b .\n"
                                                                    "5 . . . . . . . .\n"
                                                                    "6 . . . p . . . .\n"
                                                                    "7 p p p . p p p p\n"
                                                                    "8 r n . k q b n r\n"
                                                                    "  h g f e d c b a");
}

TEST(the_terminal_gets_both_colours_of_every_square_and_none_after_the_row)
{
    struct scene scene = {.position = position_start()};
    diagram_write(&scene, DIAGRAM_TERMINAL, text);
    assert_ptr_equal(strstr(text, "8 \033[38;5;16;48;5;137m ♜ "), text);
    assert_int_equal(occurrences("\n1 \033[38;5;231;48;5;94m ♜ "), 1);
    assert_int_equal(occurrences(";48;5;137m"), 32);
    assert_int_equal(occurrences(";48;5;94m"), 32);
    assert_int_equal(occurrences("♟\uFE0E"), 16);
    assert_int_equal(occurrences("\033[0m\n"), 8);
    assert_string_equal(strrchr(text, '\n'), "\n   a  b  c  d  e  f  g  h");
}

TEST(the_terminal_marks_moves_and_check)
{
    struct scene scene = {
        .position = from_fen(WHITE_IN_CHECK),
        .last_move = square_bit(square_read("f8")) | square_bit(square_read("b4")),
        .earlier_move = square_bit(square_read("e2")) | square_bit(square_read("e3")),
    };
    diagram_write(&scene, DIAGRAM_TERMINAL, text);
    assert_int_equal(occurrences(";48;5;196m ♚ "), 1);
    assert_int_equal(occurrences(";48;5;28m ♝ "), 1);
    assert_int_equal(occurrences(";48;5;28m   "), 1);
    assert_int_equal(occurrences(";48;5;137m") + occurrences(";48;5;94m"), 64 - 5);
}

static struct scene marked_scene(void)
{
    struct scene scene = {.position = from_fen("4k3/8/8/8/1b1p2p1/5N2/8/4K3 w - - 0 1")};
    scene.selected = square_bit(square_read("f3"));
    scene.dots = square_bit(square_read("d2")) | square_bit(square_read("d4")) |
                 square_bit(square_read("b4"));
    scene.culprits = square_bit(square_read("b4")) | square_bit(square_read("a1"));
    return scene;
}

TEST(plain_marks_take_the_place_of_spaces)
{
    struct scene scene = marked_scene();
    assert_string_equal(strstr(diagram_write(&scene, DIAGRAM_PLAIN, text), "4 "),
                        "4 .!b .*p . . p .\n"
                        "3 . . . . .>N . .\n"
                        "2 . . . * . . . .\n"
                        "1!. . . . K . . .\n"
                        "  a b c d e f g h");
}

TEST(terminal_marks_keep_a_square_three_columns_wide)
{
    static const char *const cells[] = {"m*♝!\033", "m*♟\uFE0E \033", "m>♞ \033", "m * \033",
                                        "m  !\033"};
    struct scene scene = marked_scene();
    diagram_write(&scene, DIAGRAM_TERMINAL, text);
    for (size_t i = 0; i < ROWS(cells); i++)
        assert_int_equal(occurrences(cells[i]), 1);
}

TEST(plain_pieces_are_the_readers_letters_or_else_figurines)
{
    static const char figurines[] = "1 ♖ ♘ ♗ ♕ ♔ . ♚ ♞\n";
    static const char *const rows[][2] = {
        {"B S L T D K", "1 T S L D K . k s\n"},
        {"П К С Т Ф Ц", "1 Т К С Ф Ц . ц к\n"},
        {"П К С Л Ф Кр", figurines},
        {"س ا ف ر و ش", figurines},
        {"P C C T D R", figurines},
        {"P N B", figurines},
        {"", figurines},
        {"P N B R Q \xff", figurines},
    };
    struct scene scene = {.position = from_fen("8/8/8/8/8/8/8/RNBQK1kn w - - 0 1")};
    char board[DIAGRAM_SIZE];
    for (size_t i = 0; i < ROWS(rows); i++) {
        scene.piece_letters = rows[i][0];
        assert_non_null(strstr(diagram_write(&scene, DIAGRAM_PLAIN, board), rows[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_pieces_are_the_readers_letters_or_else_figurines),
        cmocka_unit_test(plain_is_letters_from_the_viewers_side),
        cmocka_unit_test(the_terminal_gets_both_colours_of_every_square_and_none_after_the_row),
        cmocka_unit_test(the_terminal_marks_moves_and_check),
        cmocka_unit_test(plain_marks_take_the_place_of_spaces),
        cmocka_unit_test(terminal_marks_keep_a_square_three_columns_wide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
