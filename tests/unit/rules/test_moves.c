#include "rules/cpu.h"
#include "rules/ending.h"
#include "rules/record.h"
#include "tests/unit/chess.h"

#include <stdlib.h>
#include <string.h>

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
#define PROMOTIONS "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1"

static struct record play_line(const char *fen, const char *line)
{
    struct position start = from_fen(fen);
    struct record record = record_start(&start);
    char *copy = strdup(line), *rest = copy;
    for (const char *san; (san = strtok_r(rest, " ", &rest));)
        record_play(&record, from_san(&record.now, san));
    free(copy);
    return record;
}

static int count_moves_of(const struct position *pos, enum piece piece)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    int count = 0;
    for (int i = 0; i < legal.count; i++)
        count += piece_on(pos, move_from(legal.moves[i])) == piece;
    return count;
}

static bool is_legal(const char *fen, const char *san)
{
    struct position pos = from_fen(fen);
    struct move move;
    return san_read(&pos, san, &move) == SAN_OK;
}

TEST(both_lists_match_the_table_of_the_rules)
{
    static const struct {
        const char *fen, *line;
        int possible, legal, by_pawns, by_king;
        bool in_check;
        enum ending ending;
    } rows[] = {
        {START_FEN, "", 20, 20, 16, 0, false, ENDING_NONE},
        {START_FEN, "d4 e6 e3 Bb4+", 33, 6, 1, 1, true, ENDING_NONE},
        {"R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", "", 8, 0, 0, 0, true, ENDING_CHECKMATE},
        {"k7/2Q5/8/8/8/8/8/6K1 b - - 0 1", "", 3, 0, 0, 0, false, ENDING_STALEMATE},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        struct record game = play_line(rows[i].fen, rows[i].line);
        struct move_list possible;
        moves_possible(&game.now, &possible);
        assert_int_equal(possible.count, rows[i].possible);
        assert_int_equal(moves_count_legal(&game.now), rows[i].legal);
        assert_int_equal(count_moves_of(&game.now, PAWN), rows[i].by_pawns);
        assert_int_equal(count_moves_of(&game.now, KING), rows[i].by_king);
        assert_int_equal(position_checkers(&game.now) != 0, rows[i].in_check);
        assert_int_equal(ending_of(&game.now), rows[i].ending);
        record_free(&game);
    }
}

TEST(perft_matches_the_well_known_counts)
{
    struct position start = position_start(), kiwipete = from_fen(KIWIPETE);
    assert_int_equal(perft(&start, 0), 1);
    assert_int_equal(perft(&start, 5), 4865609);
    assert_int_equal(perft(&kiwipete, 4), 4085603);
}

TEST(an_older_processor_gets_the_same_counts)
{
    struct position kiwipete = from_fen(KIWIPETE);
    bool had_them = cpu_has_bit_instructions;
    cpu_has_bit_instructions = false;
    uint64_t nodes = perft(&kiwipete, 4);
    cpu_has_bit_instructions = had_them;
    assert_int_equal(nodes, 4085603);
}

static uint64_t digest_tree(const struct position *pos, int depth)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    uint64_t digest = pos->key;
    for (int i = 0; depth > 0 && i < legal.count; i++) {
        struct position next = *pos;
        position_play(&next, legal.moves[i]);
        digest = digest * 1000003 + digest_tree(&next, depth - 1);
    }
    return digest;
}

/* The engine's levels were measured with this order and these keys. */
TEST(the_order_of_moves_and_the_keys_stay_as_they_are)
{
    struct position kiwipete = from_fen(KIWIPETE), promotions = from_fen(PROMOTIONS);
    assert_int_equal(digest_tree(&kiwipete, 3), 0x67481243297c12bd);
    assert_int_equal(digest_tree(&promotions, 3), 0x8861d00d2728aac3);
}

static bitboard slide(int from, bitboard occupied, enum piece slider)
{
    bitboard reached = 0;
    for (int to = 0; to < 64; to++) {
        int files = abs(file_of(to) - file_of(from)), ranks = abs(rank_of(to) - rank_of(from));
        if (to == from || (slider == BISHOP ? files != ranks : files && ranks))
            continue;
        int step = (to - from) / (files > ranks ? files : ranks), square = from + step;
        while (square != to && !has_square(occupied, square))
            square += step;
        reached |= square == to ? square_bit(to) : 0;
    }
    return reached;
}

TEST(slider_tables_are_right_for_every_arrangement_of_blockers)
{
    for (int from = 0; from < 64; from++) {
        for (enum piece slider = BISHOP; slider <= ROOK; slider++) {
            bitboard all =
                (slider == BISHOP ? attack_tables.bishop : attack_tables.rook)[from].blockers;
            bitboard some = 0;
            do {
                assert_int_equal(piece_attacks(slider, from, some), slide(from, some, slider));
                some = (some - all) & all;
            } while (some);
        }
    }
}

static void compare_lists(const struct position *pos, int depth)
{
    struct move_list possible, legal, forcing;
    moves_possible(pos, &possible);
    moves_legal(pos, &legal);
    moves_forcing(pos, &forcing);
    int safe = 0, loud = 0;
    for (int i = 0; i < possible.count; i++) {
        struct move move = possible.moves[i];
        if (position_threats_after(pos, move))
            continue;
        safe++;
        assert_true(moves_contain(&legal, move));
        if (move_captures(pos, move) != NO_PIECE || move_kind(move) == MOVE_PROMOTION) {
            loud++;
            assert_true(moves_contain(&forcing, move));
        }
        struct position next = *pos;
        position_play(&next, move);
        uint64_t key = next.key;
        position_rehash(&next);
        assert_int_equal(key, next.key);
        if (depth > 1)
            compare_lists(&next, depth - 1);
    }
    assert_int_equal(legal.count, safe);
    assert_int_equal(moves_count_legal(pos), safe);
    assert_int_equal(forcing.count, loud);
}

TEST(the_legal_list_is_the_first_list_less_the_unsafe_moves)
{
    struct position kiwipete = from_fen(KIWIPETE);
    struct position promotions = from_fen(PROMOTIONS);
    compare_lists(&kiwipete, 3);
    compare_lists(&promotions, 3);
}

TEST(castling_needs_each_of_its_conditions)
{
    assert_true(is_legal("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "O-O"));
    assert_false(is_legal("4k3/8/8/8/8/8/8/R3K2R w Q - 0 1", "O-O"));
    assert_false(is_legal("4k3/8/8/8/8/8/8/RN2K2R w KQ - 0 1", "O-O-O"));
    assert_false(is_legal("1k2r3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "O-O"));
    assert_false(is_legal("1k3r2/8/8/8/8/8/8/R3K2R w KQ - 0 1", "O-O"));
    assert_false(is_legal("1k4r1/8/8/8/8/8/8/R3K2R w KQ - 0 1", "O-O"));
    assert_true(is_legal("1r2k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "O-O-O")); /* b1 may be attacked */
}

TEST(en_passant_lasts_one_move)
{
    struct move move;
    struct record now = play_line(START_FEN, "e4 a6 e5 d5");
    struct record late = play_line(START_FEN, "e4 a6 e5 d5 h3 h6");
    assert_int_equal(san_read(&now.now, "exd6", &move), SAN_OK);
    assert_int_equal(san_read(&late.now, "exd6", &move), SAN_ILLEGAL);
    assert_false(is_legal("8/8/8/r2Pp2K/8/8/8/4k3 w - e6 0 1", "dxe6"));
    record_free(&now);
    record_free(&late);
}

TEST(draws_are_called_at_once_and_checkmate_outranks_them)
{
    static const struct {
        const char *fen;
        enum ending ending;
    } rows[] = {
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1", ENDING_INSUFFICIENT_MATERIAL},
        {"4k3/8/8/8/8/8/8/4KN2 w - - 0 1", ENDING_INSUFFICIENT_MATERIAL},
        {"2b1k3/8/8/8/8/8/8/3BKB2 w - - 0 1", ENDING_INSUFFICIENT_MATERIAL},
        {"4kb2/8/8/8/8/8/8/4KB2 w - - 0 1", ENDING_NONE},
        {"4k3/8/8/8/8/8/8/3NKN2 w - - 0 1", ENDING_NONE},
        {"4kn2/8/8/8/8/8/8/4KB2 w - - 0 1", ENDING_NONE},
        {"4k3/8/8/8/8/8/P7/4K3 w - - 0 1", ENDING_NONE},
        {"4k3/8/8/8/8/8/8/R3K3 w - - 99 80", ENDING_NONE},
        {"4k3/8/8/8/8/8/8/R3K3 w - - 100 80", ENDING_FIFTY_MOVES},
        {"R5k1/5ppp/8/8/8/8/8/6K1 b - - 100 80", ENDING_CHECKMATE},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        struct position pos = from_fen(rows[i].fen);
        assert_int_equal(ending_of(&pos), rows[i].ending);
    }
}

TEST(repetition_is_counted_but_ends_nothing)
{
    /* The first h5 allows no legal en passant, so that position is the first of the three. */
    struct record game = play_line("6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1",
                                   "h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6 Rg7");
    assert_int_equal(record_repetitions(&game), 3);
    assert_int_equal(ending_of(&game.now), ENDING_NONE);
    record_free(&game);
}

TEST(a_promoted_pawn_is_not_a_captured_one)
{
    struct record game = play_line(START_FEN, "h4 g5 hxg5 h6 gxh6 a6 h7 a5 hxg8=Q");
    struct losses expected = {.count[BLACK] = {[PAWN] = 2, [KNIGHT] = 1}};
    struct losses played = record_losses(&game), guessed = position_losses(&game.now);
    assert_memory_equal(&played, &expected, sizeof expected);
    assert_memory_equal(&guessed, &expected, sizeof expected);
    record_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_lists_match_the_table_of_the_rules),
        cmocka_unit_test(perft_matches_the_well_known_counts),
        cmocka_unit_test(an_older_processor_gets_the_same_counts),
        cmocka_unit_test(the_order_of_moves_and_the_keys_stay_as_they_are),
        cmocka_unit_test(slider_tables_are_right_for_every_arrangement_of_blockers),
        cmocka_unit_test(the_legal_list_is_the_first_list_less_the_unsafe_moves),
        cmocka_unit_test(castling_needs_each_of_its_conditions),
        cmocka_unit_test(en_passant_lasts_one_move),
        cmocka_unit_test(draws_are_called_at_once_and_checkmate_outranks_them),
        cmocka_unit_test(repetition_is_counted_but_ends_nothing),
        cmocka_unit_test(a_promoted_pawn_is_not_a_captured_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
