#include "render/canvas.h"
#include "render/painter_state.h"
#include "rules/moves.h"
#include "tests/unit/chess.h"
#include "tests/unit/render/decode.h"

#define BARE_KINGS "8/8/3k4/8/8/4K3/8/8 w - - 0 90"
#define WHITE_IN_CHECK "rnbqk1nr/pppp1ppp/4p3/8/1b1P4/4P3/PPP2PPP/RNBQKBNR w KQkq - 1 3"
#define LONG_NAME "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff the Younger"
#define LONGEST_NOTE "Draw: insufficient material"

static const struct theme *const theme = &themes[THEME_WOOD];
static const struct box whole = {0, 0, PICTURE_WIDTH, PICTURE_HEIGHT};
static const struct box top_bar = {0, 0, PICTURE_WIDTH, BAR_HEIGHT};
static const struct box bottom_bar = {0, BOTTOM_BAR_TOP, PICTURE_WIDTH, BAR_HEIGHT};
static const struct box middle = {0, BAR_HEIGHT, PICTURE_WIDTH, BOTTOM_BAR_TOP - BAR_HEIGHT};

static struct painter *painter;
static struct image image, other;

static struct scene scene_of(const char *fen)
{
    struct scene scene = {.position = from_fen(fen), .side_names = {"White", "Black"}};
    scene.losses = position_losses(&scene.position);
    return scene;
}

static void draw(const struct scene *scene, struct image *out)
{
    decode(picture_draw(painter, scene), out);
}

static bitboard squares(const char *from, const char *to)
{
    return square_bit(square_read(from)) | square_bit(square_read(to));
}

static rgb ground_of(const char *square)
{
    struct box box = square_box(square_read(square), WHITE);
    return image.pixels[box.y][box.x];
}

static int count(struct box box, rgb colour)
{
    return count_in(&image, box, colour);
}

/* Compares a box of `image` with one of the same size in `other`. */
static bool same_as(struct box box, struct box in_other)
{
    for (int y = 0; y < box.height; y++)
        if (memcmp(&image.pixels[box.y + y][box.x], &other.pixels[in_other.y + y][in_other.x],
                   (size_t)box.width * sizeof(rgb)) != 0)
            return false;
    return true;
}

static bool same(struct box box)
{
    return same_as(box, box);
}

static bool names_look_alike(const char *one, const char *another)
{
    struct scene scene = scene_of(START_FEN);
    scene.names[WHITE] = one;
    draw(&scene, &image);
    scene.names[WHITE] = another;
    draw(&scene, &other);
    return same(whole);
}

TEST(crowded_pictures_are_720_wide_and_within_60_kb)
{
    static const char *const fens[] = {
        START_FEN,
        "r1b1k1nr/1p1q1p1p/p1n1p1pb/2ppP3/1P1P1B2/P1N2N1P/2P1QPP1/R3KB1R w KQkq - 0 12",
        "k1r1q1b1/n1b1r1n1/1q1r1b1n/q1n1b1r1/1R1B1N1Q/N1B1R1Q1/1N1R1B1N/1B1Q1R1K w - - 0 1",
    };
    for (size_t i = 0; i < ROWS(fens); i++) {
        struct scene scene = scene_of(fens[i]);
        scene.losses = scene_of(BARE_KINGS).losses;
        scene.last_move = squares("a1", "h8");
        scene.earlier_move = squares("b1", "g8");
        scene.names[WHITE] = LONG_NAME;
        scene.names[BLACK] = "Ярослав Щедрин-Ξενοφῶν Ψυχάρης Жуковский";
        scene.notes[WHITE] = LONGEST_NOTE;
        scene.notes[BLACK] = "112... Qa1xb2#";
        scene.highlighted[BLACK] = true;
        struct picture picture = picture_draw(painter, &scene);
        decode(picture, &image);
        assert_int_equal(picture.width, 720);
        assert_in_range(picture.size, 1, 60000);
    }
}

static void assert_patches_match_paint(const struct scene *scene)
{
    struct picture quick = picture_draw(painter, scene);
    decode(quick, &image);
    painter_paint(painter, scene);
    struct picture painted = painter_encode(painter, PICTURE_HEIGHT);
    decode(painted, &other);
    assert_int_not_equal(quick.size, painted.size); /* else it was painted both times */
    assert_true(same(whole));
}

TEST(a_board_of_patches_has_the_pixels_of_a_painted_one)
{
    struct scene scene = scene_of(START_FEN);
    scene.names[WHITE] = LONG_NAME;
    for (int ply = 0; ply < 90; ply++) {
        struct move_list legal;
        moves_legal(&scene.position, &legal);
        assert_true(legal.count > 0);
        struct move move = legal.moves[ply * 11 % legal.count];
        position_play(&scene.position, move);
        scene.losses = position_losses(&scene.position);
        scene.earlier_move = scene.last_move;
        scene.last_move = move_squares(move);
        scene.bottom = scene.position.turn;
        scene.theme = (enum board_theme)(ply % THEME_COUNT);
        assert_patches_match_paint(&scene);
    }
    scene = scene_of(WHITE_IN_CHECK);
    for (scene.theme = 0; scene.theme < THEME_COUNT; scene.theme++)
        assert_patches_match_paint(&scene);
}

TEST(pieces_are_solid_in_their_colour_and_clear_of_the_edges)
{
    struct scene scene = scene_of(START_FEN);
    draw(&scene, &image);
    for (int square = 0; square < 64; square++) {
        struct box box = square_box(square, WHITE);
        struct box inner = {box.x + 6, box.y + 6, SQUARE_SIZE - 12, SQUARE_SIZE - 12};
        rgb ground = theme->squares[MARK_NONE][!has_square(LIGHT_SQUARES, square)];
        assert_int_equal(count(box, ground) - count(inner, ground),
                         box.width * box.height - inner.width * inner.height);

        int light = count(box, theme->piece_light), dark = count(box, theme->piece_dark);
        if (piece_on(&scene.position, square) == NO_PIECE)
            assert_int_equal(count(box, ground), SQUARE_SIZE * SQUARE_SIZE);
        else if (colour_on(&scene.position, square) == WHITE)
            assert_true(light > 400 && 2 * light > dark); /* the queen is mostly outline */
        else
            assert_true(dark > 400 && dark > 3 * light);
    }
}

TEST(the_six_kinds_look_different)
{
    static const char *const dark_squares[] = {"b2", "g1", "c1", "a1", "d4", "e1"};
    struct scene scene = scene_of("7k/6pp/8/8/3Q4/8/1P6/R1B1K1N1 w - - 0 1");
    draw(&scene, &image);
    other = image;
    for (size_t i = 0; i < ROWS(dark_squares); i++)
        for (size_t j = 0; j < i; j++)
            assert_false(same_as(square_box(square_read(dark_squares[i]), WHITE),
                                 square_box(square_read(dark_squares[j]), WHITE)));
}

TEST(black_sees_the_board_the_coordinates_and_the_bars_turned_round)
{
    struct scene scene = scene_of(WHITE_IN_CHECK);
    scene.last_move = squares("f8", "b4");
    draw(&scene, &image);
    scene.bottom = BLACK;
    draw(&scene, &other);
    for (int square = 0; square < 64; square++) {
        struct box white = square_box(square, WHITE), black = square_box(square, BLACK);
        assert_true(same_as(white, black));

        struct box rank = {0, white.y, RANK_MARGIN, SQUARE_SIZE};
        struct box file = {white.x, BOARD_TOP + BOARD_SIZE, SQUARE_SIZE, FILE_MARGIN};
        assert_true(same_as(rank, (struct box){.x = 0, .y = black.y}));
        assert_true(same_as(file, (struct box){.x = black.x, .y = file.y}));
        assert_false(same(rank) || same(file));
        assert_true(count(rank, theme->coordinates) > 40 && count(file, theme->coordinates) > 40);
    }
    assert_true(same_as(top_bar, bottom_bar) && same_as(bottom_bar, top_bar));
    assert_false(same(top_bar));
}

TEST(no_piece_touches_the_margins)
{
    struct scene full = scene_of(START_FEN), bare = scene_of(BARE_KINGS);
    draw(&full, &image);
    draw(&bare, &other);
    assert_true(same((struct box){0, BAR_HEIGHT, RANK_MARGIN, middle.height}));
    assert_true(same((struct box){0, BOARD_TOP + BOARD_SIZE, PICTURE_WIDTH, FILE_MARGIN}));
}

TEST(check_outranks_the_last_move_which_outranks_the_one_before)
{
    struct scene scene = scene_of(WHITE_IN_CHECK);
    scene.last_move = squares("f8", "b4");
    scene.earlier_move = squares("e2", "e3") | squares("e1", "b4");
    draw(&scene, &image);
    assert_int_equal(ground_of("e1"), theme->squares[MARK_CHECK][SHADE_DARK]);
    assert_int_equal(ground_of("f8"), theme->squares[MARK_LAST_MOVE][SHADE_DARK]);
    assert_int_equal(ground_of("b4"), theme->squares[MARK_LAST_MOVE][SHADE_DARK]);
    assert_int_equal(ground_of("e2"), theme->squares[MARK_EARLIER_MOVE][SHADE_LIGHT]);
    assert_int_equal(ground_of("e3"), theme->squares[MARK_EARLIER_MOVE][SHADE_DARK]);
    assert_int_equal(ground_of("e8"), theme->squares[MARK_NONE][SHADE_LIGHT]);
}

TEST(only_a_highlighted_bar_changes_colour)
{
    struct scene scene = scene_of(START_FEN);
    draw(&scene, &other);
    scene.highlighted[BLACK] = true;
    draw(&scene, &image);
    assert_true(count(top_bar, theme->bars[true].ground) > PICTURE_WIDTH * BAR_HEIGHT / 2);
    assert_true(same(middle) && same(bottom_bar));
}

TEST(captures_stand_beside_the_player_who_took_them)
{
    struct scene scene = scene_of(START_FEN);
    draw(&scene, &other);
    scene.losses.count[BLACK][ROOK] = 1;
    draw(&scene, &image);
    assert_true(same(top_bar));
    int one_rook = count(bottom_bar, theme->piece_dark);
    assert_true(one_rook > 100);

    scene.losses.count[BLACK][ROOK] = 2;
    draw(&scene, &image);
    assert_int_equal(count(bottom_bar, theme->piece_dark), 2 * one_rook);
}

TEST(a_long_name_and_fifteen_captures_leave_the_longest_note_whole)
{
    struct scene scene = scene_of(START_FEN);
    scene.notes[WHITE] = LONGEST_NOTE;
    draw(&scene, &image);
    int note_left = 0;
    while (count((struct box){note_left, BOTTOM_BAR_TOP, 1, BAR_HEIGHT}, theme->bars[0].note) == 0)
        note_left++;
    const int clear = note_left - 12;

    scene.names[WHITE] = LONG_NAME;
    scene.losses = scene_of(BARE_KINGS).losses;
    draw(&scene, &other);
    assert_true(same((struct box){clear, BOTTOM_BAR_TOP, PICTURE_WIDTH - clear, BAR_HEIGHT}));

    scene.losses.count[BLACK][PAWN]--;
    draw(&scene, &image);
    assert_false(same(bottom_bar));
}

TEST(absurd_notes_and_losses_stay_inside_their_bars)
{
    struct scene scene = scene_of(START_FEN);
    draw(&scene, &other);
    memset(&scene.losses, UINT8_MAX, sizeof scene.losses);
    scene.names[WHITE] = scene.notes[BLACK] = LONG_NAME LONG_NAME LONG_NAME;
    scene.names[BLACK] = scene.notes[WHITE] = "⸻Ǻ⸻ǄỆ⸻⸻⸻⸻⸻⸻⸻⸻⸻";
    draw(&scene, &image);
    assert_true(same(middle));
    assert_true(same((struct box){0, 0, 8, PICTURE_HEIGHT}));
    assert_true(same((struct box){PICTURE_WIDTH - 8, 0, 8, PICTURE_HEIGHT}));
}

TEST(names_are_cleaned_shortened_or_replaced)
{
    assert_false(names_look_alike("Ada", "White"));
    assert_false(names_look_alike("Ада", "White"));
    assert_true(names_look_alike("Ada 🌸", "Ada"));
    assert_false(names_look_alike("محمد", "White"));
    assert_false(names_look_alike("अर्जुन", "White"));
    assert_true(names_look_alike("李明", "White"));
    assert_true(names_look_alike("\xff", "White"));
    assert_true(names_look_alike(NULL, "White"));
    assert_true(names_look_alike(LONG_NAME, LONG_NAME " and more"));
}

TEST(a_username_stands_in_only_for_a_name_that_cannot_be_drawn)
{
    static const char *const rows[][3] = {{"李明", "li_ming", "li_ming"},
                                          {"🌸", "flower", "flower"},
                                          {"สมชาย", "李", "White"},
                                          {"سارا", "sara", "سارا"}};
    for (size_t i = 0; i < ROWS(rows); i++) {
        struct scene scene = scene_of(START_FEN), expected = scene;
        scene.names[WHITE] = rows[i][0];
        scene.handles[WHITE] = rows[i][1];
        expected.names[WHITE] = rows[i][2];
        draw(&scene, &image);
        draw(&expected, &other);
        assert_true(same(whole));
    }
}

TEST(a_long_note_makes_room_for_the_last_letter_of_a_name)
{
    struct scene scene = scene_of(START_FEN);
    scene.notes[WHITE] = "Ничья: недостаточно материала";
    scene.names[WHITE] = "Александр Петрова";
    draw(&scene, &image);
    scene.names[WHITE] = "Александр Петрову";
    draw(&scene, &other);
    assert_false(same(bottom_bar));
}

TEST(a_picture_does_not_depend_on_those_before_it)
{
    struct scene scene = scene_of(START_FEN), between = scene_of(BARE_KINGS);
    scene.names[WHITE] = "éũǩѩ"; /* all four want the same slot of the glyph cache */
    between.names[WHITE] = LONG_NAME;
    between.notes[BLACK] = LONGEST_NOTE;
    picture_draw(painter, &between);

    struct painter *fresh = painter_open();
    assert_non_null(fresh);
    struct picture first = picture_draw(fresh, &scene), later = picture_draw(painter, &scene);
    assert_int_equal(first.size, later.size);
    assert_memory_equal(first.png, later.png, first.size);
    painter_close(fresh);
    painter_close(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crowded_pictures_are_720_wide_and_within_60_kb),
        cmocka_unit_test(a_board_of_patches_has_the_pixels_of_a_painted_one),
        cmocka_unit_test(pieces_are_solid_in_their_colour_and_clear_of_the_edges),
        cmocka_unit_test(the_six_kinds_look_different),
        cmocka_unit_test(black_sees_the_board_the_coordinates_and_the_bars_turned_round),
        cmocka_unit_test(no_piece_touches_the_margins),
        cmocka_unit_test(check_outranks_the_last_move_which_outranks_the_one_before),
        cmocka_unit_test(only_a_highlighted_bar_changes_colour),
        cmocka_unit_test(captures_stand_beside_the_player_who_took_them),
        cmocka_unit_test(a_long_name_and_fifteen_captures_leave_the_longest_note_whole),
        cmocka_unit_test(absurd_notes_and_losses_stay_inside_their_bars),
        cmocka_unit_test(names_are_cleaned_shortened_or_replaced),
        cmocka_unit_test(a_username_stands_in_only_for_a_name_that_cannot_be_drawn),
        cmocka_unit_test(a_long_note_makes_room_for_the_last_letter_of_a_name),
        cmocka_unit_test(a_picture_does_not_depend_on_those_before_it),
    };
    painter = painter_open();
    int failures = painter ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    painter_close(painter);
    return failures;
}
