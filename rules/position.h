/* rules/position.h - where the pieces stand, and what a move does to that.
 * A position is a plain value: to take a move back, keep a copy.
 *     struct position next = *pos;
 *     position_play(&next, move); */
#ifndef RULES_POSITION_H
#define RULES_POSITION_H

#include "rules/bitboard.h"

enum wing { KINGSIDE, QUEENSIDE };

struct position {
    bitboard by_piece[PIECE_KINDS];
    bitboard by_colour[2];
    uint64_t key;      /* a hash of the pieces, turn, castling rights and en_passant */
    uint8_t board[64]; /* an enum piece for each square */
    enum colour turn;
    unsigned castling; /* a castling_right for each king and rook that have not moved */
    int en_passant;    /* the square just skipped, if a pawn of `turn` attacks it; else NO_SQUARE */
    int quiet_plies;   /* half-moves since the last capture or pawn move */
    int move_number;   /* from 1, rising after Black's move */
};

static inline unsigned castling_right(enum colour colour, enum wing wing)
{
    return 1U << (2 * colour + wing);
}

/* Where king and rook stand before and after castling. */
struct castling_squares {
    int king_from, king_to, rook_from, rook_to;
};

static inline struct castling_squares castling_squares(enum colour colour, enum wing wing)
{
    int corner = square_at(0, relative_rank(colour, 0));
    return wing == KINGSIDE
               ? (struct castling_squares){corner + 4, corner + 6, corner + 7, corner + 5}
               : (struct castling_squares){corner + 4, corner + 2, corner, corner + 3};
}

static inline enum wing castling_wing(struct move castling)
{
    return move_to(castling) > move_from(castling) ? KINGSIDE : QUEENSIDE;
}

static inline bitboard occupied_squares(const struct position *pos)
{
    return pos->by_colour[WHITE] | pos->by_colour[BLACK];
}

static inline bitboard pieces_of(const struct position *pos, enum colour colour, enum piece piece)
{
    return pos->by_colour[colour] & pos->by_piece[piece];
}

static inline enum piece piece_on(const struct position *pos, int square)
{
    return (enum piece)pos->board[square];
}

/* Only for an occupied square. */
static inline enum colour colour_on(const struct position *pos, int square)
{
    return has_square(pos->by_colour[BLACK], square) ? BLACK : WHITE;
}

static inline int king_square(const struct position *pos, enum colour colour)
{
    return first_square(pieces_of(pos, colour, KING));
}

/* The pieces of colour `by` that attack `square`, with rays stopped by `occupied`. */
static inline bitboard attackers_of(const struct position *pos, int square, enum colour by,
                                    bitboard occupied)
{
    const bitboard *kinds = pos->by_piece;
    return pos->by_colour[by] &
           ((pawn_attacks(opposite(by), square) & kinds[PAWN]) |
            (knight_attacks(square) & kinds[KNIGHT]) | (king_attacks(square) & kinds[KING]) |
            (bishop_attacks(square, occupied) & (kinds[BISHOP] | kinds[QUEEN])) |
            (rook_attacks(square, occupied) & (kinds[ROOK] | kinds[QUEEN])));
}

/* The pieces that give check to the side to move. */
static inline bitboard position_checkers(const struct position *pos)
{
    return attackers_of(pos, king_square(pos, pos->turn), opposite(pos->turn),
                        occupied_squares(pos));
}

/* What `move` takes, en passant included; NO_PIECE if nothing. */
static inline enum piece move_captures(const struct position *pos, struct move move)
{
    return move_kind(move) == MOVE_EN_PASSANT ? PAWN : piece_on(pos, move_to(move));
}

/* Where it starts and where it ends. */
static inline bitboard move_squares(struct move move)
{
    return square_bit(move_from(move)) | square_bit(move_to(move));
}

/* The standard start. */
struct position position_start(void);

/* Plays a move from either list of rules/moves.h. */
void position_play(struct position *pos, struct move move);

/* Hands the turn over without a move, as a search does. Not while in check. */
void position_pass(struct position *pos);

/* The pieces that would attack the mover's king after `move`. Empty means that it is legal. */
bitboard position_threats_after(const struct position *pos, struct move move);

/* Whether an en passant capture is there and leaves the king safe. */
bool position_can_take_en_passant(const struct position *pos);

/* The hash by which positions repeat: like `key`, but en passant counts only when it is legal. */
uint64_t position_identity(const struct position *pos);

/* To build a position by hand: start empty, put pieces, set the fields, then rehash. */
struct position position_empty(void);
void position_put(struct position *pos, enum colour colour, enum piece piece, int square);
void position_rehash(struct position *pos);

#endif
