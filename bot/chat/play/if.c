#include "bot/chat/play/if.h"

#include "bot/base/text.h"
#include "bot/base/text_key.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/question.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/play/if_typed.h"
#include "store/conditionals.h"

#include <stdlib.h>
#include <string.h>

#define CLEAR "clear" /* what the button sends */

static enum colour own_side(const struct request *request, const struct game *game)
{
    return game->seats[WHITE].person.id == request->person.id ? WHITE : BLACK;
}

static const char *opponent_name(struct request *request, const struct game *game)
{
    return seat_name(request, &game->seats[opposite(own_side(request, game))]);
}

/* What follows a word for clearing; NULL if the words are about something else. */
static const char *after_clear(struct request *request, const char *words)
{
    size_t length = strcspn(words, " ");
    const char *first = scratch_copy(request->scratch, words, length);
    if (phrase_has_word(SAY_WORDS_CANCEL, words))
        return "";
    return phrase_has_word(SAY_WORDS_CLEAR, first) || phrase_has_word(SAY_WORDS_CANCEL, first) ||
                   phrase_has_word(SAY_OFF, first)
               ? words + length + (words[length] == ' ')
               : NULL;
}

static bool only_lists(const char *words)
{
    return !*words || phrase_has_word(SAY_WORDS_LIST, words);
}

static void show(struct request *request, const struct match *match, const struct lines *lines)
{
    const struct game *game = &match->game;
    const char *number = decimal(request, game->id), *opponent = opponent_name(request, game);
    if (lines->count == 0) {
        respond(request,
                markup_join(request->scratch, say(request, SAY_IF_NONE, number, opponent), "\n",
                            *request->action.words ? NULL : say(request, SAY_DETAILS_IF)));
        return;
    }
    const char *list = NULL;
    for (int i = 0; i < lines->count; i++)
        list = markup_join(
            request->scratch, list, "\n",
            say(request, SAY_NUMBERED_LINE, decimal(request, i + 1),
                if_moves_text(request, match, &lines->items[i], 0, lines->items[i].plies)));
    bool is_own_turn = game_turn(game) == own_side(request, game);
    respond_with(
        request,
        (struct reply){
            .news =
                markup_join(request->scratch, say(request, SAY_IF_LINES, number, opponent, list),
                            "\n", is_own_turn ? say(request, SAY_IF_FIRST_MOVE_IS_YOURS) : NULL),
            .game = game->id,
            .choices = with_button(request, NULL, SAY_BUTTON_CLEAR,
                                   (struct action){DO_IF, {game->id, 0, 0}, .words = CLEAR})});
}

/* These two return what is wrong, or NULL. */
static const char *clear(struct request *request, const char *which, struct lines *lines)
{
    char *end = NULL;
    long number = strtol(which, &end, 10);
    if (!*which || phrase_has_word(SAY_WORDS_ALL, which)) {
        lines->count = 0;
        return NULL;
    }
    if (*end || number < 1 || number > lines->count)
        return say(request, SAY_IF_NO_SUCH_LINE, quoted(request, which));
    memmove(&lines->items[number - 1], &lines->items[number],
            (size_t)(lines->count-- - number) * sizeof *lines->items);
    return NULL;
}

static const char *add(struct request *request, const struct match *match, struct lines *lines)
{
    const char *mistake =
        if_read(request, match, own_side(request, &match->game), request->action.words, lines);
    return mistake ? markup_join(request->scratch, say(request, SAY_IF_NOT_SAVED), " ", mistake)
                   : NULL;
}

static void run_on(struct request *request, const struct match *match)
{
    const char *words = request->action.words, *which = after_clear(request, words);
    enum colour side = own_side(request, &match->game);
    struct lines lines;
    lines_load(request, match, side, &lines);
    if (!only_lists(words)) {
        const char *mistake = which ? clear(request, which, &lines) : add(request, match, &lines);
        if (mistake) {
            respond(request, mistake); /* a notice would be too short for it */
            return;
        }
        lines_save(request, match, side, &lines);
    }
    show(request, match, &lines);
}

/* The games that the action could mean. Listing and clearing prefer those with lines. */
static struct game_list candidates(struct request *request, bool is_entering)
{
    struct game_list list = games_live_anywhere(request->store, request->person.id);
    struct game *games = scratch_alloc(request->scratch, (size_t)list.count * sizeof *games);
    int count = 0;
    for (int needs_lines = !is_entering; needs_lines >= 0 && count == 0; needs_lines--)
        for (const struct game *game = list.games; game - list.games < list.count; game++)
            if (game_is_between_people(game) &&
                (!needs_lines ||
                 conditionals_of(request->store, game->id, (int)own_side(request, game)).count))
                games[count++] = *game;
    return (struct game_list){games, count};
}

/* 0 after saying that there is none, or asking. */
static int64_t choose_game(struct request *request)
{
    const char *words = request->action.words;
    struct game_list list = candidates(request, !only_lists(words) && !after_clear(request, words));
    if (list.count == 1)
        return list.games->id;
    if (refuse_if(request, list.count == 0 ? say(request, SAY_IF_NO_GAME) : NULL))
        return 0;
    struct answers answers = {0};
    for (const struct game *game = list.games; game < list.games + list.count; game++)
        answers_add(
            &answers,
            (struct answer){
                say(request, SAY_PAIRING, seat_name(request, &game->seats[WHITE]),
                    seat_name(request, &game->seats[BLACK])),
                text_fold(request->scratch, spelled(request, opponent_name(request, game))),
                {DO_IF, {game->id, only_lists(words) ? 0 : game->revision, 0}, .words = words}});
    question_ask_which(request, SAY_WHICH_GAME, &answers);
    return 0;
}

static const char *objection(struct request *request, int64_t id, struct game *game)
{
    struct stamp stamp = request->action.stamp;
    if (!game_get(request->store, id, game) || !game_has_player(game, request->person.id))
        return say(request, SAY_NO_SUCH_GAME);
    if (!game_is_between_people(game))
        return say(request, SAY_IF_NO_GAME);
    if (game->result)
        return say(request, SAY_GAME_IS_OVER);
    return stamp.game == id && stamp.revision && stamp.revision != game->revision
               ? say(request, SAY_STALE_BUTTON)
               : NULL;
}

/* The action's words have lost the message's line breaks. */
static void restore_line_breaks(struct request *request)
{
    const char *whole = request->whole_text, *text = NULL;
    if (request->event.kind != EVENT_MESSAGE || request->action.stamp.revision || !whole ||
        *whole != '/' || !strchr(whole, '\n'))
        return;
    char *rest = scratch_string(request->scratch, whole + strcspn(whole, " \n"));
    for (const char *line; (line = strtok_r(rest, "\n", &rest));) {
        struct action part = {.words = text_with_ascii_digits(
                                  text_clean(request->scratch, line, MOST_IF_CHARACTERS + 1))};
        action_take_game_number(request->scratch, &part);
        if (*part.words)
            text = markup_join(request->scratch, text, TYPED_LINE_BREAK, part.words);
    }
    request->action.words = text ? text : "";
}

void command_if(struct request *request)
{
    struct action *action = &request->action;
    int64_t id = action->game ? action->game : action->stamp.game;
    request->stamp.game = 0; /* until it is known to be theirs */
    if (refuse_if(request, request->chat.is_group ? say(request, SAY_IF_NEEDS_PRIVATE) : NULL))
        return;
    if (action->choice == CHOSE_NO) {
        respond(request, say(request, SAY_IF_NOT_SAVED));
        return;
    }
    bool is_too_long = text_units(action->words) > MOST_IF_CHARACTERS;
    if (refuse_if(request, is_too_long ? if_limits_text(request) : NULL))
        return;
    restore_line_breaks(request);
    struct game game;
    struct match match;
    if ((!id && !(id = choose_game(request))) ||
        refuse_if(request, objection(request, id, &game)) || !match_load(request, &game, &match))
        return;
    request->stamp.game = id;
    run_on(request, &match);
    match_free(&match);
}

static void ask_to_keep(struct request *request, const struct match *match, const struct line *line,
                        const char *news)
{
    struct stamp stamp = {match->game.id, match->game.revision, 0};
    const char *words = scratch_join(request->scratch, TYPED_ANY " ", request->action.words);
    struct answers answers = {0};
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_KEEP_MOVE),
                                          phrase_words(SAY_WORDS_YES),
                                          {DO_IF, stamp, CHOSE_YES, .words = words}});
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_NO),
                                          phrase_words(SAY_WORDS_NO),
                                          {DO_IF, stamp, .choice = CHOSE_NO}});
    const char *question = say(request, SAY_IF_OFFER, if_moves_text(request, match, line, 1, 2),
                               opponent_name(request, &match->game));
    respond_with(request, question_ask(request, markup_join(request->scratch, news, "\n", question),
                                       &answers));
}

void if_offer(struct request *request, const struct match *match, const struct utterance *utterance)
{
    const struct game *game = &match->game;
    const char *news = say(request, SAY_NOT_YOUR_TURN, opponent_name(request, game));
    struct line line;
    if (!if_answer_to_any(&match->record.now, utterance, &line)) {
        refuse(request, news);
        return;
    }
    if (!request->chat.is_group) {
        ask_to_keep(request, match, &line, news);
        return;
    }
    /* Someone who has yet to see two moves is more likely to have mistaken their colour. */
    int64_t own_chat = own_chat_of_seat(request, &game->seats[own_side(request, game)]);
    bool needs_tip = !own_chat && game->plies >= 2;
    refuse(request,
           markup_join(request->scratch, news, "\n", needs_tip ? say(request, SAY_IF_TIP) : NULL));
    if (!own_chat || request->admission == ADMIT_MOVES)
        return;
    struct request aside = *request;
    aside.chat = chat_get(request->store, own_chat);
    aside.event.thread = NULL;
    ask_to_keep(&aside, match, &line, NULL);
}
