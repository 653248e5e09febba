#include "rules/position.h"

#include "rules/cpu.h"

#include <string.h>

static struct {
    uint64_t piece[2][PIECE_KINDS][64];
    uint64_t castling[16];
    uint64_t en_passant[8];
    uint64_t black_to_move;
} keys;

/* The castling rights that end when a piece leaves or lands on a square. */
static unsigned rights_lost[64];

static void fill_random(uint64_t *values, size_t count, uint64_t *state)
{
    for (size_t i = 0; i < count; i++) { /* SplitMix64 */
        uint64_t mixed = *state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
        values[i] = mixed ^ mixed >> 31;
    }
}

__attribute__((constructor(101))) static void fill_position_tables(void)
{
    uint64_t state = 0;
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        for (int piece = 0; piece < PIECE_KINDS; piece++)
            fill_random(keys.piece[colour][piece], 64, &state);
        for (enum wing wing = KINGSIDE; wing <= QUEENSIDE; wing++) {
            struct castling_squares squares = castling_squares(colour, wing);
            rights_lost[squares.king_from] |= castling_right(colour, wing);
            rights_lost[squares.rook_from] |= castling_right(colour, wing);
        }
    }
    fill_random(keys.castling, 16, &state);
    fill_random(keys.en_passant, 8, &state);
    fill_random(&keys.black_to_move, 1, &state);
}

static inline void toggle(struct position *pos, enum colour colour, enum piece piece, int square)
{
    pos->by_piece[piece] ^= square_bit(square);
    pos->by_colour[colour] ^= square_bit(square);
    pos->key ^= keys.piece[colour][piece][square];
}

static inline void lift(struct position *pos, enum colour colour, int square)
{
    toggle(pos, colour, piece_on(pos, square), square);
    pos->board[square] = NO_PIECE;
}

void position_put(struct position *pos, enum colour colour, enum piece piece, int square)
{
    toggle(pos, colour, piece, square);
    pos->board[square] = (uint8_t)piece;
}

static inline uint64_t en_passant_key(const struct position *pos)
{
    return pos->en_passant == NO_SQUARE ? 0 : keys.en_passant[file_of(pos->en_passant)];
}

struct position position_empty(void)
{
    struct position pos = {.en_passant = NO_SQUARE, .move_number = 1};
    memset(pos.board, NO_PIECE, sizeof pos.board);
    return pos;
}

void position_rehash(struct position *pos)
{
    pos->key = keys.castling[pos->castling] ^ en_passant_key(pos) ^
               (pos->turn == BLACK ? keys.black_to_move : 0);
    FOR_EACH_SQUARE(square, occupied_squares(pos))
        pos->key ^= keys.piece[colour_on(pos, square)][piece_on(pos, square)][square];
}

struct position position_start(void)
{
    static const enum piece home_rank[8] = {ROOK, KNIGHT, BISHOP, QUEEN,
                                            KING, BISHOP, KNIGHT, ROOK};
    struct position pos = position_empty();
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        for (int file = 0; file < 8; file++) {
            position_put(&pos, colour, home_rank[file], square_at(file, relative_rank(colour, 0)));
            position_put(&pos, colour, PAWN, square_at(file, relative_rank(colour, 1)));
        }
        pos.castling |= castling_right(colour, KINGSIDE) | castling_right(colour, QUEENSIDE);
    }
    position_rehash(&pos);
    return pos;
}

SPECIALISED void pass(struct position *pos, enum colour us)
{
    pos->key ^= en_passant_key(pos) ^ keys.black_to_move;
    pos->en_passant = NO_SQUARE;
    pos->quiet_plies++;
    pos->move_number += us == BLACK;
    pos->turn = opposite(us);
}

void position_pass(struct position *pos)
{
    pass(pos, pos->turn);
}

SPECIALISED void slide(struct position *pos, enum colour colour, enum piece piece, int from, int to)
{
    bitboard both = square_bit(from) | square_bit(to);
    pos->by_piece[piece] ^= both;
    pos->by_colour[colour] ^= both;
    pos->key ^= keys.piece[colour][piece][from] ^ keys.piece[colour][piece][to];
    pos->board[from] = NO_PIECE;
    pos->board[to] = (uint8_t)piece;
}

SPECIALISED void play(struct position *pos, enum colour us, struct move move)
{
    enum colour them = opposite(us);
    int from = move_from(move), to = move_to(move);
    enum piece mover = piece_on(pos, from);

    pass(pos, us);
    if (piece_on(pos, to) != NO_PIECE) {
        lift(pos, them, to);
        pos->quiet_plies = 0;
    }
    slide(pos, us, mover, from, to);

    if (mover == PAWN) {
        int behind = to - forward(us);
        pos->quiet_plies = 0;
        if (move_kind(move) == MOVE_PROMOTION) {
            lift(pos, us, to);
            position_put(pos, us, move_promotion(move), to);
        } else if (move_kind(move) == MOVE_EN_PASSANT) {
            lift(pos, them, behind);
        } else if (pawn_attacks(us, behind) & pieces_of(pos, them, PAWN) &&
                   behind - forward(us) == from) {
            pos->en_passant = behind;
            pos->key ^= en_passant_key(pos);
        }
    } else if (move_kind(move) == MOVE_CASTLING) {
        struct castling_squares squares = castling_squares(us, castling_wing(move));
        slide(pos, us, ROOK, squares.rook_from, squares.rook_to);
    }

    unsigned lost = pos->castling & (rights_lost[from] | rights_lost[to]);
    if (lost) {
        pos->key ^= keys.castling[pos->castling] ^ keys.castling[pos->castling ^ lost];
        pos->castling ^= lost;
    }
}

void position_play(struct position *pos, struct move move)
{
    if (pos->turn == WHITE)
        play(pos, WHITE, move);
    else
        play(pos, BLACK, move);
}

bitboard position_threats_after(const struct position *pos, struct move move)
{
    struct position after = *pos;
    position_play(&after, move);
    return attackers_of(&after, king_square(&after, pos->turn), after.turn,
                        occupied_squares(&after));
}

bool position_can_take_en_passant(const struct position *pos)
{
    if (pos->en_passant == NO_SQUARE)
        return false;
    FOR_EACH_SQUARE(from, pawn_attacks(opposite(pos->turn), pos->en_passant) &
                              pieces_of(pos, pos->turn, PAWN))
        if (!position_threats_after(pos, move_make(from, pos->en_passant, MOVE_EN_PASSANT)))
            return true;
    return false;
}

uint64_t position_identity(const struct position *pos)
{
    return position_can_take_en_passant(pos) ? pos->key : pos->key ^ en_passant_key(pos);
}
