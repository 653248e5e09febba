#include "bot/engine/pawns.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/placement.h"

static void add_structure(enum colour us, bitboard ours, bitboard theirs, struct tally *tally)
{
    enum colour them = opposite(us);
    bitboard supportable = beside(ours | ahead_of(us, ours));
    bitboard isolated = ours & ~supportable & ~beside(ahead_of(them, ours));
    bitboard held_back = shift_forward(them, beside(shift_forward(them, theirs)));
    bitboard backward = ours & held_back & ~supportable & ~isolated;

    tally_add(tally, W_DOUBLED_PAWN, count_squares(ours & ahead_of(us, ours)));
    tally_add(tally, W_ISOLATED_PAWN, count_squares(isolated));
    tally_add(tally, W_BACKWARD_PAWN, count_squares(backward));
    tally_add(tally, W_EXPOSED_PAWN,
              count_squares((isolated | backward) & ~ahead_of(them, theirs)));
    FOR_EACH_SQUARE(square, ours & beside(shift_forward(us, ours)))
        tally_add(tally, W_DEFENDED_PAWN + relative_rank(us, rank_of(square)), 1);
    FOR_EACH_SQUARE(square, ours & beside(ours))
        tally_add(tally, W_ABREAST_PAWN + relative_rank(us, rank_of(square)), 1);
    FOR_EACH_SQUARE(square, ours & shift_forward(them, theirs))
        tally_add(tally, W_BLOCKED_PAWN + relative_rank(us, rank_of(square)), 1);

    bitboard faced = ahead_of(them, theirs);
    FOR_EACH_SQUARE(square, ours & supportable & ~faced & beside(faced)) {
        bitboard in_the_way = beside(ahead_of(us, square_bit(square)));
        bitboard helpers = ours & beside(file_squares(file_of(square))) & ~in_the_way;
        tally_add(tally, W_CANDIDATE + relative_rank(us, rank_of(square)),
                  count_squares(helpers) >= count_squares(theirs & in_the_way));
    }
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
        bitboard obstacles = occupied_squares(pos) | unsafe;
        bitboard behind = ahead_of(them, square_bit(square));
        tally_add(tally, W_PASSER + rank, 1);
        tally_add(tally, W_PASSER_FREE + rank, !has_square(obstacles, next));
        tally_add(tally, W_PASSER_CLEAR,
                  ahead_of(us, square_bit(square)) & obstacles ? 0 : urgency);
        tally_add(tally, W_PASSER_ROOK_BEHIND, behind & pieces_of(pos, us, ROOK) ? urgency : 0);
        tally_add(tally, W_PASSER_OWN_KING + smaller(king_steps(king_square(pos, us), next), 5),
                  urgency);
        tally_add(tally, W_PASSER_ENEMY_KING + smaller(king_steps(king_square(pos, them), next), 5),
                  urgency);
        tally_add(tally, W_PASSER_DEFENDED, pawn_attacks(them, square) & ours ? urgency : 0);
        tally_add(tally, W_PASSER_FROM_EDGE, from_edge(file_of(square)));
        wins_race = wins_race || is_unstoppable(pos, us, square);
    }
    tally_add(tally, W_PASSER_UNSTOPPABLE, wins_race);
}

/* Counts the three files of `row` by the ranks from it to the nearest of `pawns`. */
static void add_nearest(enum colour us, bitboard row, bitboard pawns, int weight,
                        struct tally *tally)
{
    for (int ranks = 1; ranks <= 3; ranks++) {
        row = shift_forward(us, row);
        tally_add(tally, weight + ranks, count_squares(row & pawns));
        row &= ~pawns;
    }
    tally_add(tally, weight, count_squares(row));
}

static void add_shelter(enum colour us, int king, bitboard ours, bitboard theirs,
                        struct tally *tally)
{
    bitboard middle = square_bit(square_at(clamp(file_of(king), 1, 6), rank_of(king)));
    bitboard row = middle | beside(middle);
    /* A pawn beside the king covers it like one in front. */
    add_nearest(us, row, ours | shift_forward(us, ours & row), W_SHELTER, tally);
    add_nearest(us, row, theirs, W_STORM, tally);
    bitboard near_row = shift_forward(us, row | shift_forward(us, row));
    tally_add(tally, W_STORM_BLOCKED, count_squares(near_row & theirs & shift_forward(us, ours)));
    tally_add(tally, W_KING_OPEN_FILE, !(file_squares(file_of(king)) & ours));
    tally_add(tally, W_KING_FRONT_PAWN, has_square(shift_forward(opposite(us), ours), king));
    bitboard near = king_attacks(king) | knight_attacks(king);
    tally_add(tally, W_KING_FAR_FROM_PAWNS, !(near & (ours | theirs)));
}

static struct tally weigh_frame(const struct position *pos, enum colour us)
{
    struct tally tally = {.colour = us};
    struct bearings bearings = bearings_of(pos, us);
    bitboard ours = pieces_of(pos, us, PAWN), theirs = pieces_of(pos, opposite(us), PAWN);
    FOR_EACH_SQUARE(square, ours)
        add_placement(&tally, bearings, PAWN, square);
    add_placement(&tally, bearings, KING, king_square(pos, us));
    add_structure(us, ours, theirs, &tally);
    add_shelter(us, king_square(pos, us), ours, theirs, &tally);
    return tally;
}

static bool holds(const struct pawn_entry *entry, const struct position *pos, enum colour colour)
{
    return entry->pawns[colour] == pieces_of(pos, colour, PAWN) &&
           entry->kings[colour] == king_square(pos, colour);
}

static void fill(struct pawn_entry *entry, const struct position *pos, enum colour colour)
{
    entry->pawns[colour] = pieces_of(pos, colour, PAWN);
    entry->kings[colour] = king_square(pos, colour);
    entry->tallies[colour] = weigh_frame(pos, colour);
}

TALLY_ROOT static void weigh(const struct position *pos, const bitboard unsafe[2],
                             struct pawn_cache *cache, struct tally out[2])
{
    bitboard men = pos->by_piece[PAWN] | pos->by_piece[KING];
    struct pawn_entry spare,
        *entry = cache ? &cache->entries[hash_squares(men, PAWN_CACHE_BITS)] : &spare;
    if (!cache || !holds(entry, pos, WHITE) || !holds(entry, pos, BLACK)) {
        fill(entry, pos, WHITE);
        fill(entry, pos, BLACK);
    }
    struct tally white = entry->tallies[WHITE], black = entry->tallies[BLACK];
    add_passers(pos, WHITE, unsafe[WHITE], &white);
    add_passers(pos, BLACK, unsafe[BLACK], &black);
    out[WHITE] = white;
    out[BLACK] = black;
}

TALLY_ROOT WITH_BIT_INSTRUCTIONS static void weigh_quickly(const struct position *pos,
                                                           const bitboard unsafe[2],
                                                           struct pawn_cache *cache,
                                                           struct tally out[2])
{
    weigh(pos, unsafe, cache, out);
}

void pawns_evaluate(const struct position *pos, const bitboard unsafe[2], struct pawn_cache *cache,
                    struct tally out[2])
{
    (cpu_has_bit_instructions ? weigh_quickly : weigh)(pos, unsafe, cache, out);
}
