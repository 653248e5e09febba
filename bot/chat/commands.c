#include "bot/chat/commands.h"

#include "bot/base/text.h"
#include "bot/chat/challenge.h"
#include "bot/chat/computer.h"
#include "bot/chat/forfeit.h"
#include "bot/chat/help.h"
#include "bot/chat/invitation.h"
#include "bot/chat/looking.h"
#include "bot/chat/moving.h"

#include <string.h>

enum {
    LISTED_IN_PRIVATE = 1,
    LISTED_IN_GROUPS = 2,
    LISTED = LISTED_IN_PRIVATE | LISTED_IN_GROUPS,
    FOR_ANYONE = 4, /* even for a sender whose identity is hidden */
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
    {"play",      "",             SAY_ABOUT_PLAY,      LISTED,           .run = command_play},
    {"challenge", "",             SAY_ABOUT_CHALLENGE, LISTED_IN_GROUPS, .run = command_challenge},
    {"accept",    "",             SAY_ABOUT_ACCEPT,    LISTED_IN_GROUPS, .run = command_accept},
    {"decline",   "",             SAY_ABOUT_DECLINE,   LISTED_IN_GROUPS, .run = command_decline},
    {"cancel",    "",             SAY_ABOUT_CANCEL,    LISTED,           .run = command_cancel},
    {"invite",    "",             SAY_ABOUT_INVITE,    LISTED,           .run = command_invite},
    {"join",      "",             SAY_ABOUT_JOIN,      LISTED,           .run = command_join},
    {"move",      "",             SAY_ABOUT_MOVE,      LISTED_IN_GROUPS,
     NEEDS_OWN_TURN, .run_on_game = command_move},
    {"status",    "board",        SAY_ABOUT_STATUS,    LISTED | FOR_ANYONE,
     NEEDS_ANY_GAME, .run_on_game = command_status},
    {"moves",     "",             SAY_ABOUT_MOVES,     LISTED | FOR_ANYONE,
     NEEDS_ANY_GAME, .run_on_game = command_moves},
    {"fen",       "",             SAY_ABOUT_FEN,       LISTED | FOR_ANYONE,
     NEEDS_ANY_GAME, .run_on_game = command_fen},
    {"forfeit",   "leave|resign", SAY_ABOUT_FORFEIT,   LISTED,
     NEEDS_OWN_CERTAIN, .run_on_game = command_forfeit},
    {"help",      "",             SAY_ABOUT_HELP,      LISTED | FOR_ANYONE, .run = command_help},
    {"start",     "",             NO_PHRASE,           FOR_ANYONE,       .run = command_start},
    {"draw",      "",             NO_PHRASE,           FOR_ANYONE,       .run = command_draw},
    /* clang-format on */
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static const struct command *find_command(const char *name)
{
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        if (is_one_of(name, command->name) || is_one_of(name, command->other_names))
            return command;
    return NULL;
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

void command_run(struct request *request, const char *line)
{
    size_t length = strcspn(line, " ");
    const struct command *command =
        find_command(text_fold(request->scratch, scratch_copy(request->scratch, line, length)));
    request->arguments = line + length + (line[length] == ' ');
    if (!command) {
        if (request->event.kind == EVENT_PRESS)
            refuse(request, say(request, SAY_BAD_BUTTON));
        else if (request_is_addressed(request)) /* else it may be meant for another bot */
            refuse(request, say(request, SAY_UNKNOWN_COMMAND));
        return;
    }
    if (request->event.sender.kind == PROFILE_PERSON) {
        request->person.id = person_save(request->store, request->event.account,
                                         request->person.address, request->person.name);
    } else if (!(command->flags & FOR_ANYONE)) {
        refuse(request, say(request, SAY_ANONYMOUS));
        return;
    }
    if (command->need == NEEDS_NO_GAME)
        command->run(request);
    else
        run_on_game(request, command);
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
