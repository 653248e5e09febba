/* bot/chat/dispatch/command_table.h - the one table of commands, behind dispatch, plain words,
 * /help and the menus. */
#ifndef BOT_CHAT_DISPATCH_COMMAND_TABLE_H
#define BOT_CHAT_DISPATCH_COMMAND_TABLE_H

#include "bot/chat/game/which_game.h"
#include "bot/chat/people/help.h"

enum command_flag {
    LISTED_IN_PRIVATE = 1 << 0,
    LISTED_IN_GROUPS = 1 << 1,
    LISTED = LISTED_IN_PRIVATE | LISTED_IN_GROUPS,
    FIRST = 1 << 2,      /* on the first screen of /help */
    FOR_ANYONE = 1 << 3, /* even for a sender whose identity is hidden */
    ON_BUTTONS = 1 << 4,
    NOT_TYPED = 1 << 5, /* it only continues something that was shown */
    FINAL = 1 << 6,     /* it can end a game, so a slip of the finger never leads to it */

    /* What may follow it. The sender is told of anything else. */
    TAKES_WORDS = 1 << 7,
    TAKES_PERSON = 1 << 8,
    TAKES_PGN = 1 << 9,
    NAMES_GAME = 1 << 10, /* "#12", as does every command that needs a game */
    NUMBERED = 1 << 11,   /* a number alone is a game's too */
    TAKES_TEXT = 1 << 12, /* anything, as it was typed */

    FOR_OPERATORS = 1 << 13, /* in a private chat. To anyone else there is no such command */
};

struct command {
    enum verb verb;
    unsigned flags;
    enum topic topic;
    enum phrase about, details;
    enum phrase plain_words; /* what may be said in its place */
    enum game_need need;
    const char *other_names;
    void (*run)(struct request *request);                              /* if it needs no game */
    void (*run_on_game)(struct request *request, struct match *match); /* if it does */
    void (*run_as_admin)(struct request *request); /* see bot/chat/core/admins_only.h */
};

/* In the order of /help. */
extern const struct command commands[];
extern const int command_count;

/* Each is NULL if there is none. The first takes a folded name that can be typed. */
const struct command *command_named(const char *name);
const struct command *command_for(enum verb verb);
const struct command *command_for_plain_words(const char *text);

/* The commands to list and what the bot is, in every language. They live in `scratch`. */
struct menus command_menus(struct scratch *scratch);

#endif
