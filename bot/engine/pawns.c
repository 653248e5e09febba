#include "bot/engine/pawns.h"

#include "bot/engine/arithmetic.h"

static void add_structure(enum colour us, bitboard ours, bitboard theirs, struct tally *tally)
{
    enum colour them = opposite(us);
    bitboard centre = (file_squares(3) | file_squares(4)) & (rank_squares(3) | rank_squares(4));
    bitboard supportable = beside(ours | ahead_of(us, ours));
    bitboard isolated = ours & ~supportable & ~beside(ahead_of(them, ours));
    bitboard held_back = shift_forward(them, beside(shift_forward(them, theirs)));

    tally_add(tally, W_CENTRE_PAWN, count_squares(ours & centre));
    tally_add(tally, W_DOUBLED_PAWN, count_squares(ours & ahead_of(us, ours)));
    tally_add(tally, W_ISOLATED_PAWN, count_squares(isolated));
    tally_add(tally, W_BACKWARD_PAWN, count_squares(ours & held_back & ~supportable & ~isolated));
    FOR_EACH_SQUARE(square, ours & beside(ours | shift_forward(us, ours)))
        tally_add(tally, W_CONNECTED_PAWN + relative_rank(us, rank_of(square)), 1);
}

/* The rule of the square. */
static bool is_unstoppable(const struct position *pos, enum colour us, int square)
{
    enum colour them = opposite(us);
    if (pos->by_colour[them] & ~(pos->by_piece[PAWN] | pos->by_piece[KING]) ||
        ahead_of(us, square_bit(square)) & occupied_squares(pos))
        return false;
    int goal = square_at(file_of(square), relative_rank(us, 7));
    int pawn_steps = smaller(king_steps(square, goal), 5);
    return pawn_steps < king_steps(king_square(pos, them), goal) - (pos->turn == them);
}

static void add_passers(const struct position *pos, enum colour us, bitboard unsafe,
                        struct tally *tally)
{
    enum colour them = opposite(us);
    bitboard ours = pieces_of(pos, us, PAWN);
    bitboard opposed = ahead_of(them, pieces_of(pos, them, PAWN));
    bool wins_race = false;

    FOR_EACH_SQUARE(square, ours & ~(opposed | beside(opposed) | ahead_of(them, ours))) {
        int rank = relative_rank(us, rank_of(square)), next = square + forward(us);
        int urgency = larger(rank - 2, 0);
        tally_add(tally, W_PASSER + rank, 1);
        tally_add(tally, W_PASSER_FREE + rank, !has_square(occupied_squares(pos) | unsafe, next));
        tally_add(tally, W_PASSER_OWN_KING,
                  urgency * (smaller(king_steps(king_square(pos, us), next), 5) - 3));
        tally_add(tally, W_PASSER_ENEMY_KING,
                  urgency * (smaller(king_steps(king_square(pos, them), next), 5) - 3));
        wins_race = wins_race || is_unstoppable(pos, us, square);
    }
    tally_add(tally, W_PASSER_UNSTOPPABLE, wins_race);
}

/* From 1 to 3, or 0 if none of `pawns` stands that near in front of `square`. */
static int ranks_to_pawn(enum colour us, int square, bitboard pawns)
{
    bitboard probe = square_bit(square);
    for (int ranks = 1; ranks <= 3; ranks++) {
        probe = shift_forward(us, probe);
        if (probe & pawns)
            return ranks;
    }
    return 0;
}

static void add_shelter(enum colour us, int king, bitboard ours, bitboard theirs,
                        struct tally *tally)
{
    int middle = clamp(file_of(king), 1, 6);
    for (int file = middle - 1; file <= middle + 1; file++) {
        int square = square_at(file, rank_of(king));
        int cover = has_square(ours, square) ? 1 : ranks_to_pawn(us, square, ours);
        tally_add(tally, W_SHELTER + cover, 1);
        tally_add(tally, W_STORM + ranks_to_pawn(us, square, theirs), 1);
    }
}

void pawns_evaluate(const struct position *pos, enum colour us, bitboard unsafe,
                    struct tally *tally)
{
    bitboard ours = pieces_of(pos, us, PAWN), theirs = pieces_of(pos, opposite(us), PAWN);
    add_structure(us, ours, theirs, tally);
    add_passers(pos, us, unsafe, tally);
    add_shelter(us, king_square(pos, us), ours, theirs, tally);
}
