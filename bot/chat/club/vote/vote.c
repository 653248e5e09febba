#include "bot/chat/club/vote/vote.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/chat/club/vote/vote_board.h"
#include "bot/chat/club/vote/vote_cast.h"
#include "bot/chat/club/vote/vote_options.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/play/computer.h"
#include "bot/chat/play/game_options.h"
#include "bot/chat/view/board_reply.h"
#include "store/ballots.h"

#include <stdlib.h>
#include <string.h>

/* This waits in the outbox with an admin check, and the game's number follows it. */
#define CHECK_FOR_STOP "vote stop "

/* The chat keeps the window of its latest game, for a rematch. */
#define WINDOW_SETTING "vote window"

#define DESERTED_MS HOURS(24)

/* The listeners show the first board. */
static void start(struct request *request, struct vote_options options)
{
    struct game game = {.kind = GAME_BY_VOTE,
                        .terms.is_fide = preference_get(request, PREFER_RULES, request->chat.id)};
    enum colour side = settle_colour(options.colour);
    game.seats[WHITE] = game.seats[BLACK] =
        (struct seat){.chat = request->chat.id, .thread = request->event.thread};
    game.seats[opposite(side)].is_computer = true;
    game.seats[opposite(side)].level = options.level;
    struct position position = position_start();
    struct record record = record_start(&position);
    struct match match = match_start(request, game, &record);
    ballot_save(request->store, &(struct ballot){match.game.id, request->person.id,
                                                 options.window_ms, .began_at = request->now});
    chat_set_setting(request->store, request->chat.id, WINDOW_SETTING,
                     decimal(request, options.window_ms));
    match_free(&match);
}

static bool load_running(struct request *request, struct match *out)
{
    struct game game;
    return game_get(request->store, ballot_game_in(request->store, request->chat.id), &game) &&
           match_load(request, &game, out);
}

static void give_up(struct request *request, struct match *match)
{
    match_forfeit(request, match, match->game.seats[WHITE].is_crowd ? WHITE : BLACK);
    board_announce(request, match,
                   say(request, SAY_GAVE_UP, person_name(request->store, request->person.id)),
                   TELL_NOTHING);
}

/* A game that all have deserted must not keep the group from a new one. */
static void ask_to_give_up(struct request *request, struct match *match)
{
    struct ballot ballot = ballot_of(request->store, match->game.id);
    if (ballot.starter == request->person.id ||
        (!ballot.closes_at && request->sent_at >= ballot.began_at + DESERTED_MS))
        give_up(request, match);
    else if (quota_admit_response(request, false))
        post(request, &(struct reply){.kind = REPLY_ADMIN_CHECK,
                                      .chat = request->chat.id,
                                      .thread = request->event.thread,
                                      .asker = request->person.address,
                                      .news = scratch_join(request->scratch, CHECK_FOR_STOP,
                                                           decimal(request, match->game.id))});
}

bool vote_admin_checked(struct request *request)
{
    const char *text = request->event.text;
    if (!text_starts_with(text, CHECK_FOR_STOP))
        return false;
    struct match match;
    if (!request->person.id || !load_running(request, &match))
        return true;
    if (request->event.kind != EVENT_IS_ADMIN)
        respond(request, say(request, SAY_VOTE_WHO_STOPS));
    else if (match.game.id == strtoll(text + strlen(CHECK_FOR_STOP), NULL, 10))
        give_up(request, &match);
    match_free(&match);
    return true;
}

static bool asks_to_stop(const char *words)
{
    return phrase_has_word(SAY_WORDS_GIVE_UP, words) || phrase_has_word(SAY_WORDS_CANCEL, words);
}

static void act_on_running(struct request *request, struct match *match)
{
    const char *words = request->action.words;
    request->stamp.game = match->game.id;
    if (asks_to_stop(words)) {
        ask_to_give_up(request, match);
    } else if (vote_utterance(request)->sayings.count > 0 || vote_utterance(request)->has_square) {
        vote_cast(request, match);
    } else {
        computer_takes_turn(request, &match->game); /* in case its search was lost */
        vote_board_show(request, match, say(request, *words ? SAY_VOTE_RUNNING : SAY_VOTE_RULES));
    }
}

void command_vote(struct request *request)
{
    struct match match;
    struct vote_options options;
    request->stamp = (struct stamp){0};
    if (!request->chat.is_group) {
        refuse(request, say(request, SAY_VOTE_GROUPS_ONLY));
    } else if (load_running(request, &match)) {
        act_on_running(request, &match);
        match_free(&match);
    } else if (asks_to_stop(request->action.words) || vote_utterance(request)->is_unmistakable) {
        refuse(request, say(request, SAY_VOTE_NONE));
    } else if (quota_admit(request, false) && vote_options_read(request, &options)) {
        start(request, options);
    }
}

void vote_again(struct request *request, const struct game *finished)
{
    const char *window = chat_setting(request->store, request->chat.id, WINDOW_SETTING);
    if (ballot_game_in(request->store, request->chat.id))
        refuse(request, say(request, SAY_VOTE_RUNNING));
    else
        start(request, (struct vote_options){game_level(finished),
                                             finished->seats[WHITE].is_crowd ? BLACK : WHITE,
                                             window ? strtoll(window, NULL, 10) : USUAL_WINDOW_MS});
}
