#include "bot/chat/game/which_game.h"

#include "bot/base/text.h"
#include "bot/chat/core/question.h"
#include "bot/chat/game/inline_game.h"

#define ANY __attribute__((unused)) /* a test that does not depend on the request */

typedef bool game_test(const struct request *request, const struct game *game);

static bool is_in_thread(const struct request *request, const struct game *game)
{
    const struct seat *seat = &game->seats[game->seats[WHITE].chat != request->chat.id];
    return text_equal(seat->thread, request->event.thread);
}

static bool waits_for_sender(const struct request *request, const struct game *game)
{
    enum colour side;
    return game_side_of_sender(request, game, &side) && side == game_turn(game);
}

static bool was_last_shown(const struct request *request, const struct game *game)
{
    return game->id == request->chat.game_last_shown;
}

/* A move typed while the computer thinks is not meant for some other game. */
static bool awaits_computer(ANY const struct request *request, const struct game *game)
{
    return game_awaits_computer(game);
}

static bool is_solo(ANY const struct request *request, const struct game *game)
{
    return kind_of(game)->allows_hints;
}

/* A puzzle that its player has turned away from does not get in the way of a game. */
static bool is_in_mind(const struct request *request, const struct game *game)
{
    return kind_of(game)->is_whole_game || was_last_shown(request, game) ||
           !game_is_set_aside(request->store, game->id, request->person.id, request->chat.id);
}

static bool is_no_puzzle(ANY const struct request *request, const struct game *game)
{
    return kind_of(game)->is_whole_game;
}

static bool has_offer_to_sender(const struct request *request, const struct game *game)
{
    enum colour side;
    return game_side_of_sender(request, game, &side) && game->seats[opposite(side)].offers_draw;
}

static bool has_offer(ANY const struct request *request, const struct game *game)
{
    return game->seats[WHITE].offers_draw || game->seats[BLACK].offers_draw;
}

static bool allows_draw(ANY const struct request *request, const struct game *game)
{
    return game->terms.is_fide;
}

static bool is_undoable(ANY const struct request *request, const struct game *game)
{
    return is_solo(request, game) || game_allows_takeback(game);
}

static bool has_takeback_to_answer(const struct request *request, const struct game *game)
{
    enum colour side;
    return game_side_of_sender(request, game, &side) &&
           game->seats[request->action.choice == CHOSE_TO_WITHDRAW ? side : opposite(side)]
               .wants_takeback;
}

static const struct {
    enum phrase if_none, if_none_in_group;
    game_test *suits;    /* NULL if all do. Nobody is asked to choose among games that do not */
    bool is_for_looking; /* anyone's game will do, live or not, at any revision */
    bool wants_finished, bars_puzzles, bars_arguments, never_guesses;
} needs[] = {
    /* clang-format off */
    [NEEDS_ANY_GAME]     = {SAY_NO_GAME_PRIVATE, SAY_NO_GAME_GROUP, .is_for_looking = true},
    [NEEDS_RECORD]       = {SAY_NO_GAME_PRIVATE, SAY_NO_GAME_GROUP, .is_for_looking = true,
                            .bars_puzzles = true, .bars_arguments = true},
    [NEEDS_DRAWABLE]     = {SAY_NO_GAME_TO_DRAW, SAY_NO_GAME_TO_DRAW, .suits = allows_draw,
                            .bars_puzzles = true, .never_guesses = true},
    [NEEDS_OWN_TURN]     = {SAY_NO_GAME_PRIVATE, SAY_NO_GAME_GROUP, .suits = waits_for_sender},
    [NEEDS_OWN_SOLO]     = {SAY_NO_GAME_PRIVATE, SAY_NO_GAME_PRIVATE, .suits = is_solo},
    [NEEDS_UNDOABLE]     = {SAY_NO_GAME_PRIVATE, SAY_NO_GAME_GROUP, .suits = is_undoable},
    [NEEDS_UNBEGUN]      = {SAY_NO_GAME_PRIVATE, SAY_NO_GAME_GROUP, .suits = game_can_be_aborted,
                            .bars_puzzles = true, .never_guesses = true},
    [NEEDS_FINISHED]     = {SAY_NO_FINISHED_GAME, SAY_NO_FINISHED_GAME, .wants_finished = true,
                            .bars_puzzles = true, .bars_arguments = true},
    [NEEDS_OWN_FINISHED] = {SAY_NO_GAME_FOR_REMATCH, SAY_NO_GAME_FOR_REMATCH,
                            .wants_finished = true, .bars_puzzles = true},
    [NEEDS_OWN_CERTAIN]  = {SAY_NO_GAME_PRIVATE, SAY_NO_GAME_GROUP, .never_guesses = true},
    /* clang-format on */
};

static bool is_for_help(enum game_need need)
{
    return need == NEEDS_OWN_SOLO || need == NEEDS_UNDOABLE;
}

static void refuse_for_want_of_game(struct request *request, enum game_need need)
{
    enum phrase reason =
        request->chat.is_group ? needs[need].if_none_in_group : needs[need].if_none;
    bool plays_elsewhere = !request->chat.is_group && request->person.id &&
                           games_live_anywhere(request->store, request->person.id).count >
                               games_of_sender(request).count;
    refuse(request,
           say(request, reason == SAY_NO_GAME_PRIVATE && plays_elsewhere ? SAY_NO_GAME_BUT_IN_GROUP
                                                                         : reason));
}

static struct game_list filter(struct request *request, struct game_list list, game_test *test)
{
    struct game_list kept = {
        scratch_alloc(request->scratch, (size_t)list.count * sizeof *list.games), 0};
    for (int i = 0; i < list.count; i++)
        if (test(request, &list.games[i]))
            kept.games[kept.count++] = list.games[i];
    return kept;
}

/* Those that pass the test, or all of them if none does. */
static struct game_list prefer(struct request *request, struct game_list list, game_test *test)
{
    struct game_list kept = filter(request, list, test);
    return kept.count > 0 ? kept : list;
}

struct game_list games_of_sender(struct request *request)
{
    if (request->person.id && !request->chat.is_group)
        return games_live_at_hand(request->store, request->chat.id, request->person.id);
    /* Callers add the count to the pointer, which C forbids for NULL. */
    return request->person.id ? games_live(request->store, request->chat.id, request->person.id)
                              : (struct game_list){scratch_alloc(request->scratch, 0), 0};
}

struct game_list games_of_sender_in_thread(struct request *request)
{
    return filter(request, games_of_sender(request), is_in_thread);
}

static struct game_list candidates(struct request *request, enum game_need need)
{
    struct game_list list = games_of_sender(request);
    if (list.count == 0 && need == NEEDS_ANY_GAME)
        list = games_live(request->store, request->chat.id, 0);
    if (needs[need].bars_puzzles)
        list = filter(request, list, is_no_puzzle);
    if (needs[need].suits && need != NEEDS_OWN_TURN) /* the thread counts for more than the turn */
        list = prefer(request, list, needs[need].suits);
    /* Only for an answer: a bare /draw may be meant as an offer elsewhere. */
    if (need == NEEDS_DRAWABLE && request->action.choice)
        list =
            prefer(request, list,
                   request->action.choice == CHOSE_TO_WITHDRAW ? has_offer : has_offer_to_sender);
    bool is_answer = need == NEEDS_UNDOABLE && request->action.choice;
    if (is_answer)
        list = prefer(request, list, has_takeback_to_answer);
    list = prefer(request, prefer(request, list, is_in_thread), is_in_mind);
    if (needs[need].never_guesses || is_answer)
        return list;
    if (need == NEEDS_OWN_TURN)
        list = prefer(request, list, awaits_computer);
    if (need == NEEDS_OWN_TURN || (request->chat.is_group && need != NEEDS_UNDOABLE))
        list = prefer(request, list, waits_for_sender);
    return request->chat.is_group && !is_for_help(need) ? list
                                                        : prefer(request, list, was_last_shown);
}

static void ask_which(struct request *request, struct game_list list, enum game_need need)
{
    struct answers answers = {0};
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        enum colour side;
        struct action action = request->action;
        action.stamp = (struct stamp){game->id, needs[need].is_for_looking ? 0 : game->revision, 0};
        const char *names[2] = {seat_name(request, &game->seats[WHITE]),
                                seat_name(request, &game->seats[BLACK])};
        answers_add(&answers, (struct answer){
                                  .label = say(request, SAY_PAIRING, names[WHITE], names[BLACK]),
                                  .words = game_side_of_sender(request, game, &side)
                                               ? text_fold(request->scratch,
                                                           spelled(request, names[opposite(side)]))
                                               : NULL,
                                  .action = action});
    }
    question_ask_which(request, SAY_WHICH_GAME, &answers);
}

/* The sender's last game to end in this chat, or in private an inline one that ended after all. */
static struct game_list last_played(struct request *request)
{
    struct game *latest = scratch_alloc(request->scratch, sizeof *latest);
    if (request->chat.is_group &&
        game_get(request->store,
                 game_last_finished(request->store, request->chat.id, request->person.id, false),
                 latest) &&
        game_has_crowd(latest))
        return (struct game_list){latest, 1};
    struct game_list anywhere =
        games_finished(request->store, request->person.id, visible_chat(request), 1);
    return anywhere.count == 0 || game_is_inline(request, anywhere.games)
               ? anywhere
               : games_finished(request->store, request->person.id, request->chat.id, 1);
}

/* In a private chat, the board last shown if that is over. Else the sender's last to end. */
static int64_t own_finished(struct request *request, enum game_need need)
{
    struct game shown;
    if (!request->chat.is_group &&
        game_get(request->store, request->chat.game_last_shown, &shown) && shown.result &&
        (need == NEEDS_ANY_GAME || kind_of(&shown)->is_whole_game))
        return shown.id;
    struct game_list last = last_played(request);
    if (last.count > 0 && game_is_inline(request, last.games))
        return last.games->id;
    return game_last_finished(request->store, request->chat.id, request->person.id,
                              need == NEEDS_ANY_GAME);
}

/* For a sender who has no live game that would do. */
static int64_t choose_among_rest(struct request *request, enum game_need need)
{
    int64_t id = own_finished(request, need);
    if (!id && need != NEEDS_RECORD)
        id = game_last_finished(request->store, request->chat.id, 0, need == NEEDS_ANY_GAME);
    if (id)
        return id;
    struct game_list others =
        filter(request, games_live(request->store, request->chat.id, 0), is_no_puzzle);
    if (need == NEEDS_RECORD)
        id = others.count > 0 ? prefer(request, others, was_last_shown).games[0].id
                              : game_last_finished(request->store, request->chat.id, 0, false);
    if (!id && need == NEEDS_FINISHED && others.count > 0)
        refuse(request, say(request, SAY_GAME_NOT_OVER));
    else if (!id)
        refuse_for_want_of_game(request, need);
    return id;
}

/* The sender's game against a person, live or not, or live in another chat, if its board is the
 * last that this chat saw. */
static bool find_friends_board(struct request *request, struct game *out)
{
    return game_get(request->store, request->chat.game_last_shown, out) &&
           game_has_player(out, request->person.id) &&
           (game_is_played_in(out, request->chat.id)
                ? game_is_between_people(out) && is_in_thread(request, out)
                : !out->result);
}

/* It is in no list of finished games, but while it is in view it is the sender's last. */
static bool find_aborted_board(struct request *request, struct game *out)
{
    enum colour side;
    return game_get(request->store, request->chat.game_last_shown, out) &&
           text_equal(out->ending, ENDING_ABORTED) && game_side_of_sender(request, out, &side);
}

/* In a private chat, what is typed under one board may be meant for it, though it is not that
 * game's turn. So it is played in another only after asking. */
static bool asks_under_other_board(struct request *request, struct game_list list)
{
    struct game shown;
    if (request->chat.is_group || list.count != 1 || was_last_shown(request, list.games) ||
        !waits_for_sender(request, list.games) || !find_friends_board(request, &shown))
        return false;
    ask_which(request,
              (struct game_list){(struct game[]){list.games[0], shown}, shown.result ? 1 : 2},
              NEEDS_OWN_TURN);
    return true;
}

/* 0 after telling the sender why there is none, or asking. */
static int64_t choose(struct request *request, enum game_need need)
{
    struct game_list list =
        need == NEEDS_OWN_FINISHED ? last_played(request) : candidates(request, need);
    struct game shown;
    if (is_for_help(need) && !request->action.choice && find_friends_board(request, &shown))
        return shown.id;
    if (need == NEEDS_OWN_FINISHED && find_aborted_board(request, &shown))
        return shown.id;
    if (need == NEEDS_OWN_TURN && asks_under_other_board(request, list))
        return 0;
    int64_t just_ended = list.count == 0 && is_for_help(need) ? own_finished(request, need) : 0;
    if (just_ended)
        return just_ended;
    if (need == NEEDS_FINISHED || (list.count == 0 && needs[need].is_for_looking))
        return choose_among_rest(request, need);
    game_test *suits = needs[need].suits;
    bool is_refused_anyway = list.count > 1 && suits && !suits(request, list.games);
    if (list.count == 1 || is_refused_anyway)
        return prefer(request, list, was_last_shown).games[0].id;
    if (list.count > 1)
        ask_which(request, list, need);
    else
        refuse_for_want_of_game(request, need);
    return 0;
}

/* Why the sender cannot use this game; NULL if they can. */
static const char *objection(struct request *request, const struct game *game, enum game_need need,
                             int64_t revision)
{
    enum colour side;
    if (!kind_of(game)->is_whole_game && needs[need].bars_puzzles)
        return say(request, SAY_NOT_FOR_PUZZLES);
    bool may_name_move = request->action.verb == DO_REVIEW && request->action.game;
    if (*request->action.words && needs[need].bars_arguments && !may_name_move)
        return say(request, SAY_NAME_A_GAME, quoted(request, request->action.words));
    if (needs[need].is_for_looking)
        return NULL;
    if (needs[need].wants_finished)
        return game->result ? NULL : say(request, SAY_GAME_NOT_OVER);
    if (kind_of(game)->opponent == SITTER_NAME)
        return say(request, SAY_GAME_WAS_SENT, decimal(request, game->id));
    if (game_has_crowd(game))
        return say(request, game->result ? SAY_GAME_IS_OVER : SAY_VOTE_NO_HELP);
    if (game->result && !request->chat.is_group)
        return say(request, SAY_GAME_IS_OVER);
    if (!game_is_played_in(game, request->chat.id) && !game_is_inline(request, game))
        return say(request, SAY_GAME_IS_ELSEWHERE);
    if (!game_side_of_sender(request, game, &side))
        return say(request, SAY_NOT_YOUR_GAME, seat_name(request, &game->seats[WHITE]),
                   seat_name(request, &game->seats[BLACK]));
    if (game->result)
        return say(request, SAY_GAME_IS_OVER);
    if ((revision || (request->event.kind == EVENT_PRESS && need != NEEDS_DRAWABLE)) &&
        revision != game->revision)
        return say(request, SAY_STALE_BUTTON);
    if (need == NEEDS_OWN_SOLO && !is_solo(request, game))
        return say(request, game_allows_takeback(game) && request->action.verb == DO_UNDO
                                ? SAY_ASK_FOR_TAKEBACK
                                : SAY_NO_HELP_AGAINST_PEOPLE);
    const struct seat *opponent = &game->seats[opposite(side)];
    bool may_be_conditional = request->action.verb == DO_MOVE && game_is_between_people(game);
    if (need == NEEDS_OWN_TURN && side != game_turn(game) && !may_be_conditional)
        return opponent->is_computer
                   ? say(request, SAY_COMPUTER_THINKING)
                   : say(request, SAY_NOT_YOUR_TURN, seat_name(request, opponent));
    return NULL;
}

bool game_is_visible(const struct request *request, const struct game *game)
{
    for (const struct seat *seat = game->seats; seat < game->seats + 2; seat++)
        if (seat->chat == request->chat.id || (!request->chat.is_group && request->person.id &&
                                               seat->person.id == request->person.id))
            return true;
    return false;
}

int64_t visible_chat(const struct request *request)
{
    return request->chat.is_group ? request->chat.id : 0;
}

bool which_game(struct request *request, enum game_need need, struct match *out)
{
    struct stamp stamp = request->stamp;
    request->stamp.game = 0; /* until it is known to be a game of this chat */
    int64_t id = request->action.game ? request->action.game : stamp.game;
    if (!id && !(id = choose(request, need)))
        return false;
    struct game game;
    if (!game_get(request->store, id, &game) || !game_is_visible(request, &game)) {
        refuse(request, say(request, SAY_NO_SUCH_GAME));
        return false;
    }
    request->stamp.game = id;
    return !refuse_if(request,
                      objection(request, &game, need, id == stamp.game ? stamp.revision : 0)) &&
           match_load(request, &game, out);
}
