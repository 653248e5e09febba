#include "tests/sim/players.h"

#include "rules/ending.h"
#include "rules/san.h"
#include "tests/sim/admin.h"
#include "tests/sim/clocks.h"
#include "tests/sim/conditionals.h"
#include "tests/sim/inline_games.h"
#include "tests/sim/second_thoughts.h"
#include "tests/sim/tapping.h"
#include "tests/sim/vacation.h"

enum { LAST_MOMENT_MS = 500 };

struct club club;

static int probes_left;

/* Games share their platform's one group. */
static struct place *place_on(enum network network, bool is_group)
{
    for (struct place *place = club.places; place < club.places + club.place_count; place++)
        if (is_group && place->is_group && place->network == network)
            return place;
    club.places[club.place_count] =
        (struct place){.number = club.place_count, .network = network, .is_group = is_group};
    return &club.places[club.place_count++];
}

static struct player seat(const char *name, struct place *place, struct view *view)
{
    name = scratch_printf(&world.scratch, "%s%d", name, club.table_count);
    place->members[place->member_count] = name;
    return (struct player){name, place, place->member_count++, view};
}

static void lay_table(const struct plan *plan)
{
    struct position start = position_start();
    struct table *table = &club.tables[club.table_count++];
    *table = (struct table){.plan = *plan, .record = record_start(&start)};
    struct player *host = &table->players[plan->host],
                  *guest = &table->players[opposite(plan->host)];
    *host = seat("Ada", place_on(plan->network, plan->setting == IN_GROUP), table->views);
    host->place->is_inline = plan->setting == IN_INLINE_MESSAGE;
    if (plan->setting == IN_GROUP || plan->setting == IN_INLINE_MESSAGE)
        *guest = seat("Bo", host->place, host->view);
    else if (plan->setting == ACROSS_PLATFORMS)
        *guest = seat("Bo", place_on(plan->network == MATRIX ? TELEGRAM : MATRIX, false),
                      table->views + 1);
    else if (plan->setting == BY_SEEK)
        *guest = seat("Bo", place_on((enum network)roll(NETWORKS), false), table->views + 1);
    else
        *guest = (struct player){.place = host->place, .view = host->view};
}

void players_begin(const struct plan *plans, int count, int probes)
{
    club = (struct club){0};
    probes_left = probes;
    for (int i = 0; i < count; i++)
        lay_table(&plans[i]);
    for (struct place *place = club.places; place < club.places + club.place_count; place++)
        servers[place->network]->open(place);
}

void players_end(void)
{
    for (int i = 0; i < club.table_count; i++)
        record_free(&club.tables[i].record);
}

static int say(const struct player *player, const char *text)
{
    struct place *place = player->place;
    trace("%s in chat %d: %s", player->name, place->number, text);
    servers[place->network]->post(place, player->member, text);
    return ++place->said;
}

/* Sent on the heels of another message, it shows whether the chat's order holds. */
static void probe(const struct player *player)
{
    const char *word = scratch_printf(&world.scratch, "probe%d", club.probe_count);
    int said = say(player, scratch_printf(&world.scratch, "/play %s", word));
    club.probes[club.probe_count++] = (struct probe){player->place, word, said, false};
    probes_left--;
}

static void offer(struct table *table, const struct player *host)
{
    const struct plan *plan = &table->plan;
    const char *command = plan->is_by_admin                   ? admin_proposal(table)
                          : plan->setting == ACROSS_PLATFORMS ? "/invite"
                          : plan->setting == BY_SEEK          ? "/seek"
                          : plan->setting == IN_GROUP
                              ? scratch_printf(&world.scratch, "/challenge @%s%s",
                                               table->players[opposite(plan->host)].name,
                                               plan->network == MATRIX ? ":matrix.invalid" : "")
                          : one_in(2) ? "/play 8"
                                      : "/play 2"; /* the lowest that warns of nothing */
    table->offer_said =
        say(host, scratch_printf(&world.scratch, "%s %s%s", command,
                                 plan->host == WHITE ? "white" : "black",
                                 plan->takeback_after ? " casual" : time_option(plan)));
    table->stage = plan->setting == AGAINST_COMPUTER ? ACCEPTED : OFFERED;
}

static void lose(struct table *table, const char *ending)
{
    table->result = table->record.now.turn == WHITE ? "0-1" : "1-0";
    table->ending = ending;
}

void table_play(struct table *table, struct move move)
{
    record_play(&table->record, move);
    if (ending_of(&table->record.now) == ENDING_CHECKMATE)
        lose(table, "checkmate");
}

static void take_turn(struct table *table, const struct player *player)
{
    char san[SAN_SIZE];
    const char *lines[2];
    if (lines_prepare(table, lines)) {
        for (enum colour side = WHITE; side <= BLACK; side++)
            if (lines[side])
                say(&table->players[side], lines[side]);
    } else if (table->record.plies < table->plan.plies && player_taps(table, player)) {
        tap_move(table, player);
    } else if (table->record.plies < table->plan.plies) {
        struct move move = lines_next_move(table);
        san_write(&table->record.now, move, san);
        clocks_end_turn(table, table->record.plies);
        table->move_said[table->record.plies] =
            say(player, one_in(2) ? san : scratch_printf(&world.scratch, "/move %s", san));
        table_play(table, move);
        lines_play(table);
    } else if (table->plan.ends_silent) {
        trace("%s falls silent", player->name);
        lose(table, "time");
        if (table->plan.setting == BY_SEEK && table->record.plies < 2) {
            table->result = "1/2-1/2";
            table->ending = "no first move";
        }
    } else if (player->place->is_inline) {
        if (tap_forfeit(table, player))
            lose(table, "forfeit");
    } else if (table->plan.aborts && table->record.plies < 2) {
        say(player, "/abort");
        table->result = "*";
        table->ending = "aborted";
    } else {
        table->forfeit_said = say(player, "/forfeit yes");
        lose(table, "forfeit");
    }
}

/* NULL while the table waits for the bot. */
static const struct player *next_to_act(const struct table *table)
{
    enum colour host = table->plan.host;
    const struct player *player =
        &table->players[table->stage == UNOFFERED    ? host
                        : table->stage == OFFER_READ ? opposite(host)
                                                     : table->record.now.turn];
    if (table->stage == OFFERED && player->place->is_inline)
        return &table->players[host];
    if (table->stage != ACCEPTED)
        return table->stage != OFFERED && player->place->has_bot ? player : NULL;
    if (annulment_is_due(table))
        return &table->players[host];
    if (vacation_holds_up(table))
        return NULL;
    if (takeback_is_due(table))
        return takeback_actor(table);
    if (takeback_is_untold(table) || lines_hold_up(table) ||
        (player_taps(table, player) && table->keypad.is_pressed))
        return NULL;
    return player->name && !table->result && player->view->has_begun &&
                   player->view->plies == table->record.plies
               ? player
               : NULL;
}

/* A slow player sits out every outage, and relies on not being charged for it. */
static int64_t last_moment(const struct table *table, const struct player *player)
{
    int64_t used = world.reachable_ms[player->place->network] - player->view->turn_began;
    int64_t left = time_for_turn(table) - LAST_MOMENT_MS - used;
    return world.now + (left <= 0 || bot_can_reach(player->place->network)
                            ? left
                            : later(left, LAST_MOMENT_MS / 2));
}

static int64_t time_to_act(struct table *table)
{
    const struct player *player = next_to_act(table);
    if (!player)
        return NEVER;
    if (table->stage == OFFERED)
        return table->asks_again_at;
    if (table->stage == ACCEPTED && table->plan.has_slow_ply &&
        table->plan.slow_ply == table->record.plies)
        return last_moment(table, player);
    if (!table->acts_at)
        table->acts_at = world.now + between(1, table->plan.longest_thought);
    return table->stage == ACCEPTED && table->plan.has_clock && table->plan.has_slow_ply
               ? earlier(table->acts_at, last_moment(table, player))
               : table->acts_at;
}

void players_act(void)
{
    for (struct table *table = club.tables; table < club.tables + club.table_count; table++) {
        const struct player *player = next_to_act(table);
        if (!player || world.now < time_to_act(table))
            continue;
        table->acts_at = 0;
        if (player->place->is_inline && table->stage <= OFFERED) {
            inline_ask(table, player);
        } else if (table->stage == UNOFFERED) {
            offer(table, player);
        } else if (table->stage == OFFER_READ) {
            if (table->plan.is_by_admin)
                say(&table->players[table->plan.host], table->acceptance);
            table->acceptance_said =
                player->place->is_inline ? tap(table, player, "") : say(player, table->acceptance);
            table->stage = ACCEPTED;
        } else if (annulment_is_due(table)) {
            say(player, annulment_step(table));
        } else if (vacation_is_due(table)) {
            say(player, vacation_step(table));
        } else if (takeback_is_due(table)) {
            say(player, takeback_step(table));
        } else {
            take_turn(table, player);
        }
        while (probes_left > 0 && !player->place->is_inline && one_in(4))
            probe(player);
    }
}

int64_t players_next_act(void)
{
    int64_t next = NEVER;
    for (int i = 0; i < club.table_count; i++)
        next = earlier(next, time_to_act(&club.tables[i]));
    return next;
}

bool players_are_arranging(void)
{
    for (const struct table *table = club.tables; table < club.tables + club.table_count; table++)
        if ((table->stage != UNOFFERED && !table->views[0].has_begun) ||
            (table->is_asked && !table->views[0].has_ended))
            return true;
    return false;
}
