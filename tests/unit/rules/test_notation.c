#include "rules/uci.h"
#include "tests/unit/chess.h"

TEST(a_bad_fen_is_refused_with_its_reason)
{
    static const struct {
        const char *fen;
        enum fen_error error;
    } rows[] = {
        {"", FEN_BAD_SHAPE},
        {"4k3/8/8/8/8/8/4K3 w", FEN_BAD_SHAPE},
        {"4k3/8/8/8/8/8/8/8/4K3 w", FEN_BAD_SHAPE},
        {"4k4/8/8/8/8/8/8/4K3 w", FEN_BAD_SHAPE},
        {"4k3/8/8/8/8/8/8/4K3N w", FEN_BAD_SHAPE},
        {"4k3/8/8/8/8/8/8/4X3 w", FEN_BAD_PIECE},
        {"4k3/8/8/8/8/8/8/4K3", FEN_BAD_TURN},
        {"4k3/8/8/8/8/8/8/4K2R w KK", FEN_BAD_CASTLING},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", FEN_BAD_EN_PASSANT},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", FEN_BAD_COUNTERS},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", FEN_BAD_COUNTERS},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", FEN_TRAILING_TEXT},
        {"8/8/8/8/8/8/8/4K3 w", FEN_KING_COUNT},
        {"4k3/8/8/8/8/8/8/K3K3 w", FEN_KING_COUNT},
        {"P3k3/8/8/8/8/8/8/4K3 w", FEN_PAWN_ON_END_RANK},
        {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", FEN_TOO_MANY_PIECES},
        {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", FEN_TOO_MANY_PIECES},
        {"R3k3/8/8/8/8/8/8/4K3 w", FEN_WAITING_SIDE_IN_CHECK},
        {"8/8/8/8/8/8/8/3kK3 w", FEN_WAITING_SIDE_IN_CHECK},
        {"4k3/2N3N1/8/8/8/8/8/4K3 b", FEN_IMPOSSIBLE_CHECK},
        {"R3k2R/8/8/8/8/8/8/4K3 b", FEN_IMPOSSIBLE_CHECK},
        {"4k3/8/8/8/8/8/8/4K3 w K", FEN_IMPOSSIBLE_CASTLING},
        {"4k3/8/8/4P3/8/8/8/4K3 w - d6", FEN_IMPOSSIBLE_EN_PASSANT},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        struct position pos;
        assert_string_equal(fen_error_text(fen_read(rows[i].fen, &pos)),
                            fen_error_text(rows[i].error));
    }
}

TEST(a_written_fen_names_en_passant_only_when_it_is_legal)
{
    static const char *const rows[][2] = {
        {START_FEN, START_FEN},
        {" 4k3/8/8/8/8/8/8/R3K3  b ", "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9"},
        {"4k3/8/8/3p4/8/8/8/4K3 w - d6 0 9", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 9"},
        {"8/8/8/r2Pp2K/8/8/8/4k3 w - e6 0 9", "8/8/8/r2Pp2K/8/8/8/4k3 w - - 0 9"},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        char fen[FEN_SIZE];
        struct position pos = from_fen(rows[i][0]);
        assert_string_equal(fen_write(&pos, fen), rows[i][1]);
    }
}

TEST(san_says_no_more_than_it_must)
{
    static const char *const rows[][3] = {
        {"4k3/8/8/8/8/5N2/8/1N2K3 w", "b1d2", "Nbd2"},
        {"4k3/8/8/R7/8/8/8/R3K3 w", "a1a3", "R1a3"},
        {"1k6/8/8/8/4Q2Q/8/8/K6Q w", "h4e1", "Qh4e1"},
        {"4k3/8/8/8/1b6/2N5/8/4K1N1 w", "g1e2", "Ne2"}, /* the other knight is pinned */
        {"3r3k/4P1pp/8/8/8/8/8/K7 w", "e7d8q", "exd8=Q#"},
        {"5k2/8/8/8/8/8/8/4K2R w K", "e1g1", "O-O+"},
        {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "exd6"},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        char san[SAN_SIZE];
        struct position pos = from_fen(rows[i][0]);
        struct move move = NO_MOVE;
        assert_true(uci_read(&pos, rows[i][1], &move));
        assert_string_equal(san_write(&pos, move, san), rows[i][2]);
    }
}

TEST(reading_never_guesses)
{
    struct move move;
    struct position pos = from_fen("8/4P3/8/8/3p4/2P2N2/k7/1N2K3 w");
    assert_int_equal(san_read(&pos, "Nd2", &move), SAN_AMBIGUOUS);
    assert_int_equal(san_read(&pos, "e8", &move), SAN_AMBIGUOUS);
    assert_int_equal(san_read(&pos, "d4", &move), SAN_ILLEGAL); /* not cxd4 */
    assert_int_equal(san_read(&pos, "e8=K", &move), SAN_NOT_A_MOVE);
    assert_int_equal(san_read(&pos, "Hf3", &move), SAN_NOT_A_MOVE);
    assert_int_equal(san_read(&pos, "", &move), SAN_NOT_A_MOVE);
    assert_false(uci_read(&pos, "e7e8", &move));
    assert_false(uci_read(&pos, "c3c4x", &move));
}

static void read_back(const struct position *pos, int depth)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    for (int i = 0; i < legal.count; i++) {
        char san[SAN_SIZE], uci[UCI_SIZE];
        struct move move = legal.moves[i], again = NO_MOVE;
        assert_int_equal(from_san(pos, san_write(pos, move, san)).bits, move.bits);
        assert_true(uci_read(pos, uci_write(move, uci), &again));
        assert_int_equal(again.bits, move.bits);
        struct position next = *pos;
        position_play(&next, move);
        if (depth > 1)
            read_back(&next, depth - 1);
    }
}

TEST(every_move_reads_back_as_itself)
{
    struct position pos = from_fen("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq");
    read_back(&pos, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_fen_is_refused_with_its_reason),
        cmocka_unit_test(a_written_fen_names_en_passant_only_when_it_is_legal),
        cmocka_unit_test(san_says_no_more_than_it_must),
        cmocka_unit_test(reading_never_guesses),
        cmocka_unit_test(every_move_reads_back_as_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
