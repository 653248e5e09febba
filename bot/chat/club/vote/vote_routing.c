#include "bot/chat/club/vote/vote_routing.h"

#include "bot/base/text.h"
#include "bot/chat/club/vote/vote.h"
#include "bot/chat/club/vote/vote_board.h"
#include "bot/chat/club/vote/vote_cast.h"
#include "bot/chat/core/question.h"
#include "bot/chat/game/which_game.h"
#include "store/ballots.h"

#include <string.h>

/* A Matrix thread may also hang from one of the game's own messages. */
static bool find_in_thread(struct request *request, struct game *out)
{
    const char *thread = request->event.thread;
    int64_t id = ballot_game_in(request->store, request->chat.id);
    return id && game_get(request->store, id, out) &&
           (text_equal(thread, out->seats[WHITE].thread) ||
            message_subject(request->store, request->chat.id, thread).game == id);
}

struct action vote_overheard(struct request *request, struct action passed_over)
{
    struct game game;
    if (request->chat.is_group && passed_over.utterance->is_unmistakable &&
        request->event.other.kind == PROFILE_NONE && find_in_thread(request, &game))
        passed_over.verb = DO_VOTE;
    return passed_over;
}

void vote_notice_edit(struct request *request)
{
    const char *text = request->event.text;
    bool is_command = text_starts_with(text, "/vote ") || text_starts_with(text, "/move ");
    struct game game;
    struct match match;
    if (!game_get(request->store, ballot_game_in(request->store, request->chat.id), &game))
        return;
    request->action.words = is_command ? strchr(text, ' ') + 1 : text;
    bool is_meant =
        is_command || request->stamp.game == game.id ||
        vote_overheard(request, (struct action){.utterance = vote_utterance(request)}).verb;
    if (is_meant && match_load(request, &game, &match)) {
        vote_refuse_edit(request, &match);
        match_free(&match);
    }
}

static void cast(struct request *request, const struct game *game)
{
    struct match match;
    request->stamp.game = game->id;
    if (game->result) {
        refuse(request, say(request, SAY_GAME_IS_OVER));
    } else if (match_load(request, game, &match)) {
        vote_cast(request, &match);
        match_free(&match);
    }
}

/* A voter's slip under the group's board must not become a move in their own game either. */
static bool may_be_vote(struct request *request, const struct game *game)
{
    struct match match;
    if (request->chat.game_last_shown == game->id &&
        has_voted(request->store, game->id, request->person.id))
        return vote_utterance(request)->sayings.count > 0;
    if (game_awaits_computer(game) || !match_load(request, game, &match))
        return false;
    struct typed typed;
    utterance_match(vote_utterance(request), &match.record.now, &typed);
    match_free(&match);
    return typed.verdict == TYPED_MOVE || typed.verdict == TYPED_AMBIGUOUS;
}

static void add_game(struct request *request, struct answers *answers, const struct game *game)
{
    struct answer answer = {say(request, SAY_PAIRING, seat_name(request, &game->seats[WHITE]),
                                seat_name(request, &game->seats[BLACK])),
                            .action = request->action};
    answer.action.stamp = (struct stamp){game->id, game->revision, 0};
    answers_add(answers, answer);
}

static bool takes_loose_move(struct request *request, const struct game *game)
{
    struct game_list own = games_of_sender(request);
    if (own.count == 0) {
        cast(request, game);
        return true;
    }
    if (!may_be_vote(request, game))
        return false;
    struct answers answers = {0};
    add_game(request, &answers, game);
    for (int i = 0; i < own.count; i++)
        add_game(request, &answers, &own.games[i]);
    question_ask_which(request, SAY_WHICH_GAME, &answers);
    return true;
}

bool vote_intercepts(struct request *request)
{
    enum verb verb = request->action.verb;
    bool is_vote = verb == DO_MOVE || verb == DO_PICK;
    bool gives_up = verb == DO_FORFEIT || verb == DO_ABORT || verb == DO_STOP;
    bool only_needs_game = verb == DO_HINT || verb == DO_UNDO || verb == DO_TAKEBACK ||
                           verb == DO_DRAW || verb == DO_PGN || verb == DO_GIF;
    if (!request->chat.is_group || !(is_vote || gives_up || only_needs_game))
        return false;
    struct game game;
    int64_t named = request->action.game ? request->action.game : request->stamp.game;
    if (named ? !game_get(request->store, named, &game) || !game_has_crowd(&game) ||
                    !game_is_played_in(&game, request->chat.id)
              : request->stamp.challenge || !find_in_thread(request, &game))
        return false;
    if (!named && verb == DO_MOVE)
        return takes_loose_move(request, &game);
    if (!named && games_of_sender(request).count > 0)
        return false;
    request->stamp.game = game.id;
    if (is_vote)
        cast(request, &game);
    else if (gives_up)
        refuse(request, say(request, game.result ? SAY_GAME_IS_OVER : SAY_VOTE_WHO_STOPS));
    return is_vote || gives_up;
}

bool vote_takes_over(struct request *request, const struct match *match)
{
    enum verb verb = request->action.verb;
    const struct game *game = &match->game;
    if (!game_has_crowd(game))
        return false;
    if (verb == DO_REMATCH)
        vote_again(request, game);
    else if (verb == DO_STATUS && !game->result)
        vote_board_show(request, match, caption_players(request, game));
    else
        return false;
    return true;
}
