#include "bot/chat/dispatch/commands.h"

#include "bot/base/text.h"
#include "bot/chat/club/gif.h"
#include "bot/chat/club/pgn_export.h"
#include "bot/chat/club/pgn_import.h"
#include "bot/chat/club/standings.h"
#include "bot/chat/coach/hint.h"
#include "bot/chat/coach/lessons.h"
#include "bot/chat/coach/puzzle.h"
#include "bot/chat/coach/review.h"
#include "bot/chat/core/quotas.h"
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
#include "bot/chat/view/keypad.h"

#include <string.h>

enum {
    LISTED_IN_PRIVATE = 1,
    LISTED_IN_GROUPS = 2,
    LISTED = LISTED_IN_PRIVATE | LISTED_IN_GROUPS,
    FOR_ANYONE = 4, /* even for a sender whose identity is hidden */
    ON_BUTTONS = 8,
    NOT_TYPED = 16, /* it only continues something that was shown */
    NUMBERED = 32,  /* a number alone is a game's */
    TAKES_PGN = 64,
    ON_A_RECORD = NUMBERED | TAKES_PGN | ON_BUTTONS,
};

static const struct command {
    const char *name, *other_names;
    enum phrase about;
    unsigned flags;
    enum game_need need;
    void (*run)(struct request *request);                              /* if it needs no game */
    void (*run_on_game)(struct request *request, struct match *match); /* if it does */
} commands[] = {
    /* clang-format off */
    {"play", "", SAY_ABOUT_PLAY, LISTED | ON_BUTTONS | TAKES_PGN, .run = command_play},
    {"challenge", "", SAY_ABOUT_CHALLENGE, LISTED_IN_GROUPS, .run = command_challenge},
    {"accept", "", SAY_ABOUT_ACCEPT, LISTED_IN_GROUPS | ON_BUTTONS, .run = command_accept},
    {"decline", "", SAY_ABOUT_DECLINE, LISTED_IN_GROUPS | ON_BUTTONS, .run = command_decline},
    {"invite", "", SAY_ABOUT_INVITE, LISTED, .run = command_invite},
    {"join", "", SAY_ABOUT_JOIN, LISTED, .run = command_join},
    {"cancel", "", SAY_ABOUT_CANCEL, LISTED, .run = command_cancel},
    {"move", "", SAY_ABOUT_MOVE, LISTED_IN_GROUPS, NEEDS_OWN_TURN, .run_on_game = command_move},
    {"status", "board", SAY_ABOUT_STATUS, LISTED | FOR_ANYONE | ON_BUTTONS | NUMBERED,
     NEEDS_ANY_GAME, .run_on_game = command_status},
    {"moves", "", SAY_ABOUT_MOVES, LISTED | FOR_ANYONE,
     NEEDS_ANY_GAME, .run_on_game = command_moves},
    {"pieces", "", SAY_ABOUT_PIECES, LISTED | FOR_ANYONE,
     NEEDS_ANY_GAME, .run_on_game = command_pieces},
    {"fen", "", SAY_ABOUT_FEN, LISTED | FOR_ANYONE | NUMBERED,
     NEEDS_ANY_GAME, .run_on_game = command_fen},
    {"games", "", SAY_ABOUT_GAMES, LISTED, .run = command_games},
    {"forfeit", "leave|resign", SAY_ABOUT_FORFEIT, LISTED,
     NEEDS_OWN_CERTAIN, .run_on_game = command_forfeit},
    {"draw", "", SAY_ABOUT_DRAW, LISTED | ON_BUTTONS, NEEDS_DRAWABLE, .run_on_game = command_draw},
    {"rematch", "", SAY_ABOUT_REMATCH, LISTED | ON_BUTTONS | NUMBERED,
     NEEDS_OWN_FINISHED, .run_on_game = command_rematch},
    {"hint", "", SAY_ABOUT_HINT, LISTED, NEEDS_OWN_SOLO, .run_on_game = command_hint},
    {"undo", "takeback", SAY_ABOUT_UNDO, LISTED, NEEDS_OWN_SOLO, .run_on_game = command_undo},
    {"review", "analyse|analyze", SAY_ABOUT_REVIEW, LISTED | ON_A_RECORD,
     NEEDS_FINISHED, .run_on_game = command_review},
    {"puzzle", "", SAY_ABOUT_PUZZLE, LISTED | ON_BUTTONS, .run = command_puzzle},
    {"pgn", "", SAY_ABOUT_PGN, LISTED | NUMBERED, .run = command_pgn},
    {"gif", "", SAY_ABOUT_GIF, LISTED | ON_A_RECORD, NEEDS_RECORD, .run_on_game = command_gif},
    {"history", "", SAY_ABOUT_HISTORY, LISTED, .run = command_history},
    {"stats", "", SAY_ABOUT_STATS, LISTED, .run = command_stats},
    {"top", "leaderboard", SAY_ABOUT_TOP, LISTED | FOR_ANYONE, .run = command_top},
    {"rules", "", SAY_ABOUT_RULES, LISTED | FOR_ANYONE | ON_BUTTONS, .run = command_rules},
    {"settings", "", SAY_ABOUT_SETTINGS, LISTED, .run = command_settings},
    {"forgetme", "", SAY_ABOUT_FORGETME, LISTED, .run = command_forgetme},
    {"help", "", SAY_ABOUT_HELP, LISTED | FOR_ANYONE | ON_BUTTONS, .run = command_help},
    {"start", "", NO_PHRASE, FOR_ANYONE, .run = command_start},
    {"pick", "", NO_PHRASE, NOT_TYPED | ON_BUTTONS, NEEDS_OWN_TURN, .run_on_game = command_pick},
    {"panel", "", NO_PHRASE, NOT_TYPED | ON_BUTTONS, .run = command_panel},
    {"confirm", "", NO_PHRASE, NOT_TYPED, NEEDS_OWN_TURN, .run_on_game = command_confirm},
    /* clang-format on */
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static bool may_come(const struct command *command, enum origin origin)
{
    return origin == BY_BUTTON ? command->flags & ON_BUTTONS
                               : origin == BY_ANSWER || !(command->flags & NOT_TYPED);
}

static const struct command *find_command(const char *name, enum origin origin)
{
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        if (may_come(command, origin) &&
            (is_one_of(name, command->name) || is_one_of(name, command->other_names)))
            return command;
    return NULL;
}

/* NULL if none is near enough to be a slip, which is about one letter in three. */
static const char *nearest_name(struct request *request, const char *typed)
{
    const char *nearest = NULL;
    size_t fewest = (strlen(typed) + 1) / 3 + 1;
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++) {
        char *names =
            scratch_printf(request->scratch, "%s|%s", command->name, command->other_names);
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

static void refuse_unknown(struct request *request, const char *line, const char *name)
{
    if (take_bare_move(request, line) ||
        !request_is_addressed(request)) /* "/e4"; or another bot's */
        return;
    const char *nearest = nearest_name(request, name);
    refuse(request, nearest ? say(request, SAY_DID_YOU_MEAN_COMMAND,
                                  scratch_printf(request->scratch, MARK_COMMAND "%s", nearest))
                            : say(request, SAY_UNKNOWN_COMMAND));
}

static void run_on_game(struct request *request, const struct command *command)
{
    struct game game;
    struct match match;
    if (pick_game(request, command->need, command->name, &game) &&
        match_load(request, &game, &match)) {
        command->run_on_game(request, &match);
        match_free(&match);
    }
}

static void run(struct request *request, const struct command *command, enum origin origin)
{
    const char *arguments = request->arguments;
    if (command->flags & NUMBERED && *arguments && !arguments[strspn(arguments, "0123456789")])
        request->arguments = scratch_printf(request->scratch, "#%s", arguments);
    if (command->flags & TAKES_PGN && origin == BY_TYPING && pgn_follows_command(request))
        pgn_take(request, command->name);
    else if (command->need == NEEDS_NO_GAME)
        command->run(request);
    else
        run_on_game(request, command);
}

void command_run(struct request *request, const char *line, enum origin origin)
{
    size_t length = strcspn(line, " ");
    const char *name = text_fold(request->scratch, scratch_copy(request->scratch, line, length));
    const struct command *command = find_command(name, origin);
    request->arguments = line + length + (line[length] == ' ');
    if (!command) {
        if (origin == BY_TYPING)
            refuse_unknown(request, line, name);
        else
            refuse(request, say(request, SAY_BAD_BUTTON));
        return;
    }
    if (request->event.sender.kind != PROFILE_PERSON && !(command->flags & FOR_ANYONE)) {
        refuse(request, say(request, SAY_ANONYMOUS));
        return;
    }
    if (request->event.sender.kind == PROFILE_PERSON && request->event.kind != EVENT_FILE_READ)
        request->person.id =
            person_save(request->store, request->event.account, request->person.address,
                        request->person.name, request->event.sender.handle);
    if (limits_admit(request,
                     command->need == NEEDS_OWN_TURN || command->need == NEEDS_OWN_CERTAIN))
        run(request, command, origin);
}

struct menu command_menu(void)
{
    static struct menu_entry entries[COMMAND_COUNT];
    int count = 0;
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        if (command->flags & LISTED)
            entries[count++] = (struct menu_entry){command->name, phrase_plain(command->about),
                                                   command->flags & LISTED_IN_PRIVATE,
                                                   command->flags & LISTED_IN_GROUPS};
    return (struct menu){entries, count};
}
