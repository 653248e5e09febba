#include "rules/moves.h"

#include "rules/cpu.h"

#include <stddef.h>

/* One generator serves every list. Inlining it into each caller folds the options away. */
struct generator {
    const struct position *pos;
    bool legal_only, forcing_only;
    struct move *moves; /* NULL to count only */
    int count;
    enum colour us;
    int king;
    bitboard targets; /* where a piece other than the king may land */
    bitboard pinned;  /* each lone piece, of either colour, between an enemy slider and our king */
};

SPECIALISED void add(struct generator *gen, struct move move)
{
    if (gen->moves)
        gen->moves[gen->count] = move;
    gen->count++;
}

SPECIALISED void add_piece_moves(struct generator *gen, int from, bitboard targets)
{
    if (!gen->moves) {
        gen->count += count_squares(targets);
        return;
    }
    FOR_EACH_SQUARE(to, targets)
        add(gen, move_make(from, to, MOVE_PLAIN));
}

SPECIALISED void add_pawn_steps(struct generator *gen, bitboard targets, int step)
{
    bitboard promoting = targets & rank_squares(relative_rank(gen->us, 7));
    if (!gen->moves) {
        gen->count += count_squares(targets) + 3 * count_squares(promoting);
        return;
    }
    FOR_EACH_SQUARE(to, targets & ~promoting)
        add(gen, move_make(to - step, to, MOVE_PLAIN));
    FOR_EACH_SQUARE(to, promoting)
        for (enum piece piece = QUEEN; piece >= KNIGHT; piece--)
            add(gen, move_make_promotion(to - step, to, piece));
}

SPECIALISED void add_pawn_moves(struct generator *gen, bitboard pawns, bitboard allowed)
{
    enum colour us = gen->us;
    bitboard empty = ~occupied_squares(gen->pos);
    bitboard victims = gen->pos->by_colour[opposite(us)] & allowed;
    bitboard ahead = shift_forward(us, pawns);
    bitboard single = ahead & empty;
    bitboard twice = shift_forward(us, single & rank_squares(relative_rank(us, 2))) & empty;
    if (gen->forcing_only)
        allowed &= rank_squares(relative_rank(us, 7));
    add_pawn_steps(gen, single & allowed, forward(us));
    add_pawn_steps(gen, twice & allowed, 2 * forward(us));
    add_pawn_steps(gen, shift_west(ahead) & victims, forward(us) - 1);
    add_pawn_steps(gen, shift_east(ahead) & victims, forward(us) + 1);
}

SPECIALISED void add_en_passant(struct generator *gen)
{
    const struct position *pos = gen->pos;
    if (pos->en_passant == NO_SQUARE)
        return;
    FOR_EACH_SQUARE(from, pawn_attacks(opposite(gen->us), pos->en_passant) &
                              pieces_of(pos, gen->us, PAWN)) {
        /* Two pawns leave one rank at once, which no pin mask covers, so try the move. */
        struct move move = move_make(from, pos->en_passant, MOVE_EN_PASSANT);
        if (!gen->legal_only || !position_threats_after(pos, move))
            add(gen, move);
    }
}

SPECIALISED void add_slider_moves(struct generator *gen, enum piece slider, bitboard landing)
{
    const struct position *pos = gen->pos;
    FOR_EACH_SQUARE(from, pieces_of(pos, gen->us, slider) | pieces_of(pos, gen->us, QUEEN)) {
        bitboard targets = piece_attacks(slider, from, occupied_squares(pos)) & landing;
        if (has_square(gen->pinned, from))
            targets &= line_through(gen->king, from);
        add_piece_moves(gen, from, targets);
    }
}

/* Rays pass through our king, which cannot hide behind itself. */
SPECIALISED bitboard attacked_squares(const struct generator *gen)
{
    const struct position *pos = gen->pos;
    enum colour them = opposite(gen->us);
    bitboard occupied = occupied_squares(pos) ^ square_bit(gen->king);
    bitboard queens = pieces_of(pos, them, QUEEN);
    bitboard ahead = shift_forward(them, pieces_of(pos, them, PAWN));
    bitboard attacked =
        shift_west(ahead) | shift_east(ahead) | king_attacks(king_square(pos, them));
    FOR_EACH_SQUARE(from, pieces_of(pos, them, KNIGHT))
        attacked |= knight_attacks(from);
    FOR_EACH_SQUARE(from, pieces_of(pos, them, BISHOP) | queens)
        attacked |= bishop_attacks(from, occupied);
    FOR_EACH_SQUARE(from, pieces_of(pos, them, ROOK) | queens)
        attacked |= rook_attacks(from, occupied);
    return attacked;
}

SPECIALISED void add_castling(struct generator *gen, enum wing wing, bitboard attacked)
{
    const struct position *pos = gen->pos;
    struct castling_squares squares = castling_squares(gen->us, wing);
    bitboard king_path =
        square_bit(squares.king_from) | square_bit(squares.rook_to) | square_bit(squares.king_to);
    if (pos->castling & castling_right(gen->us, wing) && !(king_path & attacked) &&
        !(squares_between(squares.king_from, squares.rook_from) & occupied_squares(pos)))
        add(gen, move_make(squares.king_from, squares.king_to, MOVE_CASTLING));
}

SPECIALISED void add_king_moves(struct generator *gen, bitboard wanted)
{
    bitboard steps = king_attacks(gen->king) & wanted;
    if (!steps) /* then it cannot castle either */
        return;
    bitboard attacked = attacked_squares(gen);
    add_piece_moves(gen, gen->king, gen->legal_only ? steps & ~attacked : steps);
    if (!gen->forcing_only) {
        add_castling(gen, KINGSIDE, attacked);
        add_castling(gen, QUEENSIDE, attacked);
    }
}

SPECIALISED void restrict_to_legal(struct generator *gen)
{
    const struct position *pos = gen->pos;
    const bitboard *kinds = pos->by_piece;
    bitboard theirs = pos->by_colour[opposite(gen->us)];
    bitboard checkers = theirs & ((pawn_attacks(gen->us, gen->king) & kinds[PAWN]) |
                                  (knight_attacks(gen->king) & kinds[KNIGHT]));
    bitboard aiming = (bishop_attacks(gen->king, 0) & (kinds[BISHOP] | kinds[QUEEN])) |
                      (rook_attacks(gen->king, 0) & (kinds[ROOK] | kinds[QUEEN]));
    FOR_EACH_SQUARE(from, aiming & theirs) {
        bitboard shields = squares_between(gen->king, from) & occupied_squares(pos);
        if (!shields)
            checkers |= square_bit(from);
        else if (!several_squares(shields))
            gen->pinned |= shields;
    }
    if (checkers)
        gen->targets &= several_squares(checkers)
                            ? 0
                            : checkers | squares_between(gen->king, first_square(checkers));
}

SPECIALISED int generate_for(enum colour us, struct generator gen)
{
    const struct position *pos = gen.pos;
    bitboard wanted = gen.forcing_only ? pos->by_colour[opposite(us)] : ~pos->by_colour[us];
    gen.us = us;
    gen.king = king_square(pos, us);
    gen.targets = ~pos->by_colour[us];
    if (gen.legal_only)
        restrict_to_legal(&gen);

    bitboard pawns = pieces_of(pos, us, PAWN);
    add_pawn_moves(&gen, pawns & ~gen.pinned, gen.targets);
    FOR_EACH_SQUARE(from, pawns & gen.pinned)
        add_pawn_moves(&gen, square_bit(from), gen.targets & line_through(gen.king, from));
    add_en_passant(&gen);

    FOR_EACH_SQUARE(from, pieces_of(pos, us, KNIGHT) & ~gen.pinned)
        add_piece_moves(&gen, from, knight_attacks(from) & gen.targets & wanted);
    add_slider_moves(&gen, BISHOP, gen.targets & wanted);
    add_slider_moves(&gen, ROOK, gen.targets & wanted);
    add_king_moves(&gen, wanted);
    return gen.count;
}

SPECIALISED int generate(struct generator gen)
{
    return gen.pos->turn == WHITE ? generate_for(WHITE, gen) : generate_for(BLACK, gen);
}

void moves_possible(const struct position *pos, struct move_list *out)
{
    out->count = generate((struct generator){.pos = pos, .moves = out->moves});
}

void moves_legal(const struct position *pos, struct move_list *out)
{
    out->count = generate((struct generator){.pos = pos, .legal_only = true, .moves = out->moves});
}

void moves_forcing(const struct position *pos, struct move_list *out)
{
    out->count = generate((struct generator){
        .pos = pos, .legal_only = true, .forcing_only = true, .moves = out->moves});
}

/* Counting is mostly popcnt. The lists gain too little from it to be worth a second copy. */
WITH_BIT_INSTRUCTIONS static int count_quickly(const struct position *pos)
{
    return generate((struct generator){.pos = pos, .legal_only = true});
}

int moves_count_legal(const struct position *pos)
{
    if (cpu_has_bit_instructions)
        return count_quickly(pos);
    return generate((struct generator){.pos = pos, .legal_only = true});
}

bool moves_contain(const struct move_list *list, struct move move)
{
    for (int i = 0; i < list->count; i++)
        if (move_equal(list->moves[i], move))
            return true;
    return false;
}

uint64_t perft(const struct position *pos, int depth)
{
    if (depth <= 1)
        return depth == 1 ? (uint64_t)moves_count_legal(pos) : 1;
    struct move_list legal;
    moves_legal(pos, &legal);
    uint64_t nodes = 0;
    for (int i = 0; i < legal.count; i++) {
        struct position next = *pos;
        position_play(&next, legal.moves[i]);
        nodes += depth == 2 ? (uint64_t)moves_count_legal(&next) : perft(&next, depth - 1);
    }
    return nodes;
}
