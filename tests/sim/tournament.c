#include "tests/sim/tournament.h"

#include "bot/base/text.h"
#include "tests/sim/players.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NAME "Player" /* and a letter */

enum { THOUGHT_MS = 300, MOST_GAMES = 120, TABLE_SIZE = 4096 };

struct tournament_cost tournament_cost;

static struct state {
    struct tournament_plan plan;
    struct place *group;
    struct entrant {
        struct place *place; /* of their boards */
        int round, games, moves;
        bool is_white;
        const char *next_words; /* to say in `next_place`; NULL if they wait */
        struct place *next_place;
        int64_t acts_at;
    } entrants[MOST_MEMBERS];
    struct game_played {
        int round, white, black, loser;
    } games[MOST_GAMES];
    int game_count, greeted, entered, round;
    bool is_open, is_over;
} state;

static void intend(int who, struct place *place, const char *words)
{
    struct entrant *entrant = &state.entrants[who];
    if (entrant->next_words)
        fail("once", NAME "%c is called on twice", 'A' + who);
    entrant->next_words = words;
    entrant->next_place = place;
    entrant->acts_at = world.now + between(1, THOUGHT_MS);
}

static struct place *add_place(bool is_group)
{
    struct place *place = &club.places[club.place_count];
    *place = (struct place){
        .number = club.place_count++, .network = state.plan.network, .is_group = is_group};
    return place;
}

static void open_entries(void)
{
    int rounds = state.plan.swiss_rounds;
    intend(0, state.group,
           rounds ? scratch_printf(&world.scratch, "/tournament swiss %d", rounds)
                  : "/tournament roundrobin");
}

void tournament_begin(const struct tournament_plan *plan)
{
    state = (struct state){.plan = *plan};
    tournament_cost = (struct tournament_cost){0};
    if (plan->players == 0)
        return;
    struct place *group = state.group = add_place(true);
    for (int who = 0; who < plan->players; who++) {
        const char *name = scratch_printf(&world.scratch, NAME "%c", 'A' + who);
        group->members[group->member_count++] = name;
        state.entrants[who].place = group;
        if (who >= plan->private_chats)
            continue;
        struct place *own = add_place(false);
        own->members[own->member_count++] = name;
        group->own_chats[who] = state.entrants[who].place = own;
        servers[plan->network]->open(own);
        intend(who, own, "/games");
    }
    servers[plan->network]->open(group);
    if (plan->private_chats == 0)
        open_entries();
}

static int64_t time_to_act(const struct entrant *entrant)
{
    return entrant->next_words && entrant->next_place->has_bot ? entrant->acts_at : NEVER;
}

void tournament_act(void)
{
    for (int who = 0; who < state.plan.players; who++) {
        struct entrant *entrant = &state.entrants[who];
        struct place *place = entrant->next_place;
        if (world.now < time_to_act(entrant))
            continue;
        trace(NAME "%c in chat %d: %s", 'A' + who, place->number, entrant->next_words);
        servers[place->network]->post(place, place->is_group ? who : 0, entrant->next_words);
        entrant->next_words = NULL;
    }
}

int64_t tournament_next_act(void)
{
    int64_t next = NEVER;
    for (int who = 0; who < state.plan.players; who++)
        next = earlier(next, time_to_act(&state.entrants[who]));
    return next;
}

/* What follows `words`; NULL if the text does not have them. */
static const char *after(const char *text, const char *words)
{
    const char *found = strstr(text, words);
    return found ? found + strlen(words) : NULL;
}

/* The first player whom the text names. */
static int named_in(const char *text)
{
    return *after(text, NAME) - 'A';
}

static struct game_played *game_of(int who)
{
    for (int i = state.game_count - 1; i >= 0; i--)
        if (state.games[i].white == who || state.games[i].black == who)
            return &state.games[i];
    fail("order", NAME "%c is to move before any game", 'A' + who);
}

/* The earlier entrant wins, but for some upsets. */
static int usual_loser(int a, int b)
{
    return (a > b) == ((a + b) % 3 != 0) ? a : b;
}

static void read_new_game(const struct place *place, int round, const char *players)
{
    int sides[2] = {named_in(players), named_in(after(players, "has White"))};
    bool is_new =
        state.entrants[sides[WHITE]].round < round && state.entrants[sides[BLACK]].round < round;
    for (enum colour side = WHITE; side <= BLACK; side++) {
        struct entrant *entrant = &state.entrants[sides[side]];
        if (entrant->place != place)
            continue;
        if (entrant->round >= round)
            fail("rounds", NAME "%c gets a second game in round %d", 'A' + sides[side], round);
        entrant->round = round;
        entrant->is_white = side == WHITE;
        entrant->games++;
        entrant->moves = 0;
    }
    for (int i = 0; i < state.game_count; i++)
        is_new &= state.games[i].round != round || state.games[i].white != sides[WHITE];
    if (is_new)
        state.games[state.game_count++] = (struct game_played){
            round, sides[WHITE], sides[BLACK], usual_loser(sides[WHITE], sides[BLACK])};
}

/* Both move once, so that the game counts as played, and the loser gives up at their next turn. */
static void read_turn(int who)
{
    struct entrant *entrant = &state.entrants[who];
    struct game_played *game = game_of(who);
    if (who + 1 == state.plan.leaver && entrant->games == 2) {
        game->loser = who;
        intend(who, state.group, "/tournament leave");
    } else if (entrant->moves++ == 0) {
        intend(who, entrant->place, entrant->is_white ? "e4" : "e5");
    } else {
        intend(who, entrant->place, game->loser == who ? "/forfeit yes" : "Nf3");
    }
}

static void read_card(const char *text)
{
    if (state.is_open && !strstr(text, " has entered."))
        fail("once", "a second opening: %s", text);
    state.entered += state.is_open;
    state.is_open = true;
    if (state.entered < state.plan.players)
        intend(state.entered, state.group, "/join");
    else
        intend(0, state.group, "/tournament start");
}

/* A round robin passes over a round that has no game left. */
static void read_round(int round)
{
    if (round <= state.round || state.is_over || (round > state.round + 1 && !state.plan.leaver))
        fail("rounds", "round %d is announced after round %d", round, state.round);
    state.round = round;
    tournament_cost.rounds++;
}

bool tournament_hear(struct place *place, const char *text)
{
    if (state.plan.players == 0)
        return false;
    const char *heading = after(text, "Tournament: round "), *players = after(text, "New game: ");
    const char *turn = after(text, "Your turn, ");
    int round = heading ? (int)strtol(heading, NULL, 10) : 0;
    if (strstr(text, "A tournament is open!")) {
        read_card(text);
        tournament_cost.entries++;
    } else if (strstr(text, "The tournament is over.")) {
        if (state.is_over)
            fail("rounds", "the tournament ends twice");
        state.is_over = true;
        tournament_cost.endings++;
    } else if (heading && !players) {
        read_round(round);
    } else if (turn || strstr(text, "Waiting for ") || strstr(text, " wins against ")) {
        if (players)
            read_new_game(place, round, players);
        if (turn)
            read_turn(named_in(turn));
        tournament_cost.boards += place->is_group;
    } else if (!state.is_open && !place->is_group) {
        if (++state.greeted == state.plan.private_chats)
            open_entries();
    } else if (!strstr(text, " has left the tournament.")) {
        fail("once", "a message that nothing called for, in chat %d: %s", place->number, text);
    }
    return true;
}

struct wait tournament_awaited(void)
{
    return state.plan.players == 0 || state.is_over
               ? (struct wait){0}
               : (struct wait){"rounds", "the group", "its tournament's winner"};
}

bool tournament_takes_entries(void)
{
    return state.plan.players > 0 && state.round == 0;
}

int tournament_numbers_used(void)
{
    return state.game_count + (state.plan.players > 0);
}

/* Each board as " 2:AC 1-0", with a dash for nobody and the absent sides in place of no result. */
static const char *stored_table(const char *database)
{
    static const char sql[] =
        "WITH who AS (SELECT number, substr(name, -1) AS letter FROM entrant JOIN person p"
        " ON p.id = person) SELECT format(' %d:%s%s %s', round, w.letter, coalesce(k.letter, '-'),"
        " coalesce(result, absent)) FROM tournament_board b JOIN who w ON w.number = white"
        " LEFT JOIN who k ON k.number = black LEFT JOIN game g ON g.id = b.game"
        " ORDER BY round, b.number";
    sqlite3 *db = NULL;
    sqlite3_stmt *rows = NULL;
    const char *table = "";
    sqlite3_open_v2(database, &db, SQLITE_OPEN_READWRITE, NULL);
    if (sqlite3_prepare_v2(db, sql, -1, &rows, NULL) != SQLITE_OK)
        fail("database", "%s", sqlite3_errmsg(db));
    while (sqlite3_step(rows) == SQLITE_ROW)
        table = scratch_join(&world.scratch, table, (const char *)sqlite3_column_text(rows, 0));
    sqlite3_finalize(rows);
    sqlite3_close(db);
    return table;
}

void tournament_audit(const char *database)
{
    static struct tournament_plan plan_before;
    static char table_before[TABLE_SIZE];
    if (state.plan.players == 0)
        return;
    const char *table = stored_table(database);
    for (const struct game_played *game = state.games; game < state.games + state.game_count;
         game++) {
        const char *board =
            scratch_printf(&world.scratch, " %d:%c%c %s", game->round, 'A' + game->white,
                           'A' + game->black, game->loser == game->white ? "0-1" : "1-0");
        if (!strstr(table, board))
            fail("table", "%s is not among%s", board, table);
    }
    if (memcmp(&plan_before, &state.plan, sizeof plan_before) == 0 &&
        !text_equal(table, table_before))
        fail("table", "%s and not, as in the run before,%s", table, table_before);
    plan_before = state.plan;
    snprintf(table_before, sizeof table_before, "%s", table);
    totals.games += tournament_cost.games = state.game_count;
}
