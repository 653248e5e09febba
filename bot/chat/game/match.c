#include "bot/chat/game/match.h"

#include "bot/base/buffer.h"
#include "bot/chat/game/game_clock.h"
#include "bot/chat/game/rating.h"
#include "bot/chat/game/turn_timer.h"
#include "rules/fen.h"
#include "rules/uci.h"

bool match_load(struct request *request, const struct game *game, struct match *out)
{
    struct position start = position_start();
    bool is_sound = fen_read(game->start_fen, &start) == FEN_OK;
    *out = (struct match){*game, .record = record_start(&start)};
    if (is_sound && uci_play_all(&out->record, game_moves(request->store, game->id)) &&
        !store_failed(request->store))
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

struct job match_job(const struct request *request, const struct match *match, enum job_kind kind)
{
    return (struct job){.kind = kind,
                        .game = match->game.id,
                        .revision = match->game.revision,
                        .person = request->person.id,
                        .chat = request->chat.id,
                        .thread = request->event.thread};
}

static void note(struct request *request, const struct match *match, enum change_kind kind)
{
    changes_add(&request->changes, request->scratch, kind, &match->game);
}

const char *moves_as_stored(struct scratch *scratch, const struct record *record)
{
    struct buffer moves = {0};
    for (int ply = 0; ply < record->plies; ply++) {
        buffer_add(&moves, ply > 0 ? " " : "");
        buffer_add(&moves, uci_write(record->moves[ply], (char[UCI_SIZE]){0}));
    }
    return buffer_finish(&moves, scratch);
}

struct match match_start(struct request *request, struct game game, const struct record *so_far)
{
    game.start_fen = fen_write_whole(&so_far->start, scratch_alloc(request->scratch, FEN_SIZE));
    game_create(request->store, &game, request->now);
    struct match match = {game, .record = record_start(&so_far->start)};
    for (int ply = 0; ply < so_far->plies; ply++)
        record_play(&match.record, so_far->moves[ply]);
    game_add_opening(request->store, &match.game, moves_as_stored(request->scratch, so_far),
                     request->now);
    game_clock_reset(request, &match.game);
    turn_timer_renew(request, &match.game);
    note(request, &match, GAME_BEGAN);
    return match;
}

void match_play(struct request *request, struct match *match, struct move move)
{
    enum colour mover = match->record.now.turn;
    if (match->game.seats[opposite(mover)].offers_draw)
        game_set_offer(request->store, &match->game, (int)opposite(mover), false);
    char uci[UCI_SIZE];
    game_clock_stop(request, &match->game);
    game_add_move(request->store, &match->game, uci_write(move, uci), request->now);
    game_clock_press(request, &match->game);
    record_play(&match->record, move);
    note(request, match, GAME_MOVED);
    if (!kind_of(&match->game)->is_whole_game)
        return;
    enum ending ending = ending_of(&match->record.now);
    if (ending != ENDING_NONE)
        match_finish_on_board(request, match, ending);
    else if (match->game.terms.is_fide && record_repetitions(&match->record) >= 3)
        match_finish(request, match, BY_REPETITION, DRAWN);
    else
        turn_timer_renew(request, &match->game);
}

void match_take_back(struct request *request, struct match *match, int plies)
{
    game_take_back(request->store, &match->game, plies);
    match->record = match_at(match, match->game.plies).record;
    game_clock_reset(request, &match->game);
    turn_timer_renew(request, &match->game);
}

void match_finish(struct request *request, struct match *match, enum cause cause,
                  const char *result)
{
    game_clock_stop(request, &match->game);
    game_finish(request->store, &match->game, result, outcome_of_cause(cause)->stored,
                request->now);
    turn_timer_renew(request, &match->game);
    rate_game(request, &match->game, &match->record);
    note(request, match, GAME_ENDED);
}

void match_finish_on_board(struct request *request, struct match *match, enum ending ending)
{
    match_finish(request, match, (enum cause)ending,
                 ending == ENDING_CHECKMATE ? won_by(opposite(match->record.now.turn)) : DRAWN);
}

void match_forfeit(struct request *request, struct match *match, enum colour loser)
{
    match_finish(request, match, kind_of(&match->game)->giving_up, won_by(opposite(loser)));
}

void match_abort(struct request *request, struct match *match)
{
    match_finish(request, match, BY_ABORTING, NO_RESULT);
}

const char *match_annul(struct request *request, struct match *match)
{
    if (match->game.result)
        game_annul(request->store, &match->game);
    else
        match_finish(request, match, BY_ANNULMENT, NO_RESULT);
    return unrate_game(request, &match->game);
}

struct match match_at(const struct match *match, int plies)
{
    struct match earlier = *match;
    earlier.game.result = earlier.game.ending = NULL;
    earlier.game.terms.move_ms = earlier.game.terms.clock_ms = 0;
    earlier.game.terms.is_among_strangers = false; /* whose first moves have a limit too */
    earlier.game.plies = earlier.record.plies = plies;
    earlier.record.now = record_position_at(&match->record, plies);
    return earlier;
}
