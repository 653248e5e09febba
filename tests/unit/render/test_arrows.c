#include <math.h>

#include "tests/unit/chess.h"
#include "tests/unit/render/decode.h"
#include "tests/unit/render/vision.h"

#define ITALIAN "r1bqk2r/ppp2ppp/2n2n2/2bpp3/2B1P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 6"
#define ROOK "8/8/7k/8/8/8/7K/R7 w - - 0 1"
#define PROMOTION "8/P7/7k/8/8/8/7K/8 w - - 0 1"

static const struct theme *const wood = &themes[THEME_WOOD];
static const struct box board = {BOARD_LEFT, BOARD_TOP, BOARD_SIZE, BOARD_SIZE};

static struct painter *painter;
static struct image image, bare;

/* Draws `image` with the arrows and `bare` without. */
static void draw_both(struct scene scene)
{
    decode(picture_draw(painter, &scene), &image);
    scene.good_arrow = scene.bad_arrow = NO_MOVE;
    decode(picture_draw(painter, &scene), &bare);
}

static struct scene arrows(const char *fen, const char *good, const char *bad)
{
    struct scene scene = {.position = from_fen(fen)};
    scene.good_arrow = good ? from_san(&scene.position, good) : NO_MOVE;
    scene.bad_arrow = bad ? from_san(&scene.position, bad) : NO_MOVE;
    return scene;
}

static struct box box_of(const char *square)
{
    return square_box(square_read(square), WHITE);
}

/* Of the pixels that had the colour, the percentage that still do. */
static int kept(struct box box, rgb colour)
{
    int found = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            found += bare.pixels[y][x] == colour && image.pixels[y][x] == colour;
    return 100 * found / count_in(&bare, box, colour);
}

static int stretches_down(int x, rgb colour)
{
    int found = 0;
    for (int y = BOARD_TOP; y < BOARD_TOP + BOARD_SIZE; y++)
        found += image.pixels[y][x] == colour && image.pixels[y - 1][x] != colour;
    return found;
}

TEST(an_arrow_points_at_its_square_from_either_side_in_every_theme)
{
    static const char *const rows[][3] = {
        {"h3", "h3", "h4"}, {"Nc3", "c3", "d2"}, {"O-O", "g1", "h1"}, {"Bg5", "g5", "h6"}};
    for (size_t i = 0; i < ROWS(rows) * 2 * THEME_COUNT; i++) {
        const char *const *row = rows[i % ROWS(rows)];
        struct scene scene = arrows(ITALIAN, row[0], NULL);
        scene.bottom = (enum colour)(i / ROWS(rows) % 2);
        scene.theme = (enum board_theme)(i / ROWS(rows) / 2);
        draw_both(scene);
        rgb good = themes[scene.theme].good;
        assert_true(count_in(&image, square_box(square_read(row[1]), scene.bottom), good) > 500);
        assert_int_equal(count_in(&image, square_box(square_read(row[2]), scene.bottom), good), 0);
        assert_int_equal(count_in(&bare, board, good), 0);
    }
}

TEST(an_answer_is_drawn_in_the_colour_of_the_bad_move)
{
    struct scene scene = arrows("4k3/8/8/8/8/r7/8/3QK3 w - - 0 1", NULL, "Qd3");
    const rgb bad = themes[scene.theme].bad;
    draw_both(scene);
    assert_int_equal(count_in(&image, box_of("b3"), bad), 0);
    scene.answer_arrows[0] = move_make(square_read("a3"), square_read("d3"), MOVE_PLAIN);
    draw_both(scene);
    assert_true(count_in(&image, box_of("b3"), bad) > 1000);
}

/* How many pixels of the colour lie across the line from d4, `along` pixels from its middle. */
static int breadth(enum colour bottom, int files, int ranks, int along, rgb colour)
{
    const struct box from = square_box(square_read("d4"), bottom);
    const double scale = (bottom == WHITE ? 1 : -1) / hypot(files, ranks);
    const double dx = files * scale, dy = -ranks * scale, middle = SQUARE_SIZE / 2.0 + 0.25;
    int found = 0;
    for (int across = -30; across <= 30; across++)
        found += image.pixels[(int)(from.y + middle + along * dy + across * dx)]
                             [(int)(from.x + middle + along * dx - across * dy)] == colour;
    return found;
}

TEST(a_one_square_arrow_has_a_shaft_longer_than_its_head)
{
    static const char *const fens[] = {"k7/8/8/8/3Q4/8/8/7K w - - 0 1",
                                       "k7/8/8/2rrr3/2rQr3/2rrr3/8/7K w - - 0 1"};
    static const int steps[][2] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                   {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    for (int i = 0; i < 8 * 2 * 2 * THEME_COUNT; i++) {
        const int files = steps[i % 8][0], ranks = steps[i % 8][1], from = square_read("d4");
        const bool bad = i / 8 % 2;
        struct scene scene = {.position = from_fen(fens[i / 16 % 2]),
                              .theme = (enum board_theme)(i / 32),
                              .bottom = (enum colour)(i / 32 % 2)};
        *(bad ? &scene.bad_arrow : &scene.good_arrow) =
            move_make(from, from + files + 8 * ranks, MOVE_PLAIN);
        decode(picture_draw(painter, &scene), &image);

        const rgb colour = bad ? themes[scene.theme].bad : themes[scene.theme].good;
        int shaft = 0, head = 0, widest = 0;
        for (int along = 0; along < 2 * SQUARE_SIZE; along++) {
            int found = breadth(scene.bottom, files, ranks, along, colour);
            widest = found > widest ? found : widest;
            shaft += found >= 8 && widest <= 18;
            head += found > 0 && widest > 18;
        }
        if (shaft < 24 || shaft < head || widest < 28)
            fail_msg("case %d: shaft %d, head %d by %d", i, shaft, head, widest);
    }
}

TEST(shape_and_lightness_tell_the_two_apart)
{
    const int axis = BOARD_LEFT + SQUARE_SIZE / 2;
    draw_both(arrows(ROOK, "Ra8", NULL));
    assert_int_equal(stretches_down(axis, wood->good), 1);
    assert_int_equal(count_in(&image, box_of("a8"), wood->piece_light), 0);
    draw_both(arrows(ROOK, NULL, "Ra8"));
    assert_true(stretches_down(axis, wood->bad) > 10);
    assert_true(count_in(&image, box_of("a8"), wood->piece_light) > 100);
    for (int theme = 0; theme < THEME_COUNT; theme++)
        assert_true(least_contrast(themes[theme].good, themes[theme].bad) > 2);
}

TEST(edges_are_smooth)
{
    draw_both(arrows(ITALIAN, "Bh6", NULL));
    const struct box box = box_of("g5");
    int blended = SQUARE_SIZE * SQUARE_SIZE - count_in(&image, box, wood->good) -
                  count_in(&image, box, wood->piece_dark) -
                  count_in(&image, box, wood->squares[MARK_NONE][SHADE_DARK]);
    assert_in_range(blended, 150, 700);
}

TEST(the_moving_piece_stays_whole_and_its_victim_mostly)
{
    draw_both(arrows(ITALIAN, "exd5", "Nxe5"));
    assert_int_equal(kept(box_of("e4"), wood->piece_light), 100);
    assert_int_equal(kept(box_of("f3"), wood->piece_light), 100);
    assert_in_range(kept(box_of("d5"), wood->piece_dark), 60, 99);
    assert_in_range(kept(box_of("e5"), wood->piece_dark), 60, 99);
}

TEST(arrows_that_share_squares_do_not_hide_each_other)
{
    static const char *const rows[][3] = {
        {ITALIAN, "h4", "h3"},       {ITALIAN, "h3", "h4"},     {ITALIAN, "Bg5", "Ng5"},
        {ITALIAN, "Ng5", "Bg5"},     {ITALIAN, "exd5", "Bxd5"}, {ITALIAN, "Nbd2", "Bd2"},
        {ITALIAN, "Qd2", "Kd2"},     {ITALIAN, "Bh6", "Be3"},   {ITALIAN, "O-O", "Rf1"},
        {PROMOTION, "a8=N", "a8=Q"},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        draw_both(arrows(rows[i][0], NULL, rows[i][2]));
        int alone = count_in(&image, board, wood->bad);
        draw_both(arrows(rows[i][0], rows[i][1], rows[i][2]));
        int together = count_in(&image, board, wood->bad);
        if (together < alone * 3 / 4)
            fail_msg("%s leaves %s %d of %d pixels", rows[i][1], rows[i][2], together, alone);
    }
}

TEST(any_two_moves_stay_on_the_board_and_within_60_kb)
{
    static const int ends[] = {0, 7, 56, 63, 1};
    struct scene scene = arrows(ITALIAN, NULL, NULL);
    scene.dots = scene.culprits = scene.last_move = ~(bitboard)0;
    for (int i = 0; i < 25; i++) {
        scene.theme = (enum board_theme)(i % THEME_COUNT);
        scene.good_arrow = move_make(ends[i / 5], ends[i % 5], MOVE_PLAIN);
        scene.bad_arrow = move_make(ends[i % 2 ? i / 5 : i % 4], ends[i % 5], MOVE_PLAIN);
        assert_in_range(picture_draw(painter, &scene).size, 1, 60000);
        struct scene plain = scene;
        plain.dots = plain.culprits = 0; /* so that neither picture is coarsened */
        draw_both(plain);
        for (int y = board.y; y < board.y + BOARD_SIZE; y++)
            memcpy(&image.pixels[y][board.x], &bare.pixels[y][board.x], BOARD_SIZE * sizeof(rgb));
        assert_int_equal(memcmp(&image, &bare, sizeof image), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_is_drawn_in_the_colour_of_the_bad_move),
        cmocka_unit_test(an_arrow_points_at_its_square_from_either_side_in_every_theme),
        cmocka_unit_test(a_one_square_arrow_has_a_shaft_longer_than_its_head),
        cmocka_unit_test(shape_and_lightness_tell_the_two_apart),
        cmocka_unit_test(edges_are_smooth),
        cmocka_unit_test(the_moving_piece_stays_whole_and_its_victim_mostly),
        cmocka_unit_test(arrows_that_share_squares_do_not_hide_each_other),
        cmocka_unit_test(any_two_moves_stay_on_the_board_and_within_60_kb),
    };
    painter = painter_open();
    int failures = painter ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    painter_close(painter);
    return failures;
}
