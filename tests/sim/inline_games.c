#include "tests/sim/inline_games.h"

#include "bot/base/text.h"
#include "rules/fen.h"
#include "rules/san.h"
#include "tests/sim/clocks.h"
#include "tests/sim/tapping.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_PAUSE MINUTES(10)

static struct table *table_in(const struct place *place)
{
    struct table *table = club.tables;
    while (table->players[WHITE].place != place)
        table++;
    return table;
}

void inline_ask(struct table *table, const struct player *host)
{
    const char *query = scratch_join(&world.scratch, table->plan.host == WHITE ? "white" : "black",
                                     time_option(&table->plan));
    trace("%s in chat %d asks for %s", host->name, host->place->number, query);
    telegram_query(host->place, host->member, query);
    table->stage = OFFERED;
    table->asks_again_at = world.now + earlier(SECONDS(15) * ++table->queries, LONGEST_PAUSE);
}

void inline_see_results(const struct place *place, const cJSON *results)
{
    struct table *table = table_in(place);
    const cJSON *markup = json_object(cJSON_GetArrayItem(results, 0), "reply_markup");
    if (!markup)
        fail("delivery", "a query got no challenge, in chat %d", place->number);
    if (table->stage != OFFERED)
        return;
    table->stage = OFFER_READ;
    tapping_take(table, 0, markup);
}

/* How many half-moves its words tell of. The last must be the players' own. */
static int plies_told(const struct table *table, const char *html)
{
    const char *last = NULL;
    for (const char *next = html; (next = strstr(next, " played ")); last = next)
        next += strlen(" played ");
    if (!last) /* a question leaves the move out */
        return table->views->plies;
    char *rest = NULL;
    int ply = 2 * ((int)strtol(last + strcspn(last, "0123456789"), &rest, 10) - 1);
    ply += text_starts_with(rest, "...");
    rest += strcspn(rest, "abcdefghNBRQKO");
    char san[SAN_SIZE];
    if (ply < 0 || ply >= table->record.plies)
        fail("games", "a move that nobody made: %s", html);
    struct position before = record_position_at(&table->record, ply);
    if (!text_starts_with(rest, san_write(&before, table->record.moves[ply], san)))
        fail("games", "another move than %s: %s", san, html);
    return ply + 1;
}

/* Each line is a rank's number and eight cells, of a sign and a piece. */
static bool diagram_shows(const char *html, const struct position *pos)
{
    const char *next = strstr(html, "<pre>");
    if (!next)
        return false;
    next += strlen("<pre>");
    int flip = *next == '1' ? 7 : 56;
    for (int cell = 0; cell < 64; cell++) {
        next += cell % 8 == 0 ? 1 + (cell > 0) : 0;
        next += text_starts_with(next, "&gt;") ? strlen("&gt;") : 1;
        int shown = *next == '*' ? '.' : *next, square = cell ^ flip;
        enum piece piece = piece_on(pos, square);
        int letter = piece == NO_PIECE ? '.' : piece_letter(piece);
        if (shown != (has_square(pos->by_colour[BLACK], square) ? tolower(letter) : letter))
            return false;
        next++;
    }
    return true;
}

static void read_edit(struct table *table, const char *file_id, const char *html)
{
    struct view *view = table->views;
    int plies = plies_told(table, html);
    bool has_result = strstr(html, " wins against ");
    if (table->stage != ACCEPTED)
        fail("once", "a game that nobody joined: %s", html);
    if (plies < view->plies || (view->has_ended && !has_result))
        fail("order", "an inline message went back: %s", html);
    if (has_result && (!table->result || !strstr(html, table->result)))
        fail("games", "a wrong result: %s", html);
    char fen[FEN_SIZE];
    struct position pos = record_position_at(&table->record, plies);
    if (file_id && !text_equal(file_id, BLANK_FILE_ID) ? !text_equal(file_id, fen_write(&pos, fen))
                                                       : !diagram_shows(html, &pos))
        fail("games", "a board that does not fit its words: %s %s", file_id ? file_id : "", html);
    if (plies > view->plies)
        clocks_end_turn(table, view->plies);
    int64_t began =
        view->has_begun && plies == view->plies ? view->turn_began : world.reachable_ms[TELEGRAM];
    *view = (struct view){
        .has_begun = true, .has_ended = has_result, .plies = plies, .turn_began = began};
}

const char *inline_see_edit(const struct place *place, const char *file_id, const char *html,
                            const cJSON *markup)
{
    struct table *table = table_in(place);
    if (file_id && table->plan.refuses_photos)
        return "Bad Request: MEDIA_PREV_INVALID";
    if (html && !file_id && table->is_photo)
        return "Bad Request: there is no text in the message to edit";
    if (html) {
        trace("bot in chat %d: [%s] %s", place->number, file_id ? file_id : "text",
              text_clean(&world.scratch, html, 1000));
        read_edit(table, file_id, html);
        table->is_photo = file_id;
    }
    tapping_take(table, 0, markup);
    return NULL;
}
