#include "bot/engine/traits.h"

#include "bot/engine/arithmetic.h"
#include "bot/engine/evaluate.h"
#include "bot/engine/exchange.h"
#include "bot/engine/handicap.h"
#include "rules/moves.h"

#include <assert.h>

enum { SIZES = 6, SIGNED_SIZES = 2 * SIZES - 1, OPENING_SLOTS = 640, LAST_KNOWN_MOVE = 3 };

/* Nothing, a pawn, two, a minor piece, a rook, a queen. */
static int size_of(int gain)
{
    return (gain > 50) + (gain > 150) + (gain > 275) + (gain > 425) + (gain > 625);
}

static int signed_size_of(int gain)
{
    return SIZES - 1 + size_of(gain) - size_of(-gain);
}

static bitboard reach(enum piece piece, enum colour colour, int square, bitboard occupied)
{
    return piece == PAWN ? pawn_attacks(colour, square) : piece_attacks(piece, square, occupied);
}

/* Discovered mates and mates by promotion go unseen, which saves playing every move. */
static bool mates_directly(const struct position *pos, struct move move)
{
    int from = move_from(move), king = king_square(pos, opposite(pos->turn));
    bitboard occupied = occupied_squares(pos) ^ square_bit(from);
    if (!has_square(reach(piece_on(pos, from), pos->turn, move_to(move), occupied), king))
        return false;
    struct position after = *pos;
    position_play(&after, move);
    return moves_count_legal(&after) == 0;
}

static struct threats threats_among(const struct position *pos, const struct move_list *moves)
{
    struct threats threats = {0};
    for (int i = 0; i < moves->count; i++) {
        struct move move = moves->moves[i];
        int gain = exchange_first_gain(pos, move) ? exchange_gain(pos, move) : 0;
        threats.gain = larger(threats.gain, gain);
        if (gain > 0)
            threats.victims |= square_bit(move_to(move));
        threats.mates = threats.mates || mates_directly(pos, move);
    }
    return threats;
}

/* Those of the side that has just moved; none if it has given check. */
static struct threats threats_after_pass(struct position pos)
{
    struct move_list moves;
    if (position_checkers(&pos))
        return (struct threats){0};
    position_pass(&pos);
    moves_legal(&pos, &moves);
    return threats_among(&pos, &moves);
}

struct scene scene_of(const struct record *game, int rating)
{
    const struct position *pos = &game->now;
    struct scene scene = {.pos = *pos, .rating = rating, .theirs = threats_after_pass(*pos)};
    struct move_list moves;
    moves_legal(pos, &moves);
    scene.ours = threats_among(pos, &moves);
    if (game->plies >= 1) {
        struct position before = record_position_at(game, game->plies - 1);
        scene.last = game->moves[game->plies - 1];
        scene.last_took = move_captures(&before, scene.last) != NO_PIECE;
    }
    if (game->plies >= 2)
        scene.own_last = game->moves[game->plies - 2];
    FOR_EACH_SQUARE(square, occupied_squares(pos))
        scene.lead +=
            exchange_value(piece_on(pos, square)) * (colour_on(pos, square) == pos->turn ? 1 : -1);
    return scene;
}

/* Adds the next kind of trait, which has `rows` times `columns` values. The last row and the last
 * column stand for all beyond them. */
static void note(struct traits *traits, int row, int rows, int column, int columns)
{
    assert(traits->count < TRAITS_PER_MOVE && traits->numbered + rows * columns <= TRAIT_LIMIT);
    int value = smaller(row, rows - 1) * columns + smaller(column, columns - 1);
    traits->numbers[traits->count++] = (uint16_t)(traits->numbered + value);
    traits->numbered += rows * columns;
}

static void note_setting(struct traits *out, const struct scene *scene, int piece)
{
    const struct position *pos = &scene->pos;
    note(out, larger(scene->rating - 700, 0) / 250, 7, 0, 1);
    note(out, piece, PIECE_KINDS, evaluate_phase(pos) / 4, 7);
    note(out, piece, PIECE_KINDS, pos->move_number / 3, 7);
    note(out, signed_size_of(scene->lead), SIGNED_SIZES, position_checkers(pos) != 0, 2);
}

static int crowd(const struct position *pos, int square, enum colour colour)
{
    return smaller(count_squares(attackers_of(pos, square, colour, occupied_squares(pos))), 2);
}

static void note_squares(struct traits *out, const struct position *pos,
                         const struct position *after, struct move move)
{
    enum colour us = pos->turn, them = after->turn;
    int from = move_from(move), to = move_to(move), flip = us == WHITE ? 0 : 56;
    enum piece kind = piece_on(pos, from);
    int piece = (int)kind, king = king_square(pos, them);
    note(out, piece, PIECE_KINDS, from ^ flip, 64);
    note(out, piece, PIECE_KINDS, to ^ flip, 64);
    note(out, (rank_of(to) - rank_of(from)) * forward(us) + 7, 15, abs(file_of(to) - file_of(from)),
         4);
    note(out, piece, PIECE_KINDS, king_steps(to, king), 8);
    note(out, piece, PIECE_KINDS, 3 * crowd(pos, from, them) + crowd(pos, from, us), 9);
    note(out, piece, PIECE_KINDS, 3 * crowd(after, to, them) + crowd(after, to, us), 9);

    bitboard old = reach(kind, us, from, occupied_squares(pos));
    bitboard now = reach(kind, us, to, occupied_squares(after));
    int target = 0;
    FOR_EACH_SQUARE(square, now & after->by_colour[them] & ~after->by_piece[KING])
        target = larger(target, (int)piece_on(after, square) + 1);
    note(out, piece, PIECE_KINDS, target, PIECE_KINDS);
    note(out, count_squares(now & king_attacks(king)), 4, count_squares(old & king_attacks(king)),
         3);
    note(out, larger(count_squares(now) - count_squares(old) + 9, 0) / 2, 10, 0, 1);

    bitboard file = file_squares(file_of(to)), pawns = pieces_of(pos, them, PAWN);
    int openness = !(file & pawns) + !((file | shift_east(file) | shift_west(file)) & pawns);
    note(out, piece, PIECE_KINDS, 2 * openness + !(file & pieces_of(pos, us, PAWN)), 6);
}

static void note_tactics(struct traits *out, const struct scene *scene,
                         const struct position *after, struct move move)
{
    const struct position *pos = &scene->pos;
    struct move_list replies;
    moves_legal(after, &replies);
    struct threats theirs = threats_among(after, &replies), ours = threats_after_pass(*after);
    int piece = (int)piece_on(pos, move_from(move)), taken = (int)move_captures(pos, move);
    int gain = exchange_gain(pos, move), first_gain = exchange_first_gain(pos, move);
    bool underpromotes = move_kind(move) == MOVE_PROMOTION && move_promotion(move) != QUEEN;

    note(out, piece, PIECE_KINDS, taken, PIECE_KINDS + 1);
    note(out, (int)move_kind(move) + underpromotes, 5, 0, 1);
    note(out, signed_size_of(gain), SIGNED_SIZES, first_gain > 0, 2);
    note(out, signed_size_of(first_gain - theirs.gain), SIGNED_SIZES, 0, 1);
    note(out, position_checkers(after) ? 1 + (gain < 0) : 0, 3, replies.count, 5);
    note(out, size_of(scene->theirs.gain), SIZES, size_of(theirs.gain), SIZES);
    note(out, piece, PIECE_KINDS,
         2 * has_square(scene->theirs.victims, move_from(move)) +
             has_square(theirs.victims, move_to(move)),
         4);
    note(out, size_of(ours.gain), SIZES, count_squares(ours.victims & ~scene->ours.victims), 3);
    note(out, size_of(scene->ours.gain), SIZES, gain >= scene->ours.gain, 2);
    note(out, 2 * scene->theirs.mates + theirs.mates, 4, ours.mates, 2);

    bool answers = !move_is_none(scene->last) && has_square(ours.victims, move_to(scene->last));
    note(out, count_squares(scene->theirs.victims & ~theirs.victims), 3, answers, 2);
}

/* People look where the play has just been. */
static void note_history(struct traits *out, const struct scene *scene, struct move move)
{
    int from = move_from(move), to = move_to(move), nearness = 0, again = 0;
    if (!move_is_none(scene->last))
        nearness = 1 + king_steps(to, move_to(scene->last));
    if (!move_is_none(scene->own_last) && from == move_to(scene->own_last))
        again = 1 + (to == move_from(scene->own_last));
    note(out, nearness, 7, scene->last_took, 2);
    note(out, again, 3, 0, 1);
}

void move_traits(const struct scene *scene, struct move move, struct traits *out)
{
    const struct position *pos = &scene->pos;
    struct position after = *pos;
    position_play(&after, move);
    out->count = out->numbered = 0;
    note_setting(out, scene, (int)piece_on(pos, move_from(move)));
    note_squares(out, pos, &after, move);
    note_tactics(out, scene, &after, move);
    note_history(out, scene, move);

    /* The first moves are known by heart. */
    int slot = 0;
    if (pos->move_number <= LAST_KNOWN_MOVE && count_squares(occupied_squares(pos)) >= 31)
        slot = 1 + (int)(handicap_mix(pos->key ^ move.bits) % (OPENING_SLOTS - 1));
    note(out, slot, OPENING_SLOTS, 0, 1);
}
