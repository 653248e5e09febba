#include "bot/chat/club/tournament/rounds.h"

#include "bot/base/clock.h"
#include "bot/chat/club/tournament/boards.h"
#include "bot/chat/club/tournament/bulletin.h"
#include "bot/chat/club/tournament/pairing.h"
#include "bot/chat/club/tournament/results.h"
#include "bot/chat/club/tournament/setup.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/game/glicko.h"
#include "bot/chat/game/seats.h"
#include "bot/chat/text/duration.h"
#include "store/schedule.h"

#define ENTRIES_LAST HOURS(14 * 24)
#define BETWEEN_BATCHES SECONDS(30)

static void book_at(struct request *request, int64_t id, int64_t time)
{
    schedule_add(request->store, (struct appointment){DUE_TOURNAMENT, id, time});
}

void rounds_book(struct request *request, int64_t id)
{
    book_at(request, id, AT_ONCE);
}

void rounds_start(struct request *request, struct tournament *tournament)
{
    int players = competitors_of(request->store, tournament->id).count;
    if (tournament->stage != TOURNAMENT_OPEN) {
        refuse(request, say(request, SAY_TOURNAMENT_HAS_STARTED));
    } else if (players < CROSSTABLE_MIN_PLAYERS) {
        refuse(request,
               say(request, SAY_TOO_FEW_ENTRANTS, decimal(request, CROSSTABLE_MIN_PLAYERS)));
    } else {
        setup_settle(tournament, players);
        tournament_start(request->store, tournament, (int)NEWCOMER.value, request->now);
        bulletin_close_entries(request, tournament);
        rounds_book(request, tournament->id);
    }
}

static void drop(struct request *request, const struct tournament *unstarted)
{
    bulletin_close_entries(request, unstarted);
    tournament_remove(request->store, unstarted->id);
}

void rounds_cancel(struct request *request, struct tournament *tournament)
{
    bool has_started = tournament->stage != TOURNAMENT_OPEN;
    if (has_started)
        tournament_end(request->store, tournament, TOURNAMENT_CANCELLED, request->now);
    else
        drop(request, tournament);
    respond(request, markup_join(request->scratch, say(request, SAY_TOURNAMENT_CANCELLED), " ",
                                 has_started ? say(request, SAY_GAMES_CAN_BE_FINISHED) : NULL));
}

/* A start that was sent in time may still be on its way. */
static void tend_entries(struct request *request, const struct tournament *tournament)
{
    int64_t lapses_at = tournament->opened_at + ENTRIES_LAST;
    if (request->now < lapses_at || !venue_is_caught_up(request->venue, request->chat.account)) {
        book_at(request, tournament->id, later(lapses_at, request->now + BETWEEN_BATCHES));
        return;
    }
    bulletin_post(request, tournament,
                  (struct reply){.news = say(request, SAY_TOURNAMENT_LAPSED,
                                             duration_text(request->scratch, ENTRIES_LAST))});
    drop(request, tournament);
}

static bool round_is_over(struct request *request, const struct tournament *tournament)
{
    boards_note_absences(request, tournament);
    struct tournament_board_list round =
        tournament_boards(request->store, tournament->id, tournament->round);
    for (int i = 0; i < round.count; i++)
        if (board_outcome(&round.boards[i]) == CELL_UNFINISHED)
            return false;
    return true;
}

static void store_round(struct request *request, struct tournament *tournament,
                        const struct round_pairing *pairing)
{
    tournament_next_round(request->store, tournament);
    struct tournament_board board = {.round = tournament->round};
    for (int i = 0; i < pairing->board_count + (pairing->bye != NO_BYE); i++) {
        bool is_bye = i == pairing->board_count;
        board.number = i + 1;
        board.players[WHITE] = 1 + (is_bye ? pairing->bye : pairing->boards[i].white);
        board.players[BLACK] = is_bye ? 0 : 1 + pairing->boards[i].black;
        tournament_board_add(request->store, tournament->id, &board);
    }
}

/* Of the latest round, and as far as they have not come back since. */
static const char *no_shows_text(struct request *request, const struct tournament *tournament)
{
    struct competitor_list list = competitors_of(request->store, tournament->id);
    struct tournament_board_list round =
        tournament_boards(request->store, tournament->id, tournament->round);
    const char *names = NULL;
    for (int i = 0; i < round.count; i++) {
        struct game game;
        enum colour side;
        if (!game_get(request->store, round.boards[i].game, &game) || !has_no_show(&game, &side))
            continue;
        const struct competitor *player = &list.each[round.boards[i].players[side] - 1];
        if (player->is_withdrawn && player->person.id)
            names = markup_join(request->scratch, names, ", ",
                                bulletin_name(request, player->person.name));
    }
    return names ? say(request, SAY_NO_SHOWS, names) : NULL;
}

/* A round that has no game to play passes without a word. */
static void pair_or_finish(struct request *request, struct tournament *tournament)
{
    const char *no_shows = no_shows_text(request, tournament);
    do {
        struct round_pairing pairing;
        enum pairing_result result = pairing_next(crosstable_load(request, tournament), &pairing);
        if (result != PAIRING_OK) {
            tournament_end(request->store, tournament, TOURNAMENT_FINISHED, request->now);
            bulletin_post(request, tournament,
                          bulletin_winner(request, tournament, result == PAIRING_IMPOSSIBLE));
            return;
        }
        store_round(request, tournament, &pairing);
    } while (round_is_over(request, tournament));
    bulletin_post(request, tournament, bulletin_round(request, tournament, no_shows));
}

void tournament_is_due(struct request *request, int64_t id)
{
    struct tournament tournament;
    if (!tournament_get(request->store, id, &tournament))
        return;
    request->chat = chat_get(request->store, tournament.chat);
    if (tournament.stage == TOURNAMENT_OPEN)
        tend_entries(request, &tournament);
    if (tournament.stage != TOURNAMENT_RUNNING || !request->chat.has_bot)
        return;
    if (round_is_over(request, &tournament))
        pair_or_finish(request, &tournament);
    if (tournament.stage == TOURNAMENT_RUNNING && boards_begin(request, &tournament))
        book_at(request, id, request->now + BETWEEN_BATCHES);
}

void tournament_hears_result(struct request *request, const struct game *game)
{
    struct tournament tournament;
    enum colour side;
    if (!game->tournament || !tournament_get(request->store, game->tournament, &tournament) ||
        tournament.stage != TOURNAMENT_RUNNING)
        return;
    if (has_no_show(game, &side)) {
        const struct seat *seat = &game->seats[side];
        competitor_withdraw(request->store, tournament.id, seat->person.id);
        if (seat->chat != tournament.chat && tournament.round < tournament.rounds)
            post(request,
                 &(struct reply){.kind = REPLY_MESSAGE,
                                 .chat = seat->chat,
                                 .news = say(request, SAY_NO_SHOWS, seat_name(request, seat))});
    }
    rounds_book(request, tournament.id);
}

void tournament_resume(struct request *request)
{
    struct tournament tournament;
    if (tournament_under_way(request->store, request->chat.id, &tournament))
        rounds_book(request, tournament.id);
}
