#include "rules/themes.h"

#include "rules/fen.h"
#include "rules/moves.h"
#include "rules/uci.h"

#include <string.h>
#include <strings.h>

static const char *const motif_names[MOTIF_COUNT] = {
    "fork",         "pin",     "skewer",  "discoveredAttack", "hangingPiece",
    "backRankMate", "mateIn1", "mateIn2", "mateIn3"};

static const int pawns_worth[] = {1, 3, 3, 5, 9, 100, [NO_PIECE] = 0};

/* A move of the solver's, with the two half-moves before it; those are NO_MOVE at the start. */
struct step {
    struct position before, after;
    struct move preparation, reply, move;
};

static int worth_on(const struct position *pos, int square)
{
    return pawns_worth[piece_on(pos, square)];
}

static int material_lead(const struct position *pos, enum colour colour)
{
    int lead = 0;
    FOR_EACH_SQUARE(square, occupied_squares(pos))
        lead += colour_on(pos, square) == colour ? worth_on(pos, square) : -worth_on(pos, square);
    return lead;
}

static bitboard attacks_from(const struct position *pos, int square)
{
    return piece_on(pos, square) == PAWN
               ? pawn_attacks(colour_on(pos, square), square)
               : piece_attacks(piece_on(pos, square), square, occupied_squares(pos));
}

static bitboard enemies_attacking(const struct position *pos, int square)
{
    return attackers_of(pos, square, opposite(colour_on(pos, square)), occupied_squares(pos));
}

static bitboard sliders(const struct position *pos)
{
    return pos->by_piece[BISHOP] | pos->by_piece[ROOK] | pos->by_piece[QUEEN];
}

/* A defender counts even if it stands behind the attacker. */
static bool is_loose(const struct position *pos, int square)
{
    bitboard screens = enemies_attacking(pos, square) & sliders(pos);
    return !attackers_of(pos, square, colour_on(pos, square), occupied_squares(pos) & ~screens);
}

static bool is_en_prise(const struct position *pos, int square)
{
    FOR_EACH_SQUARE(enemy, enemies_attacking(pos, square))
        if (worth_on(pos, enemy) < worth_on(pos, square) || is_loose(pos, square))
            return true;
    return false;
}

/* Whether the piece on `from` would gain by taking the one on `target`. */
static bool is_worth_taking(const struct position *pos, int from, int target)
{
    return worth_on(pos, target) > worth_on(pos, from) || is_loose(pos, target);
}

/* A loose piece that can take the forking one is offered a trade, and is no target. */
static bool forks(const struct step *step)
{
    const struct position *pos = &step->after;
    int square = move_to(step->move), targets = 0;
    if (piece_on(pos, square) == KING || is_en_prise(pos, square))
        return false;
    FOR_EACH_SQUARE(target,
                    attacks_from(pos, square) & pos->by_colour[pos->turn] & ~pos->by_piece[PAWN])
        targets += worth_on(pos, target) > worth_on(pos, square) ||
                   (is_loose(pos, target) && !has_square(attacks_from(pos, target), square));
    return targets >= 2;
}

static bool could_leave_line(const struct position *pos, int square, bitboard line)
{
    struct move_list possible;
    moves_possible(pos, &possible);
    for (int i = 0; i < possible.count; i++)
        if (move_from(possible.moves[i]) == square && !has_square(line, move_to(possible.moves[i])))
            return true;
    return false;
}

/* A pin matters if it stops a good capture, or holds the piece until it is taken. */
static bool pin_matters(const struct position *pos, int pinner, int pinned)
{
    bitboard line = line_through(pinner, pinned), reach = attacks_from(pos, pinned);
    FOR_EACH_SQUARE(target, reach & pos->by_colour[opposite(pos->turn)] & ~line)
        if (is_worth_taking(pos, pinned, target))
            return true;
    return worth_on(pos, pinned) > worth_on(pos, pinner) ||
           (is_loose(pos, pinned) && !has_square(reach, pinner) &&
            could_leave_line(pos, pinned, line));
}

static bool pins(const struct position *pos)
{
    int king = king_square(pos, pos->turn);
    FOR_EACH_SQUARE(pinner, attackers_of(pos, king, opposite(pos->turn), 0) & sliders(pos)) {
        bitboard screen = squares_between(pinner, king) & occupied_squares(pos);
        if (!several_squares(screen) && (screen & pos->by_colour[pos->turn]) &&
            pin_matters(pos, pinner, first_square(screen)))
            return true;
    }
    return false;
}

/* Whether the move takes, through the square that `opening` left, a piece that has stood still. */
static bool takes_through(const struct step *step, struct move opening)
{
    int from = move_from(step->move), to = move_to(step->move);
    return !move_is_none(opening) && piece_on(&step->before, to) != NO_PIECE &&
           to != move_to(step->reply) && has_square(squares_between(from, to), move_from(opening));
}

static bool skewers(const struct step *step)
{
    int prize = move_to(step->move);
    return takes_through(step, step->reply) &&
           worth_on(&step->before, move_to(step->reply)) > worth_on(&step->before, prize) &&
           is_en_prise(&step->before, prize);
}

static bool discovers(const struct step *step)
{
    bitboard checkers = position_checkers(&step->after);
    if (checkers && !has_square(checkers, move_to(step->move)))
        return move_kind(step->move) != MOVE_CASTLING;
    return takes_through(step, step->preparation) &&
           move_kind(step->preparation) != MOVE_CASTLING &&
           !has_square(move_squares(step->move), move_to(step->preparation));
}

static bool takes_hanging_piece(const struct position *start, const struct move *line, int count,
                                const struct position *earlier)
{
    int square = move_to(line[0]);
    if (worth_on(start, square) <= pawns_worth[PAWN] || !is_loose(start, square))
        return false;
    if (earlier && has_square(earlier->by_colour[start->turn], square) &&
        worth_on(earlier, square) >= worth_on(start, square))
        return false;
    struct position pos = *start;
    position_play(&pos, line[0]);
    int lead = material_lead(&pos, start->turn);
    if (count < 3)
        return true;
    position_play(&pos, line[1]);
    position_play(&pos, line[2]);
    return material_lead(&pos, start->turn) >= lead;
}

/* Its own pieces, and nothing else, keep the mated king on its home rank. */
static bool is_back_rank_mate(const struct position *pos)
{
    int king = king_square(pos, pos->turn);
    bitboard home = rank_squares(relative_rank(pos->turn, 0));
    if (!has_square(home, king) || !(position_checkers(pos) & home))
        return false;
    FOR_EACH_SQUARE(door, king_attacks(king) & ~home)
        if (!has_square(pos->by_colour[pos->turn], door) || enemies_attacking(pos, door))
            return false;
    return true;
}

static unsigned motifs_of_mate(const struct position *pos, int moves)
{
    return (moves <= 3 ? (unsigned)MOTIF_MATE_IN_1 << (moves - 1) : 0) |
           (is_back_rank_mate(pos) ? MOTIF_BACK_RANK_MATE : 0);
}

unsigned motifs_of_line(const struct position *start, const struct move *line, int count,
                        const struct position *earlier)
{
    unsigned motifs = 0;
    if (count > 0 && takes_hanging_piece(start, line, count, earlier))
        motifs |= MOTIF_HANGING_PIECE;
    struct step step = {.after = *start};
    for (int ply = 0; ply < count; ply += 2) {
        step.before = step.after;
        if (ply > 0) {
            step.preparation = step.move;
            step.reply = line[ply - 1];
            position_play(&step.before, step.reply);
        }
        step.move = line[ply];
        step.after = step.before;
        position_play(&step.after, step.move);
        if (ply + 2 < count && forks(&step))
            motifs |= MOTIF_FORK;
        if (pins(&step.after))
            motifs |= MOTIF_PIN;
        if (discovers(&step))
            motifs |= MOTIF_DISCOVERED_ATTACK;
        if (position_checkers(&step.after) && moves_count_legal(&step.after) == 0)
            motifs |= motifs_of_mate(&step.after, ply / 2 + 1);
        else if (skewers(&step))
            motifs |= MOTIF_SKEWER;
    }
    return motifs;
}

unsigned motifs_of_puzzle(const char *fen, const char *moves)
{
    struct position earlier;
    if (fen_read(fen, &earlier) != FEN_OK)
        return 0;
    struct record record = record_start(&earlier);
    unsigned motifs = 0;
    if (uci_play_all(&record, moves) && record.plies > 1) {
        struct position start = record_position_at(&record, 1);
        motifs = motifs_of_line(&start, record.moves + 1, record.plies - 1, &earlier);
    }
    record_free(&record);
    return motifs;
}

const char *motif_name(enum motif motif)
{
    return motif_names[__builtin_ctz(motif)];
}

unsigned motifs_named(const char *names)
{
    unsigned motifs = 0;
    while (*(names += strspn(names, " ,"))) {
        size_t length = strcspn(names, " ,");
        for (int i = 0; i < MOTIF_COUNT; i++)
            if (strlen(motif_names[i]) == length && strncasecmp(names, motif_names[i], length) == 0)
                motifs |= 1U << i;
        names += length;
    }
    return motifs;
}
