/* The input is a FEN. */
#include "rules/fen.h"
#include "rules/moves.h"
#include "rules/san.h"
#include "rules/uci.h"
#include "tests/fuzz/check.h"

static void check_round_trip(const struct position *pos)
{
    char fen[FEN_SIZE];
    struct position again;
    CHECK(fen_read(fen_write(pos, fen), &again) == FEN_OK);
    if (pos->quiet_plies <= FEN_MAX_COUNTER && pos->move_number <= FEN_MAX_COUNTER)
        CHECK(is_same_position(pos, &again));
    CHECK(fen_read(fen_write_whole(pos, fen), &again) == FEN_OK && again.key == pos->key);
}

/* A position that is stored in the middle of a game must be readable too. */
static void check_move(const struct position *pos, struct move move)
{
    char san[SAN_SIZE], uci[UCI_SIZE];
    struct move again;
    CHECK(move_captures(pos, move) != KING && !position_threats_after(pos, move));
    CHECK(san_read(pos, san_write(pos, move, san), &again) == SAN_OK && move_equal(move, again));
    CHECK(uci_read(pos, uci_write(move, uci), &again) && move_equal(move, again));
    struct position next = *pos;
    position_play(&next, move);
    check_round_trip(&next);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct scratch scratch = {0};
    struct position pos;
    enum fen_error error = fen_read(scratch_copy(&scratch, (const char *)data, size), &pos);
    CHECK(is_plain(fen_error_text(error)));
    if (error == FEN_OK) {
        struct move_list legal;
        check_round_trip(&pos);
        moves_legal(&pos, &legal);
        CHECK(legal.count == moves_count_legal(&pos));
        for (int i = 0; i < legal.count; i++)
            check_move(&pos, legal.moves[i]);
    }
    scratch_free(&scratch);
    return 0;
}
