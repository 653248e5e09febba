#include "bot/chat/coach/explore.h"

#include "bot/base/clock.h"
#include "bot/base/text_key.h"
#include "bot/chat/coach/explore_steps.h"
#include "bot/chat/core/question.h"
#include "bot/chat/game/fair_play.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/play/computer.h"
#include "bot/chat/text/fen_error.h"
#include "rules/fen_pasted.h"

enum { SURE_MINUTES = 10 };

static bool find_own(struct request *request, struct exploration *out)
{
    return exploration_of(request->store, request->chat.id, request->person.id, out);
}

static bool is_in_view(const struct request *request, const struct exploration *own)
{
    return own->is_in_mind || request->chat.game_last_shown == own->id;
}

/* On the exploration that was pressed or replied to. */
static void do_on_stamped(struct request *request, const char *words)
{
    struct exploration stamped;
    if (!exploration_get(request->store, request->stamp.game, &stamped) ||
        stamped.chat != request->chat.id)
        refuse(request, say(request, SAY_EXPLORE_CLOSED));
    else if (stamped.person != request->person.id)
        refuse(request, say(request, SAY_EXPLORE_NOT_YOURS));
    else
        explore_do(request, &stamped, words);
}

/* `words` are a move's number, or empty; without a game, they may be moves. */
static void open_on(struct request *request, const struct match *source, const char *words)
{
    const struct game *game = &source->game;
    struct reader reader = reader_of(request, request->person.id);
    const char *moves = moves_as_stored(request->scratch, &source->record);
    enum colour side = game->id ? WHITE : source->record.now.turn;
    if (game->id && game->seats[BLACK].person.id == request->person.id)
        side = BLACK;
    struct study study = study_load(&(struct exploration){
        .person = request->person.id,
        .chat = request->chat.id,
        .source = game->id,
        .start_fen =
            fen_write_whole(&source->record.start, scratch_alloc(request->scratch, FEN_SIZE)),
        .game_moves = moves,
        .line = moves,
        .ply = game->result ? 0 : source->record.plies,
        .bottom = (int)reader_bottom(&reader, side)});
    bool is_number = is_move_number(words);
    if (!is_number || explore_go_to(request, &study, words)) {
        struct exploration old;
        bool had_one = find_own(request, &old);
        if (had_one)
            remove_buttons(request, old.chat, message_card(request->store, old.chat, old.id));
        questions_drop(request, 0); /* "queen" must not answer a game's question */
        request->stamp.game = study.stored.id = exploration_number(request->store, request->now);
        bool has_buttons = traits_of(request->venue, &request->chat).has_buttons;
        if (!has_buttons && !had_one) /* apart, so that it outlasts the board's changes */
            respond(request, say(request, SAY_EXPLORE_HOW));
        if (*words && !is_number)
            explore_do(request, &study.stored, words);
        else
            study_show(request, &study, (struct study_remark){.is_fresh = true});
    }
    study_free(&study);
}

static void open_position(struct request *request, const struct position *pos, const char *words)
{
    struct match source = {.record = record_start(pos)};
    if (fair_play_allows(request, &source.record))
        open_on(request, &source, words);
}

static void open_game(struct request *request, const char *number)
{
    struct match source;
    if (is_move_number(number)) /* other words are refused with the game */
        request->action.words = "";
    if (!which_game(request, NEEDS_RECORD, &source))
        return;
    if (!source.game.result &&
        (game_is_between_people(&source.game) || game_has_crowd(&source.game)))
        refuse(request, say(request, SAY_GAME_NOT_OVER));
    else
        open_on(request, &source, number);
    match_free(&source);
}

/* The game that a bare /explore means; 0 for none. */
static int64_t usual_game(struct request *request)
{
    struct game shown;
    if (!request->chat.is_group &&
        game_get(request->store, request->chat.game_last_shown, &shown) && shown.result &&
        kind_of(&shown)->is_whole_game)
        return shown.id;
    const struct game *running = computer_game_running(request);
    return running
               ? running->id
               : game_last_finished(request->store, request->chat.id, request->person.id, false);
}

void command_explore(struct request *request)
{
    struct action *action = &request->action;
    const char *words = action->words;
    struct position start = position_start();
    struct pasted_fen fen;
    struct exploration own;
    bool is_stamped = is_exploration(request->store, request->stamp.game);
    bool names_game = action->game || (request->stamp.game && !is_stamped);
    bool is_for_game = !*words || is_move_number(words);
    if (!action->game && fen_find_pasted(words, &fen)) {
        if (fen.error == FEN_OK)
            open_position(request, &fen.position, "");
        else
            refuse(request, say(request, SAY_BAD_FEN, fen_error_phrase(fen.error)));
    } else if (!action->game && phrase_has_word(SAY_WORDS_ANEW, words)) {
        open_position(request, &start, "");
    } else if (!names_game && is_stamped && *words) {
        do_on_stamped(request, words);
    } else if (!names_game && find_own(request, &own) &&
               (!is_for_game || is_in_view(request, &own))) {
        explore_do(request, &own, *words ? words : step_keyword(STEP_SHOW));
    } else if (!names_game && step_named(words) != NO_STEP) {
        refuse(request, say(request, SAY_EXPLORE_CLOSED));
    } else if (names_game || (is_for_game && (action->game = usual_game(request)))) {
        open_game(request, words);
    } else {
        open_position(request, &start, words);
    }
}

struct action explore_plain_action(struct request *request)
{
    const char *text =
        text_with_ascii_digits(scratch_string(request->scratch, request->event.text));
    struct exploration own;
    if (!request_is_addressed(request) || !find_own(request, &own))
        return (struct action){0};
    bool is_meant = request->stamp.game ? request->stamp.game == own.id
                                        : !request->stamp.challenge && is_in_view(request, &own);
    bool is_step = step_named(text) != NO_STEP || is_move_number(text);
    return (struct action){
        is_meant && is_step ? DO_EXPLORE : DO_NOTHING, {.game = own.id}, .words = text};
}

/* What the action is on an exploration; NULL if it is nothing there. */
static const char *in_other_words(struct request *request)
{
    const struct action *action = &request->action;
    switch (action->verb) {
    case DO_MOVE:
        return *action->words ? action->words : NULL;
    case DO_PICK:
        return "";
    case DO_HINT:
        return step_keyword(STEP_BEST);
    case DO_UNDO:
        return step_keyword(STEP_BACK);
    case DO_TAKEBACK:
        return action->choice || *action->words ? NULL : step_keyword(STEP_BACK);
    case DO_FLIP:
        return step_keyword(STEP_FLIP);
    case DO_PIECES:
        return step_keyword(STEP_PIECES);
    case DO_FEN:
        return step_keyword(STEP_FEN);
    case DO_STATUS:
        return step_keyword(STEP_SHOW);
    case DO_PLAY:
        return markup_join(request->scratch, step_keyword(STEP_PLAY), " ",
                           *action->words ? action->words : NULL);
    default:
        return NULL;
    }
}

/* False if the sender has no game here, so that there is nothing to ask. */
static bool ask_which_board(struct request *request, const struct exploration *own,
                            const char *words)
{
    struct game_list list = games_of_sender(request);
    struct answers answers = {0};
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        struct action action = request->action;
        action.stamp = (struct stamp){game->id, game->revision, 0};
        if (answers.count < MAX_ANSWERS - 1)
            answers_add(&answers, (struct answer){say(request, SAY_PAIRING,
                                                      seat_name(request, &game->seats[WHITE]),
                                                      seat_name(request, &game->seats[BLACK])),
                                                  .action = action});
    }
    if (answers.count == 0)
        return false;
    answers_add(&answers,
                (struct answer){phrase_plain(SAY_EXPLORE_TITLE),
                                .action = {DO_EXPLORE, {.game = own->id}, .words = words}});
    question_ask_which(request, SAY_WHICH_GAME, &answers);
    return true;
}

bool explore_intercepts(struct request *request, bool is_typed)
{
    enum verb verb = request->action.verb;
    const char *words = in_other_words(request);
    struct exploration own;
    if (words && !request->action.game && is_exploration(request->store, request->stamp.game)) {
        do_on_stamped(request, words);
        return true;
    }
    if (!words && verb != DO_PUZZLE && verb != DO_ACCEPT && verb != DO_REMATCH && verb != DO_JOIN)
        return false;
    if (!find_own(request, &own) || !is_in_view(request, &own))
        return false;
    /* /status is the way back to a game, and /play the way to a new one. */
    if (!words || !is_typed || request->action.game || request->stamp.game || verb == DO_PLAY ||
        (verb == DO_STATUS && games_of_sender(request).count > 0)) {
        own.is_in_mind = false;
        exploration_save(request->store, &own);
        return false;
    }
    bool is_sure = own.is_in_mind && request->chat.game_last_shown == own.id &&
                   request->sent_at < own.used_at + MINUTES(SURE_MINUTES) && !request->stood_then;
    if (is_sure || !ask_which_board(request, &own, words))
        explore_do(request, &own, words);
    return true;
}
