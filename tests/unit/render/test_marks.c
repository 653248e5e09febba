#include "tests/unit/chess.h"
#include "tests/unit/render/decode.h"
#include "tests/unit/render/vision.h"

/* Each has something else on d4. */
#define EMPTY "k7/8/8/8/8/8/8/7K w - - 0 1"
#define WHITE_QUEEN "k7/8/8/8/3Q4/8/8/7K w - - 0 1"
#define BLACK_QUEEN "k7/8/8/8/3q4/8/8/7K w - - 0 1"
#define WHITE_KING "k7/8/8/8/3K4/8/8/8 w - - 0 1"
#define WHITE_KING_CHECKED "k2r4/8/8/8/3K4/8/8/8 w - - 0 1"
#define BLACK_KING "K7/8/8/8/3k4/8/8/8 b - - 0 1"
#define BLACK_KING_CHECKED "K2R4/8/8/8/3k4/8/8/8 b - - 0 1"

enum { SELECTED = 1, DOTTED = 2, CULPRIT = 4, LAST = 8, EARLIER = 16 };
enum { MIDDLE = SQUARE_SIZE / 2, PLAIN_TO_SEE = 250 /* pixels: 7 by 7 on a small phone */ };

struct patch {
    rgb pixels[SQUARE_SIZE][SQUARE_SIZE];
};

static struct painter *painter;
static struct image image;

static struct patch patch_at(int row, int column)
{
    struct patch patch;
    for (int y = 0; y < SQUARE_SIZE; y++)
        memcpy(patch.pixels[y],
               &image.pixels[BOARD_TOP + row * SQUARE_SIZE + y][BOARD_LEFT + column * SQUARE_SIZE],
               sizeof patch.pixels[y]);
    return patch;
}

static struct patch marked_d4(enum board_theme theme, const char *fen, int marks)
{
    const bitboard d4 = square_bit(square_read("d4"));
    struct scene scene = {
        .position = from_fen(fen),
        .theme = theme,
        .selected = marks & SELECTED ? d4 : 0,
        .dots = marks & DOTTED ? d4 : 0,
        .culprits = marks & CULPRIT ? d4 : 0,
        .last_move = marks & LAST ? d4 : 0,
        .earlier_move = marks & EARLIER ? d4 : 0,
    };
    decode(picture_draw(painter, &scene), &image);
    return patch_at(4, 3);
}

static int count(struct patch patch, rgb colour)
{
    int found = 0;
    for (int y = 0; y < SQUARE_SIZE; y++)
        for (int x = 0; x < SQUARE_SIZE; x++)
            found += patch.pixels[y][x] == colour;
    return found;
}

/* In THEME_CONTRAST, only pixels that differ by 2.5:1 to every kind of vision count. */
static int difference(enum board_theme theme, struct patch one, struct patch another)
{
    int found = 0;
    for (int y = 0; y < SQUARE_SIZE; y++)
        for (int x = 0; x < SQUARE_SIZE; x++) {
            rgb a = one.pixels[y][x], b = another.pixels[y][x];
            found += theme == THEME_CONTRAST ? least_contrast(a, b) >= 2.5 : a != b;
        }
    return found;
}

static void assert_contrast(rgb one, rgb another, double least)
{
    if (least_contrast(one, another) < least)
        fail_msg("%06x and %06x differ by only %.2f", one, another, least_contrast(one, another));
}

static void assert_each_mark_shows(enum board_theme theme, const char *fen, int marks)
{
    struct patch all = marked_d4(theme, fen, marks);
    for (int mark = 1; mark <= marks; mark *= 2) {
        if (!(marks & mark))
            continue;
        int shown = difference(theme, all, marked_d4(theme, fen, marks & ~mark));
        if (shown < PLAIN_TO_SEE)
            fail_msg("theme %d, %s: mark %d of %d has %d pixels", theme, fen, mark, marks, shown);
    }
}

TEST(each_mark_has_its_own_place_and_stays_on_its_square)
{
    for (enum board_theme theme = 0; theme < THEME_COUNT; theme++) {
        const struct theme *colours = &themes[theme];
        const rgb ground = colours->squares[MARK_NONE][SHADE_DARK];
        const struct {
            const char *fen;
            int mark, x, y;
            rgb colour;
        } rows[] = {
            {EMPTY, DOTTED, MIDDLE, MIDDLE, colours->selection},
            {EMPTY, DOTTED, 2, 2, ground},
            {BLACK_QUEEN, DOTTED, 2, 2, colours->selection},
            {BLACK_QUEEN, DOTTED, MIDDLE, 2, ground},
            {WHITE_QUEEN, SELECTED, 2, 2, colours->selection},
            {WHITE_QUEEN, SELECTED, MIDDLE, 2, colours->selection},
            {BLACK_QUEEN, CULPRIT, 2, 2, ground},
            {BLACK_QUEEN, CULPRIT, 4, MIDDLE, colours->culprit},
            {EMPTY, CULPRIT, MIDDLE, MIDDLE, colours->culprit},
        };
        for (size_t i = 0; i < ROWS(rows); i++) {
            struct patch patch = marked_d4(theme, rows[i].fen, rows[i].mark);
            assert_int_equal(patch.pixels[rows[i].y][rows[i].x], rows[i].colour);
            assert_int_equal(count(patch_at(4, 4), colours->squares[MARK_NONE][SHADE_LIGHT]),
                             SQUARE_SIZE * SQUARE_SIZE);
        }
    }
}

TEST(marks_that_share_a_square_all_show)
{
    for (enum board_theme theme = 0; theme < THEME_COUNT; theme++) {
        assert_each_mark_shows(theme, BLACK_QUEEN, LAST | CULPRIT | DOTTED);
        assert_each_mark_shows(theme, WHITE_QUEEN, LAST | CULPRIT | DOTTED);
        assert_each_mark_shows(theme, WHITE_QUEEN, EARLIER | SELECTED);
        assert_each_mark_shows(theme, BLACK_QUEEN, LAST | SELECTED);
        assert_each_mark_shows(theme, EMPTY, LAST | DOTTED);
        assert_each_mark_shows(theme, EMPTY, EARLIER | CULPRIT);
        assert_each_mark_shows(theme, WHITE_KING_CHECKED, SELECTED);
        assert_each_mark_shows(theme, BLACK_KING_CHECKED, CULPRIT);
    }
}

TEST(check_shows_under_other_marks)
{
    static const char *const fens[][2] = {
        {WHITE_KING, WHITE_KING_CHECKED},
        {BLACK_KING, BLACK_KING_CHECKED},
    };
    static const int marks[] = {0, SELECTED, CULPRIT, SELECTED | CULPRIT};
    for (enum board_theme theme = 0; theme < THEME_COUNT; theme++)
        for (size_t i = 0; i < ROWS(fens); i++)
            for (size_t j = 0; j < ROWS(marks); j++)
                assert_true(difference(theme, marked_d4(theme, fens[i][0], marks[j]),
                                       marked_d4(theme, fens[i][1], marks[j])) >= PLAIN_TO_SEE);
}

TEST(no_mark_hides_a_piece)
{
    static const char *const fens[] = {WHITE_QUEEN, BLACK_QUEEN, WHITE_KING, BLACK_KING};
    for (enum board_theme theme = 0; theme < THEME_COUNT; theme++)
        for (size_t i = 0; i < ROWS(fens); i++) {
            struct patch bare = marked_d4(theme, fens[i], 0);
            struct patch marked = marked_d4(theme, fens[i], LAST | SELECTED | DOTTED | CULPRIT);
            for (int y = 0; y < SQUARE_SIZE; y++)
                for (int x = 0; x < SQUARE_SIZE; x++) {
                    rgb pixel = bare.pixels[y][x];
                    if (pixel == themes[theme].piece_light || pixel == themes[theme].piece_dark)
                        assert_true(least_contrast(pixel, marked.pixels[y][x]) < 2);
                }
        }
}

TEST(contrast_tells_any_two_marks_apart_without_hue)
{
    static const int marks[] = {0, SELECTED, DOTTED, CULPRIT, LAST, EARLIER};
    static const char *const fens[] = {EMPTY, WHITE_QUEEN, BLACK_QUEEN};
    for (size_t f = 0; f < ROWS(fens); f++)
        for (size_t i = 0; i < ROWS(marks); i++)
            for (size_t j = 0; j < i; j++)
                assert_true(difference(THEME_CONTRAST, marked_d4(THEME_CONTRAST, fens[f], marks[i]),
                                       marked_d4(THEME_CONTRAST, fens[f], marks[j])) >=
                            PLAIN_TO_SEE);
}

TEST(contrast_keeps_its_ratios_for_every_kind_of_vision)
{
    const enum board_theme theme = THEME_CONTRAST;
    rgb black = themes[theme].piece_dark, white = themes[theme].piece_light;
    assert_true(count(marked_d4(theme, BLACK_QUEEN, 0), black) > 400);
    assert_true(count(marked_d4(theme, WHITE_QUEEN, 0), white) > 400);
    rgb dark = patch_at(0, 1).pixels[0][0], light = patch_at(0, 2).pixels[0][0];
    assert_contrast(light, dark, 3);
    assert_contrast(white, dark, 3);
    assert_contrast(black, dark, 4.5);

    const rgb inks[] = {
        marked_d4(theme, EMPTY, DOTTED).pixels[MIDDLE][MIDDLE],
        marked_d4(theme, EMPTY, CULPRIT).pixels[MIDDLE][MIDDLE],
        marked_d4(theme, WHITE_KING_CHECKED, 0).pixels[0][0],
    };
    for (size_t i = 0; i < ROWS(inks); i++) {
        assert_contrast(inks[i], dark, 3);
        assert_contrast(inks[i], light, 7);
    }

    struct patch last = marked_d4(theme, EMPTY, LAST), earlier = marked_d4(theme, EMPTY, EARLIER);
    assert_contrast(last.pixels[0][0], last.pixels[0][10], 3);
    assert_contrast(earlier.pixels[0][0], earlier.pixels[5][0], 3);
}

TEST(contrast_shows_the_turn_and_both_discs_by_lightness)
{
    enum { DISC_MIDDLE = 29, DISC_RIM = 13 };
    for (enum colour mover = WHITE; mover <= BLACK; mover++) {
        struct scene scene = {.position = position_start(), .theme = THEME_CONTRAST};
        scene.names[WHITE] = scene.names[BLACK] = "HHH";
        scene.highlighted[mover] = true;
        decode(picture_draw(painter, &scene), &image);
        const rgb *bars[2] = {image.pixels[BOTTOM_BAR_TOP + BAR_HEIGHT / 2],
                              image.pixels[BAR_HEIGHT / 2]};
        assert_contrast(bars[WHITE][0], bars[BLACK][0], 7);
        assert_contrast(bars[WHITE][DISC_MIDDLE], bars[BLACK][DISC_MIDDLE], 7);
        for (int i = 0; i < 2; i++) {
            assert_contrast(bars[i][0], bars[i][DISC_RIM], 7);
            double name = 1;
            for (int x = 2 * DISC_MIDDLE; x < PICTURE_WIDTH; x++)
                name = fmax(name, least_contrast(bars[i][0], bars[i][x]));
            assert_true(name >= 7);
        }
    }
}

TEST(marked_crowded_boards_stay_within_60_kb)
{
    const bitboard queen_on_d4 = 0x88492a1cf71c2a49;
    struct scene scene = {
        .position = from_fen(
            "k1r1q1b1/n1b1r1n1/1q1r1b1n/q1n1b1r1/1R1B1N1Q/N1B1R1Q1/1N1R1B1N/1B1Q1R1K w - - 0 1"),
        .last_move = square_bit(0) | square_bit(63),
        .earlier_move = square_bit(1) | square_bit(62),
        .selected = square_bit(square_read("d4")),
        .names = {"Maximiliana Wolfeschlegelsteinhausen", "Ярослав Щедрин-Ξενοφῶν Ψυχάρης Жуков"},
        .notes = {"Draw: insufficient material", "112... Qa1xb2#"},
        .highlighted = {false, true},
    };
    struct position bare = from_fen(EMPTY);
    scene.losses = position_losses(&bare);
    assert_int_equal(__builtin_popcountll(queen_on_d4), 27);

    const bitboard rows[][2] = {
        {queen_on_d4, 0x1104004000028000},
        {queen_on_d4, 0x5555000000aa5500},
        {queen_on_d4, UINT64_MAX},
        {UINT64_MAX, UINT64_MAX},
        {0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9},
    };
    for (scene.theme = 0; scene.theme < THEME_COUNT; scene.theme++)
        for (size_t i = 0; i < ROWS(rows); i++) {
            scene.dots = rows[i][0];
            scene.culprits = rows[i][1];
            struct picture picture = picture_draw(painter, &scene);
            decode(picture, &image);
            assert_in_range(picture.size, 1, 60000);
            assert_true(count(patch_at(4, 3), themes[scene.theme].piece_light) > 400);
        }
}

TEST(themes_do_not_leak_into_each_other_and_an_unknown_one_is_wood)
{
    struct patch wood = marked_d4(THEME_WOOD, BLACK_QUEEN, LAST | CULPRIT);
    struct patch blue = marked_d4(THEME_BLUE, BLACK_QUEEN, LAST | CULPRIT);
    struct patch unknown = marked_d4(THEME_COUNT, BLACK_QUEEN, LAST | CULPRIT);
    assert_memory_not_equal(&wood, &blue, sizeof wood);
    assert_memory_equal(&wood, &unknown, sizeof wood);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mark_has_its_own_place_and_stays_on_its_square),
        cmocka_unit_test(marks_that_share_a_square_all_show),
        cmocka_unit_test(check_shows_under_other_marks),
        cmocka_unit_test(no_mark_hides_a_piece),
        cmocka_unit_test(contrast_tells_any_two_marks_apart_without_hue),
        cmocka_unit_test(contrast_keeps_its_ratios_for_every_kind_of_vision),
        cmocka_unit_test(contrast_shows_the_turn_and_both_discs_by_lightness),
        cmocka_unit_test(marked_crowded_boards_stay_within_60_kb),
        cmocka_unit_test(themes_do_not_leak_into_each_other_and_an_unknown_one_is_wood),
    };
    painter = painter_open();
    int failures = painter ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    painter_close(painter);
    return failures;
}
