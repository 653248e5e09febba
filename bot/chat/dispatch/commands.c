#include "bot/chat/dispatch/commands.h"

#include "bot/base/text.h"
#include "bot/chat/club/gif.h"
#include "bot/chat/club/pasted.h"
#include "bot/chat/club/pgn_export.h"
#include "bot/chat/club/pgn_import.h"
#include "bot/chat/club/standings.h"
#include "bot/chat/coach/hint.h"
#include "bot/chat/coach/lessons.h"
#include "bot/chat/coach/puzzle.h"
#include "bot/chat/coach/review.h"
#include "bot/chat/coach/undo.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/lobby/challenge.h"
#include "bot/chat/lobby/invitation.h"
#include "bot/chat/lobby/rematch.h"
#include "bot/chat/people/forgetme.h"
#include "bot/chat/people/help.h"
#include "bot/chat/people/settings.h"
#include "bot/chat/play/computer.h"
#include "bot/chat/play/draw_offer.h"
#include "bot/chat/play/forfeit.h"
#include "bot/chat/play/move.h"
#include "bot/chat/play/pieces.h"
#include "bot/chat/play/status.h"
#include "bot/chat/play/tapped_move.h"

#include <string.h>

enum {
    LISTED_IN_PRIVATE = 1,
    LISTED_IN_GROUPS = 2,
    LISTED = LISTED_IN_PRIVATE | LISTED_IN_GROUPS,
    FOR_ANYONE = 4, /* even for a sender whose identity is hidden */
    ON_BUTTONS = 8,
    NOT_TYPED = 16,  /* it only continues something that was shown */
    NAMES_GAME = 32, /* it takes "#12", as does every command that needs a game */
    NUMBERED = 128,  /* a number alone is a game's too */
    TAKES_PGN = 64,
    ON_A_RECORD = NUMBERED | TAKES_PGN | ON_BUTTONS,
};

static void command_help(struct request *request)
{
    help_show(request, command_menu(request->scratch));
}

static const struct command {
    enum verb verb;
    const char *other_names;
    enum phrase about;
    unsigned flags;
    enum game_need need;
    void (*run)(struct request *request);                              /* if it needs no game */
    void (*run_on_game)(struct request *request, struct match *match); /* if it does */
} commands[] = {
    /* clang-format off */
    {DO_PLAY, "", SAY_ABOUT_PLAY, LISTED | ON_BUTTONS | TAKES_PGN | NAMES_GAME, .run = command_play},
    {DO_CHALLENGE, "", SAY_ABOUT_CHALLENGE, LISTED_IN_GROUPS, .run = command_challenge},
    {DO_ACCEPT, "", SAY_ABOUT_ACCEPT, LISTED_IN_GROUPS | ON_BUTTONS, .run = command_accept},
    {DO_DECLINE, "", SAY_ABOUT_DECLINE, LISTED_IN_GROUPS | ON_BUTTONS, .run = command_decline},
    {DO_INVITE, "", SAY_ABOUT_INVITE, LISTED, .run = command_invite},
    {DO_JOIN, "", SAY_ABOUT_JOIN, LISTED, .run = command_join},
    {DO_CANCEL, "", SAY_ABOUT_CANCEL, LISTED, .run = command_cancel},
    {DO_MOVE, "", SAY_ABOUT_MOVE, LISTED_IN_GROUPS, NEEDS_OWN_TURN, .run_on_game = command_move},
    {DO_STATUS, "board", SAY_ABOUT_STATUS, LISTED | FOR_ANYONE | ON_BUTTONS | NUMBERED,
     NEEDS_ANY_GAME, .run_on_game = command_status},
    {DO_MOVES, "", SAY_ABOUT_MOVES, LISTED | FOR_ANYONE,
     NEEDS_ANY_GAME, .run_on_game = command_moves},
    {DO_PIECES, "", SAY_ABOUT_PIECES, LISTED | FOR_ANYONE,
     NEEDS_ANY_GAME, .run_on_game = command_pieces},
    {DO_FEN, "", SAY_ABOUT_FEN, LISTED | FOR_ANYONE | NUMBERED,
     NEEDS_ANY_GAME, .run_on_game = command_fen},
    {DO_GAMES, "", SAY_ABOUT_GAMES, LISTED, .run = command_games},
    {DO_FORFEIT, "leave|resign", SAY_ABOUT_FORFEIT, LISTED,
     NEEDS_OWN_CERTAIN, .run_on_game = command_forfeit},
    {DO_DRAW, "", SAY_ABOUT_DRAW, LISTED | ON_BUTTONS | NAMES_GAME, .run = command_draw},
    {DO_REMATCH, "", SAY_ABOUT_REMATCH, LISTED | ON_BUTTONS | NUMBERED,
     NEEDS_OWN_FINISHED, .run_on_game = command_rematch},
    {DO_HINT, "", SAY_ABOUT_HINT, LISTED, NEEDS_OWN_SOLO, .run_on_game = command_hint},
    {DO_UNDO, "takeback", SAY_ABOUT_UNDO, LISTED, NEEDS_OWN_SOLO, .run_on_game = command_undo},
    {DO_REVIEW, "analyse|analyze", SAY_ABOUT_REVIEW, LISTED | ON_A_RECORD,
     NEEDS_FINISHED, .run_on_game = command_review},
    {DO_PUZZLE, "", SAY_ABOUT_PUZZLE, LISTED | ON_BUTTONS, .run = command_puzzle},
    {DO_PGN, "", SAY_ABOUT_PGN, LISTED | NAMES_GAME | NUMBERED, .run = command_pgn},
    {DO_GIF, "", SAY_ABOUT_GIF, LISTED | ON_A_RECORD, NEEDS_RECORD, .run_on_game = command_gif},
    {DO_HISTORY, "", SAY_ABOUT_HISTORY, LISTED, .run = command_history},
    {DO_STATS, "", SAY_ABOUT_STATS, LISTED, .run = command_stats},
    {DO_TOP, "leaderboard", SAY_ABOUT_TOP, LISTED | FOR_ANYONE, .run = command_top},
    {DO_RULES, "", SAY_ABOUT_RULES, LISTED | FOR_ANYONE | ON_BUTTONS, .run = command_rules},
    {DO_SETTINGS, "", SAY_ABOUT_SETTINGS, LISTED, .run = command_settings},
    {DO_FORGETME, "", SAY_ABOUT_FORGETME, LISTED, .run = command_forgetme},
    {DO_HELP, "", SAY_ABOUT_HELP, LISTED | FOR_ANYONE | ON_BUTTONS, .run = command_help},
    {DO_LANGUAGE, "lang", NO_PHRASE, ON_BUTTONS, .run = command_language},
    {DO_START, "", NO_PHRASE, FOR_ANYONE, .run = command_start},
    {DO_PICK, "", NO_PHRASE, NOT_TYPED | ON_BUTTONS, NEEDS_OWN_TURN, .run_on_game = command_pick},
    {DO_PANEL, "", NO_PHRASE, NOT_TYPED | ON_BUTTONS, .run = command_panel},
    {DO_CONFIRM, "", NO_PHRASE, NOT_TYPED, NEEDS_OWN_TURN, .run_on_game = command_confirm},
    {DO_CHOOSE, "", NO_PHRASE, NOT_TYPED, NEEDS_OWN_TURN, .run_on_game = command_choose},
    /* clang-format on */
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static bool may_come(const struct command *command, enum origin origin)
{
    return origin == BY_BUTTON ? command->flags & ON_BUTTONS
                               : origin == BY_ANSWER || !(command->flags & NOT_TYPED);
}

static const struct command *command_named(const char *name)
{
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        if (may_come(command, BY_TYPING) &&
            (is_one_of(name, verb_name(command->verb)) || is_one_of(name, command->other_names)))
            return command;
    return NULL;
}

static const struct command *command_for(enum verb verb)
{
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        if (command->verb == verb)
            return command;
    return NULL;
}

/* NULL if none is near enough to be a slip, which is about one letter in three. */
static const char *nearest_name(struct request *request, const char *typed)
{
    const char *nearest = NULL;
    size_t fewest = (strlen(typed) + 1) / 3 + 1;
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++) {
        char *names = scratch_printf(request->scratch, "%s|%s", verb_name(command->verb),
                                     command->other_names);
        for (const char *name;
             may_come(command, BY_TYPING) && (name = strtok_r(names, "|", &names));) {
            bool is_shortened = strlen(typed) >= 3 && text_starts_with(name, typed);
            size_t slips = is_shortened ? 1 : text_distance(typed, name);
            if (slips < fewest) {
                fewest = slips;
                nearest = name;
            }
        }
    }
    return nearest;
}

static void refuse_unknown(struct request *request, const char *name)
{
    const char *nearest = nearest_name(request, name);
    refuse(request, nearest ? say(request, SAY_DID_YOU_MEAN_COMMAND,
                                  scratch_printf(request->scratch, MARK_COMMAND "%s", nearest))
                            : say(request, SAY_UNKNOWN_COMMAND));
}

static void run(struct request *request, const struct command *command, enum origin origin)
{
    struct match match;
    if (command->flags & TAKES_PGN && origin == BY_TYPING && pasted_follows_command(request)) {
        struct action on_the_game = pgn_take(request, &request->action);
        if (on_the_game.verb)
            command_perform(request, on_the_game, BY_ANSWER);
    } else if (command->need == NEEDS_NO_GAME) {
        command->run(request);
    } else if (which_game(request, command->need, &match)) {
        command->run_on_game(request, &match);
        match_free(&match);
    }
}

void command_perform(struct request *request, struct action action, enum origin origin)
{
    const struct command *command = command_for(action.verb);
    const struct profile *sender = &request->event.sender;
    request->action = action;
    request->stamp = action.stamp;
    if (!command || !may_come(command, origin)) {
        refuse(request, say(request, SAY_BAD_BUTTON));
        return;
    }
    if (sender->kind != PROFILE_PERSON && !(command->flags & FOR_ANYONE)) {
        refuse(request, say(request, SAY_ANONYMOUS));
        return;
    }
    bool has_names = request->event.kind == EVENT_MESSAGE || request->event.kind == EVENT_PRESS;
    if (sender->kind == PROFILE_PERSON && has_names)
        request->person.id = person_save(request->store, request->event.account, sender->address,
                                         sender->name, sender->handle, sender->language);
    if (quota_admit(request, command->need == NEEDS_OWN_TURN || command->need == NEEDS_OWN_CERTAIN))
        run(request, command, origin);
}

static struct action typed_action(struct request *request, const struct command *command,
                                  const char *words)
{
    struct action action = {command->verb, request->stamp, .words = words};
    if (command->flags & NUMBERED && *words && !words[strspn(words, "0123456789")])
        action.words = scratch_join(request->scratch, "#", words);
    if (command->need != NEEDS_NO_GAME || command->flags & NAMES_GAME)
        action_take_game_number(request->scratch, &action);
    return action;
}

void command_run(struct request *request, const char *line)
{
    size_t length = strcspn(line, " ");
    const char *name = text_fold(request->scratch, scratch_copy(request->scratch, line, length));
    const struct command *command = command_named(name);
    struct action action =
        command ? typed_action(request, command, line + length + (line[length] == ' '))
                : bare_move(request, line); /* "/e4" */
    if (action.verb)
        command_perform(request, action, BY_TYPING);
    else if (request_is_addressed(request)) /* else it may be another bot's */
        refuse_unknown(request, name);
}

struct menu command_menu(struct scratch *scratch)
{
    struct menu_entry *entries = scratch_alloc(scratch, COMMAND_COUNT * sizeof *entries);
    int count = 0;
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        if (command->flags & LISTED)
            entries[count++] = (struct menu_entry){
                verb_name(command->verb),
                phrases_spell(scratch, IN_ENGLISH, phrase_plain(command->about)),
                command->flags & LISTED_IN_PRIVATE, command->flags & LISTED_IN_GROUPS};
    return (struct menu){.entries = entries, .count = count};
}

struct menus command_menus(struct scratch *scratch)
{
    struct menu *menu = scratch_alloc(scratch, sizeof *menu);
    *menu = command_menu(scratch);
    return (struct menus){menu, 1};
}
