#include "bot/chat/club/tournament/pairing.h"
#include "tests/unit/bot/chat/club/dice.h"
#include "tests/unit/unit.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { IMPOSSIBLE = INT_MAX, BYE_WEIGHT = 100000 };

static struct crosstable table;
static struct round_pairing pairing;
static int seed;

#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition))                                                                          \
            fail_msg("seed %d, round %d: %s", seed, table.round_count + 1, #condition);            \
    } while (0)

static void begin(enum pairing_system system, int players, int rounds)
{
    table =
        (struct crosstable){.system = system, .player_count = players, .planned_rounds = rounds};
}

/* Without dice, the better seed wins. */
static void play_round(struct dice *dice)
{
    static const enum cell_outcome usual[] = {CELL_WIN, CELL_WIN, CELL_DRAW, CELL_LOSS, CELL_LOSS},
                                   rare[] = {CELL_UNPLAYED_WIN, CELL_UNPLAYED_LOSS,
                                             CELL_DOUBLE_FORFEIT, CELL_ANNULLED};
    int round = table.round_count;
    for (int i = 0; i < pairing.board_count; i++) {
        struct paired_board board = pairing.boards[i];
        crosstable_set_game(&table, round, board.white, board.black,
                            !dice            ? (board.white < board.black ? CELL_WIN : CELL_LOSS)
                            : roll(dice, 12) ? usual[roll(dice, ROWS(usual))]
                                             : rare[roll(dice, ROWS(rare))]);
    }
    if (pairing.bye != NO_BYE)
        crosstable_set_bye(&table, round, pairing.bye);
}

static void expect_round(const char *expected)
{
    char text[256] = "";
    assert_int_equal(pairing_next(&table, &pairing), PAIRING_OK);
    for (int i = 0; i < pairing.board_count; i++)
        snprintf(strchr(text, 0), 32, " %d-%d", pairing.boards[i].white + 1,
                 pairing.boards[i].black + 1);
    if (pairing.bye != NO_BYE)
        snprintf(strchr(text, 0), 32, " bye %d", pairing.bye + 1);
    assert_string_equal(text + 1, expected);
    play_round(NULL);
}

/* The rules, said again without the code under test. */

static int count_of(int player, enum cell_outcome outcome)
{
    int count = 0;
    for (int round = 0; round < table.round_count; round++)
        count += table.players[player].cells[round].outcome == outcome;
    return count;
}

static bool have_met(int one, int other)
{
    for (int round = 0; round < table.round_count; round++) {
        struct cell cell = table.players[one].cells[round];
        if (cell_is_paired(cell) && cell.opponent == other)
            return true;
    }
    return false;
}

static bool may_have(int player, char colour)
{
    char colours[CROSSTABLE_MAX_ROUNDS + 2] = "";
    int count = 0, whites = 0;
    for (int round = 0; round < table.round_count; round++) {
        struct cell cell = table.players[player].cells[round];
        if (cell_is_played(cell) || cell.outcome == CELL_ANNULLED)
            colours[count++] = cell.white ? 'w' : 'b';
    }
    colours[count++] = colour;
    for (int i = 0; i < count; i++)
        whites += colours[i] == 'w';
    return !strstr(colours, "www") && !strstr(colours, "bbb") && abs(2 * whites - count) < 3;
}

static bool may_play(int white, int black)
{
    return !have_met(white, black) && may_have(white, 'w') && may_have(black, 'b');
}

static uint64_t present(void)
{
    uint64_t players = 0;
    for (int player = 0; player < table.player_count; player++)
        players |= (uint64_t)!table.players[player].withdrawn << player;
    return players;
}

static void require_everyone_once(void)
{
    uint64_t seen = pairing.bye == NO_BYE ? 0 : (uint64_t)1 << pairing.bye;
    for (int i = 0; i < pairing.board_count; i++)
        seen |= (uint64_t)1 << pairing.boards[i].white | (uint64_t)1 << pairing.boards[i].black;
    REQUIRE(seen == present());
    REQUIRE(__builtin_popcountll(seen) == 2 * pairing.board_count + (pairing.bye != NO_BYE));
    REQUIRE(pairing.bye == NO_BYE || count_of(pairing.bye, CELL_BYE) == 0);
}

static int gap(int one, int other)
{
    int difference = crosstable_halves(&table, one) - crosstable_halves(&table, other);
    return difference * difference;
}

static int bye_badness(int player)
{
    bool passed_over =
        count_of(player, CELL_UNPLAYED_WIN) || count_of(player, CELL_ABSENT) == table.round_count;
    return BYE_WEIGHT * (crosstable_halves(&table, player) + 1000 * passed_over);
}

/* Tries every legal pairing of those who are left. */
static int least_badness(uint64_t left)
{
    if (!left)
        return 0;
    int first = __builtin_ctzll(left), best = IMPOSSIBLE;
    for (int mate = first; mate < table.player_count; mate++) {
        bool is_bye = mate == first;
        if (is_bye ? __builtin_popcountll(left) % 2 == 0 || count_of(first, CELL_BYE)
                   : !(left >> mate & 1) || !(may_play(first, mate) || may_play(mate, first)))
            continue;
        int rest = least_badness(left & ~((uint64_t)1 << first | (uint64_t)1 << mate));
        int own = is_bye ? bye_badness(first) : gap(first, mate);
        if (rest != IMPOSSIBLE && rest + own < best)
            best = rest + own;
    }
    return best;
}

/* Pairs a round and holds it to the rules. */
static int pair_legally(void)
{
    if (pairing_next(&table, &pairing) != PAIRING_OK)
        return IMPOSSIBLE;
    require_everyone_once();
    int badness = pairing.bye == NO_BYE ? 0 : bye_badness(pairing.bye);
    for (int i = 0; i < pairing.board_count; i++) {
        REQUIRE(may_play(pairing.boards[i].white, pairing.boards[i].black));
        badness += gap(pairing.boards[i].white, pairing.boards[i].black);
    }
    return badness;
}

static void come_and_go(struct dice *dice, int most)
{
    if (roll(dice, 6) == 0)
        table.players[roll(dice, table.player_count)].withdrawn = true;
    if (roll(dice, 6) == 0 && table.player_count < most)
        table.player_count++;
}

TEST(round_robins_follow_the_berger_tables)
{
    begin(SYSTEM_ROUND_ROBIN, 6, 0);
    expect_round("1-6 2-5 3-4");
    expect_round("6-4 5-3 1-2");
    expect_round("2-6 3-1 4-5");
    expect_round("6-5 1-4 2-3");
    expect_round("3-6 4-2 5-1");
    begin(SYSTEM_ROUND_ROBIN, 3, 0);
    expect_round("2-3 bye 1");
    expect_round("1-2 bye 3");
    expect_round("3-1 bye 2");
}

TEST(in_a_round_robin_of_any_size_all_meet_once)
{
    for (seed = CROSSTABLE_MIN_PLAYERS; seed <= CROSSTABLE_MAX_PLAYERS; seed++) {
        int games = 0;
        begin(SYSTEM_ROUND_ROBIN, seed, 0);
        for (; pair_legally() != IMPOSSIBLE; play_round(NULL))
            games += pairing.board_count;
        REQUIRE(games == seed * (seed - 1) / 2);
        REQUIRE(pairing_next(&table, &pairing) == PAIRING_COMPLETE);
    }
}

TEST(a_swiss_sets_the_top_half_of_each_group_against_the_bottom)
{
    begin(SYSTEM_SWISS, 8, 3);
    expect_round("1-5 6-2 3-7 8-4");
    expect_round("4-1 2-3 5-8 7-6");
    expect_round("1-2 3-5 6-4 8-7");
    assert_int_equal(pairing_next(&table, &pairing), PAIRING_COMPLETE);
}

TEST(a_late_entry_gets_a_game_and_not_the_bye)
{
    begin(SYSTEM_SWISS, 4, 3);
    expect_round("1-3 4-2");
    table.player_count++;
    expect_round("2-1 3-5 bye 4");
}

TEST(small_swisses_are_paired_as_well_as_brute_force_can)
{
    int rounds = 0, dead_ends = 0;
    for (seed = 0; seed < 4000; seed++) {
        struct dice dice = dice_from(seed);
        begin(SYSTEM_SWISS, 3 + roll(&dice, 8), CROSSTABLE_MAX_ROUNDS);
        for (;; rounds++) {
            bool is_field = __builtin_popcountll(present()) >= 2;
            int badness = pair_legally();
            REQUIRE(badness == (is_field ? least_badness(present()) : IMPOSSIBLE));
            if (badness == IMPOSSIBLE) {
                REQUIRE(pairing_next(&table, &pairing) == PAIRING_IMPOSSIBLE);
                dead_ends += is_field;
                break;
            }
            play_round(&dice);
            come_and_go(&dice, 10);
        }
    }
    print_message("%d rounds, %d dead ends\n", rounds, dead_ends);
    assert_true(rounds > 15000 && dead_ends > 3000);
}

TEST(large_swisses_keep_the_rules)
{
    int rounds = 0;
    for (seed = 0; seed < 2000; seed++) {
        struct dice dice = dice_from(seed);
        int players = 11 + roll(&dice, 54);
        begin(SYSTEM_SWISS, players, seed % 100 ? 3 + roll(&dice, 7) : CROSSTABLE_MAX_ROUNDS);
        for (; pair_legally() != IMPOSSIBLE; rounds++) {
            play_round(&dice);
            come_and_go(&dice, CROSSTABLE_MAX_PLAYERS);
        }
        REQUIRE(table.round_count == table.planned_rounds ||
                table.round_count >= __builtin_popcountll(present()) / 2);
    }
    print_message("%d rounds\n", rounds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(round_robins_follow_the_berger_tables),
        cmocka_unit_test(in_a_round_robin_of_any_size_all_meet_once),
        cmocka_unit_test(a_swiss_sets_the_top_half_of_each_group_against_the_bottom),
        cmocka_unit_test(a_late_entry_gets_a_game_and_not_the_bye),
        cmocka_unit_test(small_swisses_are_paired_as_well_as_brute_force_can),
        cmocka_unit_test(large_swisses_keep_the_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
