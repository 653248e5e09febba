#include "bot/chat/match.h"

#include "bot/base/random.h"
#include "bot/base/text.h"
#include "rules/fen.h"
#include "rules/uci.h"
#include "store/jobs.h"

#include <string.h>

/* A forfeit is the one ending that the board does not show, so it has the board's "none". */
static const struct outcome outcomes[] = {
    [ENDING_NONE] = {"forfeit", SAY_FORFEIT, SAY_WON_BY_FORFEIT},
    [ENDING_CHECKMATE] = {"checkmate", SAY_CHECKMATE, SAY_WON_BY_CHECKMATE},
    [ENDING_STALEMATE] = {"stalemate", SAY_STALEMATE, SAY_DRAWN_BY_STALEMATE},
    [ENDING_INSUFFICIENT_MATERIAL] = {"insufficient", SAY_INSUFFICIENT_MATERIAL,
                                      SAY_DRAWN_BY_MATERIAL},
    [ENDING_FIFTY_MOVES] = {"fifty", SAY_FIFTY_MOVES, SAY_DRAWN_BY_FIFTY_MOVES},
};

static const char *const result_when_won_by[2] = {"1-0", "0-1"};

bool match_load(struct request *request, const struct game *game, struct match *out)
{
    struct position start = position_start();
    bool is_sound = fen_read(game->start_fen, &start) == FEN_OK;
    *out = (struct match){*game, record_start(&start)};
    char *moves = scratch_string(request->scratch, game_moves(request->store, game->id));
    for (const char *uci; is_sound && (uci = strtok_r(moves, " ", &moves));) {
        struct move move;
        is_sound = uci_read(&out->record.now, uci, &move);
        if (is_sound)
            record_play(&out->record, move);
    }
    if (is_sound && !store_failed(request->store))
        return true;
    store_refuse(request->store, scratch_printf(request->scratch, "game %s is not a legal game",
                                                decimal(request, game->id)));
    match_free(out);
    return false;
}

void match_free(struct match *match)
{
    record_free(&match->record);
}

bool match_awaits_computer(const struct match *match)
{
    return !match->game.result && match->game.seats[match->record.now.turn].level > 0;
}

static void prompt_computer(struct request *request, const struct match *match)
{
    if (match_awaits_computer(match))
        job_add_move(request->store, &match->game, random_below(INT32_MAX));
}

struct match match_start(struct request *request, const struct seat seats[2],
                         const struct position *start)
{
    char fen[FEN_SIZE];
    struct match match = {
        .game = {.start_fen = scratch_string(request->scratch, fen_write_whole(start, fen)),
                 .seats = {seats[WHITE], seats[BLACK]}},
        .record = record_start(start)};
    game_create(request->store, &match.game, request->now);
    prompt_computer(request, &match);
    return match;
}

void match_play(struct request *request, struct match *match, struct move move)
{
    char uci[UCI_SIZE];
    enum colour mover = match->record.now.turn;
    game_add_move(request->store, &match->game, uci_write(move, uci), request->now);
    record_play(&match->record, move);
    enum ending ending = ending_of(&match->record.now);
    if (ending != ENDING_NONE)
        game_finish(request->store, &match->game,
                    ending == ENDING_CHECKMATE ? result_when_won_by[mover] : "1/2-1/2",
                    outcomes[ending].stored, request->now);
    prompt_computer(request, match);
}

void match_forfeit(struct request *request, struct match *match, enum colour loser)
{
    game_finish(request->store, &match->game, result_when_won_by[opposite(loser)],
                outcomes[ENDING_NONE].stored, request->now);
}

const struct outcome *outcome_of_ending(enum ending ending)
{
    return &outcomes[ending];
}

const struct outcome *outcome_of_game(const struct game *finished)
{
    size_t index = sizeof outcomes / sizeof *outcomes - 1;
    while (index > 0 && !text_equal(outcomes[index].stored, finished->ending))
        index--;
    return &outcomes[index];
}

bool game_winner(const struct game *game, enum colour *winner)
{
    *winner = text_equal(game->result, result_when_won_by[BLACK]) ? BLACK : WHITE;
    return text_equal(game->result, result_when_won_by[*winner]);
}

enum colour game_turn(const struct game *game)
{
    bool black_began = strstr(game->start_fen, " b ");
    return black_began == (game->plies % 2 == 0) ? BLACK : WHITE;
}

bool game_side_of_sender(const struct request *request, const struct game *game, enum colour *side)
{
    *side = game->seats[BLACK].person.id == request->person.id ? BLACK : WHITE;
    return request->person.id && game->seats[*side].person.id == request->person.id &&
           game->seats[*side].chat == request->chat.id;
}

const char *seat_name(struct request *request, const struct seat *seat)
{
    if (seat->level > 0)
        return say(request, SAY_COMPUTER_NAME, decimal(request, seat->level));
    return seat->person.name ? seat->person.name : say(request, SAY_NAMELESS);
}

bool seat_is_in(const struct seat *seat, int64_t chat)
{
    return seat->person.id && seat->chat == chat;
}
