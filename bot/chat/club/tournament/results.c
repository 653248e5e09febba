#include "bot/chat/club/tournament/results.h"

#include "bot/chat/core/language.h"
#include "bot/chat/game/outcomes.h"
#include "bot/chat/game/seats.h"

static enum cell_outcome game_outcome(const struct tournament_board *board)
{
    struct game game = {.result = board->result, .ending = board->ending};
    const struct outcome *outcome = outcome_of_game(&game);
    enum colour winner;
    if (outcome->is_void)
        return CELL_ANNULLED;
    if (!game_winner(&game, &winner))
        return CELL_DRAW;
    if (board->plies < 2 && outcome != outcome_of_ending(ENDING_CHECKMATE))
        return winner == WHITE ? CELL_UNPLAYED_WIN : CELL_UNPLAYED_LOSS;
    return winner == WHITE ? CELL_WIN : CELL_LOSS;
}

enum cell_outcome board_outcome(const struct tournament_board *board)
{
    if (!board->players[BLACK])
        return CELL_BYE;
    if (board->is_absent[WHITE])
        return board->is_absent[BLACK] ? CELL_DOUBLE_FORFEIT : CELL_UNPLAYED_LOSS;
    if (board->is_absent[BLACK])
        return CELL_UNPLAYED_WIN;
    return board->result ? game_outcome(board) : CELL_UNFINISHED;
}

bool board_is_waiting(const struct tournament_board *board)
{
    return !board->game && board_outcome(board) == CELL_UNFINISHED;
}

bool has_no_show(const struct game *game, enum colour *side)
{
    const struct outcome *outcome = outcome_of_game(game);
    *side = game_turn(game);
    return game->plies < 2 && (outcome == outcome_of_cause(BY_TIME) ||
                               outcome == outcome_of_cause(BY_TIME_WITHOUT_MATERIAL));
}

struct crosstable *crosstable_load(struct request *request, const struct tournament *tournament)
{
    struct crosstable *table = scratch_alloc(request->scratch, sizeof *table);
    table->system = tournament->format == FORMAT_SWISS ? SYSTEM_SWISS : SYSTEM_ROUND_ROBIN;
    table->began_at = tournament->started_at / 1000;
    table->ended_at = tournament->ended_at / 1000;
    table->planned_rounds = tournament->rounds;
    table->round_count = tournament->round;

    struct chat group = chat_get(request->store, tournament->chat);
    const char *forgotten = phrases_spell(request->scratch, language_of_chat(request, &group),
                                          phrase_plain(SAY_FORGOTTEN));
    struct competitor_list list = competitors_of(request->store, tournament->id);
    for (; table->player_count < list.count; table->player_count++) {
        const struct competitor *competitor = &list.each[table->player_count];
        struct entrant *player = &table->players[table->player_count];
        player->name = competitor->person.name ? competitor->person.name : forgotten;
        player->handle = competitor->handle;
        player->rating = competitor->rating;
        player->withdrawn = competitor->is_withdrawn;
    }

    struct tournament_board_list all = tournament_boards(request->store, tournament->id, 0);
    for (int i = 0; i < all.count; i++) {
        const struct tournament_board *board = &all.boards[i];
        int round = board->round - 1, white = board->players[WHITE] - 1;
        if (board->players[BLACK])
            crosstable_set_game(table, round, white, board->players[BLACK] - 1,
                                board_outcome(board));
        else
            crosstable_set_bye(table, round, white);
    }
    return table;
}
