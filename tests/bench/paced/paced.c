/* What players wait for with pacing on. Each case prints its figures beside their targets, and the
 * exit status says whether all were met. Arguments pick cases by name. */
#include "bot/base/text.h"
#include "store/chats.h"
#include "tests/bench/paced/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double in_seconds(int64_t ms)
{
    return (double)ms / 1000;
}

/* Many groups */

enum { GROUPS = 300, SETTLED_MS = 60000, BUSY_UNTIL_MS = 180000, PROBE_MS = 1700 };

static struct {
    struct table tables[GROUPS];
    int boards, deleted, deletions, probes, deleted_while_busy;
    int64_t asked_at, longest_wait_ms;
    char quiet_chat[16];
} many;

/* By turns a newcomer, a group that has been silent, and one person who keeps asking. */
static void probe(void *subject)
{
    int turn = many.probes++, chat = turn % 3 == 0   ? 5000 + turn
                                     : turn % 3 == 1 ? -GROUPS - turn
                                                     : 4000;
    snprintf(many.quiet_chat, sizeof many.quiet_chat, "%d", chat);
    server_hears(chat, abs(chat) + 10000, "/help");
    many.asked_at = server_time();
    (void)subject;
}

static void many_receive(const struct delivery *delivery)
{
    bool is_busy = server_time() > SETTLED_MS && server_time() <= BUSY_UNTIL_MS;
    tables_receive(delivery);
    many.boards += is_busy && delivery->is_board;
    if (delivery->kind == REPLY_DELETION) {
        many.deletions++;
        many.deleted += delivery->target_count ? delivery->target_count : 1;
        many.deleted_while_busy += is_busy;
    }
    if (!text_equal(delivery->chat, many.quiet_chat))
        return;
    many.longest_wait_ms = later(many.longest_wait_ms, server_time() - many.asked_at);
    if (is_busy)
        server_later(PROBE_MS, probe, NULL);
}

static void many_begin(__attribute__((unused)) struct account account)
{
    for (int i = 0; i < GROUPS; i++)
        many.tables[i] =
            (struct table){-1 - i, 2 * i + 1, SECONDS(2), SECONDS(5), .stops_at = BUSY_UNTIL_MS};
    tables_open(many.tables, GROUPS);
    server_later(SETTLED_MS, probe, NULL);
}

static bool many_groups(void)
{
    int excess = server_run((struct audience){.receives = many_receive}, many_begin,
                            BUSY_UNTIL_MS + MINUTES(2));
    int moves = 0;
    for (int i = 0; i < GROUPS; i++)
        moves += many.tables[i].plies;
    double rate = many.boards / in_seconds(BUSY_UNTIL_MS - SETTLED_MS);
    printf("300 active groups: %.1f boards a second (target 27); of %d quiet chats the slowest "
           "waited %.2f s (under 1);\n"
           "    %d deletions while busy (none), then %d of %d old boards deleted in %d calls; %d "
           "sends over the limits (none)\n",
           rate, many.probes, in_seconds(many.longest_wait_ms), many.deleted_while_busy,
           many.deleted, moves, many.deletions, excess);
    return rate >= 27 && many.probes > 20 && many.longest_wait_ms < SECONDS(1) &&
           many.deleted_while_busy == 0 && many.deleted == moves && many.deletions * 5 < moves &&
           excess == 0;
}

/* One crowded group */

enum { TAPPED_GAMES = 5, CROWDED_GAMES = 16, GROUP_MINUTES = 10, STATUS_MS = 20000 };

static struct table group[CROWDED_GAMES];

static void open_group(int count, bool taps, int64_t least_thought_ms, int64_t most_thought_ms)
{
    for (int i = 0; i < count; i++)
        group[i] =
            (struct table){-1, 2 * i + 1, least_thought_ms, most_thought_ms, NEVER, .taps = taps};
    tables_open(group, count);
}

static void tapped_begin(__attribute__((unused)) struct account account)
{
    open_group(TAPPED_GAMES, true, SECONDS(8), SECONDS(14));
}

static bool tapped_games(void)
{
    int excess = server_run((struct audience){tables_receive, tables_get_notice}, tapped_begin,
                            MINUTES(GROUP_MINUTES));
    tables_close();
    int moves = 0, taps = 0, told = 0;
    int64_t silence_ms = 0;
    for (const struct table *table = group; table < group + TAPPED_GAMES; table++) {
        moves += table->plies_shown;
        taps += table->taps_made;
        told += table->taps_told;
        silence_ms = later(silence_ms, table->longest_silence_ms);
    }
    printf("five tapped games in a group: %.1f moves a minute (target 18); %d taps, of which %d "
           "were told to wait;\n"
           "    the longest with neither answer nor notice %.1f s (under 2); %d sends over the "
           "limits (none)\n",
           (double)moves / GROUP_MINUTES, taps, told, in_seconds(silence_ms), excess);
    return moves >= 18 * GROUP_MINUTES && silence_ms < SECONDS(2) && excess == 0;
}

static void ask_status(void *subject)
{
    const struct table *table = subject;
    server_hears(table->chat, table->white, "/status");
    server_later(STATUS_MS, ask_status, subject);
}

static void impatient_begin(__attribute__((unused)) struct account account)
{
    open_group(CROWDED_GAMES, false, SECONDS(2), SECONDS(5));
    server_later(MINUTES(2), ask_status, group);
}

static bool impatient_player(void)
{
    int excess = server_run((struct audience){.receives = tables_receive}, impatient_begin,
                            MINUTES(GROUP_MINUTES));
    tables_close();
    int64_t others_ms = 0;
    for (int i = 1; i < CROWDED_GAMES; i++)
        others_ms = later(others_ms, group[i].longest_wait_ms);
    printf("16 games in a group, and /status every 20 s: that game's board waited at most %.0f s, "
           "the others' %.0f s\n"
           "    (target: no longer); it had %d moves; %d sends over the limits (none)\n",
           in_seconds(group->longest_wait_ms), in_seconds(others_ms), group->plies_shown, excess);
    return group->longest_wait_ms <= others_ms && group->plies_shown >= GROUP_MINUTES / 2 &&
           excess == 0;
}

/* A backlog */

enum { UNMEASURED = 100, MEASURED = 1500 };

static struct {
    int chats, sent;
    clock_t began, ended;
} backlog;

static void backlog_begin(struct account account)
{
    for (int round = 0; round < 4; round++) {
        for (int i = 1; i <= backlog.chats; i++) {
            char address[16];
            snprintf(address, sizeof address, "%d", i);
            outbox_add(
                account.store,
                &(struct reply){.kind = REPLY_MESSAGE,
                                .chat = chat_open(account.store, account.id, address, false).id,
                                .news = "news"});
        }
    }
}

static void backlog_receive(__attribute__((unused)) const struct delivery *delivery)
{
    if (++backlog.sent == UNMEASURED)
        backlog.began = clock();
    if (backlog.sent == UNMEASURED + MEASURED)
        backlog.ended = clock();
}

static double cpu_ms_a_message(int chats)
{
    backlog.chats = chats;
    backlog.sent = 0;
    server_run((struct audience){.receives = backlog_receive}, backlog_begin, SECONDS(70));
    return 1000.0 * (double)(backlog.ended - backlog.began) / CLOCKS_PER_SEC / MEASURED;
}

static bool many_chats(void)
{
    double few = 0, crowd = 0;
    for (int round = 0; round < 3; round++) {
        few += cpu_ms_a_message(500) / 3;
        crowd += cpu_ms_a_message(20000) / 3;
    }
    printf("20,000 chats with replies waiting: %.3f ms of CPU a message, against %.3f with 500: "
           "%.2fx (within 2)\n",
           crowd, few, crowd / few);
    return crowd > 0 && crowd <= 2 * few;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        bool (*is_met)(void);
    } cases[] = {{"groups", many_groups},
                 {"taps", tapped_games},
                 {"status", impatient_player},
                 {"backlog", many_chats}};
    int run = 0, missed = 0;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        bool is_picked = argc == 1;
        for (int argument = 1; argument < argc; argument++)
            is_picked |= text_equal(argv[argument], cases[i].name);
        run += is_picked;
        missed += is_picked && !cases[i].is_met();
    }
    return run > 0 && missed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
