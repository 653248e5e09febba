#include "render/graph_picture.h"
#include "render/graph_text.h"
#include "render/series.h"
#include "tests/unit/render/decode.h"

enum { LONGEST = 12000 };

static const struct theme *const wood = &themes[THEME_WOOD];

static struct painter *painter;
static struct image image, other;
static int chances[LONGEST];

static int white_percent_at(double place)
{
    struct box column = {PLOT_LEFT + (int)(place * (PLOT_WIDTH - 1)), PLOT_TOP, 1, PLOT_HEIGHT};
    return (100 * count_in(&image, column, wood->piece_light) + PLOT_HEIGHT / 2) / PLOT_HEIGHT;
}

/* As rough as a game can be, with its turning points in one place. */
static struct graph noise(int count, int turn)
{
    uint32_t seed = 1;
    for (int i = 0; i < count; i++) {
        seed = seed * 1664525 + 1013904223;
        chances[i] = (int)(seed >> 16) % 121 - 10;
    }
    return (struct graph){.chances = chances,
                          .count = count,
                          .turning_points = {turn, turn, turn},
                          .turning_point_count = 3};
}

TEST(white_fills_its_share_from_below)
{
    struct graph graph = {.chances = (int[]){20, 20, 100, 100, 0, 0}, .count = 6};
    decode(graph_draw(painter, &graph), &image);
    assert_int_equal(white_percent_at(0.1), 20);
    assert_in_range(white_percent_at(0.3), 58, 61);
    assert_in_range(white_percent_at(0.5), 99, 100);
    assert_int_equal(white_percent_at(0.9), 0);
    assert_int_equal(image.pixels[PLOT_TOP + PLOT_HEIGHT - 1][PLOT_LEFT], wood->piece_light);

    graph.count = 1;
    decode(graph_draw(painter, &graph), &image);
    assert_int_equal(white_percent_at(1), 20);
}

TEST(the_bars_are_those_of_a_board_with_white_below)
{
    struct graph graph = {.chances = (int[]){50},
                          .count = 1,
                          .theme = THEME_BLUE,
                          .names = {"🌸", "李明"},
                          .handles = {"Ada", NULL},
                          .side_names = {"White", "Black"},
                          .notes = {"Accuracy 87%", "Accuracy 9%"}};
    struct scene scene = {.position = position_start(),
                          .theme = THEME_BLUE,
                          .names = {"Ada", "Black"},
                          .notes = {"Accuracy 87%", "Accuracy 9%"}};
    decode(graph_draw(painter, &graph), &image);
    decode(picture_draw(painter, &scene), &other);
    const size_t bar = BAR_HEIGHT * sizeof *image.pixels;
    assert_int_equal(memcmp(image.pixels, other.pixels, bar), 0);
    assert_int_equal(
        memcmp(image.pixels + GRAPH_HEIGHT - BAR_HEIGHT, other.pixels + BOTTOM_BAR_TOP, bar), 0);
}

TEST(a_turning_point_is_marked_on_the_curve)
{
    struct graph graph = {.chances = (int[]){50, 25, 90, 90, 90},
                          .count = 5,
                          .turning_points = {5, 1, -1},
                          .turning_point_count = 3};
    decode(graph_draw(painter, &graph), &image);
    const int x = PLOT_LEFT + PLOT_WIDTH / 4, y = PLOT_TOP + PLOT_HEIGHT * 3 / 4;
    assert_int_equal(count_in(&image, (struct box){x - 5, y - 5, 10, 10}, wood->bad), 100);
    assert_int_equal(count_in(&image, (struct box){x - 25, 0, 50, y + 10}, wood->bad),
                     count_in(&image, (struct box){0, 0, PICTURE_WIDTH, GRAPH_HEIGHT}, wood->bad));
}

TEST(any_game_keeps_three_whole_numbers_and_stays_within_60_kb)
{
    static const int counts[] = {1, 2, 3, 80, 613, 1500, LONGEST};
    const struct box badges = {0, BAR_HEIGHT, PICTURE_WIDTH, PLOT_TOP - BAR_HEIGHT};
    int ink = 0;
    for (size_t i = 0; i < 3 * ROWS(counts); i++) {
        const int count = counts[i / 3];
        struct graph graph = noise(count, (int)(i % 3) * (count - 1) / 2);
        struct picture picture = graph_draw(painter, &graph);
        assert_in_range(picture.size, 1, 60000);
        decode(picture, &image);
        ink = i == 0 ? count_in(&image, badges, wood->piece_light) : ink;
        assert_true(ink > 250);
        assert_in_range(count_in(&image, badges, wood->piece_light), ink, ink * 3 / 2);
    }
}

TEST(move_numbers_are_round_and_follow_white_s_moves)
{
    struct graph graph = {.chances = chances, .count = 81};
    struct ticks ticks = series_ticks(&graph, 0.05, 0.1);
    assert_int_equal(ticks.count, 4);
    assert_string_equal(ticks.at[0].text, "10");
    assert_float_equal(ticks.at[0].place, (19.0 / 80), 1e-6);

    graph = (struct graph){.chances = chances, .count = 4, .first_ply = 41}; /* 21... to 22... */
    ticks = series_ticks(&graph, 0.05, 0.1);
    assert_int_equal(ticks.count, 2);
    assert_string_equal(ticks.at[1].text, "22");
    assert_float_equal(ticks.at[1].place, (2.0 / 3), 1e-6);
}

TEST(a_chart_in_text)
{
    for (int i = 0; i < 27; i++)
        chances[i] = i < 5 ? 50 : i < 10 ? 69 : i < 20 ? 19 : 100;
    struct graph graph = {
        .chances = chances, .count = 27, .turning_points = {20, 10}, .turning_point_count = 2};
    char text[DIAGRAM_SIZE];
    assert_string_equal(graph_write(&graph, text), "               2         1\n"
                                                   "100%|                    #######\n"
                                                   "    |                    #######\n"
                                                   "    |     .....          #######\n"
                                                   "    |     #####          #######\n"
                                                   " 50%|---------------------------\n"
                                                   "    |          ##########\n"
                                                   "    |          ##########\n"
                                                   "    |          ''''''''''\n"
                                                   "  0%|\n"
                                                   "     ---+---+---+---+---+---+---\n"
                                                   "        2   4   6   8  10  12");
}

TEST(any_chart_fits_and_keeps_its_three_numbers)
{
    for (int count = 1; count <= LONGEST; count += 1 + count / 50)
        for (int part = 0; part <= 4; part++) {
            struct graph graph = noise(count, part * (count - 1) / 4);
            graph.first_ply = part * part * 999;
            char text[DIAGRAM_SIZE], *rest = text;
            graph_write(&graph, text);
            assert_memory_equal(text + strspn(text, " "), "123\n", 4);
            int lines = 0;
            for (; rest; lines++)
                assert_in_range(strlen(strsep(&rest, "\n")), 1, 32);
            assert_in_range(lines, 11, 12);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(white_fills_its_share_from_below),
        cmocka_unit_test(the_bars_are_those_of_a_board_with_white_below),
        cmocka_unit_test(a_turning_point_is_marked_on_the_curve),
        cmocka_unit_test(any_game_keeps_three_whole_numbers_and_stays_within_60_kb),
        cmocka_unit_test(move_numbers_are_round_and_follow_white_s_moves),
        cmocka_unit_test(a_chart_in_text),
        cmocka_unit_test(any_chart_fits_and_keeps_its_three_numbers),
    };
    painter = painter_open();
    int failures = painter ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    painter_close(painter);
    return failures;
}
