#include "bot/chat/club/tournament/table_page.h"
#include "bot/chat/club/tournament/trf.h"
#include "render/score_text.h"
#include "tests/unit/unit.h"

#include <stdio.h>
#include <string.h>

enum { A, B, C, D, E };

static struct scratch scratch;
static struct crosstable table;
static struct rank ranks[CROSSTABLE_MAX_PLAYERS];

static void begin(enum pairing_system system, int players)
{
    table = (struct crosstable){.system = system, .player_count = players};
    for (int player = 0; player < players; player++)
        table.players[player].name = scratch_printf(&scratch, "%c", 'A' + player);
}

static void game(int round, int white, int black, enum cell_outcome outcome)
{
    crosstable_set_game(&table, round - 1, white, black, outcome);
}

/* Each player as place, name, points and tie-break. */
static void expect_ranking(const char *expected)
{
    char text[256] = "";
    ranking_of(&table, ranks);
    for (const struct rank *rank = ranks; rank < ranks + table.player_count; rank++)
        snprintf(strchr(text, 0), 48, ", %d%c %g %g", rank->place, 'A' + rank->player,
                 rank->halves / 2.0, rank->quarters / 4.0);
    assert_string_equal(text + 2, expected);
}

static void expect_grid(const char *expected)
{
    struct score_table page = table_page(&scratch, &table, ranks, 0);
    assert_string_equal(score_table_write(&page, (char[DIAGRAM_SIZE]){0}), expected);
}

static void play_swiss_of_five(void)
{
    begin(SYSTEM_SWISS, 5);
    game(1, A, C, CELL_WIN);
    game(1, D, B, CELL_LOSS);
    crosstable_set_bye(&table, 0, E);
    game(2, B, A, CELL_DRAW);
    game(2, E, C, CELL_UNPLAYED_LOSS);
    crosstable_set_bye(&table, 1, D);
}

TEST(sonneborn_berger_comes_before_the_direct_game)
{
    begin(SYSTEM_ROUND_ROBIN, 4);
    game(1, A, D, CELL_WIN);
    game(1, B, C, CELL_WIN);
    game(2, D, C, CELL_DRAW);
    game(2, A, B, CELL_DRAW);
    game(3, B, D, CELL_DRAW);
    game(3, C, A, CELL_WIN);
    expect_ranking("1B 2 2.75, 2C 1.5 2, 3A 1.5 2, 4D 1 1.75");
    expect_grid("# 1 2 3 4\n"
                "1 . 1 ½ ½\n"
                "2 0 . 1 ½\n"
                "3 ½ 0 . 1\n"
                "4 ½ ½ 0 .");

    game(1, A, D, CELL_LOSS);
    game(2, D, C, CELL_WIN);
    game(2, A, B, CELL_WIN);
    game(3, B, D, CELL_LOSS);
    game(3, C, A, CELL_DRAW);
    expect_ranking("1D 3 3, 2A 1.5 1.25, 3B 1 0.5, 4C 0.5 0.75");

    game(1, A, D, CELL_WIN);
    game(2, D, C, CELL_DRAW);
    game(2, A, B, CELL_LOSS);
    game(3, B, D, CELL_DRAW);
    game(1, B, C, CELL_DRAW);
    game(3, C, A, CELL_LOSS);
    expect_ranking("1B 2 3, 2A 2 2, 3C 1 1.5, 3D 1 1.5");
}

TEST(players_who_beat_each_other_in_a_ring_share_their_place)
{
    begin(SYSTEM_ROUND_ROBIN, 3);
    game(1, B, C, CELL_WIN);
    game(2, A, B, CELL_WIN);
    game(3, C, A, CELL_WIN);
    expect_ranking("1A 1 1, 1B 1 1, 1C 1 1");
}

TEST(buchholz_counts_a_free_point_as_a_game_against_oneself)
{
    play_swiss_of_five();
    expect_ranking("1A 1.5 2.5, 1B 1.5 2.5, 3C 1 2.5, 3D 1 2.5, 5E 1 1");
    expect_grid("#  1  2\n"
                "1 +3 =2\n"
                "2 +4 =1\n"
                "3 –1 +5\n"
                "4 –2  +\n"
                "5  + –3");
}

TEST(a_trf_keeps_its_columns_whatever_the_names)
{
    play_swiss_of_five();
    table.title = "Club";
    table.began_at = 1798761600;
    table.players[A].name = "José 🌸 Núñez";
    table.players[A].rating = 1712;
    table.players[B].name = "سارا";
    table.players[B].handle = "sara";
    table.players[C].name = "李明";
    table.players[D].name = "Wolfeschlegelsteinhausenbergerdorff";
    assert_string_equal(
        trf_write(&scratch, &table),
        "012 Club\r\n042 2027/01/01\r\n062 5\r\n072 1\r\n092 Individual: Swiss-System\r\n"
        "001    1      Jose Nunez                        1712                            "
        " 1.5    1     3 w 1     2 b =\r\n"
        "001    2      sara                                                              "
        " 1.5    1     4 b 1     1 w =\r\n"
        "001    3      Player 3                                                          "
        " 1.0    3     1 b 0     5 b +\r\n"
        "001    4      Wolfeschlegelsteinhausenbergerdor                                 "
        " 1.0    3     2 w 0  0000 - U\r\n"
        "001    5      E                                                                 "
        " 1.0    5  0000 - U     3 w -\r\n"
        "###    1 José 🌸 Núñez\r\n###    2 سارا\r\n###    3 李明\r\n"
        "###    4 Wolfeschlegelsteinhausenbergerdorff\r\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sonneborn_berger_comes_before_the_direct_game),
        cmocka_unit_test(players_who_beat_each_other_in_a_ring_share_their_place),
        cmocka_unit_test(buchholz_counts_a_free_point_as_a_game_against_oneself),
        cmocka_unit_test(a_trf_keeps_its_columns_whatever_the_names),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    scratch_free(&scratch);
    return failures;
}
