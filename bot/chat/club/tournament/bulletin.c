#include "bot/chat/club/tournament/bulletin.h"
#include "bot/chat/game/game_clock.h"

#include "bot/base/text.h"
#include "bot/chat/club/tournament/ranking.h"
#include "bot/chat/club/tournament/results.h"
#include "bot/chat/club/tournament/setup.h"
#include "bot/chat/core/button.h"
#include "bot/chat/view/caption.h"
#include "rules/fen.h"

enum {
    NAME_UNITS = 24,
    LATEST_ENTRANTS = 12, /* few enough for cards that wait to be folded into one */
    PLACES_SHOWN = 3,
    MOST_PLACE_LINES = 10, /* since places can be shared */
};

const char *bulletin_name(struct request *request, const char *name)
{
    if (text_units(name) <= NAME_UNITS)
        return name;
    size_t length = (size_t)(text_after_units(name, NAME_UNITS - 1) - name);
    return scratch_join(request->scratch, scratch_copy(request->scratch, name, length), "…");
}

void bulletin_post(struct request *request, const struct tournament *tournament, struct reply reply)
{
    reply.kind = REPLY_MESSAGE;
    reply.chat = tournament->chat;
    reply.thread = tournament->thread;
    post(request, &reply);
}

static const char *format_text(struct request *request, const struct tournament *tournament)
{
    if (tournament->format == FORMAT_UNSETTLED)
        return say(request, SAY_FORMAT_UNSETTLED, decimal(request, LARGEST_UNASKED_ROUND_ROBIN));
    if (tournament->format == FORMAT_ROUND_ROBIN)
        return say(request, SAY_FORMAT_ROUND_ROBIN);
    return markup_join(request->scratch, say(request, SAY_FORMAT_SWISS), " ",
                       tournament->rounds && !tournament->round
                           ? say(request, SAY_ROUND_COUNT, decimal(request, tournament->rounds))
                           : NULL);
}

static const char *conditions_text(struct request *request, const struct tournament *tournament)
{
    struct position usual = position_start();
    const char *text = scratch_join(request->scratch, format_text(request, tournament), " ",
                                    caption_terms(request, tournament->terms));
    int64_t at_once = clock_games_at_once(request, tournament->chat, tournament->terms);
    if (at_once && at_once < CROSSTABLE_MAX_PLAYERS / 2)
        text = scratch_join(request->scratch, text, " ",
                            say(request, SAY_CLOCK_GAMES_AT_ONCE, decimal(request, at_once)));
    if (text_equal(tournament->start_fen, fen_write_whole(&usual, (char[FEN_SIZE]){0})))
        return text;
    return scratch_join(request->scratch, text, "\n" MARK_CODE, tournament->start_fen, MARK_CODE);
}

static const char *entrants_text(struct request *request, const struct tournament *tournament,
                                 int most)
{
    struct competitor_list list = competitors_of(request->store, tournament->id);
    const char *names = list.count > most ? "…" : NULL;
    for (int i = list.count > most ? list.count - most : 0; i < list.count; i++)
        names = markup_join(request->scratch, names, ", ",
                            bulletin_name(request, list.each[i].person.name));
    return names ? say(request, SAY_ENTRANTS, decimal(request, list.count), names) : NULL;
}

void bulletin_entries(struct request *request, const struct tournament *tournament,
                      const char *news)
{
    static const struct {
        enum phrase label;
        const char *order;
    } buttons[] = {{SAY_BUTTON_ENTER, "join"},
                   {SAY_BUTTON_WITHDRAW, "leave"},
                   {SAY_BUTTON_START_TOURNAMENT, "start"}};
    bool is_press = request->event.kind == EVENT_PRESS;
    struct reply card = {.news = is_press ? NULL : news,
                         .game = tournament->id,
                         .tidying = is_press ? TIDY_IN_PLACE : TIDY_NOW};
    card.prompt = markup_join(
        request->scratch, say(request, SAY_TOURNAMENT_OPEN, conditions_text(request, tournament)),
        "\n", entrants_text(request, tournament, news ? LATEST_ENTRANTS : CROSSTABLE_MAX_PLAYERS));
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++)
        card.choices = with_button(request, card.choices, buttons[i].label,
                                   (struct action){DO_TOURNAMENT, .stamp.game = tournament->id,
                                                   .words = buttons[i].order});
    if (is_press)
        request->notice = news;
    respond_with(request, card);
}

void bulletin_close_entries(struct request *request, const struct tournament *tournament)
{
    remove_buttons(request, tournament->chat,
                   message_card(request->store, tournament->chat, tournament->id));
}

const char *bulletin_heading(struct request *request, const struct tournament *tournament)
{
    return say(request, SAY_ROUND_HEADING, decimal(request, tournament->round),
               decimal(request, tournament->rounds));
}

static const char *points_text(struct request *request, int halves)
{
    return scratch_join(request->scratch, halves == 1 ? "" : decimal(request, halves / 2),
                        halves % 2 ? "½" : "");
}

/* With the points that they brought into the latest round. */
static const char *player_text(struct request *request, const struct crosstable *table, int number)
{
    const struct entrant *player = &table->players[number - 1];
    int latest = table->round_count - 1;
    int halves =
        crosstable_halves(table, number - 1) - crosstable_cell_halves(table, player->cells[latest]);
    const char *name = bulletin_name(request, player->name);
    return latest ? say(request, SAY_WITH_POINTS, name, points_text(request, halves)) : name;
}

static const char *board_line(struct request *request, const struct crosstable *table,
                              const struct tournament_board *board)
{
    static const char *const results[] = {
        [CELL_WIN] = "1-0",          [CELL_DRAW] = "½-½",          [CELL_LOSS] = "0-1",
        [CELL_UNPLAYED_WIN] = "+/-", [CELL_UNPLAYED_LOSS] = "-/+", [CELL_DOUBLE_FORFEIT] = "-/-",
        [CELL_ANNULLED] = "0-0"};
    const char *white = player_text(request, table, board->players[WHITE]);
    if (!board->players[BLACK])
        return say(request, table->system == SYSTEM_SWISS ? SAY_BYE_WITH_POINT : SAY_SITS_OUT,
                   white);
    const char *pairing =
        say(request, SAY_PAIRING, white, player_text(request, table, board->players[BLACK]));
    const char *result = results[board_outcome(board)];
    return result ? say(request, SAY_PAIRING_WITH_RESULT, pairing, result) : pairing;
}

struct reply bulletin_round(struct request *request, const struct tournament *tournament,
                            const char *remark)
{
    const struct crosstable *table = crosstable_load(request, tournament);
    struct tournament_board_list round =
        tournament_boards(request->store, tournament->id, tournament->round);
    const char *text = bulletin_heading(request, tournament);
    if (tournament->round == 1)
        text = scratch_join(request->scratch, text, "\n", conditions_text(request, tournament));
    for (int i = 0; i < round.count; i++)
        text = scratch_join(request->scratch, text, "\n",
                            board_line(request, table, &round.boards[i]));
    text = markup_join(request->scratch, text, "\n", remark);
    text = scratch_join(request->scratch, text, "\n", say(request, SAY_WHERE_BOARDS_ARE));
    return (struct reply){
        .news = markup_join(request->scratch, text, "\n",
                            tournament->round > 1 ? say(request, SAY_SEE_TABLE) : NULL)};
}

struct reply bulletin_winner(struct request *request, const struct tournament *tournament,
                             bool is_cut_short)
{
    const struct crosstable *table = crosstable_load(request, tournament);
    struct competitor_list list = competitors_of(request->store, tournament->id);
    struct rank ranks[CROSSTABLE_MAX_PLAYERS];
    ranking_of(table, ranks);
    const char *winners = NULL, *places = NULL;
    int count = 0;
    for (int i = 0; i < table->player_count && ranks[i].halves > 0; i++) {
        if (ranks[i].place > PLACES_SHOWN)
            break;
        const char *name = bulletin_name(request, table->players[ranks[i].player].name);
        const char *address = list.each[ranks[i].player].person.address;
        if (i < MOST_PLACE_LINES)
            places = markup_join(request->scratch, places, "\n",
                                 say(request, SAY_PLACE_LINE, decimal(request, ranks[i].place),
                                     name, points_text(request, ranks[i].halves)));
        if (ranks[i].place == 1)
            winners = markup_join(request->scratch, winners, ", ",
                                  address && count < PLACES_SHOWN
                                      ? markup_mention(request->scratch, address, name)
                                      : name);
        count += ranks[i].place == 1;
    }
    const char *text = say(request,
                           count == 0   ? SAY_TOURNAMENT_WITHOUT_WINNER
                           : count == 1 ? SAY_TOURNAMENT_WON
                                        : SAY_TOURNAMENT_SHARED,
                           winners);
    text = markup_join(request->scratch, is_cut_short ? say(request, SAY_NO_PAIRING_LEFT) : NULL,
                       "\n", text);
    text = markup_join(request->scratch, text, "\n", places);
    if (count > 0 && count < table->player_count && ranks[count].halves == ranks[0].halves)
        text = scratch_join(request->scratch, text, "\n", say(request, SAY_TIE_BREAK_DECIDED));
    return (struct reply){
        .news = scratch_join(request->scratch, text, "\n", say(request, SAY_SEE_TABLE))};
}
