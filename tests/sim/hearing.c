#include "tests/sim/hearing.h"

#include "bot/base/text.h"
#include "rules/san.h"
#include "tests/sim/admin.h"
#include "tests/sim/clocks.h"
#include "tests/sim/crowd.h"
#include "tests/sim/players.h"
#include "tests/sim/pupil.h"
#include "tests/sim/tournament.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A message about a game. It tells several things if boards were folded into one. */
struct reading {
    struct place *place;
    const char *text;
    struct table *table;
    struct view *view;
    int facts;
    int cause; /* the message in this chat that its last fact answers, or 0 */
};

static int64_t reachable_ms(const struct reading *reading)
{
    return world.reachable_ms[reading->place->network];
}

static void require(const struct reading *reading, bool holds, const char *check,
                    const char *complaint)
{
    if (!holds)
        fail(check, "%s, in chat %d: %s", complaint, reading->place->number, reading->text);
}

static int said_here(const struct reading *reading, enum colour side, int said)
{
    const struct table *table = reading->table;
    return table->plan.setting != AGAINST_COMPUTER && table->players[side].place == reading->place
               ? said
               : 0;
}

static void begin_turn(struct reading *reading)
{
    reading->view->turn_began = reachable_ms(reading);
    reading->view->reminded_at = 0;
}

static void read_offer(struct reading *reading, const char *acceptance)
{
    struct table *table = reading->table;
    require(reading, table->stage == OFFERED, "once", "a second offer");
    table->stage = OFFER_READ;
    table->acceptance = acceptance;
    reading->cause = table->offer_said;
}

static void read_challenge(struct reading *reading, UNUSED const char *rest)
{
    read_offer(reading, "/accept");
}

static void read_invitation(struct reading *reading, const char *code)
{
    read_offer(reading, scratch_printf(&world.scratch, "/join %.12s", code));
}

static void read_seek(struct reading *reading, UNUSED const char *rest)
{
    read_offer(reading,
               reading->table->plan.takeback_after
                   ? "/seek casual"
                   : scratch_join(&world.scratch, "/seek", time_option(&reading->table->plan)));
}

static void read_start(struct reading *reading, UNUSED const char *rest)
{
    const struct table *table = reading->table;
    require(reading, table->stage == ACCEPTED && !reading->view->has_begun, "once",
            "a game that nobody began");
    reading->view->has_begun = true;
    reading->cause = said_here(reading, opposite(table->plan.host), table->acceptance_said);
    begin_turn(reading);
}

/* "12. Nf3." or "12... Nf6." */
static void read_move(struct reading *reading, const char *numbered)
{
    struct table *table = reading->table;
    struct view *view = reading->view;
    char *rest = NULL;
    int ply = 2 * ((int)strtol(numbered, &rest, 10) - 1);
    ply += text_starts_with(rest, "...");
    while (*rest && !isalpha((unsigned char)*rest))
        rest++;
    require(reading, ply >= view->plies, "once", "a move told again");
    require(reading, view->has_begun && ply == view->plies, "order",
            "a move told before what led to it");

    struct position before = record_position_at(&table->record, ply);
    struct move move = NO_MOVE;
    require(reading,
            san_read(&before, scratch_copy(&world.scratch, rest, strcspn(rest, ".,")), &move) ==
                SAN_OK,
            "games", "an illegal move");
    if (!table->players[before.turn].name && ply == table->record.plies)
        table_play(table, move);
    require(reading,
            ply < table->record.plies && memcmp(&move, &table->record.moves[ply], sizeof move) == 0,
            "games", "a move that nobody made");
    if (table->players[before.turn].view == view)
        clocks_end_turn(table, ply);
    view->plies++;
    reading->cause = said_here(reading, before.turn, table->move_said[ply]);
    begin_turn(reading);
}

static void read_lines(struct reading *reading, UNUSED const char *rest)
{
    bool *is_unconfirmed =
        &reading->table->lines.is_unconfirmed[reading->table->players[BLACK].view == reading->view];
    require(reading, *is_unconfirmed, "once", "lines that nobody sent from here");
    *is_unconfirmed = false;
}

static void read_reminder(struct reading *reading, UNUSED const char *rest)
{
    struct view *view = reading->view;
    require(reading, !view->reminded_at, "once", "a second reminder");
    require(reading, reading->table->vacation != VACATION_BEGUN, "time", "a reminder on vacation");
    require(reading,
            reading->table->plan.is_timed && !reading->table->plan.has_clock &&
                reachable_ms(reading) - view->turn_began >= MOVE_TIME * 3 / 4,
            "time", "a reminder too soon");
    view->reminded_at = reachable_ms(reading);
    reading->cause = 0;
}

/* A clock's flag has no reminder, and its moment is judged in the audit. */
static bool take_clock_flag(struct reading *reading)
{
    struct table *table = reading->table;
    if (table->players[table->record.now.turn].view == reading->view)
        clocks_end_turn(table, table->record.plies);
    return table->plan.has_clock;
}

static void read_flag(struct reading *reading, UNUSED const char *rest)
{
    const struct table *table = reading->table;
    const struct view *view = reading->view;
    require(reading, text_equal(table->ending, "time"), "time",
            "a flag for a player who was in time");
    if (take_clock_flag(reading) || table->players[table->record.now.turn].view != view)
        return;
    require(reading, view->reminded_at, "reminder", "a flag without a reminder");
    require(reading,
            reachable_ms(reading) - view->turn_began >= MOVE_TIME &&
                reachable_ms(reading) - view->reminded_at >= MOVE_TIME / 8,
            "time", "a flag too soon");
}

static void read_result(struct reading *reading, const char *rest)
{
    const struct table *table = reading->table;
    require(reading, !reading->view->has_ended, "once", "a second result");
    require(reading, table->result && strstr(rest, table->result), "games", "a wrong result");
    require(reading, reading->view->plies == table->record.plies, "order",
            "a result before the last move");
    reading->view->has_ended = true;
    if (!text_equal(table->ending, "checkmate"))
        reading->cause = said_here(reading, table->record.now.turn, table->forfeit_said);
}

static void read_call_off(struct reading *reading, UNUSED const char *rest)
{
    const struct table *table = reading->table;
    struct view *view = reading->view;
    require(reading, !view->has_ended, "once", "a second result");
    require(reading, text_equal(table->ending, "no first move"), "time",
            "a game called off though its first moves came");
    require(reading,
            take_clock_flag(reading) || table->players[table->record.now.turn].view != view ||
                (view->reminded_at && reachable_ms(reading) - view->turn_began >= MOVE_TIME),
            "time", "a game called off too soon");
    view->has_ended = true;
}

static void read_abort(struct reading *reading, UNUSED const char *rest)
{
    require(reading, !reading->view->has_ended, "once", "a second result");
    require(reading, text_equal(reading->table->ending, "aborted"), "games",
            "an abort that nobody asked for");
    reading->view->has_ended = true;
}

static void read_takeback_request(struct reading *reading, UNUSED const char *rest)
{
    require(reading, reading->table->takeback == TAKEBACK_ASKED, "once", "a second request");
    reading->table->takeback = TAKEBACK_READ;
}

static void read_takeback_receipt(struct reading *reading, UNUSED const char *rest)
{
    require(reading, reading->table->takeback != TAKEBACK_UNASKED, "once",
            "a request that nobody made");
}

static void read_takeback(struct reading *reading, UNUSED const char *rest)
{
    struct view *view = reading->view;
    require(reading, reading->table->takeback == TAKEBACK_GRANTED && !view->has_taken_back, "once",
            "a takeback that nobody granted");
    view->has_taken_back = true;
    view->plies--;
    reading->cause = 0;
}

static void read_departure(struct reading *reading, UNUSED const char *rest)
{
    require(reading, reading->table->vacation == VACATION_ASKED, "once", "a second vacation");
    reading->table->vacation = VACATION_BEGUN;
    reading->table->acts_at = world.now + MOVE_TIME * 5 / 4;
}

/* The answer to the command comes first, and then the board. */
static void read_return(struct reading *reading, UNUSED const char *rest)
{
    struct table *table = reading->table;
    require(reading, table->vacation == VACATION_ENDING || table->vacation == VACATION_ENDED,
            "once", "a return that nobody asked for");
    table->vacation = table->vacation == VACATION_ENDING ? VACATION_ENDED : VACATION_OVER;
    begin_turn(reading);
}

static void read_half_acceptance(struct reading *reading, UNUSED const char *rest)
{
    require(reading, !reading->table->is_half_accepted, "once", "a second first acceptance");
    reading->table->is_half_accepted = true;
}

static void read_annulment(struct reading *reading, UNUSED const char *rest)
{
    require(reading, reading->table->is_annulled && !reading->view->has_ended, "once",
            "an annulment that nobody asked for");
    reading->view->has_ended = true;
}

static void read_about_game(struct reading *reading)
{
    static const struct {
        const char *words;
        void (*read)(struct reading *reading, const char *rest);
    } facts[] = {{" challenges ", read_challenge},
                 {"with me, send /join ", read_invitation},
                 {"with me, send !join ", read_invitation},
                 {"I am looking for an opponent", read_seek},
                 {"A first move never came", read_call_off},
                 {" proposes a game ", read_challenge},
                 {" accepted. The game starts ", read_half_acceptance},
                 {" annulled game ", read_annulment},
                 {" is on vacation", read_departure},
                 {" is back from vacation", read_return},
                 {" aborted the game", read_abort},
                 {" asks to take back ", read_takeback_request},
                 {"Your request stands", read_takeback_receipt},
                 {" is taken back", read_takeback},
                 {"New game: ", read_start},
                 {" played ", read_move},
                 {" answered ", read_move},
                 {"Your conditional moves ", read_lines},
                 {"Reminder: ", read_reminder},
                 {" ran out of time", read_flag},
                 {" wins against ", read_result}};
    for (const char *next = reading->text; *next; next++) {
        for (int i = 0; i < COUNT(facts); i++) {
            if (*next == *facts[i].words && text_starts_with(next, facts[i].words)) {
                facts[i].read(reading, next + strlen(facts[i].words));
                reading->facts++;
            }
        }
    }
}

static void find_game(struct reading *reading)
{
    for (struct table *table = club.tables; table < club.tables + club.table_count; table++) {
        for (const struct player *player = table->players; player < table->players + 2; player++) {
            if (player->place == reading->place && player->name &&
                (!player->place->is_group || strstr(reading->text, player->name))) {
                reading->table = table;
                reading->view = player->view;
            }
        }
    }
}

static void read_probes(struct reading *reading)
{
    for (struct probe *probe = club.probes; probe < club.probes + club.probe_count; probe++) {
        if (probe->place != reading->place || !strstr(reading->text, probe->word))
            continue;
        require(reading, !probe->is_answered, "once", "a second answer");
        probe->is_answered = true;
        reading->cause = probe->said;
        reading->facts++;
    }
}

/* On Matrix it stands for a picture that could not be uploaded, whose words go apart. */
static bool is_bare_diagram(const char *text)
{
    const char *last_line = strrchr(text, '\n');
    return last_line && isdigit((unsigned char)*text) &&
           (text_equal(last_line, "\n  a b c d e f g h") ||
            text_equal(last_line, "\n  h g f e d c b a"));
}

/* The same for a review's graph, whose last line is the numbers of the moves. */
static bool is_bare_graph(const char *text)
{
    const char *last_line = strrchr(text, '\n');
    return strstr(text, "\n 50%|") && !last_line[strspn(last_line, "\n 0123456789")];
}

void hear(struct place *place, const char *text)
{
    if ((place->network == MATRIX && (is_bare_diagram(text) || is_bare_graph(text))) ||
        crowd_hears(place, text) || pupil_hears(place, text))
        return;
    struct reading reading = {.place = place, .text = text_clean(&world.scratch, text, 1000)};
    trace("bot in chat %d: %s", place->number, reading.text);
    bool is_first = !place->latest, is_repeat = text_equal(reading.text, place->latest);
    require(&reading, !is_repeat || (place->network == TELEGRAM && place->is_in_doubt), "once",
            "a message sent again");
    place->latest = reading.text;
    place->is_in_doubt = false;
    if (is_repeat || (is_first && text_starts_with(text, "Hello")))
        return;
    if (tournament_hear(place, reading.text))
        return;
    read_probes(&reading);
    find_game(&reading);
    if (reading.table)
        read_about_game(&reading);
    require(&reading, reading.facts > 0, "once", "a message that nothing called for");
    require(&reading, !reading.cause || reading.cause > place->answered || place->has_late_keys,
            "order", "an answer after that to a later message");
    if (reading.cause)
        place->answered = reading.cause;
}

struct wait hearing_awaited(void)
{
    for (const struct probe *probe = club.probes; probe < club.probes + club.probe_count; probe++)
        if (!probe->is_answered)
            return (struct wait){"delivery", probe->word, "an answer"};
    for (const struct table *table = club.tables; table < club.tables + club.table_count; table++) {
        for (const struct player *player = table->players; player < table->players + 2; player++) {
            if (!player->name || (player->view->has_ended && !annulment_is_due(table)))
                continue;
            if (text_equal(table->ending, "time"))
                return (struct wait){"reminder", player->name, "the flag to fall"};
            return (struct wait){"delivery", player->name,
                                 player->place->has_bot ? "a reply" : "the bot to join"};
        }
    }
    if (pupil_is_waiting())
        return (struct wait){"coach", PUPIL_NAME, "an answer"};
    return crowd_is_waiting() ? (struct wait){"delivery", "the crowd", "a board"}
                              : tournament_awaited();
}
