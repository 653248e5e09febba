#include "bot/chat/game/match.h"

#include "bot/base/random.h"

#include "bot/base/buffer.h"
#include "bot/chat/game/rating.h"
#include "bot/chat/play/timeout.h"
#include "rules/fen.h"
#include "rules/uci.h"
#include "store/jobs.h"

#include <string.h>

bool match_load(struct request *request, const struct game *game, struct match *out)
{
    struct position start = position_start();
    bool is_sound = fen_read(game->start_fen, &start) == FEN_OK;
    *out = (struct match){*game, record_start(&start)};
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

bool match_awaits_computer(const struct match *match)
{
    return !match->game.result && match->game.seats[match->record.now.turn].level > 0;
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

/* Asks the computer for its move, or sets the time that a person has for theirs. */
static void begin_turn(struct request *request, const struct match *match)
{
    deadline_renew(request, &match->game);
    if (!match_awaits_computer(match))
        return;
    struct job job = match_job(request, match, JOB_MOVE);
    job.seed = random_below(INT32_MAX);
    job_add(request->store, &job);
}

struct match match_start(struct request *request, struct game game, const struct record *so_far)
{
    game.start_fen = fen_write_whole(&so_far->start, scratch_alloc(request->scratch, FEN_SIZE));
    game_create(request->store, &game, request->now);
    struct match match = {game, record_start(&so_far->start)};
    struct buffer moves = {0};
    for (int ply = 0; ply < so_far->plies; ply++) {
        char uci[UCI_SIZE];
        buffer_add(&moves, ply > 0 ? " " : "");
        buffer_add(&moves, uci_write(so_far->moves[ply], uci));
        record_play(&match.record, so_far->moves[ply]);
    }
    game_add_opening(request->store, &match.game, buffer_finish(&moves, request->scratch),
                     request->now);
    begin_turn(request, &match);
    return match;
}

void match_play(struct request *request, struct match *match, struct move move)
{
    enum colour mover = match->record.now.turn;
    if (match->game.seats[opposite(mover)].offers_draw)
        game_set_offer(request->store, &match->game, (int)opposite(mover), false);
    char uci[UCI_SIZE];
    game_add_move(request->store, &match->game, uci_write(move, uci), request->now);
    record_play(&match->record, move);
    if (match->game.kind == GAME_PUZZLE)
        return;
    enum ending ending = ending_of(&match->record.now);
    if (ending != ENDING_NONE)
        match_finish_on_board(request, match, ending);
    else if (match->game.terms.is_fide && record_repetitions(&match->record) >= 3)
        match_finish(request, match, BY_REPETITION, DRAWN);
    else
        begin_turn(request, match);
}

void match_take_back(struct request *request, struct match *match, int plies)
{
    game_take_back(request->store, &match->game, plies);
    match->record = match_at(match, match->game.plies).record;
    begin_turn(request, match);
}

void match_finish(struct request *request, struct match *match, enum cause cause,
                  const char *result)
{
    game_finish(request->store, &match->game, result, outcome_of_cause(cause)->stored,
                request->now);
    deadline_renew(request, &match->game);
    rate_game(request, match);
}

void match_finish_on_board(struct request *request, struct match *match, enum ending ending)
{
    match_finish(request, match, (enum cause)ending,
                 ending == ENDING_CHECKMATE ? won_by(opposite(match->record.now.turn)) : DRAWN);
}

void match_forfeit(struct request *request, struct match *match, enum colour loser)
{
    match_finish(request, match, match->game.kind == GAME_PUZZLE ? BY_NOT_SOLVING : BY_FORFEIT,
                 won_by(opposite(loser)));
}

struct match match_at(const struct match *match, int plies)
{
    struct match earlier = *match;
    earlier.game.result = earlier.game.ending = NULL;
    earlier.game.terms.move_ms = 0;
    earlier.game.plies = earlier.record.plies = plies;
    earlier.record.now = record_position_at(&match->record, plies);
    return earlier;
}

int game_level(const struct game *game)
{
    return game->seats[WHITE].level + game->seats[BLACK].level;
}

bool game_is_between_people(const struct game *game)
{
    return game->kind == GAME_PLAYED && game_level(game) == 0;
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

struct seat seat_of_sender(const struct request *request)
{
    return (struct seat){
        .person = request->person, .chat = request->chat.id, .thread = request->event.thread};
}

const char *seat_name(struct request *request, const struct seat *seat)
{
    if (seat->level > 0)
        return say(request, SAY_COMPUTER_NAME, decimal(request, seat->level));
    return seat->person.name ? seat->person.name : say(request, SAY_FORGOTTEN);
}

bool seat_is_in(const struct seat *seat, int64_t chat)
{
    return seat->person.id && seat->chat == chat;
}
