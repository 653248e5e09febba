#include "bot/chat/club/tournament/boards.h"

#include "bot/chat/club/tournament/bulletin.h"
#include "bot/chat/club/tournament/results.h"
#include "bot/chat/core/access.h"
#include "bot/chat/game/game_clock.h"
#include "bot/chat/view/board_reply.h"
#include "rules/fen.h"
#include "store/timers.h"

/* No game begins in a group while this many replies wait there. */
enum { GROUP_QUEUE = 5 };

void boards_note_absences(struct request *request, const struct tournament *tournament)
{
    struct competitor_list list = competitors_of(request->store, tournament->id);
    struct tournament_board_list round =
        tournament_boards(request->store, tournament->id, tournament->round);
    for (int i = 0; i < round.count; i++) {
        struct tournament_board *board = &round.boards[i];
        if (!board_is_waiting(board))
            continue;
        for (enum colour side = WHITE; side <= BLACK; side++)
            board->is_absent[side] = list.each[board->players[side] - 1].is_withdrawn;
        if (!board_is_waiting(board))
            tournament_board_settle(request->store, tournament->id, board);
    }
}

/* The operator may have let the group in, but not its members one by one. */
static struct seat seat_for(struct request *request, const struct tournament *tournament,
                            const struct competitor *player)
{
    struct chat own = chat_get(request->store, private_chat_of(request->store, player->person.id));
    if (own.has_bot &&
        access_of(request->venue, player->person.address, player->handle, own.id) == ACCESS_GRANTED)
        return (struct seat){.person = player->person, .chat = own.id};
    return (struct seat){
        .person = player->person, .chat = tournament->chat, .thread = tournament->thread};
}

static void begin(struct request *request, const struct tournament *tournament,
                  struct tournament_board *board, struct game game)
{
    struct position start = position_start();
    if (fen_read(tournament->start_fen, &start) != FEN_OK)
        store_refuse(request->store, "a tournament has no legal position");
    struct record record = record_start(&start);
    struct match match = match_start(request, game, &record);
    board->game = match.game.id;
    tournament_board_settle(request->store, tournament->id, board);
    board_announce(request, &match,
                   markup_join(request->scratch, bulletin_heading(request, tournament), "\n",
                               caption_opening(request, &match)),
                   TELL_NOTHING);
    match_free(&match);
}

bool boards_begin(struct request *request, const struct tournament *tournament)
{
    struct competitor_list list = competitors_of(request->store, tournament->id);
    struct tournament_board_list round =
        tournament_boards(request->store, tournament->id, tournament->round);
    bool has_more = false;
    for (int i = 0; i < round.count; i++) {
        struct tournament_board *board = &round.boards[i];
        if (!board_is_waiting(board))
            continue;
        struct game game = {.terms = tournament->terms, .tournament = tournament->id};
        for (enum colour side = WHITE; side <= BLACK; side++)
            game.seats[side] = seat_for(request, tournament, &list.each[board->players[side] - 1]);
        if (game_is_played_in(&game, tournament->chat) &&
            (outbox_holds(request->store, tournament->chat, GROUP_QUEUE) ||
             !chat_can_carry(request, tournament->chat, game.terms)))
            has_more = true;
        else
            begin(request, tournament, board, game);
    }
    return has_more;
}

static void take_home(struct request *request, struct game *game, enum colour side)
{
    struct tournament tournament;
    struct match match;
    if (!tournament_get(request->store, game->tournament, &tournament))
        return;
    struct request news = request_for_nobody(request->venue, request->now, request->scratch);
    news.chat = chat_get(request->store, tournament.chat);
    if (!news.chat.has_bot)
        return;
    timers_pause(request->store, request->chat.id);
    tournament_take_seat_home(request->store, &tournament, game, (int)side);
    if (!match_load(&news, game, &match))
        return;
    board_show(&news, &match,
               say(request, SAY_BOARD_COMES_HOME, seat_name(request, &game->seats[side])));
    match_free(&match);
}

void tournament_chat_closed(struct request *request, int64_t person)
{
    if (request->chat.is_group)
        return;
    struct game_list live = games_live(request->store, request->chat.id, person);
    for (int i = 0; i < live.count; i++) {
        struct game *game = &live.games[i];
        if (game->tournament)
            take_home(request, game, game->seats[WHITE].chat == request->chat.id ? WHITE : BLACK);
    }
}
