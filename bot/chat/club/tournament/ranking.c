#include "bot/chat/club/tournament/ranking.h"

#include <stdlib.h>

struct contender {
    struct rank rank;
    int direct; /* halves scored against those who are level on points and tie-break */
};

/* An unplayed round counts as a game against someone with the player's own score, so that a bye
 * neither helps nor harms. A round that the player missed or forfeited counts nothing. */
static int buchholz(const struct crosstable *table, const int *halves, int player)
{
    int sum = 0;
    for (int round = 0; round < table->round_count; round++) {
        struct cell cell = table->players[player].cells[round];
        if (cell_is_played(cell) || cell.outcome == CELL_UNFINISHED)
            sum += halves[cell.opponent];
        else if (cell.outcome == CELL_BYE || cell.outcome == CELL_UNPLAYED_WIN)
            sum += halves[player];
    }
    return 2 * sum;
}

static int sonneborn_berger(const struct crosstable *table, const int *halves, int player)
{
    int sum = 0;
    for (int round = 0; round < table->round_count; round++) {
        struct cell cell = table->players[player].cells[round];
        if (cell_is_paired(cell))
            sum += crosstable_cell_halves(table, cell) * halves[cell.opponent];
    }
    return sum;
}

static int compare_scores(const struct contender *a, const struct contender *b)
{
    if (a->rank.halves != b->rank.halves)
        return b->rank.halves - a->rank.halves;
    if (a->rank.quarters != b->rank.quarters)
        return b->rank.quarters - a->rank.quarters;
    return b->direct - a->direct;
}

static int compare_contenders(const void *left, const void *right)
{
    const struct contender *a = left, *b = right;
    int order = compare_scores(a, b);
    return order ? order : a->rank.player - b->rank.player;
}

/* What `player` scored against `opponent`, or -1 if they have no result. As in the tie-breaks, a
 * forfeit is a result only in a round robin. */
static int halves_against(const struct crosstable *table, int player, int opponent)
{
    for (int round = 0; round < table->round_count; round++) {
        struct cell cell = table->players[player].cells[round];
        bool counts = table->system == SYSTEM_SWISS
                          ? cell_is_played(cell)
                          : cell_is_paired(cell) && cell.outcome != CELL_UNFINISHED;
        if (counts && cell.opponent == opponent)
            return crosstable_cell_halves(table, cell);
    }
    return -1;
}

/* The games between level players decide only if all of them have met. */
static void order_by_direct_games(const struct crosstable *table, struct contender *level,
                                  int count)
{
    int direct[CROSSTABLE_MAX_PLAYERS] = {0};
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            int halves =
                i == j ? 0 : halves_against(table, level[i].rank.player, level[j].rank.player);
            if (halves < 0)
                return;
            direct[i] += halves;
        }
    }
    for (int i = 0; i < count; i++)
        level[i].direct = direct[i];
    qsort(level, (size_t)count, sizeof *level, compare_contenders);
}

void ranking_of(const struct crosstable *table, struct rank ranks[CROSSTABLE_MAX_PLAYERS])
{
    int count = table->player_count, halves[CROSSTABLE_MAX_PLAYERS];
    struct contender all[CROSSTABLE_MAX_PLAYERS];
    for (int player = 0; player < count; player++)
        halves[player] = crosstable_halves(table, player);
    for (int player = 0; player < count; player++) {
        int quarters = table->system == SYSTEM_SWISS ? buchholz(table, halves, player)
                                                     : sonneborn_berger(table, halves, player);
        all[player] = (struct contender){
            .rank = {.player = player, .halves = halves[player], .quarters = quarters}};
    }
    qsort(all, (size_t)count, sizeof *all, compare_contenders);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_scores(&all[first], &all[end]) == 0)
            end++;
        order_by_direct_games(table, all + first, end - first);
    }
    for (int i = 0; i < count; i++) {
        ranks[i] = all[i].rank;
        ranks[i].place =
            i && compare_scores(&all[i - 1], &all[i]) == 0 ? ranks[i - 1].place : i + 1;
    }
}
