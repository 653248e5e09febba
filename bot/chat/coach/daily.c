#include "bot/chat/coach/daily.h"

#include "bot/base/text.h"
#include "bot/chat/coach/daily_card.h"
#include "bot/chat/coach/daily_order.h"
#include "bot/chat/coach/puzzle.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/text/duration.h"
#include "bot/chat/text/illegal_move.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "rules/uci.h"
#include "store/attempts.h"

#include <string.h>

enum { MOST_ANNOUNCED = 5 }; /* in a group, each day; the card lists the rest */

static bool show_if_open(struct request *request, int64_t id)
{
    struct game game;
    struct match match;
    if (!game_get(request->store, id, &game) || game.result ||
        !game_is_played_in(&game, request->chat.id) || !match_load(request, &game, &match))
        return false;
    if (request->action.verb == DO_DAILY)
        board_show(request, &match, phrase_plain(SAY_DAILY_TITLE));
    match_free(&match);
    return true;
}

static void tell_it_is_solved(struct request *request, int64_t day)
{
    const char *news = day == daily_today(request)
                           ? say(request, SAY_DAILY_DONE,
                                 duration_text(request->scratch, DAY_MS - request->now % DAY_MS))
                           : say(request, SAY_DAILY_OVER);
    respond_with(request,
                 (struct reply){.news = news,
                                .choices = with_button(request, NULL, SAY_BUTTON_NEXT_PUZZLE,
                                                       (struct action){.verb = DO_PUZZLE})});
}

/* Returns the sender's open game on that day's puzzle, or 0 after saying why there is none. */
static int64_t open_in_private(struct request *request, int64_t day)
{
    struct store *store = request->store;
    struct daily_try first = daily_try_of(store, day, request->person.id);
    struct puzzle puzzle;
    if (first.solved_at) {
        tell_it_is_solved(request, day);
        return 0;
    }
    if (!daily_get(store, day, &puzzle))
        return 0;
    int64_t earlier_game = attempt_at_puzzle(store, request->person.id, puzzle.id);
    if (show_if_open(request, earlier_game)) {
        if (!first.game)
            daily_try_save(store,
                           (struct daily_try){day, request->person.id, .game = earlier_game});
        return earlier_game;
    }
    if (refuse_if(request, quota_bars_game(request)))
        return 0;
    puzzle_pose(request, &puzzle,
                markup_join(request->scratch, phrase_plain(SAY_DAILY_TITLE), "\n",
                            earlier_game ? say(request, SAY_DAILY_AGAIN) : NULL));
    int64_t game = attempt_latest(store, request->person.id).game;
    if (earlier_game)
        attempt_spoil(store, game);
    if (!first.game)
        daily_try_save(store, (struct daily_try){day, request->person.id, .game = game});
    return game;
}

static void open_today(struct request *request)
{
    if (!daily_choose(request)) {
        refuse(request, say(request, SAY_NO_PUZZLE));
    } else if (request->chat.is_group) {
        struct daily_card card = daily_card_today(request);
        daily_card_enter(request->store, card.id, request->person.id);
        daily_card_show(request, &card);
    } else {
        open_in_private(request, daily_today(request));
    }
}

void command_daily(struct request *request)
{
    const char *words = request->action.words;
    if (*words && daily_order_asked(request))
        return;
    struct daily_card card = daily_card_with_code(request->store, words);
    if (*words && !card.id) {
        refuse(request, say(request, SAY_DAILY_UNKNOWN, quoted(request, words)));
    } else if (!card.id || request->chat.is_group) {
        open_today(request);
    } else {
        if (card.chat != request->chat.id)
            daily_card_enter(request->store, card.id, request->person.id);
        open_in_private(request, card.day);
    }
}

/* No move is repeated in notation here, since its + or # would say too much. */
static void answer_in_group(struct request *request, const struct daily_card *card)
{
    struct scratch *scratch = request->scratch;
    struct reader reader = reader_of(request, request->person.id);
    struct reply reply = daily_directions(request, card);
    struct daily_position it;
    if (!daily_position(request, card->day, &it))
        return;
    daily_card_enter(request->store, card->id, request->person.id);
    const char *text = request->action.verb == DO_MOVE ? request->action.words : "", *news = NULL;
    struct utterance utterance;
    struct typed typed;
    utterance_read(text, reader_dialect(&reader), &utterance);
    utterance_match(&utterance, &it.now, &typed);
    if (typed.verdict == TYPED_ILLEGAL) {
        news = illegal_move_explain(scratch, &reader, &it.now, quoted(request, text), &typed.said)
                   .text;
    } else if (typed.verdict != TYPED_TALK) {
        news = say(request, SAY_DAILY_NOT_JUDGED);
        for (int i = 0; i < typed.fits.count; i++) {
            const char *uci = uci_write(typed.fits.moves[i], scratch_alloc(scratch, UCI_SIZE));
            reply.choices =
                with_labelled_button(request, reply.choices,
                                     markup_join(scratch, phrase_plain(SAY_BUTTON_CHECK_TRY), " · ",
                                                 typed.fits.count > 1 ? uci : NULL),
                                     (struct action){DO_CHECK_TRY, .stamp.game = card->id,
                                                     .number = request->person.id, .squares = uci},
                                     true);
        }
    }
    reply.news = markup_join(scratch, news, "\n", reply.news);
    respond_with(request, reply);
}

void command_check_try(struct request *request)
{
    struct daily_card card = daily_card_get(request->store, request->stamp.game);
    struct daily_position it;
    struct move move;
    if (request->action.number != request->person.id) {
        refuse(request, say(request, SAY_DAILY_NOT_YOUR_TRY));
    } else if (card.chat != request->chat.id || !daily_position(request, card.day, &it) ||
               !uci_read(&it.now, request->action.squares, &move)) {
        refuse(request, say(request, SAY_DAILY_OVER));
    } else {
        struct reader reader = reader_of(request, request->person.id);
        const char *label = move_label(request->scratch, &reader, &it.now, move);
        position_play(&it.now, move);
        bool mates = ending_of(&it.now) == ENDING_CHECKMATE;
        bool is_right = mates || move_equal(move, it.solution);
        request->notice = say(request,
                              !is_right                 ? SAY_DAILY_TRY_WRONG
                              : mates || it.is_one_move ? SAY_PUZZLE_SOLVED
                                                        : SAY_DAILY_TRY_RIGHT,
                              label);
    }
}

/* The card that was replied to; else the last day's, if the sender has nothing else to mean. */
static struct daily_card card_meant(struct request *request)
{
    if (request->stamp.game)
        return daily_card_get(request->store, request->stamp.game);
    struct daily_card card = daily_card_latest(request->store, request->chat.id);
    bool is_meant = card.id && request->action.verb == DO_MOVE && *request->action.words &&
                    !request->stamp.challenge && card.day >= daily_today(request) - 1 &&
                    games_of_sender(request).count == 0 &&
                    !daily_try_of(request->store, card.day, request->person.id).game;
    return is_meant ? card : (struct daily_card){0};
}

static bool follow_link(struct request *request)
{
    const char *words = request->action.words;
    if (!request->person.id || !text_starts_with(words, DAILY_LINK_WORD))
        return false;
    const char *code = words + strlen(DAILY_LINK_WORD);
    request->action = (struct action){
        DO_DAILY, .words = daily_card_with_code(request->store, code).id ? code : ""};
    command_daily(request);
    return true;
}

bool daily_intercepts(struct request *request)
{
    enum verb verb = request->action.verb;
    if (verb == DO_START && follow_link(request))
        return true;
    bool is_stamped = is_daily_card(request->store, request->stamp.game);
    if (verb == DO_CHECK_TRY || request->action.game || (!is_stamped && verb != DO_MOVE))
        return false;
    struct daily_card card = card_meant(request);
    bool is_try = verb == DO_MOVE || verb == DO_HINT || verb == DO_FORFEIT || verb == DO_STOP ||
                  verb == DO_MOVES || verb == DO_EXPLORE;
    bool is_look = verb == DO_STATUS || verb == DO_PIECES || verb == DO_FEN;
    if (!is_try && !is_look) {
        request->action.stamp = request->stamp = (struct stamp){0};
        return false;
    }
    if (card.chat != request->chat.id) {
        if (is_stamped) /* a move for an old card must not reach a game */
            refuse(request, say(request, SAY_DAILY_OVER));
        return is_stamped;
    }
    if (is_look) {
        daily_card_show(request, &card);
    } else if (request->chat.is_group) {
        answer_in_group(request, &card);
    } else {
        request->action.stamp = request->stamp =
            (struct stamp){.game = open_in_private(request, card.day)};
        return !request->stamp.game;
    }
    return true;
}

void daily_notes_solver(struct request *request, const struct game *ended)
{
    if (outcome_of_game(ended) != outcome_of_cause(BY_SOLVING))
        return;
    struct daily_try try = daily_try_of_game(request->store, ended->id);
    /* A wrong move does not count against it, or this would confirm a move typed in the group. */
    if (!try.game || attempt_of_game(request->store, ended->id).help == HELP_WITH_MOVE)
        return;
    try.solved_at = request->now;
    daily_try_save(request->store, try);
    int count = 0;
    const struct daily_card *cards =
        daily_cards_entered(request->store, try.day, try.person, &count);
    for (const struct daily_card *card = cards; count-- > 0; card++) {
        int solvers = 0;
        daily_card_solvers(request->store, card->id, &solvers);
        if (solvers <= MOST_ANNOUNCED)
            post(request, &(struct reply){.kind = REPLY_MESSAGE,
                                          .chat = card->chat,
                                          .thread = card->thread,
                                          .game = card->id,
                                          .news = say(request, SAY_DAILY_SOLVED_BY,
                                                      person_name(request->store, try.person))});
    }
}
