#include "tests/sim/tapping.h"

#include "rules/uci.h"

#include <string.h>

static const char *data_ending_in(const cJSON *markup, const char *ending)
{
    const cJSON *row, *button;
    cJSON_ArrayForEach(row, json_array(markup, "inline_keyboard")) {
        cJSON_ArrayForEach(button, row) {
            const char *data = json_text(button, "callback_data");
            if (data && strlen(data) >= strlen(ending) &&
                strcmp(data + strlen(data) - strlen(ending), ending) == 0)
                return data;
        }
    }
    return NULL;
}

static bool is_board_of(const struct table *table, const struct place *place, const char *text)
{
    for (const struct player *player = table->players; player < table->players + 2; player++)
        if (player->place == place && player->name &&
            (!place->is_group || strstr(text, player->name)))
            return true;
    return false;
}

void tapping_take(struct table *table, int64_t message, const cJSON *markup)
{
    table->keypad = (struct keypad){
        message, .markup = json_keep(&world.scratch, cJSON_Duplicate(markup, true))};
}

void tapping_see(struct place *place, int64_t message, const char *text, const cJSON *markup)
{
    if (!markup || (text && !strstr(json_print(&world.scratch, markup), " pick ")))
        return;
    for (struct table *table = club.tables; table < club.tables + club.table_count; table++)
        if (text ? is_board_of(table, place, text) : table->keypad.message == message)
            tapping_take(table, message, markup);
}

static int press(struct table *table, const struct player *player, const char *ending, int times)
{
    const char *data = data_ending_in(table->keypad.markup, ending);
    if (!data)
        return 0;
    while (times-- > 0) {
        trace("%s in chat %d presses %s", player->name, player->place->number, data);
        telegram_press(player->place, player->member, table->keypad.message, data);
        totals.presses++;
    }
    table->keypad.is_pressed = true;
    return ++player->place->said;
}

int tap(struct table *table, const struct player *player, const char *ending)
{
    return press(table, player, ending, 1 + one_in(4));
}

bool player_taps(const struct table *table, const struct player *player)
{
    return table->plan.is_tapped && player->place->network == TELEGRAM;
}

void tap_move(struct table *table, const struct player *player)
{
    char uci[UCI_SIZE];
    if (move_is_none(table->intended))
        table->intended = repertoire_move(&table->record, table->plan.aim);
    uci_write(table->intended, uci);
    int said = tap(table, player, scratch_printf(&world.scratch, " pick %s", uci));
    if (said) {
        table->move_said[table->record.plies] = said;
        table_play(table, table->intended);
        table->intended = NO_MOVE;
    } else if (!tap(table, player, scratch_printf(&world.scratch, " pick %.2s", uci))) {
        fail("games", "%s has no button for %s", player->name, uci);
    }
}

/* A second "Give up" would ask anew, and rightly make the first answer stale. */
bool tap_forfeit(struct table *table, const struct player *player)
{
    if (table->is_asked)
        table->forfeit_said = tap(table, player, ".0");
    else if (!press(table, player, " stop", 1))
        fail("games", "%s has no button to give up with", player->name);
    table->is_asked = table->keypad.is_pressed = true;
    return table->forfeit_said;
}
