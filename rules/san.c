#include "rules/san.h"

#include <ctype.h>
#include <string.h>

static bool parse_castling(const char *text, size_t length, struct pattern *out)
{
    if ((length != 3 && length != 5) ||
        (strncmp(text, "O-O-O", length) != 0 && strncmp(text, "0-0-0", length) != 0))
        return false;
    out->wings = 1U << (length == 3 ? KINGSIDE : QUEENSIDE);
    return true;
}

/* Works inwards from both ends, because only the middle is optional. */
bool san_parse(const char *text, struct pattern *out)
{
    const char *end = text + strlen(text);
    *out = pattern_any();
    while (end > text && strchr("+#!?", end[-1]))
        end--;
    if (parse_castling(text, (size_t)(end - text), out))
        return true;

    if (end - text > 2 && strchr("QRBNqrbn", end[-1])) {
        out->promotion = piece_from_letter(toupper((unsigned char)*--end));
        end -= end[-1] == '=';
    }
    if (end - text < 2 || square_read(end - 2) == NO_SQUARE)
        return false;
    end -= 2;
    int to = square_read(end);
    out->to = square_bit(to);
    if (end > text && strchr("x-:", end[-1]))
        end--;

    if (text < end && piece_from_letter(*text) != NO_PIECE)
        out->piece = piece_from_letter(*text++);
    if (text < end && *text >= 'a' && *text <= 'h')
        out->from &= file_squares(*text++ - 'a');
    if (text < end && *text >= '1' && *text <= '8')
        out->from &= rank_squares(*text++ - '1');
    if (out->piece == NO_PIECE && several_squares(out->from)) {
        out->piece = PAWN;
        if (out->from == ALL_SQUARES && *text != 'x')
            out->from = file_squares(file_of(to));
    }
    return text == end;
}

enum san_result san_read(const struct position *pos, const char *text, struct move *out)
{
    struct pattern pattern;
    if (!san_parse(text, &pattern))
        return SAN_NOT_A_MOVE;
    struct move_list legal, fits;
    fits.count = 0;
    moves_legal(pos, &legal);
    pattern_match(&pattern, pos, &legal, &fits);
    if (fits.count != 1)
        return fits.count == 0 ? SAN_ILLEGAL : SAN_AMBIGUOUS;
    *out = fits.moves[0];
    return SAN_OK;
}

/* As little of the origin as tells this piece from its twins that can reach the same square. */
static char *write_origin(const struct position *pos, struct move move, char *end)
{
    int from = move_from(move);
    bitboard rivals = 0;
    FOR_EACH_SQUARE(twin, piece_attacks(piece_on(pos, from), move_to(move), occupied_squares(pos)) &
                              pieces_of(pos, pos->turn, piece_on(pos, from)) & ~square_bit(from))
        if (!position_threats_after(pos, move_make(twin, move_to(move), MOVE_PLAIN)))
            rivals |= square_bit(twin);
    bool shares_file = rivals & file_squares(file_of(from));
    bool shares_rank = rivals & rank_squares(rank_of(from));
    if (rivals && (!shares_file || shares_rank))
        *end++ = square_name(from)[0];
    if (shares_file)
        *end++ = square_name(from)[1];
    return end;
}

const char *san_write(const struct position *pos, struct move move, char out[SAN_SIZE])
{
    enum piece mover = piece_on(pos, move_from(move));
    bool captures = move_captures(pos, move) != NO_PIECE;
    char *end = out;
    if (move_kind(move) == MOVE_CASTLING) {
        end = stpcpy(end, castling_wing(move) == KINGSIDE ? "O-O" : "O-O-O");
    } else {
        if (mover != PAWN) {
            *end++ = piece_letter(mover);
            end = write_origin(pos, move, end);
        } else if (captures) {
            *end++ = square_name(move_from(move))[0];
        }
        if (captures)
            *end++ = 'x';
        end = stpcpy(end, square_name(move_to(move)));
        if (move_kind(move) == MOVE_PROMOTION) {
            *end++ = '=';
            *end++ = piece_letter(move_promotion(move));
        }
    }
    struct position after = *pos;
    position_play(&after, move);
    if (position_checkers(&after))
        *end++ = moves_count_legal(&after) == 0 ? '#' : '+';
    *end = '\0';
    return out;
}
