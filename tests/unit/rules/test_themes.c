#include "rules/themes.h"
#include "tests/unit/chess.h"

static const struct {
    const char *fen, *moves;
    unsigned motifs;
} puzzles[] = {
    {"r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1", "h7h6 d5c7 e8d7 c7a8", MOTIF_FORK},
    {"4k3/7p/8/4q3/8/8/3P1P2/R4K2 b - - 0 1", "h7h6 a1e1 e5e1 f1e1", MOTIF_PIN},
    {"4q3/7p/8/4k3/8/8/8/R4K2 b - - 0 1", "h7h6 a1e1 e5d5 e1e8", MOTIF_SKEWER},
    {"3q2k1/p5p1/8/8/8/3B4/8/3R2K1 b - - 0 1", "a7a6 d3h7 g8h7 d1d8", MOTIF_DISCOVERED_ATTACK},
    {"6k1/8/5n2/8/8/8/8/3R2K1 b - - 0 1", "f6d5 d1d5", MOTIF_HANGING_PIECE},
    {"6k1/8/5n2/3N4/8/8/8/3R2K1 b - - 0 1", "f6d5 d1d5", 0}, /* only takes back */
    {"6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 1", "g8h8 a1a8", MOTIF_BACK_RANK_MATE | MOTIF_MATE_IN_1},
    {"6k1/1R6/8/8/8/8/8/R5K1 b - - 0 1", "g8h8 a1a8", MOTIF_MATE_IN_1},
    {"8/6k1/R7/8/8/8/8/1R4K1 b - - 0 1", "g7h7 b1b7 h7h8 a6a8", MOTIF_MATE_IN_2},
    {"8/8/6k1/R7/8/8/8/1R4K1 b - - 0 1", "g6h6 b1b6 h6h7 a5a7 h7h8 b6b8", MOTIF_MATE_IN_3},
    {"6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 1", "g8h8 a1h8", 0},
    {"no position", "g8h8 a1a8", 0},
};

TEST(each_line_shows_its_motifs_and_no_others)
{
    for (size_t i = 0; i < ROWS(puzzles); i++) {
        unsigned found = motifs_of_puzzle(puzzles[i].fen, puzzles[i].moves);
        if (found != puzzles[i].motifs)
            fail_msg("%s: %#x", puzzles[i].moves, found);
    }
}

TEST(only_whole_names_are_read)
{
    assert_int_equal(motifs_named(" forks mate,MateIn2 pin mateIn"), MOTIF_MATE_IN_2 | MOTIF_PIN);
    for (unsigned motif = 1; motif & ALL_MOTIFS; motif <<= 1)
        assert_int_equal(motifs_named(motif_name(motif)), motif);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_shows_its_motifs_and_no_others),
        cmocka_unit_test(only_whole_names_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
