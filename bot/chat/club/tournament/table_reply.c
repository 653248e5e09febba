#include "bot/chat/club/tournament/table_reply.h"

#include "bot/base/text.h"
#include "bot/base/text_key.h"
#include "bot/chat/club/tournament/results.h"
#include "bot/chat/club/tournament/table_page.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/text/catalogue.h"
#include "bot/chat/view/snapshot.h"

#include <stdlib.h>
#include <sys/param.h>

enum { NAME_UNITS = 16 }; /* so that a full page fits into a caption */

static int page_count(int players)
{
    return (players + SCORE_ROWS - 1) / SCORE_ROWS;
}

static const char *range_text(struct request *request, int first, int last)
{
    return first == last ? decimal(request, first)
                         : scratch_printf(request->scratch, "%d–%d", first, last);
}

static const char *title_of(struct request *request, const struct tournament *tournament,
                            const struct crosstable *table)
{
    if (tournament->stage == TOURNAMENT_FINISHED)
        return say(request, SAY_TABLE_FINAL);
    return say(request,
               tournament->stage == TOURNAMENT_CANCELLED ? SAY_TABLE_CANCELLED : SAY_TABLE_ROUND,
               decimal(request, MAX(table->round_count, 1)),
               decimal(request, crosstable_total_rounds(table)));
}

/* Unless it is isolated, a name that runs from right to left takes the points over to its left. */
static const char *listed_name(struct scratch *scratch, const char *name)
{
    if (text_units(name) > NAME_UNITS)
        name = scratch_printf(scratch, "%.*s…",
                              (int)(text_after_units(name, NAME_UNITS - 1) - name), name);
    return text_has_right_to_left(name)
               ? scratch_join(scratch, FIRST_STRONG_ISOLATE, name, END_OF_ISOLATE)
               : name;
}

/* Players who share a place are all listed under the rows that they fill: "2–3". */
static const char *list_line(struct request *request, const struct crosstable *table,
                             const struct rank *ranks, int index, const struct score_row *row)
{
    int last = index;
    while (last + 1 < table->player_count && ranks[last + 1].place == ranks[index].place)
        last++;
    return say(request,
               table->players[ranks[index].player].withdrawn ? SAY_TABLE_LINE_LEFT : SAY_TABLE_LINE,
               range_text(request, ranks[index].place, last + 1),
               listed_name(request->scratch, row->name), row->points, row->tie_break);
}

static void offer_other_pages(struct request *request, int64_t tournament, int players, int shown,
                              struct reply *reply)
{
    for (int page = 1; page <= page_count(players); page++)
        if (page != shown)
            reply->choices = with_labelled_button(
                request, reply->choices,
                range_text(request, (page - 1) * SCORE_ROWS + 1, MIN(page * SCORE_ROWS, players)),
                (struct action){DO_STANDINGS, .number = tournament,
                                .words = decimal(request, page)},
                false);
    if (shown < page_count(players))
        reply->news = markup_join(request->scratch, reply->news, "\n",
                                  say(request, SAY_TABLE_MORE, decimal(request, shown + 1)));
}

/* Pages count from 1. */
static struct reply table_reply(struct request *request, const struct tournament *tournament,
                                int page)
{
    struct scratch *scratch = request->scratch;
    const struct crosstable *table = crosstable_load(request, tournament);
    const struct reader reader = reader_of(request, request->person.id);
    const int first = (page - 1) * SCORE_ROWS;
    struct rank ranks[CROSSTABLE_MAX_PLAYERS];
    ranking_of(table, ranks);
    struct score_table sheet = table_page(scratch, table, ranks, first);
    sheet.title = title_of(request, tournament, table);
    sheet.theme = reader.theme;

    const char *lines = NULL;
    for (int i = 0; i < sheet.row_count; i++)
        lines = markup_join(scratch, lines, "\n",
                            list_line(request, table, ranks, first + i, &sheet.rows[i]));
    const char *legend =
        say(request, table->system == SYSTEM_SWISS ? SAY_TABLE_BUCHHOLZ : SAY_TABLE_BERGER);
    if (table_is_by_rounds(table) && !reader.wants_no_pictures)
        legend = markup_join(scratch, legend, "\n", say(request, SAY_TABLE_SIGNS));
    struct reply reply = {.news = say(request, SAY_TABLE, sheet.title, lines, legend),
                          .board = snapshot_write_table(scratch, &sheet)};
    offer_other_pages(request, tournament->id, table->player_count, page, &reply);
    return reply;
}

bool which_table(struct request *request, struct tournament *out)
{
    bool is_found = request->chat.is_group
                        ? tournament_last_started(request->store, request->chat.id, out)
                        : tournament_last_entered(request->store, request->person.id, out);
    if (!is_found)
        refuse(request, say(request, request->chat.is_group ? SAY_NO_TABLE_HERE : SAY_NO_TABLE));
    return is_found;
}

/* A button stays with its tournament, but shows it only to its group and its players. */
static bool is_named_by_button(struct request *request, struct tournament *out)
{
    if (!tournament_get(request->store, request->action.number, out) ||
        out->stage == TOURNAMENT_OPEN)
        return false;
    if (request->chat.is_group)
        return out->chat == request->chat.id;
    struct competitor_list list = competitors_of(request->store, out->id);
    for (int i = 0; i < list.count; i++)
        if (request->person.id && list.each[i].person.id == request->person.id)
            return true;
    return false;
}

void command_standings(struct request *request)
{
    struct tournament tournament;
    if (!is_named_by_button(request, &tournament) && !which_table(request, &tournament))
        return;
    int pages = page_count(competitors_of(request->store, tournament.id).count);
    char *rest =
        text_with_ascii_digits(text_clean(request->scratch, request->action.words, MAX_QUOTED));
    long page = *rest ? strtol(rest, &rest, 10) : 1;
    bool is_page = !*rest && page >= 1 && page <= pages;
    if (!is_page)
        note_left_out(request, request->action.words);
    respond_with(request, table_reply(request, &tournament, is_page ? (int)page : 1));
}
