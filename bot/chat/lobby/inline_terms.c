#include "bot/chat/lobby/inline_terms.h"

#include "bot/base/clock.h"
#include "bot/chat/text/clock_text.h"
#include "rules/fen.h"

#include <stdlib.h>
#include <string.h>

static const char colours[] = "rwbRWB", pieces[] = "PNBRQKpnbrqk";
static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

enum { DIGIT_BITS = 6, MOST_DIGITS = 64, QUIET_BITS = 7, MOVE_BITS = 10 };

struct bits {
    unsigned char digits[MOST_DIGITS];
    int count;
};

static void put(struct bits *bits, unsigned value, int width)
{
    for (int i = 0; i < width; i++, bits->count++)
        bits->digits[bits->count / DIGIT_BITS] |=
            (unsigned char)((value >> i & 1) << bits->count % DIGIT_BITS);
}

static unsigned take(struct bits *bits, int width)
{
    unsigned value = 0;
    for (int i = 0; i < width && bits->count < MOST_DIGITS * DIGIT_BITS; i++, bits->count++)
        value |= ((unsigned)bits->digits[bits->count / DIGIT_BITS] >> bits->count % DIGIT_BITS & 1)
                 << i;
    return value;
}

/* In a FEN's order. An empty square takes one bit, a pawn three, and another piece six. */
static const char *pack(struct scratch *scratch, const struct position *pos)
{
    struct bits bits = {0};
    for (int i = 0; i < 64; i++) {
        int square = i ^ 56;
        enum piece piece = piece_on(pos, square);
        put(&bits, piece != NO_PIECE, 1);
        if (piece == NO_PIECE)
            continue;
        put(&bits, has_square(pos->by_colour[BLACK], square), 1);
        put(&bits, piece != PAWN, 1);
        put(&bits, piece - PAWN, piece == PAWN ? 0 : 3);
    }
    put(&bits, pos->turn, 1);
    for (enum colour side = WHITE; side <= BLACK; side++) {
        put(&bits, !!(pos->castling & castling_right(side, KINGSIDE)), 1);
        put(&bits, !!(pos->castling & castling_right(side, QUEENSIDE)), 1);
    }
    put(&bits, pos->en_passant == NO_SQUARE ? 0 : (unsigned)pos->en_passant % 8 + 1, 4);
    put(&bits, (unsigned)pos->quiet_plies, QUIET_BITS);
    put(&bits, (unsigned)pos->move_number - 1, MOVE_BITS);
    char text[MOST_DIGITS];
    size_t length = MOST_DIGITS;
    while (length > 0 && !bits.digits[length - 1])
        length--;
    for (size_t i = 0; i < length; i++)
        text[i] = digits[bits.digits[i]];
    return scratch_copy(scratch, text, length);
}

static bool unpack(struct scratch *scratch, const char *text, struct position *out)
{
    struct bits bits = {0};
    for (size_t i = 0; i < MOST_DIGITS && text[i] && strchr(digits, text[i]); i++)
        bits.digits[i] = (unsigned char)(strchr(digits, text[i]) - digits);
    char board[64 + 8] = {0}, rights[5] = "-", *end = board;
    for (int i = 0; i < 64; i++) {
        if (i > 0 && i % 8 == 0)
            *end++ = '/';
        if (take(&bits, 1)) {
            unsigned first = 6 * take(&bits, 1);
            *end++ = pieces[first + (take(&bits, 1) ? take(&bits, 3) % 6 : 0)];
        } else if (end > board && end[-1] >= '1' && end[-1] < '8') {
            end[-1]++;
        } else {
            *end++ = '1';
        }
    }
    bool is_blacks = take(&bits, 1);
    for (int i = 0, count = 0; i < 4; i++)
        if (take(&bits, 1))
            rights[count++] = "KQkq"[i];
    int file = (int)take(&bits, 4);
    const char *passed =
        file ? scratch_printf(scratch, "%c%d", 'a' + file - 1, is_blacks ? 3 : 6) : "-";
    unsigned quiet = take(&bits, QUIET_BITS);
    return fen_read(scratch_printf(scratch, "%s %c %s %s %u %u", board, is_blacks ? 'b' : 'w',
                                   rights, passed, quiet, take(&bits, MOVE_BITS) + 1),
                    out) == FEN_OK;
}

const char *inline_terms_write(struct scratch *scratch, const struct options *options,
                               const struct catalogue *language)
{
    const char *handle = options->handle;
    if ((handle && handle[strspn(handle, digits)]) || options->start.move_number > 1 << MOVE_BITS)
        return NULL;
    const char *head = scratch_printf(
        scratch, "%c%.0x%s", colours[1 + options->colour + 3 * options->terms.is_fide],
        (unsigned)(options->terms.move_ms / MINUTES(1)), options->terms.is_casual ? "!" : "");
    if (options->terms.clock_ms)
        head = scratch_printf(scratch, "%s=%x+%x", head,
                              (unsigned)(options->terms.clock_ms / MINUTES(1)),
                              (unsigned)(options->terms.increment_ms / SECONDS(1)));
    const char *tail = handle ? scratch_join(scratch, "@", handle) : "";
    if (options->has_own_start)
        tail = scratch_join(scratch, tail, "/", pack(scratch, &options->start));
    const char *text = scratch_join(scratch, head, ",", language->code, tail);
    if (language == IN_ENGLISH || strlen(text) > MAX_SUGGESTION_DATA)
        text = scratch_join(scratch, head, tail);
    return strlen(text) > MAX_SUGGESTION_DATA ? NULL : text;
}

/* The word after `mark`, if *text starts with that, and moves past it. */
static const char *take_part(struct scratch *scratch, char **text, char mark)
{
    if (**text != mark)
        return NULL;
    const char *part = scratch_copy(scratch, *text + 1, strspn(*text + 1, digits));
    *text += 1 + strlen(part);
    return part;
}

bool inline_terms_read(struct scratch *scratch, const char *text, struct options *out,
                       const char **language)
{
    const char *letter = *text ? strchr(colours, *text) : NULL;
    if (!letter)
        return false;
    char *rest;
    *out = (struct options){.start = position_start(),
                            .colour = (int)(letter - colours) % 3 - 1,
                            .terms = {.is_fide = letter - colours >= 3}};
    out->terms.move_ms = MINUTES(1) * (uint16_t)strtoul(text + 1, &rest, 16);
    out->terms.is_casual = take_part(scratch, &rest, '!');
    const char *base = take_part(scratch, &rest, '='), *increment = take_part(scratch, &rest, '+');
    if (base) {
        out->terms.clock_ms = MINUTES(1) * (uint16_t)strtoul(base, NULL, 16);
        out->terms.increment_ms =
            increment ? SECONDS(1) * (uint16_t)strtoul(increment, NULL, 16) : -1;
        if (!clock_is_allowed(out->terms))
            return false;
    }
    *language = take_part(scratch, &rest, ',');
    out->handle = take_part(scratch, &rest, '@');
    const char *packed = take_part(scratch, &rest, '/');
    out->has_own_start = packed;
    return !*rest && (!packed || unpack(scratch, packed, &out->start));
}
