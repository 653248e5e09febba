#include "bot/chat/club/tournament/swiss.h"

#include "bot/chat/club/tournament/matching.h"

#include <stdlib.h>
#include <sys/param.h>

/* Each preference is shifted above the most that all the lesser ones can add up to in a round. */
enum { COLOUR_SHIFT = 18, SCORE_SHIFT = 25, BYE_SHIFT = 45 };

enum { PASSED_OVER_FOR_BYE = 2 * CROSSTABLE_MAX_ROUNDS + 1 }; /* more than any score */

enum claim { NO_CLAIM, TO_ALTERNATE, TO_BALANCE, BY_THE_RULES };

struct candidate {
    int player, halves;
    int claim; /* an enum claim to White, or its negative to Black */
    int ideal; /* the place of the opponent that score and seeding alone would give */
    uint64_t met;
    bool had_bye;
    int bye_cost;
};

static int colour_claim(const struct crosstable *table, int player)
{
    int balance = 0, run = 0; /* both positive for White */
    for (int round = 0; round < table->round_count; round++) {
        struct cell cell = table->players[player].cells[round];
        /* Annulled games keep their colours, on which later rounds may have been built. */
        if (!cell_is_played(cell) && cell.outcome != CELL_UNFINISHED &&
            cell.outcome != CELL_ANNULLED)
            continue;
        int colour = cell.white ? 1 : -1;
        balance += colour;
        run = run * colour > 0 ? run + colour : colour;
    }
    if (balance >= 2 || run >= 2)
        return -BY_THE_RULES;
    if (balance <= -2 || run <= -2)
        return BY_THE_RULES;
    return balance ? -balance * TO_BALANCE : -run * TO_ALTERNATE;
}

static struct candidate candidate_of(const struct crosstable *table, int player)
{
    struct candidate out = {.player = player,
                            .halves = crosstable_halves(table, player),
                            .claim = colour_claim(table, player)};
    bool won_by_forfeit = false;
    for (int round = 0; round < table->round_count; round++) {
        struct cell cell = table->players[player].cells[round];
        if (cell_is_paired(cell))
            out.met |= (uint64_t)1 << cell.opponent;
        out.had_bye |= cell.outcome == CELL_BYE;
        won_by_forfeit |= cell.outcome == CELL_UNPLAYED_WIN;
    }
    out.bye_cost = out.halves + (won_by_forfeit || !out.met ? PASSED_OVER_FOR_BYE : 0);
    return out;
}

static int compare_candidates(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;
    return a->halves != b->halves ? b->halves - a->halves : a->player - b->player;
}

/* The lowest of those who would be the cheapest, or NO_BYE. */
static int likely_bye(const struct candidate *field, int count)
{
    int bye = NO_BYE;
    for (int i = 0; count % 2 && i < count; i++)
        if (!field[i].had_bye && (bye == NO_BYE || field[i].bye_cost <= field[bye].bye_cost))
            bye = i;
    return bye;
}

/* Top half against bottom half; the last of an odd group meets the first of the next. */
static void find_ideal_opponents(struct candidate *field, int count)
{
    int order[CROSSTABLE_MAX_PLAYERS] = {0}, playing = 0, bye = likely_bye(field, count);
    for (int i = 0; i < count; i++) {
        field[i].ideal = i;
        if (i != bye)
            order[playing++] = i;
    }
    for (int first = 0; first + 1 < playing;) {
        int end = first;
        while (end < playing && field[order[end]].halves == field[order[first]].halves)
            end++;
        int half = MAX((end - first) / 2, 1);
        for (int i = first; i < first + half; i++) {
            field[order[i]].ideal = order[i + half];
            field[order[i + half]].ideal = order[i];
        }
        first += 2 * half;
    }
}

static int64_t squared(int64_t number)
{
    return number * number;
}

static int64_t game_cost(const struct candidate *field, int one, int other)
{
    const struct candidate *a = &field[one], *b = &field[other];
    int64_t denied = a->claim * b->claim > 0 ? MIN(abs(a->claim), abs(b->claim)) : NO_CLAIM;
    if (a->met >> b->player & 1 || denied == BY_THE_RULES)
        return NO_EDGE;
    return (squared(a->halves - b->halves) << SCORE_SHIFT) + (denied << COLOUR_SHIFT) +
           squared(a->ideal - other) + squared(b->ideal - one);
}

/* With an odd number, the bye is a game against one more vertex. */
static void build_graph(const struct candidate *field, int count, struct cost_graph *graph)
{
    graph->count = count + count % 2;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++)
            graph->costs[i][j] = graph->costs[j][i] = game_cost(field, i, j);
        if (count % 2)
            graph->costs[i][count] = graph->costs[count][i] =
                field[i].had_bye ? NO_EDGE
                                 : ((int64_t)field[i].bye_cost << BYE_SHIFT) + squared(count - i);
    }
}

/* The stronger claim wins, and of equal ones the higher player's. Without any, boards alternate. */
static struct paired_board seat(const struct candidate *higher, const struct candidate *lower,
                                int board)
{
    bool higher_is_white = higher->claim != lower->claim ? higher->claim > lower->claim
                           : higher->claim               ? higher->claim > 0
                                                         : board % 2 == 0;
    return higher_is_white ? (struct paired_board){higher->player, lower->player}
                           : (struct paired_board){lower->player, higher->player};
}

bool swiss_pair(const struct crosstable *table, struct round_pairing *out)
{
    struct candidate field[CROSSTABLE_MAX_PLAYERS];
    int count = 0;
    for (int player = 0; player < table->player_count; player++)
        if (!table->players[player].withdrawn)
            field[count++] = candidate_of(table, player);
    if (count < 2)
        return false;
    qsort(field, (size_t)count, sizeof *field, compare_candidates);
    find_ideal_opponents(field, count);

    struct cost_graph graph;
    int mates[MATCHING_MAX_VERTICES];
    build_graph(field, count, &graph);
    if (!matching_find(&graph, mates))
        return false;
    *out = (struct round_pairing){.bye = NO_BYE};
    for (int i = 0; i < count; i++) {
        if (mates[i] == count) {
            out->bye = field[i].player;
        } else if (mates[i] > i) {
            out->boards[out->board_count] = seat(&field[i], &field[mates[i]], out->board_count);
            out->board_count++;
        }
    }
    return true;
}
