#include "rules/ending.h"
#include "rules/themes.h"
#include "rules/uci.h"
#include "store/built_in_puzzles.h"
#include "store/library.h"
#include "tests/unit/chess.h"
#include "tests/unit/temporary_store.h"

#include <string.h>

static const struct built_in_puzzle *table;
static int count;

static struct record played(const struct built_in_puzzle *puzzle)
{
    struct position start;
    assert_int_equal(fen_read(puzzle->fen, &start), FEN_OK);
    struct record record = record_start(&start);
    assert_true(uci_play_all(&record, puzzle->moves));
    return record;
}

TEST(each_is_legal_and_has_the_themes_that_we_find)
{
    for (const struct built_in_puzzle *each = table; each < table + count; each++) {
        struct record record = played(each);
        assert_true(record.plies >= 2 && record.plies % 2 == 0);
        assert_true(ending_of(&record.now) <= ENDING_CHECKMATE);
        assert_int_equal(each->motifs, motifs_of_puzzle(each->fen, each->moves));
        assert_int_equal(each->motifs, motifs_named(each->themes));
        assert_true(each == table || strcmp(each[-1].id, each->id) < 0);
        record_free(&record);
    }
}

TEST(they_are_many_and_varied)
{
    int by_motif[MOTIF_COUNT] = {0}, by_hundred[31] = {0}, single_captures = 0;
    for (const struct built_in_puzzle *each = table; each < table + count; each++) {
        struct record record = played(each);
        struct position posed = record_position_at(&record, 1);
        single_captures += record.plies == 2 && move_captures(&posed, record.moves[1]) != NO_PIECE;
        record_free(&record);
        assert_in_range(each->rating, 400, 3000);
        by_hundred[each->rating / 100]++;
        for (int i = 0; i < MOTIF_COUNT; i++)
            by_motif[i] += (each->motifs & 1U << i) != 0;
    }
    assert_true(count >= 2000);
    assert_true(3 * single_captures <= count);
    for (int i = 0; i < MOTIF_COUNT; i++)
        assert_in_range(by_motif[i], 40, count);
    for (int hundred = 4; hundred <= 16; hundred++)
        assert_in_range(by_hundred[hundred], 20, count);
}

TEST(the_library_finds_each_by_band_and_theme)
{
    struct temporary_store temporary = temporary_store_open();
    for (const struct built_in_puzzle *each = table; each < table + count; each++) {
        struct puzzle found;
        assert_true(puzzle_untried(temporary.store, 1, each->rating / PUZZLE_BAND,
                                   each->motifs & -each->motifs, each->id, &found));
        assert_string_equal(found.id, each->id);
        assert_true(puzzle_is_built_in(found.id));
    }
    assert_int_equal(puzzles_after(temporary.store, table[0].id, count).count, count - 1);
    temporary_store_remove(&temporary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_legal_and_has_the_themes_that_we_find),
        cmocka_unit_test(they_are_many_and_varied),
        cmocka_unit_test(the_library_finds_each_by_band_and_theme),
    };
    table = built_in_puzzles(&count);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
