#include "tests/bench/paced/table.h"

#include "bot/base/text.h"
#include "rules/ending.h"
#include "rules/moves.h"
#include "rules/uci.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SECOND_TAP_MS = 700 };

static struct table *tables;
static int table_count;
static uint32_t seed;

static int64_t draw_below(int64_t limit)
{
    seed = seed * 1664525 + 1013904223;
    return (seed >> 8) % limit;
}

void tables_open(struct table *given, int count)
{
    tables = given;
    table_count = count;
    seed = 1;
    for (struct table *table = tables; table < tables + count; table++) {
        char challenge[64];
        snprintf(challenge, sizeof challenge, "/challenge @p%d white", table->white + 1);
        table->position = position_start();
        server_hears(table->chat, table->white, challenge);
        server_hears(table->chat, table->white + 1, "/accept");
    }
}

static int mover(const struct table *table)
{
    return table->white + (int)table->position.turn;
}

static struct move harmless_move(const struct position *pos)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    struct move move;
    struct position after;
    do {
        after = *pos;
        move = legal.moves[draw_below(legal.count)];
        position_play(&after, move);
    } while (ending_of(&after) != ENDING_NONE || move_promotion(move) != NO_PIECE);
    return move;
}

static void tap(struct table *table, int squares)
{
    char data[64], press[16];
    snprintf(data, sizeof data, "%d.%d.0 pick %.*s", (int)(table - tables) + 1, table->plies + 1,
             2 * squares, table->move);
    snprintf(press, sizeof press, "%d", (int)(table - tables));
    server_hears_press(table->chat, mover(table), table->board, data, press);
    table->tapped_at = server_time();
    table->taps_made++;
}

static void send_move(void *subject)
{
    struct table *table = subject;
    struct move move;
    if (table->taps)
        tap(table, 2);
    else
        server_hears(table->chat, mover(table), table->move);
    if (!uci_read(&table->position, table->move, &move))
        abort();
    position_play(&table->position, move);
    table->plies++;
    table->moved_at = server_time();
}

static void decide(void *subject)
{
    struct table *table = subject;
    if (server_time() >= table->stops_at)
        return;
    uci_write(harmless_move(&table->position), table->move);
    table->awaits_squares = table->taps && !table->shows_whole_moves;
    if (table->awaits_squares)
        tap(table, 1);
    else
        send_move(table);
}

static void end_silence(struct table *table)
{
    if (table->tapped_at)
        table->longest_silence_ms =
            later(table->longest_silence_ms, server_time() - table->tapped_at);
    table->tapped_at = 0;
}

static void end_wait(struct table *table)
{
    if (table->plies > table->plies_shown)
        table->longest_wait_ms = later(table->longest_wait_ms, server_time() - table->moved_at);
    end_silence(table);
}

void tables_receive(const struct delivery *delivery)
{
    const char *pick = delivery->choices ? strstr(delivery->choices, " pick ") : NULL;
    if (!pick)
        return;
    char *rest = strchr(delivery->choices, '\t') + 1;
    struct table *table = &tables[strtol(rest, &rest, 10) - 1];
    if (strtol(rest + 1, NULL, 10) != table->plies + 1)
        return;
    if (delivery->kind == REPLY_NEW_CHOICES && table->awaits_squares) {
        table->awaits_squares = false;
        end_silence(table);
        server_later(SECOND_TAP_MS, send_move, table);
    } else if (delivery->is_board && (!table->has_begun || table->plies > table->plies_shown)) {
        end_wait(table);
        table->has_begun = true;
        table->plies_shown = table->plies;
        table->shows_whole_moves = strcspn(pick + strlen(" pick "), "\n") > 2;
        snprintf(table->board, sizeof table->board, "%s", delivery->address);
        server_later(table->least_thought_ms +
                         draw_below(table->most_thought_ms - table->least_thought_ms + 1),
                     decide, table);
    }
}

void tables_get_notice(const char *press, const char *text)
{
    struct table *table = &tables[strtol(press, NULL, 10)];
    if (!strstr(text, " second"))
        return;
    table->taps_told++;
    end_silence(table);
}

void tables_close(void)
{
    for (int i = 0; i < table_count; i++)
        end_wait(&tables[i]);
}
