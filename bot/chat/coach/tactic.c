#include "bot/chat/coach/tactic.h"

#include "rules/ending.h"
#include "rules/themes.h"
#include "rules/uci.h"

#include <stdio.h>
#include <string.h>

/* In half-moves. The far end of a short search's line is guesswork. */
enum { HORIZON = 10, PLAIN_LINE = 3 };

static const int worth[] = {1, 3, 3, 5, 9, 0, [NO_PIECE] = 0};

static struct position position_after(const struct line *line, int count)
{
    struct position pos = line->start;
    for (int i = 0; i < count; i++)
        position_play(&pos, line->moves[i]);
    return pos;
}

static void extend(struct line *line, const char *text)
{
    struct position pos = position_after(line, line->count);
    while (*(text += strspn(text, " ")) && line->count < LONGEST_LINE) {
        char word[UCI_SIZE + 1];
        size_t length = strcspn(text, " ");
        snprintf(word, sizeof word, "%.*s", (int)length, text);
        if (!uci_read(&pos, word, &line->moves[line->count]))
            return;
        position_play(&pos, line->moves[line->count++]);
        text += length;
    }
}

struct line line_at(const struct record *record, const struct evaluation *evaluations, int ply)
{
    struct line line = {.start = record_position_at(record, ply)};
    for (int at = ply; evaluations[at].best; at++) {
        extend(&line, evaluations[at].best);
        if (line.count != at - ply + 1)
            break;
        if (evaluations[at].sequel)
            extend(&line, evaluations[at].sequel);
        if (line.count != at - ply + 1 || at == record->plies ||
            line.moves[at - ply].bits != record->moves[at].bits)
            break;
    }
    return line;
}

static int lead_of(const struct position *pos, enum colour side)
{
    int lead = 0;
    FOR_EACH_SQUARE(square, occupied_squares(pos))
        lead += worth[piece_on(pos, square)] * (colour_on(pos, square) == side ? 1 : -1);
    return lead;
}

/* Whether material can be counted after so many half-moves: no exchange is under way. */
static bool is_settled(const struct line *line, int count)
{
    struct position pos = position_after(line, count);
    if (count == line->count)
        return !attackers_of(&pos, move_to(line->moves[count - 1]), pos.turn,
                             occupied_squares(&pos));
    struct position next = position_after(line, count + 1);
    return lead_of(&next, WHITE) == lead_of(&pos, WHITE) && !position_checkers(&pos) &&
           !position_checkers(&next);
}

/* Sets the gain. Returns the fewest half-moves that show most of it. */
static int count_gain(struct tactic *tactic, const struct line *line, const struct position *base)
{
    enum colour side = line->start.turn;
    int gains[HORIZON + 1] = {0}, last = line->count < HORIZON ? line->count : HORIZON;
    for (int count = 0; count <= last; count++) {
        struct position pos = position_after(line, count);
        gains[count] = lead_of(&pos, side) - lead_of(base, side);
    }
    int end = last;
    while (end > 0 && !is_settled(line, end))
        end--;
    if (end == 0) { /* it stops in mid-exchange, so suppose that the last mover is lost */
        struct position pos = position_after(line, last);
        int stake = last % 2 ? worth[piece_on(&pos, move_to(line->moves[last - 1]))] : 0;
        tactic->gain = gains[last] - stake;
        return last;
    }
    tactic->gain = gains[end];
    for (int count = 1; count < end; count++)
        if (3 * gains[count] >= 2 * gains[end] && gains[count] <= gains[end] + 2 &&
            gains[count + 1] >= gains[count])
            return count;
    return end;
}

static void count_pieces(struct tactic *tactic, const struct position *base)
{
    const struct line *line = &tactic->line;
    enum colour side = line->start.turn;
    int net[PIECE_KINDS] = {0};
    FOR_EACH_SQUARE(square, base->by_colour[side])
        net[piece_on(base, square)]--;
    FOR_EACH_SQUARE(square, line->start.by_colour[side])
        net[piece_on(&line->start, square)]++;
    for (int i = 0; i < line->count; i++) {
        struct position pos = position_after(line, i);
        enum piece piece = move_captures(&pos, line->moves[i]);
        if (piece != NO_PIECE)
            net[piece] += i % 2 ? -1 : 1;
    }
    for (int piece = PAWN; piece < KING; piece++) {
        tactic->taken[piece] = net[piece] > 0 ? net[piece] : 0;
        tactic->given[piece] = net[piece] < 0 ? -net[piece] : 0;
    }
}

static bool is_pinned(const struct position *pos, int square)
{
    int king = king_square(pos, pos->turn);
    bitboard without = occupied_squares(pos) & ~square_bit(square);
    return attackers_of(pos, king, opposite(pos->turn), without) != position_checkers(pos);
}

/* A motif counts only if the move after it collects what the line wins. */
static enum tactic_kind motif_at(const struct tactic *tactic, int first)
{
    const struct line *line = &tactic->line;
    const struct move *moves = line->moves + first;
    struct position start = position_after(line, first), set = position_after(line, first + 1);
    struct position ripe = position_after(line, first + 2);
    enum piece prize = move_captures(&ripe, moves[2]);
    if (prize == NO_PIECE || 2 * worth[prize] < tactic->gain)
        return TACTIC_NONE;
    unsigned motifs = motifs_of_line(&start, moves, 3, NULL);
    if (motifs & MOTIF_FORK && move_from(moves[2]) == move_to(moves[0]) &&
        move_to(moves[2]) != move_to(moves[1]))
        return TACTIC_FORK;
    if (motifs & MOTIF_SKEWER)
        return TACTIC_SKEWER;
    if (motifs & MOTIF_DISCOVERED_ATTACK)
        return TACTIC_DISCOVERY;
    return motifs & MOTIF_PIN && is_pinned(&set, move_to(moves[2])) ? TACTIC_PIN : TACTIC_NONE;
}

static enum tactic_kind means_of(const struct tactic *tactic, const struct position *earlier)
{
    const struct line *line = &tactic->line;
    enum piece first = piece_on(&line->start, move_to(line->moves[0]));
    if (first != NO_PIECE && tactic->taken[first] &&
        (line->count == 1 ||
         (3 * worth[first] >= 2 * tactic->gain &&
          motifs_of_line(&line->start, line->moves, line->count, earlier) & MOTIF_HANGING_PIECE)))
        return TACTIC_FREE_PIECE;
    for (int i = 0; i + 2 < line->count; i += 2) {
        enum tactic_kind kind = motif_at(tactic, i);
        if (kind)
            return kind;
    }
    for (int i = 0; i < line->count; i += 2) {
        struct position before = position_after(line, i), after = position_after(line, i + 1);
        if (piece_on(&before, move_from(line->moves[i])) !=
            piece_on(&after, move_to(line->moves[i])))
            return TACTIC_PROMOTION;
    }
    int balance = 0;
    for (int piece = PAWN; piece < KING; piece++)
        balance += worth[piece] * (tactic->taken[piece] - tactic->given[piece]);
    return balance > 0 ? TACTIC_MATERIAL : TACTIC_NONE;
}

struct tactic tactic_of(const struct line *line, const struct position *earlier)
{
    struct tactic tactic = {.line = *line};
    if (line->count == 0)
        return tactic;
    struct position end = position_after(line, line->count);
    bool is_mate = ending_of(&end) == ENDING_CHECKMATE;
    if (is_mate && line->count % 2) {
        unsigned motifs = motifs_of_line(&line->start, line->moves, line->count, NULL);
        tactic.kind = motifs & MOTIF_BACK_RANK_MATE ? TACTIC_BACK_RANK : TACTIC_MATE;
        tactic.mate_in = (line->count + 1) / 2;
        return tactic;
    }
    const struct position *base = earlier ? earlier : &line->start;
    tactic.line.count = count_gain(&tactic, line, base);
    if (tactic.gain > 0 && !is_mate) {
        count_pieces(&tactic, base);
        tactic.kind = means_of(&tactic, earlier);
    }
    if (!tactic.kind)
        tactic.line.count = line->count < PLAIN_LINE ? line->count : PLAIN_LINE;
    return tactic;
}
