#include "bot/chat/play/computer.h"

#include "bot/base/random.h"
#include "bot/chat/core/question.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/fair_play.h"
#include "bot/chat/game/game_clock.h"
#include "bot/chat/game/levels.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/play/timeout.h"
#include "bot/chat/view/board_reply.h"

#include <string.h>

const struct game *computer_game_running(struct request *request)
{
    struct game_list list = games_live(request->store, request->chat.id, request->person.id);
    for (const struct game *game = list.games; game < list.games + list.count; game++)
        if (game_has_computer(game))
            return game;
    return NULL;
}

static void offer_to_continue(struct request *request, const struct game *running)
{
    struct action anew = request->action;
    anew.stamp = (struct stamp){running->id, running->revision, 0};
    anew.choice = CHOSE_YES;
    struct answers answers = {0};
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_CONTINUE),
                                          phrase_words(SAY_WORDS_CONTINUE),
                                          {DO_STATUS, .stamp.game = running->id}});
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_START_ANEW),
                                          phrase_words(SAY_WORDS_START_ANEW), anew});
    request->stamp.game = running->id;
    respond_with(request, question_ask(request,
                                       say(request, game_can_be_aborted(request, running)
                                                        ? SAY_COMPUTER_GAME_UNBEGUN
                                                        : SAY_COMPUTER_GAME_RUNNING),
                                       &answers));
}

/* Without a board of its own, since the new game's follows at once. */
static void abandon(struct request *request, const struct game *running)
{
    struct match match;
    if (!match_load(request, running, &match))
        return;
    if (game_can_be_aborted(request, running))
        match_abort(request, &match);
    else
        match_forfeit(request, &match, running->seats[WHITE].is_computer ? BLACK : WHITE);
    match_free(&match);
}

static void start(struct request *request, const struct options *options,
                  const struct record *so_far)
{
    enum colour side =
        options->colour == COLOUR_UNSAID ? so_far->now.turn : settle_colour(options->colour);
    struct game game = {.terms = options->terms};
    game.seats[side] = seat_of_sender(request);
    game.seats[opposite(side)] = (struct seat){
        .is_computer = true,
        .level = options->level != NO_LEVEL ? options->level : level_that_fits(request),
        .chat = request->chat.id,
        .thread = request->event.thread};
    struct match match = match_start(request, game, so_far);
    if (so_far->plies > 0 &&
        !options->opening) /* those moves were not found against this computer */
        game_mark_helped(request->store, &match.game);
    if (!game_awaits_computer(&match.game) ||
        so_far->plies > 0) /* else the first board comes with its first move */
        board_announce(request, &match, caption_opening(request, &match), TELL_LAST_MOVE);
    match_free(&match);
}

static void play_from(struct request *request, const struct options *options,
                      const struct record *so_far)
{
    if ((so_far->plies > 0 || !record_starts_normally(so_far)) &&
        !fair_play_allows(request, so_far))
        return;
    const struct game *running = computer_game_running(request);
    struct stamp stamp = request->action.stamp;
    if (running && !options->anew && request->action.choice != CHOSE_YES) {
        offer_to_continue(request, running);
    } else if (running && request->event.kind == EVENT_PRESS &&
               (stamp.game != running->id || stamp.revision != running->revision)) {
        refuse(request, say(request, SAY_STALE_BUTTON));
    } else if (!chat_can_carry_instead(request, request->chat.id, options->terms, running)) {
        refuse(request, markup_join(request->scratch, say(request, SAY_GROUP_IS_FULL), " ",
                                    say(request, SAY_PLAY_IN_PRIVATE)));
    } else if (running || !refuse_if(request, quota_bars_game(request))) {
        if (running)
            abandon(request, running);
        start(request, options, so_far);
    }
}

static void play_on(struct request *request, const struct options *options)
{
    struct game game;
    struct match source;
    if (!game_get(request->store, request->action.game, &game) ||
        !game_is_visible(request, &game)) {
        refuse(request, say(request, SAY_NO_SUCH_GAME));
    } else if (!game.result) {
        refuse(request, say(request, SAY_GAME_NOT_OVER));
    } else if (match_load(request, &game, &source)) {
        enum ending ending = ending_of(&source.record.now);
        if (ending == ENDING_NONE)
            play_from(request, options, &source.record);
        else
            refuse(request, say(request, SAY_FEN_ALREADY_OVER,
                                phrase_plain(outcome_of_ending(ending)->name)));
        match_free(&source);
    }
}

void computer_start(struct request *request, const struct options *options)
{
    struct record position =
        options->opening ? known_opening_record(options->opening) : record_start(&options->start);
    play_from(request, options, &position);
    record_free(&position);
}

void command_play(struct request *request)
{
    struct options options;
    struct game replied_to;
    if (!request->action.game && !strchr(request->action.words, '/') &&
        game_get(request->store, request->stamp.game, &replied_to) &&
        kind_of(&replied_to)->sequel == SEQUEL_PLAY_ON)
        request->action.game = replied_to.id;
    if (!options_read(request, AGAINST_COMPUTER, &options))
        return;
    if (request->action.game && !options.opening)
        play_on(request, &options);
    else
        computer_start(request, &options);
}

void computer_takes_turn(struct request *request, const struct game *game)
{
    if (!game_awaits_computer(game))
        return;
    const struct seat *player = &game->seats[opposite(game_turn(game))];
    struct job job = {.kind = JOB_MOVE,
                      .is_quick = game->seats[game_turn(game)].level < MAX_LEVEL,
                      .game = game->id,
                      .revision = game->revision,
                      .seed = random_below(INT32_MAX),
                      .person = player->person.id,
                      .chat = player->chat,
                      .thread = player->chat == request->chat.id ? request->event.thread
                                                                 : player->thread};
    if (!job_has_twin(request->store, &job))
        job_add(request->store, &job);
}

void computer_moves(struct request *request, struct match *match, struct move move, int64_t took_ms)
{
    game_clock_spend(request, &match->game, took_ms);
    if (match->game.terms.clock_ms && timeout_overtakes(request, match))
        return;
    match_play(request, match, move);
    if (game_has_crowd(&match->game) && !match->game.result) /* its board comes with its turn */
        return;
    board_announce(request, match,
                   match->record.plies == 1 ? caption_opening(request, match) : NULL,
                   TELL_MOVE_JUST_PLAYED);
}
