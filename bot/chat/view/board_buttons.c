#include "bot/chat/view/board_buttons.h"

#include "bot/chat/core/button.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/view/inline_buttons.h"
#include "bot/chat/view/keypad.h"
#include "bot/chat/view/talk_buttons.h"
#include "store/attempts.h"

static const char *buttons_after(struct request *request, const struct match *finished,
                                 const struct reader *reader)
{
    const struct game *game = &finished->game;
    struct stamp stamp = {.game = game->id};
    enum sequel sequel = kind_of(game)->sequel;
    const char *choices = NULL;
    if (sequel == SEQUEL_NEXT_PUZZLE)
        return with_button(
            request, NULL, SAY_BUTTON_NEXT_PUZZLE,
            (struct action){DO_PUZZLE,
                            .words = attempt_of_game(request->store, game->id).theme_asked});
    if (sequel == SEQUEL_REMATCH)
        choices = with_button(request, NULL, SAY_BUTTON_REMATCH,
                              (struct action){DO_REMATCH, .stamp = stamp});
    else if (ending_of(&finished->record.now) == ENDING_NONE)
        choices = with_button(request, NULL, SAY_BUTTON_PLAY_ON,
                              (struct action){DO_PLAY, stamp, .game = game->id});
    if (game->plies == 0)
        return choices;
    choices = with_button(request, choices, SAY_BUTTON_REVIEW,
                          (struct action){DO_REVIEW, .stamp = stamp});
    return reader->wants_no_pictures ? choices
                                     : with_button(request, choices, SAY_BUTTON_GIF,
                                                   (struct action){DO_GIF, .stamp = stamp});
}

static bool has_own_move(const struct game *game)
{
    return game->plies >= (game_awaits_computer(game) ? 1 : 2);
}

const char *board_buttons(struct request *request, const struct match *match,
                          const struct chat *chat, const struct reader *reader)
{
    struct game seen = game_seen_from(request, &match->game, chat->id);
    const struct game *game = &seen;
    const struct seat *to_move = &game->seats[match->record.now.turn];
    bool is_inline = chat_is_inline(chat);
    if (game->result)
        return is_inline ? inline_buttons(request, game)
                         : with_courtesies(request, buttons_after(request, match, reader), game);
    if (!traits_of(request->venue, chat).has_buttons || !game_is_played_in(game, chat->id) ||
        game_has_crowd(game))
        return NULL;
    bool is_own_turn = seat_is_in(to_move, chat->id);
    struct reader player = is_own_turn ? reader_of(request, to_move->person.id) : *reader;
    const char *keypad = NULL;
    if (is_own_turn && (is_inline || !player.wants_no_pictures))
        keypad = outlook_of(request->venue, chat).is_short
                     ? keypad_of_whole_moves(request, match, &player)
                     : keypad_choices(request, match, &player, "");
    if (is_inline)
        return markup_join(request->scratch, keypad, "", inline_buttons(request, game));
    struct stamp stamp = {game->id, game->revision, 0};
    const char *row = NULL;
    if (kind_of(game)->allows_hints && is_own_turn)
        row = with_button(request, row, SAY_BUTTON_HINT, (struct action){DO_HINT, .stamp = stamp});
    if (kind_of(game)->allows_undo && has_own_move(game))
        row = with_button(request, row, SAY_BUTTON_UNDO, (struct action){DO_UNDO, .stamp = stamp});
    row = with_courtesies(request, row, game);
    row = with_button(request, row, SAY_BUTTON_MENU, (struct action){DO_MENU, .stamp = stamp});
    return markup_join(request->scratch, keypad, "", row);
}

const char *board_menu(struct request *request, const struct match *match, bool is_in_place)
{
    const struct game *game = &match->game;
    bool is_puzzle = kind_of(game)->opponent == SITTER_LINE;
    struct stamp stamp = {game->id, game->revision, 0};
    const struct {
        enum phrase label;
        bool applies;
        struct action action;
    } items[] = {
        {SAY_BUTTON_FLIP,
         !reader_of(request, request->person.id).wants_no_pictures,
         {DO_FLIP, .stamp = stamp}},
        {SAY_BUTTON_PIECES, true, {DO_PIECES, .stamp = stamp}},
        {SAY_BUTTON_PLAYED, game->plies > 0 && !is_puzzle, {DO_PLAYED, .stamp = stamp}},
        {SAY_BUTTON_LEVEL, game_has_computer(game), {.verb = DO_LEVEL}},
        {SAY_BUTTON_OFFER_DRAW, game->terms.is_fide, {DO_DRAW, .stamp.game = game->id}},
        {SAY_BUTTON_TAKEBACK,
         game_allows_takeback(game) && game->plies > 0,
         {DO_TAKEBACK, .stamp = stamp}},
        {SAY_BUTTON_ABORT,
         game_can_be_aborted(request, game) && game_is_between_people(game),
         {DO_ABORT, .stamp = stamp}},
        {SAY_BUTTON_SAY, game_is_between_chats(game), {DO_SAY, .stamp.game = game->id}},
        {SAY_BUTTON_BLOCK, game->terms.is_among_strangers, {DO_BLOCK, .stamp.game = game->id}},
        {is_puzzle ? SAY_BUTTON_SOLUTION : SAY_BUTTON_GIVE_UP, true, {DO_STOP, .stamp = stamp}},
        {SAY_BUTTON_SETTINGS, true, {.verb = DO_SETTINGS}},
        {SAY_BUTTON_HELP, true, {.verb = DO_HELP}},
        {SAY_BUTTON_BACK, is_in_place, {DO_MENU, stamp, .choice = CHOSE_NO}},
    };
    const char *choices = NULL;
    for (size_t i = 0, count = 0; i < sizeof items / sizeof *items; i++)
        if (items[i].applies)
            choices = with_labelled_button(request, choices, phrase_plain(items[i].label),
                                           items[i].action, count++ % 2 == 0);
    return choices;
}
